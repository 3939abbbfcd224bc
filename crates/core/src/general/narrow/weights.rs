//! Where to guess, and what: among few candidates, where there have been many dead ends of late; and the digit that
//! the cell had when the board was fullest.

use super::board::Board;
use super::chances;
use super::trail::Reason;
use crate::general::{Mask, Model, is_single};
use crate::grid::bits;

/// Before clauses are learned, a dead end adds 1 to the cells of a rule, and this much to the last guess.
const WEIGHT_OF_A_GUESS: f32 = 0.3;
/// After that, each dead end counts so much more than the one before.
const GROWTH: f32 = 1.04;
/// A board that is less full than the best may take its place after so many restarts. After twice as many, the digits
/// of both are forgotten.
const RESTARTS_FOR_A_BEST: u64 = 5;

pub(super) struct Weights {
    pub(super) of_cells: Vec<f32>,
    /// What the next dead end adds to each of its cells.
    step: f32,
    /// By cell and then by digit. There are none until a search has lasted.
    chances: Vec<f32>,
    /// By cell: the digits to try first.
    pub(super) preferred: Vec<Mask>,
    /// The number of solved cells on the board that those come from.
    most_solved: usize,
}

impl Weights {
    pub(super) fn new(model: &Model) -> Self {
        let (of_cells, preferred) = (model.first_weights.clone(), vec![0; model.first_weights.len()]);
        Self { of_cells, step: 1.0, chances: Vec::new(), preferred, most_solved: 0 }
    }

    /// Takes in a dead end whose cause is not looked for: the rule that met it, and the last guess.
    #[inline(always)]
    pub(super) fn note_failure(&mut self, board: &Board<'_>, guessed: usize) {
        self.of_cells[guessed] += WEIGHT_OF_A_GUESS;
        let layout = &board.model.layout;
        match board.conflict.reason {
            Reason::Constraint(at) => {
                let cells = board.model.cells_of(at as usize);
                cells.iter().for_each(|&cell| self.of_cells[cell] += 1.0 / cells.len() as f32);
            }
            Reason::LastPlace(first) => {
                layout
                    .house_at(first)
                    .iter()
                    .for_each(|&cell| self.of_cells[usize::from(cell)] += 1.0 / layout.size as f32);
            }
            _ => self.of_cells[board.conflict.cell()] += 1.0,
        }
    }

    /// Takes in the board at a dead end.
    #[inline(always)]
    pub(super) fn note_board(&mut self, cells: &[Mask]) {
        let solved = cells.iter().filter(|&&mask| is_single(mask)).count();
        if solved > self.most_solved {
            self.most_solved = solved;
            for (preferred, &mask) in self.preferred.iter_mut().zip(cells) {
                *preferred = if is_single(mask) { mask } else { *preferred };
            }
        }
    }

    /// Takes in the cells that had a part in a dead end.
    #[inline(always)]
    pub(super) fn note_cause(&mut self, cells: &[usize]) {
        cells.iter().for_each(|&cell| self.of_cells[cell] += self.step);
        self.step *= GROWTH;
        if self.step > 1e20 {
            self.of_cells.iter_mut().for_each(|weight| *weight = (*weight / self.step).max(1e-20));
            self.step = 1.0;
        }
    }

    /// `restarts` counts this one.
    pub(super) fn note_restart(&mut self, board: &Board<'_>, restarts: u64) {
        // On a loose draft all chances are about alike.
        if restarts == 1 && !is_loose(board) {
            self.chances = chances::estimate(&board.model.layout, &board.cells);
        }
        if restarts.is_multiple_of(RESTARTS_FOR_A_BEST) {
            self.most_solved = 0;
        }
        if restarts.is_multiple_of(2 * RESTARTS_FOR_A_BEST) {
            self.preferred.fill(0);
        }
    }

    /// The preferred ones among a cell's candidates, or else all.
    #[inline(always)]
    pub(super) fn first_choice(&self, board: &Board<'_>, cell: usize) -> Mask {
        let preferred = board.cells[cell] & self.preferred[cell];
        if preferred == 0 { board.cells[cell] } else { preferred }
    }

    /// The candidate to try in an open cell. One that has few other places in the cell's houses is likelier.
    #[inline(always)]
    pub(super) fn likeliest(&self, board: &Board<'_>, cell: usize) -> Mask {
        let (layout, mut best, mut highest) = (&board.model.layout, 0, -1.0);
        for digit in bits(self.first_choice(board, cell)) {
            let places =
                layout.seats[cell].iter().map(|&(first, _)| board.places[first as usize + digit].count_ones() as f32);
            let chance = self.chances.get(cell * layout.size + digit).unwrap_or(&1.0) / places.product::<f32>();
            if chance > highest {
                (best, highest) = (1 << digit, chance);
            }
        }
        best
    }
}

/// Whether a third of all candidates are left.
pub(super) fn is_loose(board: &Board<'_>) -> bool {
    let candidates: usize = board.cells.iter().map(|mask| mask.count_ones() as usize).sum();
    3 * candidates > board.cells.len() * board.model.layout.size
}

/// The open cell with the most weight for each candidate.
#[inline(always)]
pub(super) fn most_urgent(cells: &[Mask], weights: &[f32]) -> Option<usize> {
    // Positive numbers are in the order of their bits. With the cell below those, one pass of vector code finds it.
    let mut highest = 0;
    for ((&mask, &weight), cell) in cells.iter().zip(weights).zip(0_u32..) {
        let urgency = (weight / mask.count_ones() as f32).to_bits();
        highest = highest.max(if is_single(mask) { 0 } else { u64::from(urgency) << 32 | u64::from(!cell) });
    }
    (highest > 0).then_some(!highest as u32 as usize)
}
