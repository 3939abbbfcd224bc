//! Tries every way to fill a clue's cells, in which cells that see each other differ.
//!
//! It is a depth-first search with memoisation. What a partial filling leaves to the later cells is a small state, such
//! as the rest of a sum, and their remaining candidates packed into one word. Partial fillings that leave the same are
//! searched only once.

use super::clue::{Clue, Demand};
use crate::general::{Mask, digit_of, is_single, lowest_candidate, narrow_masks};
use crate::grid::{Formula, Machine, bits};
use rustc_hash::FxHashMap;

/// The search gives up on a clue that has this many different partial fillings.
const MOST_STATES: usize = 20_000;

/// The rest of a sum, the set of digits used so far, or the state of an automaton.
type State = isize;

struct FillingSearch<'a> {
    clue: &'a Clue,
    masks: &'a [Mask],
    /// For each open place, the offset of its candidates in the packed word.
    shifts: Vec<Option<usize>>,
    /// For a sum, the least and the greatest total of the places from each one to the end.
    sum_bounds: Vec<[isize; 2]>,
    /// For each partial filling seen: the digits that all its completions have, or `None` if it has no completion.
    known: FxHashMap<(usize, State, u128), Option<Mask>>,
    kept: Vec<Mask>,
}

impl Clue {
    /// Leaves each cell the digits that it has in some filling, and returns the digits that every filling has. Returns
    /// `None` if the clue is too large to search, or of a kind that cannot be searched.
    pub(super) fn fill(&self, masks: &mut [Mask]) -> Option<Mask> {
        let open = masks.iter().filter(|&&mask| !is_single(mask)).count();
        let can_be_followed =
            !matches!(self.demand, Demand::Formula(_) | Demand::Machine(Machine { is_deterministic: false, .. }));
        if open * self.size > 128 || !can_be_followed {
            return None;
        }
        let mut options = masks.to_vec();
        for place in (0..masks.len()).filter(|&place| is_single(masks[place])) {
            self.each_limit(place, masks[place], |other, allowed| options[other] &= allowed);
        }
        let (mut shifts, mut open, mut word) = (Vec::new(), 0, 0);
        for &mask in &options {
            shifts.push((!is_single(mask)).then_some(open));
            if !is_single(mask) {
                (word, open) = (word | u128::from(mask) << open, open + self.size);
            }
        }
        let (sum_bounds, kept) = (self.sum_bounds(&options), vec![0; masks.len()]);
        let mut search =
            FillingSearch { clue: self, masks: &options, shifts, sum_bounds, known: FxHashMap::default(), kept };
        let needed = search.finish(0, if let Demand::Sum { total, .. } = self.demand { total } else { 0 }, word);
        if search.known.len() >= MOST_STATES {
            return None;
        }
        masks.copy_from_slice(&search.kept);
        Some(needed.unwrap_or(0))
    }

    /// The fallback when [`Clue::fill`] gives up. It keeps what the automata allow, and ignores which cells must
    /// differ.
    pub(super) fn narrow_by_automata(&self, masks: &mut [Mask]) {
        match &self.demand {
            Demand::Formula(formula) => narrow_masks(formula, masks),
            Demand::Machine(machine) => {
                narrow_masks(&Formula::Machine(machine.clone(), (0..masks.len()).collect()), masks)
            }
            _ => {}
        }
    }

    /// Lists all the fillings, or returns `None` if there are more than `most`.
    pub(crate) fn fillings(&self, masks: &[Mask], most: usize) -> Option<Vec<Vec<u8>>> {
        let (mut waiting, mut all) = (vec![masks.to_vec()], Vec::new());
        while let Some(mut masks) = waiting.pop() {
            self.fill(&mut masks)?;
            if all.len() >= most {
                return None;
            }
            match masks.iter().position(|&mask| !is_single(mask)) {
                None if masks.contains(&0) => {}
                None => all.push(masks.iter().map(|&mask| digit_of(mask) as u8).collect()),
                Some(place) => {
                    let first = lowest_candidate(masks[place]);
                    waiting.extend([!first, first].map(|part| {
                        let mut masks = masks.clone();
                        masks[place] &= part;
                        masks
                    }));
                }
            }
        }
        Some(all)
    }

    /// Calls `limit` with each place that `digit` at `place` restricts, and the digits that it leaves there.
    fn each_limit(&self, place: usize, digit: Mask, mut limit: impl FnMut(usize, Mask)) {
        for &peer in &self.peers[place] {
            limit(peer, !digit);
        }
        for table in self.tables().iter().filter(|table| table.from == place) {
            limit(table.to, table.partners(digit));
        }
    }

    fn sum_bounds(&self, masks: &[Mask]) -> Vec<[isize; 2]> {
        let Demand::Sum { weights, .. } = &self.demand else { return Vec::new() };
        let mut sum_bounds = vec![[0, 0]; masks.len() + 1];
        for (place, mask) in masks.iter().enumerate().rev() {
            let [low, high] =
                [mask.trailing_zeros() + 1, 32 - mask.leading_zeros()].map(|it| it as isize * weights[place]);
            sum_bounds[place] = [sum_bounds[place + 1][0] + low.min(high), sum_bounds[place + 1][1] + low.max(high)];
        }
        sum_bounds
    }
}

impl FillingSearch<'_> {
    fn advance(&self, place: usize, state: State, digit: usize) -> Option<State> {
        match &self.clue.demand {
            Demand::Sum { weights, .. } => {
                let [least, most] = self.sum_bounds[place + 1];
                let rest = state - weights[place] * (digit as isize + 1);
                (least..=most).contains(&rest).then_some(rest)
            }
            Demand::Sets => {
                let used = state as Mask | 1 << digit;
                self.clue.sets.iter().flatten().any(|set| used & !set == 0).then_some(used as State)
            }
            Demand::Machine(machine) => machine.next(place, state as u32, digit).map(|to| to as State),
            Demand::Allowed(_) | Demand::FromCell(_) | Demand::Tables { .. } | Demand::Formula(_) => Some(0),
        }
    }

    fn finish(&mut self, place: usize, state: State, word: u128) -> Option<Mask> {
        if place == self.masks.len() || self.known.len() >= MOST_STATES {
            return Some(0);
        }
        // The last place is quicker to try than to look up.
        let key = (self.shifts[place].is_some() && place + 1 < self.masks.len()).then_some((place, state, word));
        if let Some(&known) = key.and_then(|key| self.known.get(&key)) {
            return known;
        }
        let all = (1 << self.clue.size) - 1;
        let (own, later) = match self.shifts[place] {
            Some(shift) => ((word >> shift) as Mask & all, word & !(u128::from(all) << shift)),
            None => (self.masks[place], word),
        };
        let mut needed = None;
        for digit in bits(own) {
            let Some(state) = self.advance(place, state, digit) else { continue };
            let (mut later, mut fits) = (later, true);
            self.clue.each_limit(place, 1 << digit, |other, allowed| match self.shifts[other] {
                Some(shift) => later &= !(u128::from(all & !allowed) << shift),
                None => fits &= self.masks[other] & allowed != 0,
            });
            if fits && let Some(common) = self.finish(place + 1, state, later) {
                self.kept[place] |= 1 << digit;
                needed = Some(needed.unwrap_or(all) & (common | 1 << digit));
            }
        }
        if let Some(key) = key {
            self.known.insert(key, needed);
        }
        needed
    }
}
