//! Forcing chains that may branch: Nishio, and multiple, dynamic and nested chains.
//!
//! Each candidate is assumed to be on, and then off, and all that follows is recorded in a [`Trail`]. If a trail
//! contains a statement and its opposite, its assumption is wrong. If several assumptions cover every case, such as all
//! the candidates of a cell, then any statement that their trails share is true.

use super::assumptions::PromisingAssumptions;
use super::collect::{Collector, Score};
use super::propagate::Propagator;
use super::trail::{Nested, Trail, TrailIndex, with_implied_premises};
use super::{Forcing, Statement};
use crate::general::Executor;
use crate::logic::se::group::{CANDIDATES, Id, cell_of, house_of, memberships};
use crate::logic::step::Argument;
use crate::logic::{ClassicPosition, Step, Technique, count};
use crate::solve::{Clock, ThreadPool, TimedOut, lock};
use std::cell::OnceCell;
use std::sync::Mutex;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

struct Search<'a> {
    position: &'a ClassicPosition,
    base: f64,
    propagator: Propagator<'a>,
    collector: Collector<'a, ForcingProof<'a>>,
    trails: &'a Trails,
}

/// The argument, the end of each chain, and the house that the argument is about.
type ForcingProof<'a> = (Argument, Vec<(&'a Trail, TrailIndex)>, Option<usize>);

/// For each candidate, the trail from assuming that it is off and the trail from assuming that it is on.
type Trails = [[OnceCell<Box<Trail>>; 2]];

pub(crate) fn best(
    position: &ClassicPosition,
    kind: Forcing,
    clock: &Clock,
    pool: &ThreadPool,
) -> Result<Option<Step>, TimedOut> {
    Ok(collect(position, kind, clock, Some(pool), false)?.pop().map(with_implied_premises))
}

pub(super) fn all(position: &ClassicPosition, kind: Forcing, clock: &Clock) -> Result<Vec<Step>, TimedOut> {
    collect(position, kind, clock, None, true)
}

/// Breaks ties between steps of equal rating and complexity. The lower key wins.
fn tie_key(argument: Argument) -> u8 {
    match argument {
        Argument::Double => 1,
        Argument::EveryDigit => 5,
        Argument::EveryPlace => 6,
        _ => 7,
    }
}

fn collect<'a>(
    position: &'a ClassicPosition,
    kind: Forcing,
    clock: &'a Clock,
    pool: Option<&ThreadPool>,
    wants_all: bool,
) -> Result<Vec<Step>, TimedOut> {
    clock.check()?;
    let (technique, base) = match kind {
        Forcing::Nishio => (Technique::Nishio, 7.5),
        Forcing::Multiple => (Technique::MultipleChains, 8.0),
        Forcing::Dynamic(0) => (Technique::DynamicChains, 8.5),
        Forcing::Dynamic(1) => (Technique::DynamicChainsPlus, 9.0),
        Forcing::Dynamic(level) => (Technique::NestedChains, 8.5 + 0.5 * f64::from(level.min(4))),
    };
    let PromisingAssumptions { candidates, groups } = PromisingAssumptions::of(position, kind);
    if candidates.is_empty() && groups.is_empty() {
        return Ok(Vec::new());
    }
    let propagator = Propagator::new(position, kind, clock);
    let trails = &mut [const { [OnceCell::new(), OnceCell::new()] }; CANDIDATES];
    if matches!(kind, Forcing::Dynamic(1..))
        && let Some(pool) = pool
        && pool.has_idle_cores()
    {
        follow_all(&propagator, &position.ids(), trails, pool);
    }
    let collector = if wants_all { Collector::all(position) } else { Collector::best(position) };
    let mut search = Search { position, base, propagator, collector, trails };
    let fewest = if kind == Forcing::Multiple { 3 } else { 2 };
    for cell in (0..81).filter(|&cell| count(position.candidates(cell)) >= fewest) {
        for id in position.members(cell) {
            if candidates.contains(id) {
                search.try_both_ways(id, kind)?;
            }
            for membership in &memberships(id)[1..] {
                let places = position.group(usize::from(membership.group));
                if places & (membership.bit - 1) == 0 && places != membership.bit && groups.contains(membership.group) {
                    search.try_group(usize::from(membership.group))?;
                }
            }
        }
        if groups.contains(cell as u16) {
            search.try_group(cell)?;
        }
    }
    Ok(search.collector.into_steps(|(argument, ends, house)| {
        let chains = ends.iter().map(|(trail, place)| trail.chain(position, *place)).collect();
        Step { argument, chains, ..Step::new(technique) }.in_houses(house)
    }))
}

/// Computes every trail in advance, on several cores. That is sound only for the levels that have inner steps, since
/// their trails are never cut short by the best step so far.
fn follow_all(propagator: &Propagator<'_>, ids: &[Id], trails: &mut Trails, pool: &ThreadPool) {
    let (next, done) = (AtomicUsize::new(0), Mutex::new(Vec::new()));
    pool.share(ids.len(), &|| {
        while let Some(&id) = ids.get(next.fetch_add(1, Relaxed)) {
            let follow = |is_on| propagator.follow(Statement { id, is_on }, usize::MAX).map(Box::new);
            // The search that follows will find that time is up.
            let (Ok(off), Ok(on)) = (follow(false), follow(true)) else { return };
            lock(&done).push((id, [off, on]));
        }
    });
    for (id, both) in lock(&done).drain(..) {
        trails[usize::from(id)] = both.map(OnceCell::from);
    }
}

impl<'a> Search<'a> {
    fn trail_of(&self, assumption: Statement) -> Result<&'a Trail, TimedOut> {
        let kept = &self.trails[usize::from(assumption.id)][usize::from(assumption.is_on)];
        if let Some(trail) = kept.get() {
            return Ok(trail);
        }
        let trail = self.propagator.follow(assumption, self.collector.limit(self.base, 0, None))?;
        Ok(kept.get_or_init(|| Box::new(trail)))
    }

    fn try_both_ways(&mut self, id: Id, kind: Forcing) -> Result<(), TimedOut> {
        let on = self.trail_of(Statement::on(id))?;
        let off = self.trail_of(Statement::off(id))?;
        for (trail, conclusion) in [(on, Statement::off(id)), (off, Statement::on(id))] {
            if let Some(Statement { id, .. }) = trail.contradiction {
                let ends = [Statement::on(id), Statement::off(id)].map(|end| (trail, trail.find(end)));
                self.offer(Argument::Contradiction, conclusion, &ends, None);
            }
        }
        // In a cell of two candidates this would repeat `try_group`.
        if kind != Forcing::Nishio && count(self.position.candidates(cell_of(id))) >= 3 {
            self.try_agreement(Argument::Double, &[on, off], None);
        }
        Ok(())
    }

    fn try_group(&mut self, group: usize) -> Result<(), TimedOut> {
        let trails =
            self.position.members(group).map(|id| self.trail_of(Statement::on(id))).collect::<Result<Vec<_>, _>>()?;
        let argument = if house_of(group).is_some() { Argument::EveryPlace } else { Argument::EveryDigit };
        self.try_agreement(argument, &trails, house_of(group));
        Ok(())
    }

    /// Offers as a step each statement that all the trails share.
    fn try_agreement(&mut self, argument: Argument, trails: &[&'a Trail], house: Option<usize>) {
        let mut ends = Vec::new();
        for is_on in [true, false] {
            let side = usize::from(is_on);
            let mut common = trails[0].known[side];
            for trail in &trails[1..] {
                common.keep(&trail.known[side]);
            }
            if common.is_empty() {
                continue;
            }
            for (entry, index) in trails[0].entries[side].iter().zip(0..).filter(|(entry, _)| common.contains(entry.id))
            {
                if !is_on || count(self.position.candidates(cell_of(entry.id))) > 1 {
                    let conclusion = Statement { id: entry.id, is_on };
                    ends.clear();
                    ends.push((trails[0], TrailIndex { is_on, index }));
                    ends.extend(trails[1..].iter().map(|&trail| (trail, trail.find(conclusion))));
                    self.offer(argument, conclusion, &ends, house);
                }
            }
        }
    }

    fn offer(
        &mut self,
        argument: Argument,
        conclusion: Statement,
        ends: &[(&'a Trail, TrailIndex)],
        house: Option<usize>,
    ) {
        let (position, kind) = (self.position, tie_key(argument));
        let limit = self.collector.limit(self.base, kind, Some(conclusion));
        let depth = |&(trail, place): &(&Trail, TrailIndex)| usize::from(trail.entry(place).depth);
        // The estimate starts too low, and becomes exact one chain at a time.
        let mut complexity = ends.iter().map(depth).sum::<usize>();
        let mut nested = Nested::new();
        for end in ends {
            if complexity > limit {
                return;
            }
            complexity += end.0.complexity(position, end.1, &mut nested) - depth(end);
        }
        self.collector.offer(Score::new(self.base, complexity, kind), conclusion, || (argument, ends.to_vec(), house));
    }
}
