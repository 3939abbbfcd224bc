//! Cells that all differ, and that one of a short list of sets of digits fills, as when their sum is known.

use super::board::{Board, Dead};
use crate::general::layout::Layout;
use crate::general::{Mask, is_single};
use crate::grid::Sum;
use std::array::from_fn;

/// With more sets than this, bounds on the sum tell nearly as much, far sooner.
const MOST_SETS: usize = 256;
const LANES: usize = 4;
/// No cage of a 9x9 grid has more sets.
const BATCH: usize = 12;

pub(crate) struct Cage {
    pub(crate) cells: Vec<usize>,
    sets: Vec<Mask>,
    /// As [`Layout::neighbours`] gives them.
    neighbours: Vec<(u32, u16)>,
}

impl Cage {
    /// `None` unless it is a plain sum of cells that are all peers.
    pub(crate) fn of_sum(sum: &Sum, layout: &Layout) -> Option<Self> {
        let cells = sum.is_plain().then(|| sum.cells()).filter(|it| layout.all_differ(it))?;
        sets_with_sum(cells.len(), sum.total, layout.size).map(|sets| Self::of_sets(cells, sets, layout))
    }

    /// The cells must all be peers.
    pub(crate) fn of_sets(cells: Vec<usize>, sets: Vec<Mask>, layout: &Layout) -> Self {
        Self { neighbours: layout.neighbours(&cells), cells, sets }
    }
}

/// The sets of so many digits that have this sum, unless they are too many.
pub(crate) fn sets_with_sum(count: usize, sum: isize, size: usize) -> Option<Vec<Mask>> {
    let mut sets = Vec::new();
    list_sets(count, sum.try_into().ok()?, size, 0, &mut sets);
    (sets.len() <= MOST_SETS && count <= size).then_some(sets)
}

/// Adds each way to extend `chosen` by `count` digits up to `highest` that make `sum`, until there are too many.
fn list_sets(count: usize, sum: usize, highest: usize, chosen: Mask, sets: &mut Vec<Mask>) {
    let least = count * (count + 1) / 2;
    if count > highest || sum < least || sum + least > count * (highest + 1) || sets.len() > MOST_SETS {
        return;
    }
    if count == 0 {
        return sets.push(chosen);
    }
    if let Some(rest) = sum.checked_sub(highest) {
        list_sets(count - 1, rest, highest - 1, chosen | 1 << (highest - 1), sets);
    }
    list_sets(count, sum, highest - 1, chosen, sets);
}

/// What the open cells can hold under four sets side by side, which the compiler turns into vector code.
/// Returns the digits that all of those sets that are possible have in common.
#[inline(always)]
fn fit(sets: &[Mask; LANES], masks: &[Mask], allowed: &mut [Mask]) -> Mask {
    let all_if = |condition: bool| Mask::from(condition).wrapping_neg();
    // Within one set, a cell that has a single digit of it takes that from the others, and the other way round.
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
    pub(super) fn narrow(&self, board: &mut Board<'_>) -> Result<(), Dead> {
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
        // While a cell is open, the cage is sure to be looked at again.
        if !allowed[..count].iter().all(|&mask| is_single(mask)) {
            board.skip_own_changes();
        }
        // A digit that the cage must hold leaves every cell that sees all its places.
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

    /// For each set, the least that shows why it fails if `own`, which may be outside, has one of the `digits`.
    #[inline(always)]
    pub(super) fn premises(
        &self,
        own: usize,
        digits: Mask,
        board: &Board<'_>,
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
            // Or the cell outside sees every place of a digit that the set needs.
            if !is_inside && lacking == 0 && set & digits == digits {
                others()
                    .filter(|it| !board.model.layout.sees(own, it.1))
                    .for_each(|(at, cell)| absent[at] |= digits & !board.cells[cell]);
                if others().all(|(_, cell)| board.model.layout.sees(own, cell) || board.cells[cell] & digits == 0) {
                    continue;
                }
            }
            // For any subtler failure, all that the cells lack of the set is named.
            lacking = if lacking == 0 { set } else { lacking & lacking.wrapping_neg() };
            others().for_each(|(at, cell)| absent[at] |= lacking & !board.cells[cell]);
        }
        others().all(|(at, cell)| each(cell, absent[at]))
    }
}
