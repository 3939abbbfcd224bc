//! A position under any rules: slower than a `Position`, and all that a drawing needs.

use super::{Candidate, Position, Step};
use crate::grid::{House, Notation, PuzzleRef, Rules, bits};
use std::sync::Arc;

#[derive(Clone)]
pub(crate) struct Sheet {
    pub(crate) rules: Arc<Rules>,
    pub(crate) notation: Notation,
    pub(crate) digits: Vec<u8>,
    /// A placed cell has no candidates.
    pub(crate) masks: Vec<u32>,
    pub(super) houses: Vec<(House, Vec<usize>)>,
    peers: Vec<Vec<usize>>,
}

impl Sheet {
    /// Takes its rules from `puzzle`. A lone candidate counts as placed.
    pub(super) fn new(puzzle: PuzzleRef<'_>, masks: &[u32]) -> Self {
        let (rules, digits) = (Arc::clone(puzzle.rules()), vec![0; masks.len()]);
        let (houses, peers) = (rules.houses(), rules.peers());
        let mut sheet = Self { rules, notation: puzzle.notation(), digits, masks: masks.to_vec(), houses, peers };
        for (cell, mask) in masks.iter().enumerate().filter(|(_, mask)| mask.is_power_of_two()) {
            sheet.place(Candidate::at(cell, mask.ilog2() as usize));
        }
        sheet
    }

    pub(super) fn of_position(position: &Position) -> Self {
        let masks = (0..81).map(|cell| position.candidates(cell).into()).collect();
        Self { digits: position.digits().to_vec(), masks, ..Self::new(PuzzleRef::Givens(position.digits()), &[]) }
    }

    pub(crate) fn apply(&mut self, step: &Step) {
        step.removals.iter().for_each(|removed| self.masks[removed.cell] &= !(1 << removed.digit_index()));
        step.placements.iter().for_each(|&placed| self.place(placed));
    }

    fn place(&mut self, placed: Candidate) {
        (self.digits[placed.cell], self.masks[placed.cell]) = (placed.digit, 0);
        self.peers[placed.cell].iter().for_each(|&peer| self.masks[peer] &= !(1 << placed.digit_index()));
    }

    pub(crate) fn is_in_any(&self, houses: &[House], cell: usize) -> bool {
        self.houses.iter().any(|(house, cells)| houses.contains(house) && cells.contains(&cell))
    }

    pub(super) fn is_full(&self) -> bool {
        !self.digits.contains(&0)
    }

    /// Those of `digits` that are still candidates in `cells`.
    pub(super) fn among(&self, cells: impl IntoIterator<Item = usize>, digits: u32) -> Vec<Candidate> {
        cells
            .into_iter()
            .flat_map(|cell| bits(self.masks[cell] & digits).map(move |at| Candidate::at(cell, at)))
            .collect()
    }
}
