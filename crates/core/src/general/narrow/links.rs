//! The propagator for [`Links`], which keeps tables over two cells arc consistent: a candidate of a linked cell stays
//! only if some candidate of the main cell supports it.

use super::board::{DeadEnd, NarrowBoard};
use crate::general::Mask;
use crate::general::constraints::Links;
use crate::grid::bits;

impl Links {
    #[inline(always)]
    pub(super) fn propagate(&self, board: &mut NarrowBoard<'_>) -> Result<(), DeadEnd> {
        let own = board.cells[self.cells[0]];
        if own.count_ones() > self.most_candidates_to_prune {
            return Ok(());
        }
        for (&other, table) in self.cells[1..].iter().zip(&self.tables) {
            board.restrict(other, bits(own).fold(0, |all, at| all | table[at]))?;
        }
        Ok(())
    }

    /// The digits of the main cell that support any of `digits` in the linked cell `other`.
    #[inline(always)]
    pub(super) fn supports(&self, other: usize, digits: Mask) -> Mask {
        let table = self.cells[1..].iter().position(|&cell| cell == other).map_or(&[][..], |at| &self.tables[at]);
        table.iter().rfold(0, |later, allowed| 2 * later + Mask::from(allowed & digits != 0))
    }
}
