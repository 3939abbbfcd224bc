//! Plain backtracking: take the first empty cell in reading order, and try each digit that fits it, the lowest first.
//!
//! In this order, the first solution found is the smallest when read as a number.

use super::method::{Choice, Method, Problem};

pub(super) struct Backtrack {
    problem: Problem,
    /// For each house and digit, whether the house has it.
    has: Vec<Vec<bool>>,
}

impl Backtrack {
    pub(super) fn new(problem: Problem) -> Self {
        Self { has: vec![vec![false; problem.size + 1]; 3 * problem.size], problem }
    }

    /// Whether the cell's row, column and box are all still without the digit.
    fn fits(&self, cell: usize, digit: u8) -> bool {
        self.problem.houses[cell].iter().all(|&house| !self.has[house][usize::from(digit)])
    }

    fn note(&mut self, Choice { cell, digit }: Choice, is_there: bool) {
        for house in self.problem.houses[cell] {
            self.has[house][usize::from(digit)] = is_there;
        }
    }
}

impl Method for Backtrack {
    fn choices(&self, grid: &[u8], choices: &mut Vec<Choice>) {
        let Some(cell) = grid.iter().position(|&digit| digit == 0) else { return };
        for digit in self.problem.digits_allowed(cell) {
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
