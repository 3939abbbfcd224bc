//! The wide search's propagator for a cage: cells that all differ and must hold one of a short list of sets of digits.
//!
//! Like the narrow search's, it tries each set, and applies naked and hidden singles within it. Unlike a decision
//! diagram for the same rule, it costs nothing to build, and it knows which digits the cage must hold.

use super::diagram::{GONE, Id, SETTLED};
use super::lanes::Lanes;
use crate::general::Mask;
use crate::grid::bits;

/// The id of each of a cell's candidates, indexed by digit, with [`GONE`] for the digits that the cell lacks.
pub(super) type CellIds = Vec<Id>;

pub(super) struct WideCage {
    pub(super) cells: Vec<CellIds>,
    pub(super) sets: Vec<Mask>,
    /// Outside cells, each with a bit for each cell of the cage that it does not see. Equal masks are adjacent.
    pub(super) neighbours: Vec<(u32, CellIds)>,
}

/// Memory that [`WideCage::apply`] reuses.
#[derive(Default)]
pub(super) struct CageScratch {
    /// By digit and then by cell: the lanes in which the cell has that candidate, and those in which some set allows
    /// it.
    candidates: Vec<[Lanes; 2]>,
    /// For each digit, the lanes in which some set without that digit fits.
    spared: [Lanes; 32],
    /// For each cell under the current set: the first entry has the lanes in which it has at most one digit left.
    cells: [[Lanes; 2]; 32],
    /// For each digit of the current set: the lanes in which it has at most one place left, and those in which it is
    /// some cell's only digit.
    digits: [[Lanes; 2]; 32],
}

fn mask_of(row: &CellIds, is_in: impl Fn(Id) -> bool) -> Mask {
    row.iter().rfold(0, |later, &id| 2 * later + Mask::from(is_in(id)))
}

impl WideCage {
    /// The cage with its candidates renumbered by `ids`, and without its solved cells. It may have no set left.
    pub(super) fn narrowed(&self, ids: &[Id]) -> Self {
        let renumbered =
            |row: &CellIds| row.iter().map(|&id| ids.get(usize::from(id)).copied().unwrap_or(GONE)).collect();
        let (mut cells, mut sets): (Vec<CellIds>, _) = (self.cells.iter().map(renumbered).collect(), self.sets.clone());
        let mut neighbours: Vec<(u32, CellIds)> =
            self.neighbours.iter().map(|(unseen, row)| (*unseen, renumbered(row))).collect();
        for at in (0..cells.len()).rev() {
            let (left, settled) = (mask_of(&cells[at], |id| id != GONE), mask_of(&cells[at], |id| id == SETTLED));
            sets.retain(|set| set & left != 0);
            if settled != 0 {
                for set in &mut sets {
                    *set &= !settled;
                }
                cells.remove(at);
                let lower = (1 << at) - 1;
                for (unseen, _) in &mut neighbours {
                    *unseen = (*unseen & lower) | (*unseen >> 1 & !lower);
                }
            }
        }
        let offered = cells.iter().fold(0, |all, row| all | mask_of(row, |id| id != GONE));
        sets.retain(|set| set & !offered == 0);
        neighbours
            .retain(|(unseen, row)| !row.contains(&SETTLED) && (!unseen & ((1 << cells.len()) - 1)).count_ones() > 1);
        Self { cells, sets, neighbours }
    }

    /// About how many nanoseconds [`WideCage::apply`] takes.
    pub(super) fn work(&self) -> usize {
        (self.sets.len() * self.cells.len() + 10) * self.cells.len() * 5 + 20 * self.neighbours.len()
    }

    /// Removes the candidates that no set allows, and adds the lanes in which it removed any to `changed`. Returns
    /// those of the `live` lanes in which some set fits.
    #[inline(always)]
    pub(super) fn apply(
        &self,
        may: &mut [Lanes],
        live: Lanes,
        changed: &mut Lanes,
        scratch: &mut CageScratch,
    ) -> Lanes {
        let (count, size) = (self.cells.len(), self.cells.first().map_or(0, Vec::len));
        scratch.candidates.resize(scratch.candidates.len().max(count * size), [Lanes::NONE; 2]);
        for (cell, row) in self.cells.iter().enumerate() {
            for (digit, &id) in row.iter().enumerate() {
                let lanes = may.get(usize::from(id)).unwrap_or(&Lanes::NONE);
                scratch.candidates[digit * count + cell] = [*lanes, Lanes::NONE];
            }
        }
        scratch.spared[..size].fill(Lanes::NONE);
        let mut holds = Lanes::NONE;
        for &set in &self.sets {
            // The usual sizes get loops of their own, which the compiler unrolls. In WebAssembly, code size matters
            // more.
            let fits = match count {
                _ if cfg!(target_family = "wasm") => scratch.fit(set, count, live),
                3 => scratch.fit(set, 3, live),
                4 => scratch.fit(set, 4, live),
                5 => scratch.fit(set, 5, live),
                _ => scratch.fit(set, count, live),
            };
            holds |= fits;
            for digit in bits(!set & ((1 << size) - 1)) {
                scratch.spared[digit] |= fits;
            }
        }
        let mut removed = Lanes::NONE;
        for (cell, row) in self.cells.iter().enumerate() {
            for (digit, &id) in row.iter().enumerate() {
                if let Some(may) = may.get_mut(usize::from(id)) {
                    let allowed = scratch.candidates[digit * count + cell][1];
                    removed |= *may & !allowed;
                    *may &= allowed;
                }
            }
        }
        *changed |= removed;
        if !self.neighbours.is_empty() {
            for digit in 0..size {
                if (holds & !scratch.spared[digit]).any() {
                    self.remove_from_neighbours(digit, may, scratch);
                }
            }
        }
        holds
    }

    /// In the lanes where the cage must hold `digit`, removes it from each outside cell that sees all its places.
    #[inline(always)]
    fn remove_from_neighbours(&self, digit: usize, may: &mut [Lanes], scratch: &CageScratch) {
        let count = self.cells.len();
        for alike in self.neighbours.chunk_by(|a, b| a.0 == b.0) {
            let mut spared = scratch.spared[digit];
            for cell in bits(alike[0].0 & ((1 << count) - 1)) {
                spared |= scratch.candidates[digit * count + cell][0];
            }
            for (_, row) in alike {
                if let Some(may) = may.get_mut(usize::from(row[digit])) {
                    *may &= spared;
                }
            }
        }
    }
}

impl CageScratch {
    /// Applies naked and hidden singles within one set, and marks the candidates that the set allows. Returns those of
    /// the lanes in `fits` in which the set is possible.
    #[inline(always)]
    fn fit(&mut self, set: Mask, count: usize, mut fits: Lanes) -> Lanes {
        let (mut starts, mut left) = ([0; 32], set);
        for start in &mut starts[..count] {
            (*start, left) = (left.trailing_zeros() as usize * count, left & left.wrapping_sub(1));
        }
        let (starts, cells, digits) = (&starts[..count], &mut self.cells[..count], &mut self.digits[..count]);
        for (cell, [is_single, _]) in cells.iter_mut().enumerate() {
            let [mut once, mut twice] = [Lanes::NONE; 2];
            for &start in starts {
                let may = self.candidates[start..][..count][cell][0];
                (once, twice) = (once | may, twice | (once & may));
            }
            fits &= once;
            *is_single = !twice;
        }
        for (&start, digit) in starts.iter().zip(&mut *digits) {
            let [mut once, mut twice, mut taken, mut clash] = [Lanes::NONE; 4];
            for (&[may, _], &[is_single, _]) in self.candidates[start..][..count].iter().zip(&*cells) {
                (once, twice) = (once | may, twice | (once & may));
                (taken, clash) = (taken | (may & is_single), clash | (taken & may & is_single));
            }
            fits &= once & !clash;
            *digit = [!twice, taken];
        }
        for (cell, &[is_single, _]) in cells.iter().enumerate() {
            let mut is_claimed = Lanes::NONE;
            for (&start, &[is_alone, _]) in starts.iter().zip(&*digits) {
                is_claimed |= self.candidates[start..][..count][cell][0] & is_alone;
            }
            for (&start, &[is_alone, taken]) in starts.iter().zip(&*digits) {
                self.candidates[start..][..count][cell][1] |= fits & (is_alone | !is_claimed) & (is_single | !taken);
            }
        }
        fits
    }
}
