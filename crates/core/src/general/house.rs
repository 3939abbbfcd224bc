//! Cells that hold every digit. That they differ is already in their being peers.

use super::Constraint;
use super::board::{Board, Dead};

pub(super) struct House(Vec<usize>);

impl House {
    pub(super) fn new(cells: &[usize]) -> Self {
        Self(cells.to_vec())
    }
}

impl Constraint for House {
    fn cells(&self) -> &[usize] {
        &self.0
    }

    fn narrow(&self, board: &mut Board<'_>) -> Result<(), Dead> {
        board.place_hidden_singles(&self.0, board.model.all_digits())
    }
}
