//! The rules in the form that the wide search runs: flat lists of numbered candidates.
//!
//! Only the candidates that are still undecided at the root get a number, so a sweep spends no time on solved cells.

use super::cage::WideCage;
use super::diagram::{Diagrams, GONE, Id, SETTLED};

/// Many short lists of candidates, stored one after another in a single vector.
#[derive(Default)]
pub(super) struct Lists {
    items: Vec<Id>,
    ends: Vec<u32>,
}

impl Lists {
    pub(super) fn push(&mut self, list: impl IntoIterator<Item = Id>) {
        self.items.extend(list);
        self.ends.push(self.items.len() as u32);
    }

    pub(super) fn len(&self) -> usize {
        self.ends.len()
    }

    #[inline(always)]
    pub(super) fn get(&self, at: usize) -> &[Id] {
        &self.items[at.checked_sub(1).map_or(0, |before| self.ends[before]) as usize..self.ends[at] as usize]
    }

    #[inline(always)]
    pub(super) fn iter(&self) -> impl Iterator<Item = &[Id]> {
        let mut start = 0;
        self.ends.iter().map(move |&end| &self.items[std::mem::replace(&mut start, end as usize)..end as usize])
    }

    /// The lists with their candidates renumbered by `ids`, and without those that are gone. A list is kept only if
    /// `keep`, which is given the old list and the new one, returns true.
    fn renumbered(&self, ids: &[Id], mut keep: impl FnMut(&[Id], &[Id]) -> bool) -> Self {
        let (mut items, mut ends, mut start) = (vec![0; self.items.len()], Vec::with_capacity(self.ends.len()), 0);
        for list in self.iter() {
            let mut end = start;
            for &old in list {
                items[end] = ids[usize::from(old)];
                end += usize::from(items[end] != GONE);
            }
            if keep(list, &items[start..end]) {
                ends.push(end as u32);
                start = end;
            }
        }
        items.truncate(start);
        Self { items, ends }
    }
}

#[derive(Default)]
pub(super) struct Circuit {
    /// The digit of each cell that is solved at the root, and 0 for the others.
    pub(super) digits: Vec<u8>,
    /// Each candidate's variable and value. The first variables are the cells. The others are auxiliary: the total of
    /// some cells, or whether a branch of a disjunction holds.
    pub(super) candidates: Vec<(u16, u8)>,
    /// Exactly one candidate of each list is true: the digits of a cell, the places of a digit in a house, or the
    /// values of an auxiliary variable. The search guesses by picking one candidate of such a *choice*.
    pub(super) choices: Lists,
    /// The first candidate of each list is false if any of the others is true.
    pub(super) rivals: Lists,
    /// The first candidate of each list is false unless one of the others is still possible.
    pub(super) needs: Lists,
    pub(super) cages: Vec<WideCage>,
    pub(super) diagrams: Diagrams,
}

impl Circuit {
    /// About how many nanoseconds it takes to apply every rule once.
    pub(super) fn work_of_a_sweep(&self) -> u64 {
        let cages: usize = self.cages.iter().map(WideCage::work).sum();
        let pairs = self.rivals.items.len() + self.needs.items.len();
        (4 * (self.choices.items.len() + self.diagrams.edges.len()) + pairs + cages) as u64
    }

    #[inline(always)]
    pub(super) fn variable_of(&self, id: Id) -> usize {
        self.candidates[usize::from(id)].0.into()
    }

    /// The digits of all cells, for a solved node in which `is_left` says which candidates remain.
    pub(super) fn solution(&self, is_left: impl Fn(usize) -> bool) -> Vec<u8> {
        let mut digits = self.digits.clone();
        for (id, &(variable, value)) in self.candidates.iter().enumerate() {
            if let Some(digit) = digits.get_mut(usize::from(variable)) {
                *digit |= value * u8::from(is_left(id));
            }
        }
        digits
    }

    /// A smaller circuit over just the candidates in `is_left`. `None` if those plainly break a rule.
    pub(super) fn narrowed(&self, is_left: &[bool]) -> Option<Self> {
        let mut is_open = vec![false; is_left.len()];
        for choice in self.choices.iter() {
            let left = choice.iter().filter(|&&id| is_left[usize::from(id)]).count();
            if left == 0 {
                return None;
            }
            for &id in choice {
                is_open[usize::from(id)] |= left > 1;
            }
        }
        let (mut digits, mut candidates) = (self.digits.clone(), Vec::with_capacity(is_left.len()));
        let mut ids = vec![SETTLED; is_left.len()];
        candidates.push(self.candidates[0]);
        for (old, &(cell, digit)) in self.candidates.iter().enumerate().skip(1) {
            if !is_left[old] {
                ids[old] = GONE;
            } else if is_open[old] {
                ids[old] = candidates.len() as Id;
                candidates.push((cell, digit));
            } else if let Some(settled) = digits.get_mut(usize::from(cell)) {
                *settled = digit;
            }
        }
        let mut is_broken = false;
        let choices = self.choices.renumbered(&ids, |_, new| new[0] != SETTLED);
        let rivals = self.rivals.renumbered(&ids, |old, new| {
            let is_live = ids[usize::from(old[0])] != GONE && new.len() > 1;
            is_broken |= is_live && new[0] == SETTLED && new[1..].contains(&SETTLED);
            is_live && new[0] != SETTLED
        });
        let needs = self.needs.renumbered(&ids, |old, new| {
            is_broken |= ids[usize::from(old[0])] == SETTLED && new.len() == 1;
            !matches!(ids[usize::from(old[0])], GONE | SETTLED) && !new[1..].contains(&SETTLED)
        });
        let mut cages: Vec<_> = self.cages.iter().map(|cage| cage.narrowed(&ids)).collect();
        is_broken |= cages.iter().any(|cage| cage.sets.is_empty());
        cages.retain(|cage| !cage.cells.is_empty());
        if is_broken {
            return None;
        }
        let diagrams = self.diagrams.narrowed(&ids)?;
        Some(Self { digits, candidates, choices, rivals, needs, cages, diagrams })
    }
}
