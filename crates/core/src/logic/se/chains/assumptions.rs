//! Narrows down the assumptions that can give a forcing chain, so that the slow search for proofs skips the others.
//!
//! Multiple chains use fixed links, so [`Reachability`] answers for them. Nishio and dynamic chains delete candidates
//! as they go, so they need real propagation. That is bit-sliced: each assumption has one bit, its *lane*, in every
//! word, and one pass over the groups advances 256 assumptions. Levels with inner steps are not narrowed down.

use super::Forcing;
use super::bit_set::BitSet;
use super::reachability::{EVERY_IMPLICATION, Reachability};
use crate::logic::se::group::{CANDIDATES, GROUPS, Id, memberships};
use crate::logic::{ClassicPosition, bits};
use std::array::from_fn;

/// One bit for each assumption: 128 that a candidate is on, and then 128 that it is off.
type Lanes = [u64; 4];
const AT_ONCE: usize = 128;

pub(super) struct PromisingAssumptions {
    /// The candidates for which assuming on or off gives a contradiction, or both give a common result.
    pub(super) candidates: BitSet,
    /// The groups in which assuming any member gives a common result.
    pub(super) groups: BitSet,
}

impl PromisingAssumptions {
    const ALL: Self = Self { candidates: BitSet::FULL, groups: BitSet::FULL };

    pub(super) fn of(position: &ClassicPosition, kind: Forcing) -> Self {
        match kind {
            Forcing::Nishio => Self::of_nishio(position),
            Forcing::Multiple => Self::of_multiple(position).unwrap_or(Self::ALL),
            Forcing::Dynamic(0) => Self::of_dynamic(position),
            Forcing::Dynamic(_) => Self::ALL,
        }
    }

    fn of_nishio(position: &ClassicPosition) -> Self {
        let houses = open_groups(position, 81);
        let mut candidates = BitSet::default();
        for assumed in position.ids().chunks(AT_ONCE) {
            let (_, contradictions) = follow(&houses, assumed);
            candidates.include(&chosen(assumed, either_way(contradictions)));
        }
        Self { candidates, groups: BitSet::default() }
    }

    fn of_multiple(position: &ClassicPosition) -> Option<Self> {
        let ids = position.ids();
        let reachability = &mut Reachability::new(position, &EVERY_IMPLICATION)?;
        let mut agreement = Agreement::new(&ids);
        reachability.go_to_the_end();
        reachability.each_consequence(&ids, |id, off| agreement.note(id, off));
        Some(Self { candidates: BitSet::default(), groups: agreement.groups(position) })
    }

    fn of_dynamic(position: &ClassicPosition) -> Self {
        let (ids, groups) = (position.ids(), open_groups(position, 0));
        let (mut candidates, mut agreement) = (BitSet::default(), Agreement::new(&ids));
        for assumed in ids.chunks(AT_ONCE) {
            let (off, contradictions) = follow(&groups, assumed);
            // An assumption that contradicts itself may agree with anything.
            let sound = !halves(contradictions)[0] & u128::MAX >> (AT_ONCE - assumed.len());
            let (mut promising, mut consequences) =
                (either_way(contradictions), vec![BitSet::default(); assumed.len()]);
            for &id in &ids {
                let [if_on, if_off] = halves(off[usize::from(id)]);
                promising |= if_on & if_off;
                for at in bits(if_on & sound) {
                    consequences[at].insert(id);
                }
            }
            candidates.include(&chosen(assumed, promising));
            for at in bits(sound) {
                agreement.note(assumed[at], &consequences[at]);
            }
        }
        Self { candidates, groups: agreement.groups(position) }
    }
}

/// For each group, the candidates that are off whichever member is on. Candidates that are on need no record, since
/// each of them puts some other off.
struct Agreement(Vec<BitSet>);

impl Agreement {
    fn new(ids: &[Id]) -> Self {
        Self(vec![ids.iter().copied().collect(); GROUPS])
    }

    #[inline]
    fn note(&mut self, id: Id, off: &BitSet) {
        for membership in memberships(id) {
            self.0[usize::from(membership.group)].keep(off);
        }
    }

    fn groups(&self, position: &ClassicPosition) -> BitSet {
        let agrees = |&group: &usize| (position.group(group) != 0) & !self.0[group].is_empty();
        (0..GROUPS).filter(agrees).map(|group| group as u16).collect()
    }
}

/// The members of each group from `first` on that has any.
fn open_groups(position: &ClassicPosition, first: usize) -> Vec<Vec<Id>> {
    (first..GROUPS).filter(|&group| position.group(group) != 0).map(|group| position.members(group).collect()).collect()
}

/// Splits the lanes into those that assume on and those that assume off.
fn halves(lanes: Lanes) -> [u128; 2] {
    [0, 2].map(|low| u128::from(lanes[low]) | u128::from(lanes[low + 1]) << 64)
}

fn either_way(lanes: Lanes) -> u128 {
    let [if_on, if_off] = halves(lanes);
    if_on | if_off
}

fn chosen(assumed: &[Id], places: u128) -> BitSet {
    bits(places).filter_map(|at| assumed.get(at).copied()).collect()
}

/// Propagates all the assumptions. Returns for each candidate the lanes in which it is off, and then the lanes that
/// have a contradiction.
fn follow(groups: &[Vec<Id>], assumed: &[Id]) -> (Vec<Lanes>, Lanes) {
    let (mut on, mut off, mut contradictions) = (vec![[0; 4]; CANDIDATES], vec![[0; 4]; CANDIDATES], [0; 4]);
    for (at, &id) in assumed.iter().enumerate() {
        on[usize::from(id)][at / 64] = 1 << (at % 64);
        off[usize::from(id)][2 + at / 64] = 1 << (at % 64);
    }
    loop {
        let mut changed: Lanes = [0; 4];
        for group in groups {
            // The lanes in which at least one member is on, at least two are on, at least one is not off, and at least
            // two are not off.
            let [mut one_on, mut two_on, mut one_left, mut two_left]: [Lanes; 4] = Default::default();
            for id in group.iter().map(|&id| usize::from(id)) {
                let (on, off) = (on[id], off[id]);
                (two_on, one_on) = (from_fn(|at| two_on[at] | one_on[at] & on[at]), from_fn(|at| one_on[at] | on[at]));
                two_left = from_fn(|at| two_left[at] | one_left[at] & !off[at]);
                one_left = from_fn(|at| one_left[at] | !off[at]);
            }
            contradictions = from_fn(|at| contradictions[at] | two_on[at] | !one_left[at]);
            for id in group.iter().map(|&id| usize::from(id)) {
                let (was_on, was_off) = (on[id], off[id]);
                off[id] = from_fn(|at| was_off[at] | one_on[at] & !was_on[at]);
                on[id] = from_fn(|at| was_on[at] | !(two_left[at] | was_off[at]));
                changed = from_fn(|at| changed[at] | on[id][at] ^ was_on[at] | off[id][at] ^ was_off[at]);
            }
        }
        if (0..4).all(|at| changed[at] & !contradictions[at] == 0) {
            return (off, contradictions);
        }
    }
}
