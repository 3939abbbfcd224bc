//! Tabu search: a local search that gives every cell a digit, and keeps making the change that removes the most
//! clashes.
//!
//! A cell may not go back to a digit that it recently left, which lets the search climb out of local minima. It handles
//! only binary constraints, and cannot prove that there is no solution. But on drafts with few givens it often finds a
//! solution long before backtracking would.

use crate::general::{Lcg, Mask, Model};
use crate::grid::bits;
use std::array::from_fn;

/// A number for each digit.
type PerDigit = [u16; 32];
const BARRED: u16 = u16::MAX;

pub(super) struct TabuSearch {
    /// Each cell's current digit, counting from 0.
    pub(super) digits: Vec<u8>,
    /// For each cell, how many clashes each digit would have there.
    clashes: Vec<PerDigit>,
    /// For each cell, [`BARRED`] for the digits that it may not change to, and 0 for the others.
    barred: Vec<PerDigit>,
    /// The tabu list. Each entry has the move at which it expires, a cell, and a digit that the cell recently left.
    tabu_list: Vec<(u64, usize, usize)>,
    moves: u64,
    random: Lcg,
}

impl TabuSearch {
    pub(super) fn new(model: &Model, masks: &[Mask], seed: u64) -> Self {
        let barred =
            masks.iter().map(|mask| from_fn(|digit| if mask >> digit & 1 == 1 { 0 } else { BARRED })).collect();
        let (digits, clashes) = (vec![0; masks.len()], vec![[0; 32]; masks.len()]);
        let mut tabu = Self { digits, clashes, barred, tabu_list: Vec::new(), moves: 0, random: Lcg(seed) };
        for (cell, &mask) in masks.iter().enumerate() {
            let skipped = tabu.random.draw() % mask.count_ones();
            tabu.enter(model, cell, bits(mask).nth(skipped as usize).unwrap_or(0));
        }
        tabu
    }

    /// Makes moves for about `work` nanoseconds. Returns whether no clash is left.
    #[inline(always)]
    pub(super) fn run(&mut self, model: &Model, work: u64) -> bool {
        let mut clashing = vec![0; self.digits.len()];
        for _ in 0..work / (100 + self.digits.len() as u64) {
            let mut count = 0;
            for (cell, (clashes, &digit)) in self.clashes.iter().zip(&self.digits).enumerate() {
                clashing[count] = cell;
                count += usize::from(clashes[usize::from(digit) % 32] > 0);
            }
            if count == 0 {
                return true;
            }
            self.moves += 1;
            self.tabu_list.retain(|&(until, cell, digit)| {
                self.barred[cell][digit] = if until > self.moves { BARRED } else { 0 };
                until > self.moves
            });
            if let Some((cell, digit)) = self.best_move(&clashing[..count]) {
                // With a shorter tabu period the search goes in circles, and a longer one bars too many moves.
                let (old, wait) = (usize::from(self.digits[cell]), 2 + self.random.draw() % 6 + count as u32 / 5);
                self.tabu_list.push((self.moves + u64::from(wait), cell, old));
                self.count_clashes(model, cell, old, -1);
                self.enter(model, cell, digit);
            }
        }
        false
    }

    /// The cell and the new digit that lower the number of clashes most. Ties are broken at random.
    #[inline(always)]
    fn best_move(&mut self, cells: &[usize]) -> Option<(usize, usize)> {
        let (mut best, mut least) = (None, i32::MAX);
        for &cell in cells {
            let (noise, clashes, barred) = (self.random.draw(), &self.clashes[cell], &self.barred[cell]);
            let (shuffle, mut lowest) = (noise as u16 % 32, BARRED);
            for digit in 0..32 {
                lowest = lowest.min(clashes[digit] << 5 | (digit as u16 ^ shuffle) | barred[digit]);
            }
            let change = i32::from(lowest >> 5) - i32::from(clashes[usize::from(self.digits[cell]) % 32]);
            let cost = change << 8 | (noise >> 24) as i32;
            if cost < least && lowest != BARRED {
                (best, least) = (Some((cell, usize::from((lowest % 32) ^ shuffle))), cost);
            }
        }
        best
    }

    #[inline(always)]
    fn enter(&mut self, model: &Model, cell: usize, digit: usize) {
        (self.digits[cell], self.barred[cell][digit]) = (digit as u8, BARRED);
        self.count_clashes(model, cell, digit, 1);
    }

    /// Adds `step` to the count of every candidate that clashes with `digit` in `cell`.
    #[inline(always)]
    fn count_clashes(&mut self, model: &Model, cell: usize, digit: usize, step: i16) {
        let mut add = |other: usize, digit: usize| {
            let count = &mut self.clashes[other][digit % 32];
            *count = count.wrapping_add_signed(step);
        };
        model.layout.peers[cell].iter().for_each(|&peer| add(peer, digit));
        for (other, table) in model.tables_of(cell) {
            let same = Mask::from(model.layout.sees(cell, other)) << digit;
            bits(model.layout.all_digits() & !table[digit] & !same).for_each(|digit| add(other, digit));
        }
    }
}
