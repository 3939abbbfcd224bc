use super::{Cell, Digit};
use std::fmt;

macro_rules! bit_set {
    ($(#[$doc:meta])* $set:ident($bits:ty) of $count:literal $element:ident, |$name:ident| $position:expr) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
        pub struct $set(pub(crate) $bits);

        impl $set {
            /// The set of nothing.
            pub const EMPTY: Self = Self(0);
            /// The set of everything.
            pub const ALL: Self = Self((1 << $count) - 1);

            /// Whether this is a member.
            pub fn contains(self, $name: $element) -> bool {
                self.0 >> $position & 1 == 1
            }

            /// Adds a member.
            pub fn insert(&mut self, $name: $element) {
                self.0 |= 1 << $position;
            }

            /// Takes a member out.
            pub fn remove(&mut self, $name: $element) {
                self.0 &= !(1 << $position);
            }

            /// The number of members.
            pub fn len(self) -> usize {
                self.0.count_ones() as usize
            }

            /// Whether it has no members.
            pub fn is_empty(self) -> bool {
                self.0 == 0
            }

            /// The members, smallest first.
            pub fn iter(self) -> impl Iterator<Item = $element> + Clone {
                $element::all().filter(move |&$name| self.contains($name))
            }
        }

        impl FromIterator<$element> for $set {
            fn from_iter<I: IntoIterator<Item = $element>>(members: I) -> Self {
                Self(members.into_iter().fold(0, |bits, $name| bits | 1 << $position))
            }
        }

        impl fmt::Debug for $set {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                f.debug_set().entries(self.iter()).finish()
            }
        }
    };
}

bit_set! {
    /// A set of digits, such as the candidates of a cell.
    DigitSet(u16) of 9 Digit, |digit| digit.get() - 1
}

bit_set! {
    /// A set of cells. It prints as `r1c2, r1c3 and r4c2`.
    CellSet(u128) of 81 Cell, |cell| cell.index()
}

impl fmt::Display for CellSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (place, cell) in self.iter().enumerate() {
            let joint = match place {
                0 => "",
                _ if place + 1 == self.len() => " and ",
                _ => ", ",
            };
            write!(f, "{joint}{cell}")?;
        }
        Ok(())
    }
}
