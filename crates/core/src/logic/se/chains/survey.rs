//! Which arguments can yield a forcing chain. Only those need the scale's slow, ordered search for their proofs.
//!
//! With deletions, all assumptions are followed at once: each candidate has a bit for each, where it is on and off.

use super::Forcing;
use super::reach::{EVERY_IMPLICATION, Reach};
use super::set::Set;
use crate::logic::se::group::{CANDIDATES, GROUPS, Id, seats};
use crate::logic::{ClassicPosition, bits};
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

    pub(super) fn of(position: &ClassicPosition, kind: Forcing) -> Self {
        match kind {
            Forcing::Nishio => Self::of_nishio(position),
            Forcing::Multiple => Self::of_multiple(position).unwrap_or(Self::ALL),
            Forcing::Dynamic(0) => Self::of_dynamic(position),
            Forcing::Dynamic(_) => Self::ALL,
        }
    }

    fn of_nishio(position: &ClassicPosition) -> Self {
        let (houses, mut candidates) = (open_groups(position, 81), Set::default());
        for assumed in position.ids().chunks(AT_ONCE) {
            let (_, clashes) = follow(&houses, assumed);
            candidates.include(&chosen(assumed, either_way(clashes)));
        }
        Self { candidates, groups: Set::default() }
    }

    fn of_multiple(position: &ClassicPosition) -> Option<Self> {
        let (ids, reach) = (position.ids(), &mut Reach::new(position, &EVERY_IMPLICATION)?);
        let mut agreement = Agreement::new(&ids);
        reach.go_to_the_end();
        reach.each_consequence(&ids, |id, off| agreement.note(id, off));
        Some(Self { candidates: Set::default(), groups: agreement.groups(position) })
    }

    fn of_dynamic(position: &ClassicPosition) -> Self {
        let (ids, groups) = (position.ids(), open_groups(position, 0));
        let (mut candidates, mut agreement) = (Set::default(), Agreement::new(&ids));
        for assumed in ids.chunks(AT_ONCE) {
            let (off, clashes) = follow(&groups, assumed);
            // An assumption that clashes may agree with anything.
            let sound = !halves(clashes)[0] & u128::MAX >> (AT_ONCE - assumed.len());
            let (mut leads, mut consequences) = (either_way(clashes), vec![Set::default(); assumed.len()]);
            for &id in &ids {
                let [if_on, if_off] = halves(off[usize::from(id)]);
                leads |= if_on & if_off;
                bits(if_on & sound).for_each(|at| _ = consequences[at].insert(id));
            }
            candidates.include(&chosen(assumed, leads));
            bits(sound).for_each(|at| agreement.note(assumed[at], &consequences[at]));
        }
        Self { candidates, groups: agreement.groups(position) }
    }
}

/// For each group, what is off whichever member is on. That is enough, since whatever is on puts something off.
struct Agreement(Vec<Set>);

impl Agreement {
    fn new(ids: &[Id]) -> Self {
        Self(vec![ids.iter().copied().collect(); GROUPS])
    }

    #[inline]
    fn note(&mut self, id: Id, off: &Set) {
        seats(id).iter().for_each(|seat| self.0[usize::from(seat.group)].keep(off));
    }

    fn groups(&self, position: &ClassicPosition) -> Set {
        let agrees = |&group: &usize| (position.group(group) != 0) & !self.0[group].is_empty();
        (0..GROUPS).filter(agrees).map(|group| group as u16).collect()
    }
}

/// The members of each group from `first` on that has any.
fn open_groups(position: &ClassicPosition, first: usize) -> Vec<Vec<Id>> {
    (first..GROUPS).filter(|&group| position.group(group) != 0).map(|group| position.members(group).collect()).collect()
}

/// The bits for being on, and those for being off.
fn halves(lanes: Lanes) -> [u128; 2] {
    [0, 2].map(|low| u128::from(lanes[low]) | u128::from(lanes[low + 1]) << 64)
}

fn either_way(lanes: Lanes) -> u128 {
    let [if_on, if_off] = halves(lanes);
    if_on | if_off
}

fn chosen(assumed: &[Id], places: u128) -> Set {
    bits(places).filter_map(|at| assumed.get(at).copied()).collect()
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
