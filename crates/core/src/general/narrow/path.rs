//! Random ways from the root of the search to a leaf, after Knuth's estimate of the size of a tree.

use super::board::Board;
use super::weights::most_urgent;
use crate::general::{Mask, Model};
use crate::grid::bits;
use ninefold_kernel::Backend;

pub(crate) struct Paths<'a> {
    board: Board<'a>,
}

impl<'a> Paths<'a> {
    /// `None` if there is plainly no solution.
    pub(crate) fn new(model: &'a Model, masks: &[Mask], backend: Backend) -> Option<Self> {
        Board::new(model, masks, backend).ok().map(|board| Self { board })
    }

    /// The decimal logarithm of how many solutions there would be if every path were like this one: minus infinity
    /// at a dead end. `draw` gives a random number below its argument.
    pub(crate) fn follow(&mut self, mut draw: impl FnMut(usize) -> usize) -> f64 {
        let (board, mut magnitude) = (&mut self.board, 0.0);
        board.back_to(0);
        while let Some(cell) = most_urgent(&board.cells, &board.model.first_weights) {
            // Leaving out the digits that fail at once makes far fewer paths end badly.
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
