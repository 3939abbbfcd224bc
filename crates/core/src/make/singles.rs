//! A quick solver that uses only hidden singles, as a beginner does. The generator tests easy puzzles with it.

use crate::grid::Rules;

pub(super) struct HiddenSingles {
    houses: Vec<Vec<usize>>,
    peers: Vec<Vec<usize>>,
    digit_count: usize,
}

impl HiddenSingles {
    pub(super) fn new(rules: &Rules) -> Self {
        Self {
            houses: rules.houses().into_iter().map(|(_, cells)| cells).collect(),
            peers: rules.peers(),
            digit_count: rules.size(),
        }
    }

    /// Whether hidden singles solve the puzzle.
    pub(super) fn solve(&self, givens: &[u8]) -> bool {
        self.cells_left(self.candidates(givens), None) == 0
    }

    /// Whether hidden singles solve the puzzle, with two or more available at every step but the last, in any order.
    ///
    /// A player can be left with only one exactly if some cell must be filled before some other can be. So this leaves
    /// out each blank in turn, and checks that all the others can still be filled.
    pub(super) fn solve_without_bottleneck(&self, givens: &[u8]) -> bool {
        let candidates = self.candidates(givens);
        let mut blanks = (0..givens.len()).filter(|&cell| givens[cell] == 0);
        self.solve(givens) && blanks.all(|cell| self.cells_left(candidates.clone(), Some(cell)) == 1)
    }

    /// The candidates of each cell, with bit 1 for the digit 1. A filled cell has none.
    fn candidates(&self, givens: &[u8]) -> Vec<u32> {
        let all = (2 << self.digit_count) - 2;
        let free = |cell: usize| self.peers[cell].iter().fold(all, |free, &peer| free & !(1 << givens[peer]));
        (0..givens.len()).map(|cell| if givens[cell] == 0 { free(cell) } else { 0 }).collect()
    }

    /// Places hidden singles, but never in the cell `skipped`, and returns the number of cells that stay open.
    fn cells_left(&self, mut candidates: Vec<u32>, skipped: Option<usize>) -> usize {
        let mut has_placed = true;
        while std::mem::take(&mut has_placed) {
            for house in &self.houses {
                let (mut once, mut twice) = (0, 0);
                for &cell in house {
                    twice |= once & candidates[cell];
                    once |= candidates[cell];
                }
                for &cell in house {
                    let digit = candidates[cell] & once & !twice;
                    if digit != 0 && skipped != Some(cell) {
                        (candidates[cell], has_placed) = (0, true);
                        for &peer in &self.peers[cell] {
                            candidates[peer] &= !digit;
                        }
                    }
                }
            }
        }
        candidates.iter().filter(|&&digits| digits != 0).count()
    }
}
