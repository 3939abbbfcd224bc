//! Cycles and forcing chains in the position as it stands.
//!
//! With one premise to a link, a proof is a path, and a candidate that is off matters only if it puts
//! another on. So the search is breadth first over *hops*: on, a rival off, its partner on.

use super::collect::{Collector, Rank};
use super::leads::Leads;
use super::reach::{EVERY_IMPLICATION, Implications};
use super::set::Set;
use super::trail::spelled_out;
use super::{Statement, cause_in};
use crate::logic::se::group::{
    CANDIDATES, GROUPS, Id, cell_of, digit_of, member, peers_of, rival_places, seats, shared_group,
};
use crate::logic::{Candidate, Cause, ClassicPosition, Link, Step, Technique, bits, count, lowest};
use std::ops::Range;

/// A family of chains: which implications it uses, and how it is rated.
pub(super) struct Mode {
    pub(super) implications: Implications,
    pub(super) cycle: (Technique, f64),
    pub(super) chain: Option<(Technique, f64)>,
    pub(super) kind: u8,
}

const MODES: [Mode; 3] = [
    Mode {
        implications: Implications { first_for_rivals: 1, for_links: 1..4 },
        cycle: (Technique::XCycle, 6.5),
        chain: Some((Technique::XChain, 6.6)),
        kind: 2,
    },
    Mode {
        implications: Implications { first_for_rivals: 0, for_links: 0..1 },
        cycle: (Technique::YCycle, 6.5),
        chain: None,
        kind: 3,
    },
    Mode {
        implications: EVERY_IMPLICATION,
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

type Proof = (Technique, Vec<Statement>);

struct Search<'a> {
    position: &'a ClassicPosition,
    mode: &'a Mode,
    /// The members of each group that have a partner.
    linked: [u16; GROUPS],
    /// The hops from each candidate stand at its span, which is found when it is first needed.
    hops: Vec<Hop>,
    spans: [Option<[u16; 2]>; CANDIDATES],
    visits: Vec<Visit>,
    /// Each search has a number, and marks with it the candidates that it has visited.
    number: u16,
    visited: [u16; CANDIDATES],
}

pub(crate) fn best(position: &ClassicPosition) -> Option<Step> {
    let (ids, mut collector) = (position.ids(), Collector::best(position));
    for mode in &MODES {
        if collector.limit(mode.cycle.1, mode.kind, None) >= 4
            && let Some(leads) = Leads::for_best_step(position, &ids, mode, &mut collector)
        {
            collect(position, &ids, mode, &leads, &mut collector);
        }
    }
    collector.into_steps(step_of(position)).pop().map(spelled_out)
}

pub(super) fn all(position: &ClassicPosition) -> Vec<Step> {
    let ids = position.ids();
    let Some(leads) = Leads::for_any_step(position, &ids) else { return Vec::new() };
    let mut collector = Collector::all(position);
    MODES.iter().for_each(|mode| collect(position, &ids, mode, &leads, &mut collector));
    collector.into_steps(step_of(position))
}

fn collect(position: &ClassicPosition, ids: &[Id], mode: &Mode, leads: &Leads, collector: &mut Collector<'_, Proof>) {
    if mode.chain.is_none() && leads.on_cycles.is_empty() {
        return;
    }
    let mut search = Search {
        position,
        mode,
        linked: [0; GROUPS],
        hops: Vec::with_capacity(512),
        spans: [None; CANDIDATES],
        visits: vec![Visit::default(); ids.len() + 2],
        number: 0,
        visited: [0; CANDIDATES],
    };
    for first in mode.implications.for_links.clone().map(|kind| 81 * kind) {
        for id in bits(position.small_groups(first, 2)).flat_map(|at| position.members(first + at)) {
            seats(id).iter().for_each(|seat| search.linked[usize::from(seat.group)] |= seat.bit);
        }
    }
    let mut starts = leads.refuted;
    starts.include(&leads.proved);
    starts.include(&leads.on_cycles);
    for &start in ids.iter().filter(|&&start| starts.contains(start)) {
        let size = count(position.candidates(cell_of(start)));
        if size == 2 || (size > 2 && mode.chain.is_some()) {
            search.assume_on(start, leads, collector);
            if leads.proved.contains(start) {
                search.assume_off(start, collector);
            }
        }
    }
}

impl<'a> Search<'a> {
    /// The candidates that are on if this one is off. One may come twice.
    #[inline]
    fn partners(&self, id: Id) -> impl Iterator<Item = Id> + use<'a> {
        let position = self.position;
        seats(id)[self.mode.implications.for_links.clone()].iter().filter_map(move |seat| {
            let others = position.group(usize::from(seat.group)) & !seat.bit;
            others.is_power_of_two().then(|| member(usize::from(seat.group), lowest(others)))
        })
    }

    #[inline]
    fn span(&mut self, id: Id) -> Range<usize> {
        let [start, end] = self.spans[usize::from(id)].unwrap_or_else(|| self.list_hops(id));
        start.into()..end.into()
    }

    fn list_hops(&mut self, id: Id) -> [u16; 2] {
        let start = self.hops.len();
        for (group, places) in rival_places(id).into_iter().skip(self.mode.implications.first_for_rivals) {
            for off in bits(self.linked[group] & places).map(|place| member(group, place)) {
                let first = self.hops.len();
                for on in self.partners(off) {
                    if on != id && self.hops[first..].iter().all(|hop| hop.on != on) {
                        self.hops.push(Hop { off, on });
                    }
                }
            }
        }
        *self.spans[usize::from(id)].insert([start as u16, self.hops.len() as u16])
    }

    /// Adds the candidates that follow from visit `at` and are new. Returns the new number of visits.
    #[inline]
    fn expand(&mut self, at: usize, mut end: usize) -> usize {
        let Visit { hop, length, .. } = self.visits[at];
        let span = self.span(hop.on);
        // Whether a candidate is new cannot be predicted, so each is written, and kept or not.
        for &hop in &self.hops[span] {
            self.visits[end] = Visit { hop, parent: at as u16, length: length + 2 };
            end += usize::from(std::mem::replace(&mut self.visited[usize::from(hop.on)], self.number) != self.number);
        }
        end
    }

    /// Looks for ways back to the start: as on, which is a cycle, and as off, which refutes it.
    fn assume_on(&mut self, start: Id, leads: &Leads, collector: &mut Collector<'_, Proof>) {
        let (mode, conclusion) = (self.mode, Statement::off(start));
        let can_cycle = leads.on_cycles.contains(start) && self.partners(start).next().is_some();
        let cycle_limit = if can_cycle { collector.limit(mode.cycle.1, mode.kind, None) } else { 0 };
        let chain = mode.chain.filter(|_| leads.refuted.contains(start));
        let mut chain_limit = chain.map_or(0, |(_, base)| collector.limit(base, mode.kind, Some(conclusion)));
        self.number += 1;
        self.visited[usize::from(start)] = self.number;
        self.visits[0] = Visit { hop: Hop { off: start, on: start }, parent: 0, length: 1 };

        let (mut at, mut end, mut refutation) = (0, 1, None);
        while at < end && usize::from(self.visits[at].length) < cycle_limit.max(chain_limit) {
            let Visit { hop: Hop { on, .. }, length, .. } = self.visits[at];
            if usize::from(length) < chain_limit && Set::rivals_of(start).contains(on) {
                (refutation, chain_limit) = (Some(at), 0);
            }
            if at > 0 && usize::from(length) < cycle_limit {
                let span = self.span(on);
                for hop in self.hops[span].iter().filter(|hop| hop.on == start) {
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
            collector.offer(rank, conclusion, || self.proof(technique, at, &[conclusion]));
        }
    }

    /// Looks for a way from the start's being off to its being on, which proves it.
    fn assume_off(&mut self, start: Id, collector: &mut Collector<'_, Proof>) {
        let Some((technique, base)) = self.mode.chain else { return };
        let conclusion = Statement::on(start);
        let limit = collector.limit(base, self.mode.kind, Some(conclusion));
        self.number += 1;
        let (mut at, mut end) = (0, 0);
        for on in self.partners(start) {
            self.visits[end] = Visit { hop: Hop { off: start, on }, parent: end as u16, length: 2 };
            end += usize::from(std::mem::replace(&mut self.visited[usize::from(on)], self.number) != self.number);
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
            collector.offer(rank, conclusion, || self.proof(technique, at, &[]));
        }
    }

    /// The visits from `at` back to the first.
    fn path(&self, at: usize) -> impl Iterator<Item = Visit> {
        let earlier = |visit: &Visit| (visit.length > 2).then(|| self.visits[usize::from(visit.parent)]);
        std::iter::successors(Some(self.visits[at]), earlier)
    }

    /// Either the cycle's candidates that are on are all true, or those that are off are.
    fn close_cycle(&self, at: usize, last: Hop, collector: &mut Collector<'_, Proof>) {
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
            collector.offer_removals(rank, removals, || self.proof(technique, at, &ending));
        }
    }

    /// The chain that leads to visit `at`, and on through `ending`.
    fn proof(&self, technique: Technique, at: usize, ending: &[Statement]) -> Proof {
        let mut statements = Vec::with_capacity(ending.len() + usize::from(self.visits[at].length));
        statements.extend(ending.iter().rev());
        for Visit { hop, length, .. } in self.path(at) {
            statements.push(Statement::on(hop.on));
            statements.extend((length > 1).then_some(Statement::off(hop.off)));
        }
        statements.reverse();
        (technique, statements)
    }
}

fn step_of(position: &ClassicPosition) -> impl Fn(Proof) -> Step {
    move |(technique, statements)| {
        let link = |(at, statement): (usize, &Statement)| -> Link {
            let Some(before) = at.checked_sub(1) else { return statement.link(Cause::Assumed, Vec::new()) };
            let other = statements[before].id;
            let is_pair =
                |group: &usize| count(position.group(*group)) == 2 && position.members(*group).any(|id| id == other);
            let mut groups = seats(statement.id).iter().map(|seat| usize::from(seat.group));
            let group = if statement.is_on { groups.find(is_pair) } else { shared_group(statement.id, other) };
            statement.link(group.map_or(Cause::Cell, cause_in), Vec::new())
        };
        Step { chains: vec![statements.iter().enumerate().map(link).collect()], ..Step::new(technique) }
    }
}
