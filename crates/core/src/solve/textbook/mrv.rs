//! Fewest candidates ("minimum remaining values"): take the empty cell that the fewest digits fit.
//!
//! Every empty cell is looked at, so one that no digit fits ends the branch at once. A tie goes to the first cell in
//! reading order, and its digits are tried lowest first.

use super::method::{Choice, Method, Problem};

pub(super) struct Mrv {
    problem: Problem,
    /// For each house, a bit for each digit that it has. Bit 0 is the digit 1.
    used: Vec<u32>,
}

impl Mrv {
    pub(super) fn new(problem: Problem) -> Self {
        Self { used: vec![0; 3 * problem.size], problem }
    }

    fn candidates(&self, cell: usize) -> u32 {
        let [row, column, its_box] = self.problem.houses[cell];
        self.problem.allowed[cell] & !(self.used[row] | self.used[column] | self.used[its_box])
    }

    /// Flipping a bit twice leaves it as it was, so this both places and undoes.
    fn flip(&mut self, Choice { cell, digit }: Choice) {
        for house in self.problem.houses[cell] {
            self.used[house] ^= 1 << (digit - 1);
        }
    }
}

impl Method for Mrv {
    fn choices(&self, grid: &[u8], choices: &mut Vec<Choice>) {
        let empty_cells = (0..grid.len()).filter(|&cell| grid[cell] == 0);
        let Some(cell) = empty_cells.min_by_key(|&cell| self.candidates(cell).count_ones()) else { return };
        let mut left = self.candidates(cell);
        while left != 0 {
            choices.push(Choice { cell, digit: left.trailing_zeros() as u8 + 1 });
            // This clears the lowest bit.
            left &= left - 1;
        }
    }

    fn place(&mut self, choice: Choice) {
        self.flip(choice);
    }

    fn undo(&mut self, choice: Choice) {
        self.flip(choice);
    }
}
