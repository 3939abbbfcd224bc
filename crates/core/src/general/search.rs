//! Backtracking that can be paused. It guesses where there are few candidates and have been many dead ends.

use super::board::{Board, digit_of, is_single};
use super::{Mask, Model};
use ninefold_kernel::Backend;

/// A dead end is blamed on the constraint that met it, and this much on the cell that was guessed.
const BLAME_OF_A_GUESS: f32 = 0.3;
const WORK_BETWEEN_CLOCK_READINGS: u64 = 256;

pub(crate) enum Progress<'a> {
    Solved(&'a [u8]),
    /// The guesses that were allowed are used up.
    Paused,
    Exhausted,
}

pub(crate) struct Search<'a> {
    /// `None` when nothing is left to try.
    board: Option<Board<'a>>,
    /// Whether the board is a solution that has been handed out.
    is_spent: bool,
    /// The guesses that are still to be taken back, and the candidates before each.
    guesses: Vec<(usize, Mask)>,
    saved: Vec<Mask>,
    blame: Vec<f32>,
    solution: Vec<u8>,
    work: u64,
}

impl<'a> Search<'a> {
    pub(crate) fn new(model: &'a Model, masks: &[Mask], backend: Backend) -> Self {
        Self {
            board: Board::new(model, masks, backend).ok(),
            is_spent: false,
            guesses: Vec::new(),
            saved: Vec::new(),
            blame: model.first_blame.clone(),
            solution: Vec::new(),
            work: 0,
        }
    }

    pub(super) fn is_due_for_clock(&mut self) -> bool {
        let is_due = self.work >= WORK_BETWEEN_CLOCK_READINGS;
        self.work = if is_due { 0 } else { self.work + 1 };
        is_due
    }

    /// Goes on to the next solution. `choose` picks the candidate of a cell to try first.
    pub(crate) fn advance(&mut self, most_guesses: u64, mut choose: impl FnMut(Mask) -> Mask) -> Progress<'_> {
        if std::mem::take(&mut self.is_spent) {
            self.back_up();
        }
        for guesses in 0.. {
            let Some(board) = &mut self.board else { return Progress::Exhausted };
            let Some(cell) = most_urgent(&board.cells, &self.blame) else {
                self.solution.clear();
                self.solution.extend(board.cells.iter().map(|&mask| digit_of(mask) as u8));
                self.is_spent = true;
                return Progress::Solved(&self.solution);
            };
            if guesses == most_guesses {
                break;
            }
            let digit = choose(board.cells[cell]);
            self.guesses.push((cell, digit));
            self.saved.extend_from_slice(&board.cells);
            self.work += 1;
            if !self.try_digits(cell, digit) {
                self.back_up();
            }
        }
        Progress::Paused
    }

    /// Returns whether the board is still alive.
    fn try_digits(&mut self, cell: usize, allowed: Mask) -> bool {
        let Some(board) = &mut self.board else { return false };
        let is_alive = board.restrict(cell, allowed).and_then(|()| board.propagate()).is_ok();
        if !is_alive {
            self.blame[cell] += BLAME_OF_A_GUESS;
            if let Some(cells) = board.last_run.map(|last| board.model.cells_of(last)) {
                cells.iter().for_each(|&cell| self.blame[cell] += 1.0 / cells.len() as f32);
            }
        }
        is_alive
    }

    /// Takes back guesses until the opposite of one leaves the board alive.
    fn back_up(&mut self) {
        while let (Some((cell, digit)), Some(board)) = (self.guesses.pop(), &mut self.board) {
            let start = self.saved.len() - board.cells.len();
            board.restore(&self.saved[start..]);
            self.saved.truncate(start);
            if self.try_digits(cell, !digit) {
                return;
            }
        }
        self.board = None;
    }
}

/// The open cell with the most blame for each candidate.
pub(super) fn most_urgent(cells: &[Mask], blame: &[f32]) -> Option<usize> {
    let (mut best, mut highest) = (None, 0.0);
    for (cell, (&mask, &blame)) in cells.iter().zip(blame).enumerate() {
        let urgency = if is_single(mask) { 0.0 } else { blame / mask.count_ones() as f32 };
        if urgency > highest {
            (best, highest) = (Some(cell), urgency);
        }
    }
    best
}
