//! Any sum of weighted cells. Works on bounds, and knows which cells differ.

use super::board::{Board, Dead};
use crate::general::layout::{Layout, Part};
use crate::general::{Mask, digit_of, is_single};
use crate::grid::Sum;

pub(crate) struct Bounds {
    pub(crate) cells: Vec<usize>,
    parts: Vec<Part>,
    /// A subtracted digit `d` counts as `size + 1 - d`, so that every term is a digit that is added.
    total: isize,
    size: usize,
    is_weighted: bool,
}

/// The different digits that some cells take in their least sum, and from the top down in their greatest.
#[derive(Default)]
pub(crate) struct Extremes {
    low: u64,
    high: u64,
}

impl Extremes {
    /// A cell takes the first digit from its own lowest on that is still free; likewise from the top. Returns the two.
    #[inline(always)]
    pub(crate) fn take(&mut self, mask: Mask) -> [isize; 2] {
        let low = (self.low + (1 << mask.trailing_zeros())) & !self.low;
        let high = (self.high + (1 << mask.leading_zeros())) & !self.high;
        (self.low, self.high) = (self.low | low, self.high | high);
        [low.trailing_zeros() as isize + 1, 32 - high.trailing_zeros() as isize]
    }

    /// In the least sum a cell can have the last digit of the run that it is in, and can go up from there.
    #[inline(always)]
    fn reach(&self, mask: Mask, [above, below]: [isize; 2]) -> Mask {
        let run_end = |taken: u64, start: u32| (start + (taken >> start).trailing_ones()) as isize;
        let highest = (run_end(self.low, mask.trailing_zeros()) + above).min(32);
        let from_top = (run_end(self.high, mask.leading_zeros()) + below).min(32);
        (((1u64 << highest) - 1) & u64::MAX << (32 - from_top)) as Mask
    }
}

impl Bounds {
    pub(crate) fn new(sum: &Sum, layout: &Layout, allowed: &[Mask]) -> Self {
        let (size, subtracted) = (layout.size, sum.terms.iter().map(|term| term.1.min(0)).sum::<isize>());
        let (parts, is_weighted) =
            (layout.parts(&sum.terms, allowed, size), sum.terms.iter().any(|term| term.1.abs() > 1));
        Self { cells: sum.cells(), parts, total: sum.total - subtracted * (size as isize + 1), size, is_weighted }
    }

    #[inline(always)]
    fn as_added(&self, mask: Mask, weight: isize) -> Mask {
        if weight < 0 { mask.reverse_bits() >> (32 - self.size) } else { mask }
    }

    #[inline(always)]
    pub(super) fn narrow(&self, board: &mut Board<'_>) -> Result<(), Dead> {
        let (mut above, mut below) = (self.total, -self.total);
        let (mut open, mut count, mut rest) = ([(0, 0); 3], 0, self.total);
        for &Part { ref cells, weight } in &self.parts {
            let mut extremes = Extremes::default();
            for &cell in cells {
                let mask = self.as_added(board.cells[cell], weight);
                let [least, most] = extremes.take(mask);
                (above, below) = (above - least * weight.abs(), below + most * weight.abs());
                open[count.min(2)] = (cell, weight);
                count += usize::from(!is_single(mask));
                rest -= if is_single(mask) { digit_of(mask) as isize } else { 0 };
            }
        }
        if above < 0 || below < 0 {
            return board.restrict(self.cells.first().copied().unwrap_or(0), 0);
        } else if count == 2 && !self.is_weighted {
            return self.narrow_pair(board, [open[0], open[1]], rest);
        } else if count == 0 || (above.min(below) >= self.size as isize - 1 && !self.is_weighted) {
            return Ok(());
        }
        for &Part { ref cells, weight } in &self.parts {
            let spare = if self.is_weighted { [above / weight.abs(), below / weight.abs()] } else { [above, below] };
            let mut extremes = Extremes::default();
            cells.iter().for_each(|&cell| _ = extremes.take(self.as_added(board.cells[cell], weight)));
            for &cell in cells {
                let allowed = extremes.reach(self.as_added(board.cells[cell], weight), spare);
                board.restrict(cell, self.as_added(allowed & board.model.layout.all_digits(), weight))?;
            }
        }
        Ok(())
    }

    /// If the digits make the sum too high, only the others' lower bounds matter; and the other way round.
    #[inline(always)]
    pub(super) fn premises(
        &self,
        own: usize,
        digits: Mask,
        board: &Board<'_>,
        mut each: impl FnMut(usize, Mask) -> bool,
    ) -> bool {
        let (mut above, mut below) = (self.total, -self.total);
        for &Part { ref cells, weight } in &self.parts {
            let mut extremes = Extremes::default();
            for &cell in cells {
                let [least, most] =
                    extremes.take(self.as_added(if cell == own { digits } else { board.cells[cell] }, weight));
                (above, below) = (above - least * weight.abs(), below + most * weight.abs());
            }
        }
        self.parts.iter().all(|part| {
            part.cells.iter().all(|&cell| {
                let mask = board.cells[cell];
                let (lower, higher) = ((mask & mask.wrapping_neg()) - 1, !(Mask::MAX >> mask.leading_zeros()));
                let absent = if above >= 0 && below >= 0 {
                    !mask
                } else if (above < 0) == (part.weight > 0) {
                    lower
                } else {
                    higher
                };
                cell == own || each(cell, absent)
            })
        })
    }

    /// With two cells open, each allows just the digits that the other can make up.
    #[inline(always)]
    fn narrow_pair(&self, board: &mut Board<'_>, pair: [(usize, isize); 2], rest: isize) -> Result<(), Dead> {
        for [(cell, weight), (other, other_weight)] in [pair, [pair[1], pair[0]]] {
            let reversed = u64::from(self.as_added(board.cells[other], other_weight)).reverse_bits();
            let making_up = reversed.checked_shr((65 - rest).try_into().unwrap_or(64)).unwrap_or(0) as Mask;
            board.restrict(cell, self.as_added(making_up & board.model.layout.all_digits(), weight))?;
        }
        Ok(())
    }
}
