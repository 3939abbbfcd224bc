//! Steps from trails: an assumption that clashes with itself, or several that cover every case and agree.

use super::collect::{Collector, Rank};
use super::propagate::Propagator;
use super::trail::{Nested, Place, Trail};
use super::{Forcing, Statement};
use crate::logic::group::{CANDIDATES, Id, cell_of, house_of, seats};
use crate::logic::step::Argument;
use crate::logic::{Position, Step, Technique, count};
use crate::solve::{Clock, TimedOut};
use std::rc::Rc;

struct Search<'a> {
    position: &'a Position,
    technique: Technique,
    base: f64,
    propagator: Propagator<'a>,
    collector: Collector<'a>,
    /// The trail of each candidate's being on, which each of its four groups needs.
    trails: Vec<Option<Rc<Trail>>>,
}

pub(crate) fn best(position: &Position, kind: Forcing, clock: &Clock) -> Result<Option<Step>, TimedOut> {
    Ok(collect(position, kind, clock, Collector::best(position))?.pop())
}

pub(super) fn all(position: &Position, kind: Forcing, clock: &Clock) -> Result<Vec<Step>, TimedOut> {
    collect(position, kind, clock, Collector::all(position))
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
    position: &'a Position,
    kind: Forcing,
    clock: &'a Clock,
    collector: Collector<'a>,
) -> Result<Vec<Step>, TimedOut> {
    clock.check()?;
    let (technique, base) = match kind {
        Forcing::Nishio => (Technique::Nishio, 7.5),
        Forcing::Multiple => (Technique::MultipleChains, 8.0),
        Forcing::Dynamic(0) => (Technique::DynamicChains, 8.5),
        Forcing::Dynamic(1) => (Technique::DynamicChainsPlus, 9.0),
        Forcing::Dynamic(level) => (Technique::NestedChains, 8.5 + 0.5 * f64::from(level.min(4))),
    };
    let propagator = Propagator::new(position, kind, clock);
    let mut search = Search { position, technique, base, propagator, collector, trails: vec![None; CANDIDATES] };
    let fewest = if kind == Forcing::Multiple { 3 } else { 2 };
    for cell in (0..81).filter(|&cell| count(position.candidates(cell)) >= fewest) {
        for id in position.members(cell) {
            if kind != Forcing::Multiple {
                search.try_both_ways(id, kind)?;
            }
            for seat in seats(id)[1..].iter().filter(|_| kind != Forcing::Nishio) {
                let places = position.group(usize::from(seat.group));
                if places & (seat.bit - 1) == 0 && places != seat.bit {
                    search.try_group(usize::from(seat.group))?;
                }
            }
        }
        if kind != Forcing::Nishio {
            search.try_group(cell)?;
        }
    }
    Ok(search.collector.into_steps().collect())
}

impl Search<'_> {
    fn follow(&self, assumption: Statement) -> Result<Trail, TimedOut> {
        self.propagator.follow(assumption, self.collector.limit(self.base, 0, None))
    }

    fn trail_of(&mut self, id: Id) -> Result<Rc<Trail>, TimedOut> {
        if let Some(trail) = &self.trails[usize::from(id)] {
            return Ok(Rc::clone(trail));
        }
        let trail = Rc::new(self.follow(Statement::on(id))?);
        Ok(Rc::clone(self.trails[usize::from(id)].insert(trail)))
    }

    fn try_both_ways(&mut self, id: Id, kind: Forcing) -> Result<(), TimedOut> {
        let (on, off) = (self.trail_of(id)?, self.follow(Statement::off(id))?);
        for (trail, conclusion) in [(&*on, Statement::off(id)), (&off, Statement::on(id))] {
            if let Some(Statement { id, .. }) = trail.clash {
                let ends = [Statement::on(id), Statement::off(id)].map(|end| (trail, trail.find(end)));
                self.offer(Argument::Contradiction, conclusion, &ends, None);
            }
        }
        // In a cell of two candidates this would repeat `try_group`.
        if kind != Forcing::Nishio && count(self.position.candidates(cell_of(id))) >= 3 {
            self.try_agreement(Argument::Double, &[&on, &off], None);
        }
        Ok(())
    }

    fn try_group(&mut self, group: usize) -> Result<(), TimedOut> {
        let trails = self.position.members(group).map(|id| self.trail_of(id)).collect::<Result<Vec<_>, _>>()?;
        let argument = if house_of(group).is_some() { Argument::EveryPlace } else { Argument::EveryDigit };
        self.try_agreement(argument, &trails.iter().map(Rc::as_ref).collect::<Vec<_>>(), house_of(group));
        Ok(())
    }

    /// Offers each statement that all the trails have.
    fn try_agreement(&mut self, argument: Argument, trails: &[&Trail], house: Option<usize>) {
        let mut ends = Vec::new();
        for is_on in [true, false] {
            let side = usize::from(is_on);
            let common = trails[1..].iter().fold(trails[0].known[side], |common, trail| common.and(&trail.known[side]));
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

    fn offer(&mut self, argument: Argument, conclusion: Statement, ends: &[(&Trail, Place)], house: Option<usize>) {
        let (position, technique, kind) = (self.position, self.technique, tie_key(argument));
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
        self.collector.offer(Rank::new(self.base, complexity, kind), conclusion, || {
            let chains = ends.iter().map(|(trail, place)| trail.chain(position, *place)).collect();
            Step { argument, chains, ..Step::new(technique) }.in_houses(house)
        });
    }
}
