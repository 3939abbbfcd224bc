//! Which arguments can yield a forcing chain. Only those need the scale's slow, ordered search for their proofs.
//!
//! With deletions, all assumptions are followed at once: each candidate has a bit for each, where it is on and off.

use super::Forcing;
use super::reach::{EVERY_IMPLICATION, Reach};
use super::set::Set;
use crate::logic::group::{CANDIDATES, GROUPS, Id, seats};
use crate::logic::{Position, bits};
use std::array::from_fn;

/// A bit for each of some candidates' being on, and then for each one's being off.
type Lanes = [u64; 4];
const AT_ONCE: usize = 128;

pub(super) struct Survey {
    /// The candidates whose being on or off clashes, or whose being on and being off agree on something.
    pub(super) candidates: Set,
    /// The groups whose members all agree on something.
    pub(super) groups: Set,
}

impl Survey {
    const ALL: Self = Self { candidates: Set::FULL, groups: Set::FULL };

    pub(super) fn of(position: &Position, kind: Forcing) -> Self {
        let ids = position.ids();
        // For each group, what is off whichever member is on. Whatever is on puts something off.
        let mut common = vec![ids.iter().copied().collect::<Set>(); if kind == Forcing::Nishio { 0 } else { GROUPS }];
        let mut note = |id: Id, off: &Set| {
            seats(id)
                .iter()
                .for_each(|seat| common.get_mut(usize::from(seat.group)).into_iter().for_each(|set| set.keep(off)));
        };
        let mut candidates = Set::default();
        match kind {
            Forcing::Dynamic(1..) => return Self::ALL,
            Forcing::Multiple => {
                let mut reach = Reach::new(&EVERY_IMPLICATION);
                let Some(()) = reach.link(position, &EVERY_IMPLICATION) else { return Self::ALL };
                reach.go_to_the_end();
                reach.each_consequence(&ids, note);
            }
            Forcing::Nishio | Forcing::Dynamic(0) => {
                let groups =
                    (if kind == Forcing::Nishio { 81 } else { 0 }..GROUPS).map(|group| position.members(group));
                let groups: Vec<Vec<Id>> =
                    groups.map(Iterator::collect).filter(|group: &Vec<_>| !group.is_empty()).collect();
                for assumed in ids.chunks(AT_ONCE) {
                    let (off, clashes) = follow(&groups, assumed);
                    let used = [0, 64].map(|first| !u64::MAX.unbounded_shl(assumed.len().saturating_sub(first) as u32));
                    let mut leads = [clashes[0] | clashes[2], clashes[1] | clashes[3]];
                    let mut sets = vec![Set::default(); if kind == Forcing::Nishio { 0 } else { assumed.len() }];
                    for &id in ids.iter().filter(|_| kind != Forcing::Nishio) {
                        let off = off[usize::from(id)];
                        for word in 0..2 {
                            leads[word] |= off[word] & off[2 + word];
                            bits(off[word] & !clashes[word] & used[word])
                                .for_each(|bit| _ = sets[64 * word + bit].insert(id));
                        }
                    }
                    let has = |lanes: &[u64], at: usize| lanes[at / 64] >> (at % 64) & 1 == 1;
                    (0..assumed.len()).filter(|&at| has(&leads, at)).for_each(|at| _ = candidates.insert(assumed[at]));
                    (0..sets.len()).filter(|&at| !has(&clashes, at)).for_each(|at| note(assumed[at], &sets[at]));
                }
            }
        }
        let agrees = |&group: &usize| (position.group(group) != 0) & !common[group].is_empty();
        Self { candidates, groups: (0..common.len()).filter(agrees).map(|group| group as u16).collect() }
    }
}

/// Where each candidate is off, and where there is a clash.
fn follow(groups: &[Vec<Id>], assumed: &[Id]) -> (Vec<Lanes>, Lanes) {
    let (mut on, mut off, mut clashes) = (vec![[0; 4]; CANDIDATES], vec![[0; 4]; CANDIDATES], [0; 4]);
    for (at, &id) in assumed.iter().enumerate() {
        on[usize::from(id)][at / 64] = 1 << (at % 64);
        off[usize::from(id)][2 + at / 64] = 1 << (at % 64);
    }
    loop {
        let mut changed: Lanes = [0; 4];
        for group in groups {
            // Where at least one member is on, and two; and where at least one is not off, and two.
            let [mut one_on, mut two_on, mut one_left, mut two_left]: [Lanes; 4] = Default::default();
            for id in group.iter().map(|&id| usize::from(id)) {
                let (on, off) = (on[id], off[id]);
                (two_on, one_on) = (from_fn(|at| two_on[at] | one_on[at] & on[at]), from_fn(|at| one_on[at] | on[at]));
                two_left = from_fn(|at| two_left[at] | one_left[at] & !off[at]);
                one_left = from_fn(|at| one_left[at] | !off[at]);
            }
            clashes = from_fn(|at| clashes[at] | two_on[at] | !one_left[at]);
            for id in group.iter().map(|&id| usize::from(id)) {
                let (was_on, was_off) = (on[id], off[id]);
                off[id] = from_fn(|at| was_off[at] | one_on[at] & !was_on[at]);
                on[id] = from_fn(|at| was_on[at] | !(two_left[at] | was_off[at]));
                changed = from_fn(|at| changed[at] | on[id][at] ^ was_on[at] | off[id][at] ^ was_off[at]);
            }
        }
        if (0..4).all(|at| changed[at] & !clashes[at] == 0) {
            return (off, clashes);
        }
    }
}
