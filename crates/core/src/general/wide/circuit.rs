//! The rules over the candidates that are open at the root.

use super::cage::Cage;
use super::diagram::{Diagrams, GONE, Id, SETTLED};

/// Lists of candidates, end to end.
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

    /// Each list under the new numbers and without what is gone, if `keep` wants it. That also sees the old list.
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
    /// The digits of the cells that are settled, and 0 for the others.
    pub(super) digits: Vec<u8>,
    /// Each candidate's variable and value. The first variables are the cells; the others are totals and the like.
    pub(super) places: Vec<(u16, u8)>,
    /// Exactly one of each holds: the digits of a cell, the places of a digit in a house, the values of a total.
    pub(super) choices: Lists,
    /// The first is ruled out by any of the others.
    pub(super) rivals: Lists,
    /// The first needs one of the others.
    pub(super) needs: Lists,
    pub(super) cages: Vec<Cage>,
    pub(super) diagrams: Diagrams,
}

impl Circuit {
    /// About how many nanoseconds it takes.
    pub(super) fn work_of_a_sweep(&self) -> u64 {
        let cages: usize = self.cages.iter().map(Cage::work).sum();
        let pairs = self.rivals.items.len() + self.needs.items.len();
        (4 * (self.choices.items.len() + self.diagrams.edges.len()) + pairs + cages) as u64
    }

    #[inline(always)]
    pub(super) fn variable_of(&self, id: Id) -> usize {
        self.places[usize::from(id)].0.into()
    }

    /// The digits of the cells, where just these candidates are left.
    pub(super) fn solution(&self, is_left: impl Fn(usize) -> bool) -> Vec<u8> {
        let mut digits = self.digits.clone();
        for (id, &(variable, value)) in self.places.iter().enumerate() {
            if let Some(digit) = digits.get_mut(usize::from(variable)) {
                *digit |= value * u8::from(is_left(id));
            }
        }
        digits
    }

    /// What is left with only these candidates, unless that plainly breaks a rule.
    pub(super) fn narrowed(&self, is_left: &[bool]) -> Option<Self> {
        let mut is_open = vec![false; is_left.len()];
        for choice in self.choices.iter() {
            let left = choice.iter().filter(|&&id| is_left[usize::from(id)]).count();
            if left == 0 {
                return None;
            }
            choice.iter().for_each(|&id| is_open[usize::from(id)] |= left > 1);
        }
        let (mut digits, mut places) = (self.digits.clone(), Vec::with_capacity(is_left.len()));
        let mut ids = vec![SETTLED; is_left.len()];
        places.push(self.places[0]);
        for (old, &(cell, digit)) in self.places.iter().enumerate().skip(1) {
            if !is_left[old] {
                ids[old] = GONE;
            } else if is_open[old] {
                ids[old] = places.len() as Id;
                places.push((cell, digit));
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
        let diagrams = self.diagrams.narrowed(&ids).filter(|_| !is_broken)?;
        Some(Self { digits, places, choices, rivals, needs, cages, diagrams })
    }
}
