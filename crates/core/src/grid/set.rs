use super::Digit;
use std::fmt;

/// A set of digits, such as the candidates of a cell.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct DigitSet(pub(crate) u16);

impl DigitSet {
    /// All nine.
    pub const ALL: Self = Self(0x1FF);

    /// Whether this is a member.
    pub fn contains(self, digit: Digit) -> bool {
        self.0 >> (digit.get() - 1) & 1 == 1
    }

    /// The members, smallest first.
    pub fn iter(self) -> impl Iterator<Item = Digit> + Clone {
        Digit::all().filter(move |&digit| self.contains(digit))
    }
}

impl FromIterator<Digit> for DigitSet {
    fn from_iter<I: IntoIterator<Item = Digit>>(digits: I) -> Self {
        Self(digits.into_iter().fold(0, |bits, digit| bits | 1 << (digit.get() - 1)))
    }
}

impl fmt::Debug for DigitSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(self.iter()).finish()
    }
}
