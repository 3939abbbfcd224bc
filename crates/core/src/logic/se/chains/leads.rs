//! The starts from which a static chain or cycle may be found. All others are passed over.

use super::collect::{Collector, Rank};
use super::reach::{EVERY_IMPLICATION, Reach};
use super::set::Set;
use super::static_chains::Mode;
use crate::logic::se::group::{Id, cell_of};
use crate::logic::{ClassicPosition, count};

pub(super) struct Leads {
    pub(super) refuted: Set,
    pub(super) proved: Set,
    pub(super) on_cycles: Set,
}

impl Leads {
    const ALL: Self = Self { refuted: Set::FULL, proved: Set::FULL, on_cycles: Set::FULL };

    /// `None` if there is no step, since a step of any kind refutes some candidate.
    fn of(reach: &Reach, refuted: &[Id], hops: usize) -> Option<Self> {
        (!refuted.is_empty()).then(|| Self {
            refuted: refuted.iter().copied().collect(),
            proved: reach.proved(),
            on_cycles: reach.on_cycles(refuted, hops),
        })
    }

    pub(super) fn for_any_step(position: &ClassicPosition, ids: &[Id]) -> Option<Self> {
        let Some(reach) = &mut Reach::new(position, &EVERY_IMPLICATION) else { return Some(Self::ALL) };
        reach.go_to_the_end();
        Self::of(reach, &reach.refuted(ids), usize::MAX)
    }

    /// Goes only as many hops as the best step can have, and tells the collector of the shortest refutation.
    pub(super) fn for_best_step<P>(
        position: &ClassicPosition,
        ids: &[Id],
        mode: &Mode,
        collector: &mut Collector<'_, P>,
    ) -> Option<Self> {
        let Some(reach) = &mut Reach::new(position, &mode.implications) else { return Some(Self::ALL) };
        // A hop adds two statements to a chain.
        let most_hops = |collector: &Collector<'_, P>| collector.limit(mode.cycle.1, mode.kind, None) / 2;
        let (mut hops, mut most, mut shortest) = (0, most_hops(collector), Vec::new());
        while hops < most && reach.hop() {
            hops += 1;
            if let Some((_, base)) = mode.chain.filter(|_| shortest.is_empty()) {
                shortest = reach.refuted(ids);
                shortest.retain(|&id| count(position.candidates(cell_of(id))) > 1);
                if !shortest.is_empty() {
                    collector.expect(Rank::new(base, 2 * hops + 2, mode.kind));
                    most = most_hops(collector);
                }
            }
        }
        Some(Self { refuted: shortest.into_iter().collect(), ..Self::of(reach, &reach.refuted(ids), most)? })
    }
}
