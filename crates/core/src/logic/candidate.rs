//! A candidate: one digit in one cell.

/// A digit in a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub struct Candidate {
    /// The cell's place in reading order, from 0.
    pub cell: usize,
    /// From 1.
    pub digit: u8,
}

impl Candidate {
    /// `digit` counts from 0.
    pub(crate) fn at(cell: usize, digit: usize) -> Self {
        Self { cell, digit: digit as u8 + 1 }
    }

    pub(crate) fn digit_index(self) -> usize {
        usize::from(self.digit) - 1
    }
}
