//! The classic 9x9 grid, as a small value that needs no allocation.

use super::{Digits, PuzzleRef};
use std::fmt;

/// A classic 9x9 grid, each cell blank or holding a digit. The digits may clash.
///
/// It is parsed from one line of 81 symbols, and prints as one, with `.` for a blank.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Grid(pub(crate) Digits);

impl Grid {
    /// The grid with no digits.
    pub const EMPTY: Self = Self([0; 81]);

    /// Makes a grid from its cells in reading order, with 0 for a blank. Returns `None` if any value is above 9.
    #[inline]
    pub fn from_digits(digits: [u8; 81]) -> Option<Self> {
        // A fold has no early exit, and so becomes a few vector instructions.
        (digits.iter().fold(0, |highest, &digit| digit.max(highest)) <= 9).then_some(Self(digits))
    }

    /// The cells in reading order, with 0 for a blank.
    pub fn digits(&self) -> &[u8; 81] {
        &self.0
    }
}

impl fmt::Display for Grid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        PuzzleRef::Givens(&self.0).fmt(f)
    }
}

impl fmt::Debug for Grid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Grid({self})")
    }
}
