//! Cells that all differ, and have a known sum: one of a short list of sets of digits fills them.

use super::board::{Board, Dead, digit_of, is_single};
use super::implied::Equation;
use super::{Constraint, Mask};

/// With more sets than this, bounds on the sum tell nearly as much, far sooner.
const MOST_SETS: usize = 256;

pub(super) struct Cage {
    cells: Vec<usize>,
    sum: usize,
    sets: Vec<Mask>,
    /// The cells outside that see two or more of the cage's, each with a bit for those that it does not see.
    neighbours: Vec<(usize, u32)>,
}

impl Cage {
    /// `None` unless the equation is a plain sum of cells that are all peers.
    pub(super) fn new(equation: &Equation, size: usize, peers: &[Vec<usize>]) -> Option<Self> {
        let cells = equation.added.clone();
        let sees = |a: usize, b: usize| peers[a].binary_search(&b).is_ok();
        if !equation.subtracted.is_empty() || !cells.iter().all(|&a| cells.iter().all(|&b| a == b || sees(a, b))) {
            return None;
        }
        let (sum, mut sets) = (usize::try_from(equation.total).ok()?, Vec::new());
        list_sets(cells.len(), sum, size, 0, &mut sets);
        let unseen =
            |other: usize| cells.iter().enumerate().map(|(at, &cell)| u32::from(!sees(other, cell)) << at).sum::<u32>();
        let outside = (0..peers.len()).filter(|other| !cells.contains(other)).map(|other| (other, unseen(other)));
        let neighbours = outside.filter(|(_, unseen)| unseen.count_ones() as usize + 2 <= cells.len()).collect();
        (sets.len() <= MOST_SETS).then_some(Self { cells, sum, sets, neighbours })
    }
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

impl Constraint for Cage {
    fn cells(&self) -> &[usize] {
        &self.cells
    }

    fn narrow(&self, board: &mut Board<'_>) -> Result<(), Dead> {
        let (mut open, mut masks, mut count) = ([0; 26], [0; 26], 0);
        let (mut solved, mut offered, mut solved_sum) = (0, 0, 0);
        for (at, &cell) in self.cells.iter().enumerate() {
            let mask = board.cells[cell];
            let own = if is_single(mask) { mask } else { 0 };
            (solved, offered, solved_sum) = (solved | own, offered | mask, solved_sum + digit_of(own) % 33);
            (open[count], masks[count]) = (at, mask);
            count += usize::from(own == 0);
        }
        if count == 0 {
            return if solved_sum == self.sum { Ok(()) } else { Err(Dead) };
        }
        let (mut allowed, mut required) = ([0; 26], Mask::MAX);
        for set in self.sets.iter().filter(|&&set| solved & !set == 0 && set & !offered == 0).map(|set| set & !solved) {
            // Within one set, a cell that has a single digit of it takes that from the others, and the other way round.
            let (mut taken, mut clash, mut once, mut twice) = (0, 0, 0, 0);
            for mask in masks[..count].iter().map(|mask| mask & set) {
                let own = if is_single(mask) { mask } else { 0 };
                clash |= (taken & own) | Mask::from(mask == 0);
                (taken, once, twice) = (taken | own, once | mask, twice | (once & mask));
            }
            if clash == 0 {
                required &= set;
                for (allowed, mask) in allowed.iter_mut().zip(&masks[..count]) {
                    let (mask, hidden) = (mask & set, mask & set & !twice);
                    *allowed |= if hidden != 0 {
                        hidden
                    } else if is_single(mask) {
                        mask
                    } else {
                        mask & !taken
                    };
                }
            }
        }
        for (&at, &allowed) in open[..count].iter().zip(&allowed) {
            board.restrict(self.cells[at], allowed)?;
        }
        // A digit that the cage must hold leaves every cell that sees all its places.
        while required != 0 {
            let digit = required & required.wrapping_neg();
            required ^= digit;
            let places = open[..count]
                .iter()
                .zip(&allowed)
                .map(|(at, allowed)| u32::from(allowed & digit != 0) << at)
                .sum::<u32>();
            for &(other, unseen) in &self.neighbours {
                if (unseen & places == 0) & (board.cells[other] & digit != 0) {
                    board.restrict(other, !digit)?;
                }
            }
        }
        Ok(())
    }
}
