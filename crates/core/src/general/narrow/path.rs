//! Follows random paths from the root of the search tree to a leaf, for Knuth's estimate of the number of solutions.
//!
//! The product of the numbers of branches along a random path, or 0 if the path ends in a dead end, is an unbiased
//! estimate of the number of solutions.

use super::board::NarrowBoard;
use super::heuristics::most_urgent;
use crate::general::{Mask, Model};
use crate::grid::bits;
use ninefold_kernel::Backend;

pub(crate) struct Paths<'a> {
    board: NarrowBoard<'a>,
}

impl<'a> Paths<'a> {
    /// `None` if propagation alone shows that there is no solution.
    pub(crate) fn new(model: &'a Model, masks: &[Mask], backend: Backend) -> Option<Self> {
        NarrowBoard::new(model, masks, backend).ok().map(|board| Self { board })
    }

    /// Follows one path, and returns the base-10 logarithm of its estimate, which is minus infinity at a dead end.
    /// `draw` gives a random number below its argument.
    pub(crate) fn follow(&mut self, mut draw: impl FnMut(usize) -> usize) -> f64 {
        let (board, mut magnitude) = (&mut self.board, 0.0);
        board.back_to(0);
        while let Some(cell) = most_urgent(&board.cells, &board.model.initial_weights) {
            // Leaving out the digits that fail at once makes far fewer paths end in a dead end.
            let (level, mut digits) = (board.trail.level(), Vec::new());
            for at in bits(board.cells[cell]) {
                board.guess(cell, 1 << at);
                if board.propagate().is_ok() {
                    digits.push(at);
                }
                board.back_to(level);
            }
            magnitude += (digits.len() as f64).log10();
            if digits.is_empty() {
                break;
            }
            board.guess(cell, 1 << digits[draw(digits.len())]);
            if board.propagate().is_err() {
                return f64::NEG_INFINITY;
            }
        }
        magnitude
    }
}
