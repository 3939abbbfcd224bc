//! Chooses the cell and the digit for the narrow search's next guess.
//!
//! The cell is chosen by conflict weights, as in dom/wdeg: each dead end adds weight to the cells involved, and the
//! cell with the most weight per candidate goes first. Once clauses are learned, recent dead ends count for more, as in
//! VSIDS.
//!
//! The digit is chosen by best-phase saving: a cell first tries the digit that it had when the most cells were solved.
//! Failing that, it tries the digit that belief propagation and the number of other places make likeliest.

use super::belief;
use super::board::NarrowBoard;
use super::trail::Reason;
use crate::general::{Mask, Model, is_single};
use crate::grid::bits;

/// Before clauses are learned, a dead end shares a weight of 1 among the cells of the constraint that failed, and adds
/// this much to the cell of the last guess.
const WEIGHT_OF_A_GUESS: f32 = 0.3;
/// Once clauses are learned, each dead end counts this many times as much as the one before.
const GROWTH: f32 = 1.04;
/// Once in this many restarts, a board with fewer solved cells may replace the best one. Half as often, the preferred
/// digits are forgotten altogether.
const RESTARTS_TO_KEEP_BEST: u64 = 5;

pub(super) struct Heuristics {
    pub(super) of_cells: Vec<f32>,
    /// What the next dead end adds to each of its cells.
    step: f32,
    /// The estimates of belief propagation, by cell and then by digit. This is empty until the first restart at least.
    beliefs: Vec<f32>,
    /// For each cell, the digits to try first.
    pub(super) preferred: Vec<Mask>,
    /// The number of solved cells on the board that `preferred` was saved from.
    most_solved: usize,
}

impl Heuristics {
    pub(super) fn new(model: &Model) -> Self {
        let (of_cells, preferred) = (model.initial_weights.clone(), vec![0; model.initial_weights.len()]);
        Self { of_cells, step: 1.0, beliefs: Vec::new(), preferred, most_solved: 0 }
    }

    /// Records a dead end without conflict analysis: blames the constraint that failed, and the cell last `guessed`.
    #[inline(always)]
    pub(super) fn note_failure(&mut self, board: &NarrowBoard<'_>, guessed: usize) {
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

    /// Saves the solved cells' digits as the preferred ones, if this is the fullest board so far.
    #[inline(always)]
    pub(super) fn save_best_phase(&mut self, cells: &[Mask]) {
        let solved = cells.iter().filter(|&&mask| is_single(mask)).count();
        if solved > self.most_solved {
            self.most_solved = solved;
            for (preferred, &mask) in self.preferred.iter_mut().zip(cells) {
                *preferred = if is_single(mask) { mask } else { *preferred };
            }
        }
    }

    /// Adds weight to the cells that conflict analysis found to be involved in a dead end.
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
    pub(super) fn note_restart(&mut self, board: &NarrowBoard<'_>, restarts: u64) {
        // With so many candidates left, belief propagation would find them all about equally likely.
        if restarts == 1 && !has_many_candidates(board) {
            self.beliefs = belief::estimate(&board.model.layout, &board.cells);
        }
        if restarts.is_multiple_of(RESTARTS_TO_KEEP_BEST) {
            self.most_solved = 0;
        }
        if restarts.is_multiple_of(2 * RESTARTS_TO_KEEP_BEST) {
            self.preferred.fill(0);
        }
    }

    /// The cell's preferred candidates, or all its candidates if none of them is preferred.
    #[inline(always)]
    pub(super) fn first_choice(&self, board: &NarrowBoard<'_>, cell: usize) -> Mask {
        let preferred = board.cells[cell] & self.preferred[cell];
        if preferred == 0 { board.cells[cell] } else { preferred }
    }

    /// The candidate to try in an open cell. One that has few other places in the cell's houses is likelier.
    #[inline(always)]
    pub(super) fn likeliest(&self, board: &NarrowBoard<'_>, cell: usize) -> Mask {
        let (layout, mut best, mut highest) = (&board.model.layout, 0, -1.0);
        for digit in bits(self.first_choice(board, cell)) {
            let places = layout.house_slots[cell]
                .iter()
                .map(|&(first, _)| board.places[first as usize + digit].count_ones() as f32);
            let likelihood = self.beliefs.get(cell * layout.size + digit).unwrap_or(&1.0) / places.product::<f32>();
            if likelihood > highest {
                (best, highest) = (1 << digit, likelihood);
            }
        }
        best
    }
}

/// Whether more than a third of all candidates are left, as in a draft with few givens.
pub(super) fn has_many_candidates(board: &NarrowBoard<'_>) -> bool {
    let candidates: usize = board.cells.iter().map(|mask| mask.count_ones() as usize).sum();
    3 * candidates > board.cells.len() * board.model.layout.size
}

/// The unsolved cell with the most weight per candidate. A tie goes to the first. `None` if all cells are solved.
#[inline(always)]
pub(super) fn most_urgent(cells: &[Mask], weights: &[f32]) -> Option<usize> {
    // Positive floats sort like their bit patterns. With the cell's index in the low bits of the key, one vectorised
    // maximum finds the cell.
    let mut highest = 0;
    for ((&mask, &weight), cell) in cells.iter().zip(weights).zip(0_u32..) {
        let urgency = (weight / mask.count_ones() as f32).to_bits();
        highest = highest.max(if is_single(mask) { 0 } else { u64::from(urgency) << 32 | u64::from(!cell) });
    }
    (highest > 0).then_some(!highest as u32 as usize)
}
