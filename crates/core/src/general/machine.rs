//! An automaton over some cells. A candidate stays if it lies on a path from the start to an end.

use super::board::{Board, Dead};
use crate::grid::Machine;

const REACHED: u8 = 1;
const LEADS_TO_AN_END: u8 = 2;

impl Machine {
    pub(super) fn narrow(&self, board: &mut Board<'_>) -> Result<(), Dead> {
        let mut marks = std::mem::take(&mut board.scratch);
        marks.clear();
        marks.resize(self.states, 0);
        marks[0] = REACHED;
        for (edges, &cell) in self.layers.iter().zip(&self.cells) {
            let mask = board.cells[cell];
            edges.iter().for_each(|edge| {
                marks[edge.to as usize] |= marks[edge.from as usize] * u8::from(edge.digits & mask != 0)
            });
        }
        let mut needed = REACHED;
        let outcome = self.layers.iter().zip(&self.cells).rev().try_for_each(|(edges, &cell)| {
            let (mask, mut allowed) = (board.cells[cell], 0);
            for edge in edges {
                let is_used = (marks[edge.from as usize] != 0)
                    & (marks[edge.to as usize] & needed != 0)
                    & (edge.digits & mask != 0);
                allowed |= edge.digits * u32::from(is_used);
                marks[edge.from as usize] |= LEADS_TO_AN_END * u8::from(is_used);
            }
            needed = LEADS_TO_AN_END;
            board.restrict(cell, allowed)
        });
        board.scratch = marks;
        outcome
    }
}
