//! What a beginner can do by scanning: place the digits that have one place left in a house.

use crate::grid::Rules;

pub(super) struct Singles {
    houses: Vec<Vec<usize>>,
    peers: Vec<Vec<usize>>,
    digit_count: usize,
}

impl Singles {
    pub(super) fn new(rules: &Rules) -> Self {
        Self {
            houses: rules.houses().into_iter().map(|(_, cells)| cells).collect(),
            peers: rules.peers(),
            digit_count: rules.size(),
        }
    }

    /// Whether they solve the puzzle.
    pub(super) fn solve(&self, givens: &[u8]) -> bool {
        self.cells_left(self.candidates(givens), None) == 0
    }

    /// Whether they solve it, in whatever order, with two or more on offer until the last cell.
    /// A position with only one on offer exists exactly if some cell must be filled before some other can be.
    pub(super) fn never_hang(&self, givens: &[u8]) -> bool {
        let candidates = self.candidates(givens);
        let mut blanks = (0..givens.len()).filter(|&cell| givens[cell] == 0);
        self.solve(givens) && blanks.all(|cell| self.cells_left(candidates.clone(), Some(cell)) == 1)
    }

    /// A filled cell has none.
    fn candidates(&self, givens: &[u8]) -> Vec<u32> {
        let all = (2 << self.digit_count) - 2;
        let free = |cell: usize| self.peers[cell].iter().fold(all, |free, &peer| free & !(1 << givens[peer]));
        (0..givens.len()).map(|cell| if givens[cell] == 0 { free(cell) } else { 0 }).collect()
    }

    /// The number of open cells when no single is left, but for any in the cell that is `skipped`.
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
                        self.peers[cell].iter().for_each(|&peer| candidates[peer] &= !digit);
                    }
                }
            }
        }
        candidates.iter().filter(|&&digits| digits != 0).count()
    }
}
