//! Random ways from the root of the search to a leaf, after Knuth's estimate of the size of a tree.

use super::board::Board;
use super::search::most_urgent;
use super::{Mask, Model};
use crate::grid::bits;
use ninefold_kernel::Backend;

pub(crate) struct Paths<'a> {
    board: Board<'a>,
    root: Vec<Mask>,
}

impl<'a> Paths<'a> {
    /// `None` if there is plainly no solution.
    pub(crate) fn new(model: &'a Model, masks: &[Mask], backend: Backend) -> Option<Self> {
        Board::new(model, masks, backend).ok().map(|board| Self { root: board.cells.clone(), board })
    }

    /// The decimal logarithm of how many solutions there would be if every path were like this one: minus infinity
    /// at a dead end. `draw` gives a random number below its argument.
    pub(crate) fn follow(&mut self, mut draw: impl FnMut(usize) -> usize) -> f64 {
        let (board, mut cells, mut magnitude) = (&mut self.board, self.root.clone(), 0.0);
        while let Some(cell) = most_urgent(&cells, &board.model.first_blame) {
            // Leaving out the digits that fail at once makes far fewer paths end badly.
            let mut outcomes = Vec::new();
            for at in bits(cells[cell]) {
                board.restore(&cells);
                outcomes.extend(
                    board.restrict(cell, 1 << at).and_then(|()| board.propagate()).ok().map(|()| board.cells.clone()),
                );
            }
            magnitude += (outcomes.len() as f64).log10();
            if outcomes.is_empty() {
                break;
            }
            cells = outcomes.swap_remove(draw(outcomes.len()));
        }
        magnitude
    }
}
