//! Cells that all differ, and that one of a short list of sets of digits fills. Unlike a diagram of that, this costs
//! nothing to build, and knows which digits the cells must hold.

use super::diagram::{GONE, Id, SETTLED};
use super::lanes::Lanes;
use crate::general::Mask;
use crate::grid::bits;

/// The candidates of a cell by digit, with [`GONE`] for those that it lacks.
pub(super) type Row = Vec<Id>;

pub(super) struct Cage {
    pub(super) cells: Vec<Row>,
    pub(super) sets: Vec<Mask>,
    /// Cells outside, with a bit for each of the cage's that they do not see. Those with the same bits stand together.
    pub(super) neighbours: Vec<(u32, Row)>,
}

/// Room to work in.
#[derive(Default)]
pub(super) struct Scratch {
    /// By digit and then by cell: the lanes in which the cell may have it, and those in which some set lets it.
    candidates: Vec<[Lanes; 2]>,
    /// By digit: the lanes in which a set without it fits.
    spared: [Lanes; 32],
    /// Under one set, by cell: the lanes in which it has one digit left; and in which it is some digit's one place.
    cells: [[Lanes; 2]; 32],
    /// Under one set, by digit: the lanes in which it has one place left; and in which it is some cell's one digit.
    digits: [[Lanes; 2]; 32],
}

fn mask_of(row: &Row, is_in: impl Fn(Id) -> bool) -> Mask {
    row.iter().rfold(0, |later, &id| 2 * later + Mask::from(is_in(id)))
}

impl Cage {
    /// Under the new numbers, and without the cells that are settled. It may be left with no set.
    pub(super) fn narrowed(&self, ids: &[Id]) -> Self {
        let renumbered = |row: &Row| row.iter().map(|&id| ids.get(usize::from(id)).copied().unwrap_or(GONE)).collect();
        let (mut cells, mut sets): (Vec<Row>, _) = (self.cells.iter().map(renumbered).collect(), self.sets.clone());
        let mut neighbours: Vec<(u32, Row)> =
            self.neighbours.iter().map(|(unseen, row)| (*unseen, renumbered(row))).collect();
        for at in (0..cells.len()).rev() {
            let (left, settled) = (mask_of(&cells[at], |id| id != GONE), mask_of(&cells[at], |id| id == SETTLED));
            sets.retain(|set| set & left != 0);
            if settled != 0 {
                sets.iter_mut().for_each(|set| *set &= !settled);
                cells.remove(at);
                let lower = (1 << at) - 1;
                neighbours.iter_mut().for_each(|(unseen, _)| *unseen = (*unseen & lower) | (*unseen >> 1 & !lower));
            }
        }
        let offered = cells.iter().fold(0, |all, row| all | mask_of(row, |id| id != GONE));
        sets.retain(|set| set & !offered == 0);
        neighbours
            .retain(|(unseen, row)| !row.contains(&SETTLED) && (!unseen & ((1 << cells.len()) - 1)).count_ones() > 1);
        Self { cells, sets, neighbours }
    }

    /// About how many nanoseconds it takes to apply.
    pub(super) fn work(&self) -> usize {
        (self.sets.len() * self.cells.len() + 10) * self.cells.len() * 5 + 20 * self.neighbours.len()
    }

    /// Returns the lanes in which some set fits, and adds those in which it removes anything to `changed`.
    #[inline(always)]
    pub(super) fn apply(&self, may: &mut [Lanes], live: Lanes, changed: &mut Lanes, scratch: &mut Scratch) -> Lanes {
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
            // The usual sizes get loops of their own, which the compiler unrolls. On the page, size matters more.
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
                    self.point(digit, may, scratch);
                }
            }
        }
        holds
    }

    /// Where the cage must hold the digit, that leaves every cell that sees all its places.
    #[inline(always)]
    fn point(&self, digit: usize, may: &mut [Lanes], scratch: &Scratch) {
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

impl Scratch {
    /// Within one set, a cell that has a single digit of it takes that from the others, and the other way round.
    /// Returns those of the lanes in which the set fits.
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
