//! The propagator for a [`Cage`].
//!
//! It tries each set of digits that could fill the cage, and applies naked and hidden singles within that set. A
//! candidate survives if some set allows it. A digit that is in every remaining set must be somewhere in the cage, so
//! it is removed from the outside cells that see all its places.

use super::board::{DeadEnd, NarrowBoard};
use crate::general::constraints::Cage;
use crate::general::{Mask, is_single};
use std::array::from_fn;

/// How many sets [`fit`] tries at once.
const LANES: usize = 4;
/// How many sets are filtered at a time. No cage of a 9x9 grid has more.
const BATCH: usize = 12;

/// Tries four sets side by side, which the compiler turns into vector code. `masks` has the candidates of the unsolved
/// cells. Adds to `allowed` what each cell can hold under any of the sets, and returns the digits that all the possible
/// sets have in common.
#[inline(always)]
fn fit(sets: &[Mask; LANES], masks: &[Mask], allowed: &mut [Mask]) -> Mask {
    let all_if = |condition: bool| Mask::from(condition).wrapping_neg();
    // Within one set, find naked singles (`taken`) and hidden singles (digits that are not offered `twice`).
    let [mut taken, mut clash, mut once, mut twice] = [[0; LANES]; 4];
    for mask in masks {
        for lane in 0..LANES {
            let mask = mask & sets[lane];
            let own = mask & all_if(is_single(mask));
            clash[lane] |= (taken[lane] & own) | all_if(mask == 0);
            taken[lane] |= own;
            twice[lane] |= once[lane] & mask;
            once[lane] |= mask;
        }
    }
    let possible: [Mask; LANES] = from_fn(|lane| sets[lane] & all_if(clash[lane] == 0));
    for (allowed, mask) in allowed.iter_mut().zip(masks) {
        let of_sets: [Mask; LANES] = from_fn(|lane| {
            let mask = mask & possible[lane];
            let hidden = mask & !twice[lane];
            hidden | (mask & all_if(hidden == 0) & (!taken[lane] | all_if(is_single(mask))))
        });
        *allowed |= of_sets.into_iter().fold(0, |all, own| all | own);
    }
    possible.into_iter().fold(Mask::MAX, |common, set| common & (set | all_if(set == 0)))
}

impl Cage {
    #[inline(always)]
    pub(super) fn propagate(&self, board: &mut NarrowBoard<'_>) -> Result<(), DeadEnd> {
        let (mut open, mut masks, mut count) = ([0; 32], [0; 32], 0);
        let (mut solved, mut offered) = (0, 0);
        for (at, &cell) in (0..).zip(&self.cells) {
            let mask = board.cells[cell];
            let own = if is_single(mask) { mask } else { 0 };
            (solved, offered) = (solved | own, offered | mask);
            (open[count % 32], masks[count % 32]) = (at, mask);
            count += usize::from(own == 0);
        }
        let (open, masks): (&[u8], _) = (&open[..count], &masks[..count]);
        if open.is_empty() {
            return if self.sets.contains(&solved) {
                Ok(())
            } else {
                board.restrict(self.cells.first().copied().unwrap_or(0), 0)
            };
        }
        let (mut allowed, mut required) = ([0; 32], Mask::MAX);
        for sets in self.sets.chunks(BATCH) {
            let (mut left, mut kept) = ([0; BATCH + LANES], 0);
            for set in sets {
                left[kept] = set & !solved;
                kept += usize::from((solved & !set) | (set & !offered) == 0);
            }
            left[kept] = 0;
            for sets in &left.as_chunks().0[..kept.div_ceil(LANES)] {
                required &= fit(sets, masks, &mut allowed);
            }
        }
        for (&at, &allowed) in open.iter().zip(&allowed) {
            board.restrict(self.cells[usize::from(at)], allowed)?;
        }
        // The cage need not see its own changes while a cell is unsolved: solving that cell will wake it again.
        if !allowed[..count].iter().all(|&mask| is_single(mask)) {
            board.skip_own_changes();
        }
        // Remove a digit that the cage must hold from every cell that sees all its places.
        for alike in
            self.neighbours[..if required == 0 { 0 } else { self.neighbours.len() }].chunk_by(|a, b| a.0 == b.0)
        {
            let out_of_sight = open.iter().zip(&allowed).map(|(at, allowed)| allowed * (alike[0].0 >> at & 1));
            let seen = out_of_sight.fold(required, |seen, digits| seen & !digits);
            for &(_, other) in if seen == 0 { &[] } else { alike } {
                board.restrict(other.into(), !seen)?;
            }
        }
        Ok(())
    }

    /// Explains why the cage removed `digits` from cell `own`, which may lie outside it. For each set, it names as few
    /// missing candidates as it can that make the set fail if `own` holds one of those digits.
    #[inline(always)]
    pub(super) fn premises(
        &self,
        own: usize,
        digits: Mask,
        board: &NarrowBoard<'_>,
        root: &[Mask],
        mut each: impl FnMut(usize, Mask) -> bool,
    ) -> bool {
        let mut absent = [0; 32];
        let others = || self.cells.iter().enumerate().filter(|it| *it.1 != own).map(|(at, &cell)| (at, cell));
        let is_inside = self.cells.contains(&own);
        'sets: for &set in &self.sets {
            if is_inside && set & digits == 0 {
                continue;
            }
            let set = if is_inside && is_single(set & digits) { set & !digits } else { set };
            // A set fails if a cell has none of its digits, or one of its digits has no cell.
            let mut offered = if is_inside { digits } else { 0 };
            let mut lost = None;
            for (at, cell) in others() {
                if root[cell] & set & !absent[at] == 0 {
                    continue 'sets;
                }
                if board.cells[cell] & set == 0 {
                    lost = Some(at);
                }
                offered |= board.cells[cell];
            }
            if let Some(at) = lost {
                absent[at] |= set;
                continue;
            }
            let mut lacking = set & !offered;
            // If `own` is outside, a set also fails if `own` sees every place of a digit that the set needs.
            if !is_inside && lacking == 0 && set & digits == digits {
                others()
                    .filter(|it| !board.model.layout.sees(own, it.1))
                    .for_each(|(at, cell)| absent[at] |= digits & !board.cells[cell]);
                if others().all(|(_, cell)| board.model.layout.sees(own, cell) || board.cells[cell] & digits == 0) {
                    continue;
                }
            }
            // Blame one digit that has no cell or, if the set fails in a subtler way, all its missing candidates.
            lacking = if lacking == 0 { set } else { lacking & lacking.wrapping_neg() };
            others().for_each(|(at, cell)| absent[at] |= lacking & !board.cells[cell]);
        }
        others().all(|(at, cell)| each(cell, absent[at]))
    }
}
