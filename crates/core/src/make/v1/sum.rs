//! Any sum of cells, some of which may count against it. Works on bounds, and knows which cells differ.

use super::board::Board;
use super::implied::Equation;
use crate::general::{Dead, Mask, digit_of, is_single};
use std::ops::Range;

pub(super) struct Sum {
    pub(super) cells: Vec<usize>,
    /// Runs of cells that all differ, and whether they are subtracted.
    groups: Vec<(Range<usize>, bool)>,
    /// A subtracted digit `d` counts as `size + 1 - d`, so that every term is a digit that is added.
    total: isize,
    size: usize,
}

impl Sum {
    pub(super) fn new(equation: &Equation, size: usize, peers: &[Vec<usize>]) -> Self {
        let (mut cells, mut groups) = (Vec::new(), Vec::new());
        for (side, is_subtracted) in [(&equation.added, false), (&equation.subtracted, true)] {
            let mut left = side.clone();
            while !left.is_empty() {
                let grown_from = |&seed: &usize| {
                    left.iter().fold(vec![seed], |mut group, cell| {
                        group.extend(
                            group.iter().all(|&other| peers[other].binary_search(cell).is_ok()).then_some(*cell),
                        );
                        group
                    })
                };
                let largest = left.iter().map(grown_from).max_by_key(Vec::len).unwrap_or_default();
                left.retain(|cell| !largest.contains(cell));
                groups.push((cells.len()..cells.len() + largest.len(), is_subtracted));
                cells.extend(largest);
            }
        }
        Self { cells, groups, total: equation.total + (equation.subtracted.len() * (size + 1)) as isize, size }
    }

    fn mirrored_if(&self, is_mirrored: bool, mask: Mask) -> Mask {
        if is_mirrored { mask.reverse_bits() >> (32 - self.size) } else { mask }
    }

    /// The least and the greatest sum of a group's different digits.
    fn bounds(&self, board: &Board<'_>, cells: &[usize], is_subtracted: bool) -> [isize; 2] {
        let (mut low_taken, mut high_taken, mut least, mut most) = (0u64, 0u64, 0, 0);
        for &cell in cells {
            let mask = self.mirrored_if(is_subtracted, board.cells[cell]);
            // Each cell takes the first digit from its own lowest on that is still free; likewise from the top.
            let low = (!low_taken & u64::MAX << mask.trailing_zeros()).trailing_zeros();
            let high = (!high_taken & u64::MAX << mask.leading_zeros()).trailing_zeros();
            (low_taken, high_taken) = (low_taken | 1 << low, high_taken | 1 << high);
            (least, most) = (least + low as isize + 1, most + 32 - high as isize);
        }
        [least, most]
    }

    /// With two cells open, each allows just the digits that the other can make up.
    fn narrow_pair(&self, board: &mut Board<'_>, pair: [(usize, bool); 2], rest: isize) -> Result<(), Dead> {
        for [(cell, is_subtracted), (other, is_other_subtracted)] in [pair, [pair[1], pair[0]]] {
            let reversed = u64::from(self.mirrored_if(is_other_subtracted, board.cells[other])).reverse_bits();
            let making_up = reversed.checked_shr((65 - rest).try_into().unwrap_or(64)).unwrap_or(0) as Mask;
            board.restrict(cell, self.mirrored_if(is_subtracted, making_up & board.model.all_digits()))?;
        }
        Ok(())
    }

    pub(super) fn narrow(&self, board: &mut Board<'_>) -> Result<(), Dead> {
        let (mut spare_above, mut spare_below) = (self.total, -self.total);
        let (mut open, mut count, mut rest) = ([(0, false); 3], 0, self.total);
        for (range, is_subtracted) in &self.groups {
            let [least, most] = self.bounds(board, &self.cells[range.clone()], *is_subtracted);
            (spare_above, spare_below) = (spare_above - least, spare_below + most);
            for &cell in &self.cells[range.clone()] {
                let mask = self.mirrored_if(*is_subtracted, board.cells[cell]);
                open[count.min(2)] = (cell, *is_subtracted);
                count += usize::from(!is_single(mask));
                rest -= if is_single(mask) { digit_of(mask) as isize } else { 0 };
            }
        }
        if spare_above < 0 || spare_below < 0 {
            return Err(Dead);
        }
        if count == 2 {
            return self.narrow_pair(board, [open[0], open[1]], rest);
        }
        if count == 0 || spare_above.min(spare_below) >= self.size as isize - 1 {
            return Ok(());
        }
        for (range, is_subtracted) in &self.groups {
            let (mut low_taken, mut high_taken) = (0u64, 0u64);
            let masks = |board: &Board<'_>, at: usize| self.mirrored_if(*is_subtracted, board.cells[self.cells[at]]);
            for mask in range.clone().map(|at| masks(board, at)) {
                low_taken |= (low_taken + (1 << mask.trailing_zeros())) & !low_taken;
                high_taken |= (high_taken + (1 << mask.leading_zeros())) & !high_taken;
            }
            for at in range.clone() {
                // In the least sum a cell can have the last digit of the run that it is in, and can go up from there.
                let mask = masks(board, at);
                let run_end = |taken: u64, start: u32| (start + (taken >> start).trailing_ones()) as isize;
                let highest = (run_end(low_taken, mask.trailing_zeros()) + spare_above).min(32);
                let from_top = (run_end(high_taken, mask.leading_zeros()) + spare_below).min(32);
                let allowed = (((1u64 << highest) - 1) & u64::MAX << (32 - from_top)) as Mask;
                board.restrict(self.cells[at], self.mirrored_if(*is_subtracted, allowed & board.model.all_digits()))?;
            }
        }
        Ok(())
    }
}
