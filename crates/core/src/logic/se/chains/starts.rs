//! Narrows down the candidates from which a static chain or cycle is worth searching for.
//!
//! [`Reachability`] says cheaply which candidates have a chain at all. The search for proofs skips the others.

use super::bit_set::BitSet;
use super::collect::{Collector, Score};
use super::family::Family;
use super::reachability::{EVERY_IMPLICATION, Reachability};
use crate::logic::se::group::{Id, cell_of};
use crate::logic::{ClassicPosition, count};

pub(super) struct PromisingStarts {
    /// Assuming that one of these is on leads to its being off.
    pub(super) refuted: BitSet,
    /// Assuming that one of these is off leads to its being on.
    pub(super) proved: BitSet,
    /// These may lie on a cycle that removes a candidate.
    pub(super) on_cycles: BitSet,
}

impl PromisingStarts {
    const ALL: Self = Self { refuted: BitSet::FULL, proved: BitSet::FULL, on_cycles: BitSet::FULL };

    /// `None` if there is no step, since a step of any kind refutes some candidate.
    fn of(reachability: &Reachability, refuted: &[Id], hops: usize) -> Option<Self> {
        (!refuted.is_empty()).then(|| Self {
            refuted: refuted.iter().copied().collect(),
            proved: reachability.proved(),
            on_cycles: reachability.on_cycles(refuted, hops),
        })
    }

    pub(super) fn for_any_step(position: &ClassicPosition, ids: &[Id]) -> Option<Self> {
        let Some(reachability) = &mut Reachability::new(position, &EVERY_IMPLICATION) else { return Some(Self::ALL) };
        reachability.go_to_the_end();
        Self::of(reachability, &reachability.refuted(ids), usize::MAX)
    }

    /// Looks only as many hops ahead as the best step can have, and tells the collector of the shortest refutation.
    pub(super) fn for_best_step<P>(
        position: &ClassicPosition,
        ids: &[Id],
        family: &Family,
        collector: &mut Collector<'_, P>,
    ) -> Option<Self> {
        let Some(reachability) = &mut Reachability::new(position, &family.implications) else { return Some(Self::ALL) };
        // A hop adds two statements to a chain.
        let most_hops = |collector: &Collector<'_, P>| collector.limit(family.cycle.1, family.kind, None) / 2;
        let (mut hops, mut most, mut shortest) = (0, most_hops(collector), Vec::new());
        while hops < most && reachability.hop() {
            hops += 1;
            if shortest.is_empty()
                && let Some((_, base)) = family.chain
            {
                shortest = reachability.refuted(ids);
                shortest.retain(|&id| count(position.candidates(cell_of(id))) > 1);
                if !shortest.is_empty() {
                    collector.expect(Score::new(base, 2 * hops + 2, family.kind));
                    most = most_hops(collector);
                }
            }
        }
        Some(Self {
            refuted: shortest.into_iter().collect(),
            ..Self::of(reachability, &reachability.refuted(ids), most)?
        })
    }
}
