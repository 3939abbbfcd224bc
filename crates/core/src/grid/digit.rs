use std::fmt;
use std::num::NonZeroU8;

/// A digit from 1 to 9.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Digit(NonZeroU8);

impl Digit {
    /// `None` unless `value` is from 1 to 9.
    pub fn new(value: u8) -> Option<Self> {
        NonZeroU8::new(value).filter(|_| value <= 9).map(Self)
    }

    /// 1 to 9, in order.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        (1..=9).filter_map(Self::new)
    }

    /// The digit as a number from 1 to 9.
    pub fn get(self) -> u8 {
        self.0.get()
    }
}

impl fmt::Display for Digit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}
