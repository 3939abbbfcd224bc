//! Cycles and forcing chains in the position as it stands.
//!
//! With one premise to a link, a proof is a path, and a candidate that is off matters only if it puts
//! another on. So the search is breadth first over *hops*: on, a rival off, its partner on.

use super::collect::{Collector, Rank};
use super::rivals::Rivals;
use super::{Statement, cause_in};
use crate::logic::group::{CANDIDATES, Id, cell_of, digit_of, member, peers_of, seats, shared_group};
use crate::logic::{Candidate, Cause, Link, Position, Step, Technique, bits, count, lowest};
use std::ops::Range;

/// A family of chains: which implications it uses, and how it is rated.
struct Mode {
    one_digit: bool,
    /// The kinds of group in which one candidate's being off puts another on.
    seats: Range<usize>,
    cycle: (Technique, f64),
    chain: Option<(Technique, f64)>,
    kind: u8,
}

const MODES: [Mode; 3] = [
    Mode {
        one_digit: true,
        seats: 1..4,
        cycle: (Technique::XCycle, 6.5),
        chain: Some((Technique::XChain, 6.6)),
        kind: 2,
    },
    Mode { one_digit: false, seats: 0..1, cycle: (Technique::YCycle, 6.5), chain: None, kind: 3 },
    Mode {
        one_digit: false,
        seats: 0..4,
        cycle: (Technique::Cycle, 7.0),
        chain: Some((Technique::ForcingChain, 7.0)),
        kind: 4,
    },
];

#[derive(Clone, Copy, Default)]
struct Hop {
    off: Id,
    on: Id,
}

/// A candidate that is on, and how the search came to it.
#[derive(Clone, Copy, Default)]
struct Visit {
    hop: Hop,
    parent: u16,
    /// The number of statements up to and including it.
    length: u16,
}

/// A list for each candidate.
struct Lists<T> {
    items: Vec<T>,
    bounds: [[u32; 2]; CANDIDATES],
}

impl<T> Lists<T> {
    fn new(ids: &[Id], mut fill: impl FnMut(Id, &mut Vec<T>)) -> Self {
        let mut lists = Self { items: Vec::with_capacity(1024), bounds: [[0; 2]; CANDIDATES] };
        for &id in ids {
            let start = lists.items.len() as u32;
            fill(id, &mut lists.items);
            lists.bounds[usize::from(id)] = [start, lists.items.len() as u32];
        }
        lists
    }

    #[inline]
    fn of(&self, id: Id) -> &[T] {
        let [start, end] = self.bounds[usize::from(id)];
        &self.items[start as usize..end as usize]
    }
}

struct Search<'a> {
    position: &'a Position,
    rivals: &'a Rivals,
    mode: &'a Mode,
    /// The candidates that are on if this one is off.
    partners: &'a Lists<Id>,
    hops: &'a Lists<Hop>,
    visits: Vec<Visit>,
    /// Each search has a number, and marks with it the candidates that it has visited, and its start's rivals.
    number: u16,
    visited: [u16; CANDIDATES],
    is_rival: [u16; CANDIDATES],
}

pub(crate) fn best(position: &Position) -> Option<Step> {
    collect(position, Collector::best(position)).next()
}

pub(super) fn all(position: &Position) -> impl Iterator<Item = Step> + use<> {
    collect(position, Collector::all(position))
}

fn collect(position: &Position, mut collector: Collector<'_>) -> impl Iterator<Item = Step> + use<> {
    let rivals = &Rivals::new(position);
    let ids: Vec<Id> = (0..81).flat_map(|cell| position.members(cell)).collect();
    for mode in &MODES {
        if collector.limit(mode.cycle.1, mode.kind, None) < 4 {
            continue;
        }
        let partners = &Lists::new(&ids, |id, list| {
            let start = list.len();
            for seat in &seats(id)[mode.seats.clone()] {
                let others = position.group(usize::from(seat.group)) & !seat.bit;
                if others.is_power_of_two() && !list[start..].contains(&member(usize::from(seat.group), lowest(others)))
                {
                    list.push(member(usize::from(seat.group), lowest(others)));
                }
            }
        });
        let hops = &Lists::new(&ids, |id, list| {
            for &off in rivals.of(id, mode.one_digit) {
                list.extend(partners.of(off).iter().filter(|&&on| on != id).map(|&on| Hop { off, on }));
            }
        });
        let (visits, marks) = (vec![Visit::default(); ids.len() + 2], [0; CANDIDATES]);
        let mut search =
            Search { position, rivals, mode, partners, hops, visits, number: 0, visited: marks, is_rival: marks };
        for &start in &ids {
            let size = count(position.candidates(cell_of(start)));
            if size == 2 || (size > 2 && mode.chain.is_some()) {
                search.assume_on(start, &mut collector);
                search.assume_off(start, &mut collector);
            }
        }
    }
    collector.into_steps()
}

impl Search<'_> {
    /// Adds the candidates that follow from visit `at` and are new. Returns the new number of visits.
    #[inline]
    fn expand(&mut self, at: usize, mut end: usize) -> usize {
        let Visit { hop, length, .. } = self.visits[at];
        // Whether a candidate is new cannot be predicted, so each is written, and kept or not.
        for &hop in self.hops.of(hop.on) {
            self.visits[end] = Visit { hop, parent: at as u16, length: length + 2 };
            end += usize::from(std::mem::replace(&mut self.visited[usize::from(hop.on)], self.number) != self.number);
        }
        end
    }

    /// Looks for ways back to the start: as on, which is a cycle, and as off, which refutes it.
    fn assume_on(&mut self, start: Id, collector: &mut Collector<'_>) {
        let (mode, conclusion) = (self.mode, Statement::off(start));
        let can_cycle = !self.partners.of(start).is_empty();
        let cycle_limit = if can_cycle { collector.limit(mode.cycle.1, mode.kind, None) } else { 0 };
        let mut chain_limit = mode.chain.map_or(0, |(_, base)| collector.limit(base, mode.kind, Some(conclusion)));
        self.number += 1;
        self.visited[usize::from(start)] = self.number;
        self.rivals.of(start, mode.one_digit).iter().for_each(|&rival| self.is_rival[usize::from(rival)] = self.number);
        self.visits[0] = Visit { hop: Hop { off: start, on: start }, parent: 0, length: 1 };

        let (mut at, mut end, mut refutation) = (0, 1, None);
        while at < end && usize::from(self.visits[at].length) < cycle_limit.max(chain_limit) {
            let Visit { hop: Hop { on, .. }, length, .. } = self.visits[at];
            if self.is_rival[usize::from(on)] == self.number && usize::from(length) < chain_limit {
                (refutation, chain_limit) = (Some(at), 0);
            }
            if at > 0 && usize::from(length) < cycle_limit {
                for hop in self.hops.of(on).iter().filter(|hop| hop.on == start) {
                    self.close_cycle(at, *hop, collector);
                }
            }
            if usize::from(length) + 2 < cycle_limit.max(chain_limit) {
                end = self.expand(at, end);
            }
            at += 1;
        }
        if let (Some(at), Some((technique, base))) = (refutation, mode.chain) {
            let rank = Rank::new(base, usize::from(self.visits[at].length) + 1, mode.kind);
            collector.offer(rank, conclusion, || self.step(technique, at, &[conclusion]));
        }
    }

    /// Looks for a way from the start's being off to its being on, which proves it.
    fn assume_off(&mut self, start: Id, collector: &mut Collector<'_>) {
        let Some((technique, base)) = self.mode.chain.filter(|_| !self.partners.of(start).is_empty()) else { return };
        let conclusion = Statement::on(start);
        let limit = collector.limit(base, self.mode.kind, Some(conclusion));
        self.number += 1;
        let (mut at, mut end) = (0, 0);
        for &on in self.partners.of(start) {
            self.visits[end] = Visit { hop: Hop { off: start, on }, parent: end as u16, length: 2 };
            self.visited[usize::from(on)] = self.number;
            end += 1;
        }
        while at < end
            && usize::from(self.visits[at].length) + 2 <= limit
            && self.visited[usize::from(start)] != self.number
        {
            (at, end) = (at + 1, self.expand(at, end));
        }
        if self.visited[usize::from(start)] == self.number
            && let Some(at) = self.visits[..end].iter().rposition(|visit| visit.hop.on == start)
        {
            let rank = Rank::new(base, usize::from(self.visits[at].length), self.mode.kind);
            collector.offer(rank, conclusion, || self.step(technique, at, &[]));
        }
    }

    /// The visits from `at` back to the first.
    fn path(&self, at: usize) -> impl Iterator<Item = Visit> {
        let earlier = |visit: &Visit| (visit.length > 2).then(|| self.visits[usize::from(visit.parent)]);
        std::iter::successors(Some(self.visits[at]), earlier)
    }

    /// Either the cycle's candidates that are on are all true, or those that are off are.
    fn close_cycle(&self, at: usize, last: Hop, collector: &mut Collector<'_>) {
        let hops = || self.path(at).filter(|visit| visit.length > 1).map(|visit| visit.hop);
        if hops().any(|hop| hop.off == last.off) {
            return;
        }
        let (mut seen, mut cells) = ([[0u128; 2]; 9], 0u128);
        for hop in hops().chain([last]) {
            for (side, id) in [hop.off, hop.on].into_iter().enumerate() {
                seen[digit_of(id)][side] |= peers_of(cell_of(id));
                cells |= 1 << cell_of(id);
            }
        }
        let mut removals = Vec::new();
        for (digit, [off, on]) in seen.into_iter().enumerate().filter(|(_, [off, on])| off & on != 0) {
            removals.extend(
                bits(off & on & !cells & self.position.cells_with(digit)).map(|cell| Candidate::at(cell, digit)),
            );
        }
        if !removals.is_empty() {
            let (technique, base) = self.mode.cycle;
            let rank = Rank::new(base, usize::from(self.visits[at].length) + 1, self.mode.kind);
            let ending = [Statement::off(last.off), Statement::on(last.on)];
            collector.offer_removals(rank, removals, || self.step(technique, at, &ending));
        }
    }

    /// The step whose chain leads to visit `at`, and on through `ending`.
    fn step(&self, technique: Technique, at: usize, ending: &[Statement]) -> Step {
        let mut statements: Vec<_> = ending.iter().rev().copied().collect();
        for Visit { hop, length, .. } in self.path(at) {
            statements.push(Statement::on(hop.on));
            statements.extend((length > 1).then_some(Statement::off(hop.off)));
        }
        statements.reverse();
        let link = |(at, statement): (usize, &Statement)| -> Link {
            let Some(before) = at.checked_sub(1) else { return statement.link(Cause::Assumed, Vec::new()) };
            let other = statements[before].id;
            let is_pair = |group: &usize| {
                count(self.position.group(*group)) == 2 && self.position.members(*group).any(|id| id == other)
            };
            let mut groups = seats(statement.id).iter().map(|seat| usize::from(seat.group));
            let group = if statement.is_on { groups.find(is_pair) } else { shared_group(statement.id, other) };
            statement.link(group.map_or(Cause::Cell, cause_in), vec![before])
        };
        Step { chains: vec![statements.iter().enumerate().map(link).collect()], ..Step::new(technique) }
    }
}
