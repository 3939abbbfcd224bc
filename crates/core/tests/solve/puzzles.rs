//! The oracle's cases, as the library takes them.

use crate::cases::{self, Case};
use chacha20::ChaCha8Rng;
use ninefold_core::{Grid, Puzzle};

impl Case {
    pub(crate) fn puzzle(&self) -> Puzzle {
        let digits = |cell: usize| self.candidates[cell].iter().fold(0, |digits, digit| digits | 1 << (digit - 1));
        match self.givens {
            Some(givens) => Grid::from_digits(givens).unwrap().into(),
            None => Puzzle::from_candidates(std::array::from_fn(digits)),
        }
    }
}

pub(crate) fn equivalent(grid: Grid, rng: &mut ChaCha8Rng) -> Grid {
    Grid::from_digits(cases::equivalent(grid.digits(), rng)).unwrap()
}
