//! Steps from trails: an assumption that clashes with itself, or several that cover every case and agree.

use super::collect::{Collector, Rank};
use super::propagate::Propagator;
use super::survey::Survey;
use super::trail::{Nested, Place, Trail, spelled_out};
use super::{Forcing, Statement};
use crate::general::Helpers;
use crate::logic::se::group::{CANDIDATES, Id, cell_of, house_of, seats};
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
    collector: Collector<'a, Proof<'a>>,
    trails: &'a Trails,
}

/// The argument, the end of each chain, and the house that the argument is about.
type Proof<'a> = (Argument, Vec<(&'a Trail, Place)>, Option<usize>);

/// The trail of each candidate's being off, and of its being on.
type Trails = [[OnceCell<Box<Trail>>; 2]];

pub(crate) fn best(
    position: &ClassicPosition,
    kind: Forcing,
    clock: &Clock,
    pool: &ThreadPool,
) -> Result<Option<Step>, TimedOut> {
    Ok(collect(position, kind, clock, Some(pool), false)?.pop().map(spelled_out))
}

pub(super) fn all(position: &ClassicPosition, kind: Forcing, clock: &Clock) -> Result<Vec<Step>, TimedOut> {
    collect(position, kind, clock, None, true)
}

/// The order among steps that are otherwise equal.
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
    let Survey { candidates, groups } = Survey::of(position, kind);
    if candidates.is_empty() && groups.is_empty() {
        return Ok(Vec::new());
    }
    let propagator = Propagator::new(position, kind, clock);
    let trails = &mut [const { [OnceCell::new(), OnceCell::new()] }; CANDIDATES];
    if let (Forcing::Dynamic(1..), Some(pool)) = (kind, pool.filter(|pool| pool.has_idle_cores())) {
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
            for seat in &seats(id)[1..] {
                let places = position.group(usize::from(seat.group));
                if places & (seat.bit - 1) == 0 && places != seat.bit && groups.contains(seat.group) {
                    search.try_group(usize::from(seat.group))?;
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

/// With helpers a trail is the same whatever has been found before it, so the trails can be shared among cores.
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
        let (on, off) = (self.trail_of(Statement::on(id))?, self.trail_of(Statement::off(id))?);
        for (trail, conclusion) in [(on, Statement::off(id)), (off, Statement::on(id))] {
            if let Some(Statement { id, .. }) = trail.clash {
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

    /// Offers each statement that all the trails have.
    fn try_agreement(&mut self, argument: Argument, trails: &[&'a Trail], house: Option<usize>) {
        let mut ends = Vec::new();
        for is_on in [true, false] {
            let side = usize::from(is_on);
            let mut common = trails[0].known[side];
            trails[1..].iter().for_each(|trail| common.keep(&trail.known[side]));
            if common.is_empty() {
                continue;
            }
            for (entry, index) in trails[0].entries[side].iter().zip(0..).filter(|(entry, _)| common.contains(entry.id))
            {
                if !is_on || count(self.position.candidates(cell_of(entry.id))) > 1 {
                    let conclusion = Statement { id: entry.id, is_on };
                    ends.clear();
                    ends.push((trails[0], Place { is_on, index }));
                    ends.extend(trails[1..].iter().map(|&trail| (trail, trail.find(conclusion))));
                    self.offer(argument, conclusion, &ends, house);
                }
            }
        }
    }

    fn offer(&mut self, argument: Argument, conclusion: Statement, ends: &[(&'a Trail, Place)], house: Option<usize>) {
        let (position, kind) = (self.position, tie_key(argument));
        let limit = self.collector.limit(self.base, kind, Some(conclusion));
        let depth = |&(trail, place): &(&Trail, Place)| usize::from(trail.entry(place).depth);
        // The estimate starts too low, and becomes exact one chain at a time.
        let (mut complexity, mut nested) = (ends.iter().map(depth).sum::<usize>(), Nested::new());
        for end in ends {
            if complexity > limit {
                return;
            }
            complexity += end.0.complexity(position, end.1, &mut nested) - depth(end);
        }
        self.collector.offer(Rank::new(self.base, complexity, kind), conclusion, || (argument, ends.to_vec(), house));
    }
}
