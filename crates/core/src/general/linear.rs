//! A sum whose cells have any weights, as that of a pill. Works on bounds alone.

use super::Constraint;
use super::board::{Board, Dead, digit_of};
use crate::grid::{Sum, bits};

pub(super) struct Linear {
    cells: Vec<usize>,
    weights: Vec<isize>,
    total: isize,
}

impl Linear {
    pub(super) fn new(sum: &Sum) -> Self {
        let (cells, weights) = sum.terms.iter().copied().unzip();
        Self { cells, weights, total: sum.total }
    }
}

impl Constraint for Linear {
    fn cells(&self) -> &[usize] {
        &self.cells
    }

    fn narrow(&self, board: &mut Board<'_>) -> Result<(), Dead> {
        let terms = || self.cells.iter().copied().zip(self.weights.iter().copied());
        let bounds = |mask: u32, weight: isize| {
            let [low, high] = [digit_of(mask) as isize, mask.ilog2() as isize + 1].map(|digit| digit * weight);
            [low.min(high), low.max(high)]
        };
        let add = |[least, most]: [isize; 2], [low, high]: [isize; 2]| [least + low, most + high];
        let [least, most] = terms().map(|(cell, weight)| bounds(board.cells[cell], weight)).fold([0; 2], add);
        terms().try_for_each(|(cell, weight)| {
            let [low, high] = bounds(board.cells[cell], weight);
            let reach = self.total - (most - high)..=self.total - (least - low);
            let fitting = bits(board.cells[cell]).filter(|&at| reach.contains(&((at as isize + 1) * weight)));
            board.restrict(cell, fitting.fold(0, |mask, at| mask | 1 << at))
        })
    }
}
