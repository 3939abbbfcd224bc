//! Reading order: take the first empty cell, and try each digit that fits it, the lowest first.
//!
//! So the first solution is the smallest.

use super::method::{Board, Choice, Method};

pub(super) struct Backtrack {
    board: Board,
    /// For each house and digit, whether the house has it.
    has: Vec<Vec<bool>>,
}

impl Backtrack {
    pub(super) fn new(board: Board) -> Self {
        Self { has: vec![vec![false; board.size + 1]; 3 * board.size], board }
    }

    /// Whether the cell's row, column and box are all still without the digit.
    fn fits(&self, cell: usize, digit: u8) -> bool {
        self.board.houses[cell].iter().all(|&house| !self.has[house][usize::from(digit)])
    }

    fn note(&mut self, Choice { cell, digit }: Choice, is_there: bool) {
        for house in self.board.houses[cell] {
            self.has[house][usize::from(digit)] = is_there;
        }
    }
}

impl Method for Backtrack {
    fn choices(&self, grid: &[u8], choices: &mut Vec<Choice>) {
        let Some(cell) = grid.iter().position(|&digit| digit == 0) else { return };
        for digit in self.board.digits_allowed(cell) {
            if self.fits(cell, digit) {
                choices.push(Choice { cell, digit });
            }
        }
    }

    fn place(&mut self, choice: Choice) {
        self.note(choice, true);
    }

    fn undo(&mut self, choice: Choice) {
        self.note(choice, false);
    }
}
