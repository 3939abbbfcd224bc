//! The changes that leave a classic puzzle the same puzzle.

use super::Random;
use crate::grid::{Digits, Masks, bits};

pub(crate) struct Transform {
    pub(super) is_transposed: bool,
    /// The line that each line is taken from, after any transposing.
    pub(super) rows: [u8; 9],
    pub(super) columns: [u8; 9],
    /// What each digit becomes. 0 stays.
    pub(super) labels: [u8; 10],
}

impl Transform {
    pub(crate) fn random(random: &mut Random) -> Self {
        let mut lines = || {
            let bands = random.order::<3>().map(|band| random.order::<3>().map(|line| 3 * band + line));
            std::array::from_fn(|at| bands[at / 3][at % 3])
        };
        let (rows, columns) = (lines(), lines());
        let order = random.order::<9>();
        let labels = std::array::from_fn(|digit| digit.checked_sub(1).map_or(0, |at| order[at] + 1));
        Self { is_transposed: random.below(2) == 1, rows, columns, labels }
    }

    pub(super) fn source(&self, cell: usize) -> usize {
        let (row, column) = (usize::from(self.rows[cell / 9]), usize::from(self.columns[cell % 9]));
        if self.is_transposed { 9 * column + row } else { 9 * row + column }
    }

    pub(crate) fn digits(&self, digits: &Digits) -> Digits {
        std::array::from_fn(|cell| self.labels[usize::from(digits[self.source(cell)])])
    }

    pub(crate) fn masks(&self, masks: &Masks) -> Masks {
        std::array::from_fn(|cell| bits(masks[self.source(cell)]).map(|digit| 1 << (self.labels[digit + 1] - 1)).sum())
    }
}
