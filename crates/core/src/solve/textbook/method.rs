//! What the textbook searches have in common.

use std::panic::{RefUnwindSafe, UnwindSafe};

/// A digit to try in a cell. Digits count from 1, and cells from 0 in reading order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Choice {
    pub(super) cell: usize,
    pub(super) digit: u8,
}

/// A way to choose what to try next. Before the search starts, `place` is called with each given. No givens clash.
pub(super) trait Method: Send + Sync + UnwindSafe + RefUnwindSafe {
    /// Adds the choices to try in this position, in order. Adding none means a dead end. The grid is not yet full.
    fn choices(&self, grid: &[u8], choices: &mut Vec<Choice>);

    fn place(&mut self, choice: Choice);

    /// Takes back the last placement that still stands.
    fn undo(&mut self, choice: Choice);
}

/// What a method needs to know about a puzzle.
pub(super) struct Problem {
    pub(super) size: usize,
    /// For each cell its row, column and box. The rows are numbered first, then the columns, then the boxes.
    pub(super) houses: Vec<[usize; 3]>,
    /// For each cell, the digits that it may hold, with bit 0 for the digit 1. Only pencilmarks restrict these.
    pub(super) allowed: Vec<u32>,
}

impl Problem {
    pub(super) fn digits_allowed(&self, cell: usize) -> impl Iterator<Item = u8> {
        (1..=self.size as u8).filter(move |digit| self.allowed[cell] >> (digit - 1) & 1 == 1)
    }
}
