//! The propagator for [`Bounds`]: bounds propagation for a weighted sum.
//!
//! It works out the lowest and the highest total that the candidates allow. The gap between each of those and the
//! required total limits how far any one cell can move from its extreme. Cells within a part of the sum all differ, so
//! they cannot all take their lowest digit at once, which makes the bounds tighter.

use super::board::{DeadEnd, NarrowBoard};
use crate::general::constraints::Bounds;
use crate::general::layout::SumPart;
use crate::general::{Mask, digit_of, is_single};

/// Builds, a cell at a time, the lowest and the highest sum of cells that all differ. `low` has the digits taken for
/// the lowest sum, and `high` has those for the highest, with its bits reversed.
#[derive(Default)]
pub(crate) struct Extremes {
    low: u64,
    high: u64,
}

impl Extremes {
    /// Adds a cell, and returns what it contributes to the lowest and to the highest sum. For the lowest, it takes the
    /// first free digit at or above its lowest candidate. For the highest, it does the same from the top down.
    #[inline(always)]
    pub(crate) fn take(&mut self, mask: Mask) -> [isize; 2] {
        let low = (self.low + (1 << mask.trailing_zeros())) & !self.low;
        let high = (self.high + (1 << mask.leading_zeros())) & !self.high;
        (self.low, self.high) = (self.low | low, self.high | high);
        [low.trailing_zeros() as isize + 1, 32 - high.trailing_zeros() as isize]
    }

    /// The digits that a cell can have if the sum may be `above` more than its lowest and `below` less than its
    /// highest.
    ///
    /// Cells that took a run of consecutive digits may swap them at no cost, so the limit is counted from the run's
    /// end.
    #[inline(always)]
    fn reach(&self, mask: Mask, [above, below]: [isize; 2]) -> Mask {
        let run_end = |taken: u64, start: u32| (start + (taken >> start).trailing_ones()) as isize;
        let highest = (run_end(self.low, mask.trailing_zeros()) + above).min(32);
        let from_top = (run_end(self.high, mask.leading_zeros()) + below).min(32);
        (((1u64 << highest) - 1) & u64::MAX << (32 - from_top)) as Mask
    }
}

impl Bounds {
    /// Mirrors the digits of a subtracted cell, so that it can be treated as an added one. It is its own inverse.
    #[inline(always)]
    fn as_added(&self, mask: Mask, weight: isize) -> Mask {
        if weight < 0 { mask.reverse_bits() >> (32 - self.size) } else { mask }
    }

    #[inline(always)]
    pub(super) fn propagate(&self, board: &mut NarrowBoard<'_>) -> Result<(), DeadEnd> {
        let (mut above, mut below) = (self.total, -self.total);
        let (mut open, mut count, mut rest) = ([(0, 0); 3], 0, self.total);
        for &SumPart { ref cells, weight } in &self.parts {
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
            return self.propagate_pair(board, [open[0], open[1]], rest);
        } else if count == 0 || (above.min(below) >= self.size as isize - 1 && !self.is_weighted) {
            return Ok(());
        }
        for &SumPart { ref cells, weight } in &self.parts {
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

    /// Explains why the sum removed `digits` from cell `own`. If they make the sum too high, only the other cells'
    /// lower bounds are to blame. If they make it too low, only the upper bounds are.
    #[inline(always)]
    pub(super) fn premises(
        &self,
        own: usize,
        digits: Mask,
        board: &NarrowBoard<'_>,
        mut each: impl FnMut(usize, Mask) -> bool,
    ) -> bool {
        let (mut above, mut below) = (self.total, -self.total);
        for &SumPart { ref cells, weight } in &self.parts {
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

    /// With just two cells unsolved, each keeps exactly the digits that the other can complete to `rest`.
    #[inline(always)]
    fn propagate_pair(
        &self,
        board: &mut NarrowBoard<'_>,
        pair: [(usize, isize); 2],
        rest: isize,
    ) -> Result<(), DeadEnd> {
        for [(cell, weight), (other, other_weight)] in [pair, [pair[1], pair[0]]] {
            let reversed = u64::from(self.as_added(board.cells[other], other_weight)).reverse_bits();
            let making_up = reversed.checked_shr((65 - rest).try_into().unwrap_or(64)).unwrap_or(0) as Mask;
            board.restrict(cell, self.as_added(making_up & board.model.layout.all_digits(), weight))?;
        }
        Ok(())
    }
}
