//! What the textbook searches have in common.

use std::panic::{RefUnwindSafe, UnwindSafe};

/// A digit, from 1, for a cell, from 0 in reading order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Choice {
    pub(super) cell: usize,
    pub(super) digit: u8,
}

/// A way to choose what to try next. It is told the givens, which do not clash, as placements.
pub(super) trait Method: Send + Sync + UnwindSafe + RefUnwindSafe {
    /// Adds what is to be tried here, in order. Nothing means a dead end. The grid has an empty cell.
    fn choices(&self, grid: &[u8], choices: &mut Vec<Choice>);

    fn place(&mut self, choice: Choice);

    /// Takes back the last placement that still stands.
    fn undo(&mut self, choice: Choice);
}

/// The shape of a puzzle.
pub(super) struct Board {
    pub(super) size: usize,
    /// For each cell its row, column and box. The rows are numbered first, then the columns, then the boxes.
    pub(super) houses: Vec<[usize; 3]>,
    /// For each cell, with bit 0 for the digit 1. It is every digit, unless the puzzle came as pencilmarks.
    pub(super) allowed: Vec<u32>,
}

impl Board {
    pub(super) fn digits_allowed(&self, cell: usize) -> impl Iterator<Item = u8> {
        (1..=self.size as u8).filter(move |digit| self.allowed[cell] >> (digit - 1) & 1 == 1)
    }
}
