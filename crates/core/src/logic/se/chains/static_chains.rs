//! Cycles and forcing chains that use only the links that the position already has.
//!
//! Each statement in such a chain follows from the one before it, so a proof is a path, and a breadth-first search
//! finds the shortest. A candidate that is off matters only if it puts another on. So the search moves in *hops*: from
//! a candidate that is on, to a conflict that is then off, to its partner that is then on.

use super::bit_set::BitSet;
use super::collect::{Collector, Score};
use super::family::{FAMILIES, Family};
use super::starts::PromisingStarts;
use super::trail::with_implied_premises;
use super::{Statement, cause_in};
use crate::logic::se::group::{
    CANDIDATES, GROUPS, Id, cell_of, conflict_places, digit_of, member, memberships, peers_of, shared_group,
};
use crate::logic::{Candidate, Cause, ClassicPosition, Link, Step, Technique, bits, count, lowest};
use std::ops::Range;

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

type PathProof = (Technique, Vec<Statement>);

struct Search<'a> {
    position: &'a ClassicPosition,
    family: &'a Family,
    /// For each group, the members that have a strong link.
    linked: [u16; GROUPS],
    /// The hops from all candidates. `spans` has each candidate's range in this list, once that has been needed.
    hops: Vec<Hop>,
    spans: [Option<[u16; 2]>; CANDIDATES],
    visits: Vec<Visit>,
    /// Each search has a number, and marks with it the candidates that it has visited.
    number: u16,
    visited: [u16; CANDIDATES],
}

pub(crate) fn best(position: &ClassicPosition) -> Option<Step> {
    let ids = position.ids();
    let mut collector = Collector::best(position);
    for family in &FAMILIES {
        if collector.limit(family.cycle.1, family.kind, None) >= 4
            && let Some(promising) = PromisingStarts::for_best_step(position, &ids, family, &mut collector)
        {
            collect(position, &ids, family, &promising, &mut collector);
        }
    }
    collector.into_steps(step_of(position)).pop().map(with_implied_premises)
}

pub(super) fn all(position: &ClassicPosition) -> Vec<Step> {
    let ids = position.ids();
    let Some(promising) = PromisingStarts::for_any_step(position, &ids) else { return Vec::new() };
    let mut collector = Collector::all(position);
    for family in &FAMILIES {
        collect(position, &ids, family, &promising, &mut collector);
    }
    collector.into_steps(step_of(position))
}

fn collect(
    position: &ClassicPosition,
    ids: &[Id],
    family: &Family,
    promising: &PromisingStarts,
    collector: &mut Collector<'_, PathProof>,
) {
    if family.chain.is_none() && promising.on_cycles.is_empty() {
        return;
    }
    let mut search = Search {
        position,
        family,
        linked: [0; GROUPS],
        hops: Vec::with_capacity(512),
        spans: [None; CANDIDATES],
        visits: vec![Visit::default(); ids.len() + 2],
        number: 0,
        visited: [0; CANDIDATES],
    };
    for first in family.implications.for_strong_links.clone().map(|kind| 81 * kind) {
        for id in bits(position.small_groups(first, 2)).flat_map(|at| position.members(first + at)) {
            for membership in memberships(id) {
                search.linked[usize::from(membership.group)] |= membership.bit;
            }
        }
    }
    let mut starts = promising.refuted;
    starts.include(&promising.proved);
    starts.include(&promising.on_cycles);
    for &start in ids.iter().filter(|&&start| starts.contains(start)) {
        let size = count(position.candidates(cell_of(start)));
        if size == 2 || (size > 2 && family.chain.is_some()) {
            search.assume_on(start, promising, collector);
            if promising.proved.contains(start) {
                search.assume_off(start, collector);
            }
        }
    }
}

impl<'a> Search<'a> {
    /// The candidates that are on if `id` is off. A candidate may be listed twice.
    #[inline]
    fn partners(&self, id: Id) -> impl Iterator<Item = Id> + use<'a> {
        let position = self.position;
        memberships(id)[self.family.implications.for_strong_links.clone()].iter().filter_map(move |membership| {
            let others = position.group(usize::from(membership.group)) & !membership.bit;
            others.is_power_of_two().then(|| member(usize::from(membership.group), lowest(others)))
        })
    }

    #[inline]
    fn span(&mut self, id: Id) -> Range<usize> {
        let [start, end] = self.spans[usize::from(id)].unwrap_or_else(|| self.list_hops(id));
        start.into()..end.into()
    }

    fn list_hops(&mut self, id: Id) -> [u16; 2] {
        let start = self.hops.len();
        for (group, places) in conflict_places(id).into_iter().skip(self.family.implications.first_for_weak_links) {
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
        // A branch on whether a candidate is new would be mispredicted, so each is written, and only `end` differs.
        for &hop in &self.hops[span] {
            self.visits[end] = Visit { hop, parent: at as u16, length: length + 2 };
            end += usize::from(std::mem::replace(&mut self.visited[usize::from(hop.on)], self.number) != self.number);
        }
        end
    }

    /// Assumes that `start` is on, and looks for a path back to it. Arriving with it on closes a cycle, and arriving
    /// with it off refutes it.
    fn assume_on(&mut self, start: Id, promising: &PromisingStarts, collector: &mut Collector<'_, PathProof>) {
        let (family, conclusion) = (self.family, Statement::off(start));
        let can_cycle = promising.on_cycles.contains(start) && self.partners(start).next().is_some();
        let cycle_limit = if can_cycle { collector.limit(family.cycle.1, family.kind, None) } else { 0 };
        let chain = if promising.refuted.contains(start) { family.chain } else { None };
        let mut chain_limit = chain.map_or(0, |(_, base)| collector.limit(base, family.kind, Some(conclusion)));
        self.number += 1;
        self.visited[usize::from(start)] = self.number;
        self.visits[0] = Visit { hop: Hop { off: start, on: start }, parent: 0, length: 1 };

        let (mut at, mut end, mut refutation) = (0, 1, None);
        while at < end && usize::from(self.visits[at].length) < cycle_limit.max(chain_limit) {
            let Visit { hop: Hop { on, .. }, length, .. } = self.visits[at];
            if usize::from(length) < chain_limit && BitSet::conflicts_of(start).contains(on) {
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
        if let (Some(at), Some((technique, base))) = (refutation, family.chain) {
            let score = Score::new(base, usize::from(self.visits[at].length) + 1, family.kind);
            collector.offer(score, conclusion, || self.proof(technique, at, &[conclusion]));
        }
    }

    /// Assumes that `start` is off, and looks for a path that puts it on, which proves it.
    fn assume_off(&mut self, start: Id, collector: &mut Collector<'_, PathProof>) {
        let Some((technique, base)) = self.family.chain else { return };
        let conclusion = Statement::on(start);
        let limit = collector.limit(base, self.family.kind, Some(conclusion));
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
            let score = Score::new(base, usize::from(self.visits[at].length), self.family.kind);
            collector.offer(score, conclusion, || self.proof(technique, at, &[]));
        }
    }

    /// The visits from `at` back to the first.
    fn path(&self, at: usize) -> impl Iterator<Item = Visit> {
        let earlier = |visit: &Visit| (visit.length > 2).then(|| self.visits[usize::from(visit.parent)]);
        std::iter::successors(Some(self.visits[at]), earlier)
    }

    /// Offers the cycle that `last` closes. Either all its candidates that are on are true, or all those that are off
    /// are. So a candidate outside it that sees one of each is false.
    fn close_cycle(&self, at: usize, last: Hop, collector: &mut Collector<'_, PathProof>) {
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
            let (technique, base) = self.family.cycle;
            let score = Score::new(base, usize::from(self.visits[at].length) + 1, self.family.kind);
            let ending = [Statement::off(last.off), Statement::on(last.on)];
            collector.offer_removals(score, removals, || self.proof(technique, at, &ending));
        }
    }

    /// The chain that leads to visit `at`, and on through `ending`.
    fn proof(&self, technique: Technique, at: usize, ending: &[Statement]) -> PathProof {
        let mut statements = Vec::with_capacity(ending.len() + usize::from(self.visits[at].length));
        statements.extend(ending.iter().rev());
        for Visit { hop, length, .. } in self.path(at) {
            statements.push(Statement::on(hop.on));
            if length > 1 {
                statements.push(Statement::off(hop.off));
            }
        }
        statements.reverse();
        (technique, statements)
    }
}

fn step_of(position: &ClassicPosition) -> impl Fn(PathProof) -> Step {
    move |(technique, statements)| {
        let link = |(at, statement): (usize, &Statement)| -> Link {
            let Some(before) = at.checked_sub(1) else { return statement.link(Cause::Assumed, Vec::new()) };
            let other = statements[before].id;
            let is_pair =
                |group: &usize| count(position.group(*group)) == 2 && position.members(*group).any(|id| id == other);
            let mut groups = memberships(statement.id).iter().map(|membership| usize::from(membership.group));
            let group = if statement.is_on { groups.find(is_pair) } else { shared_group(statement.id, other) };
            statement.link(group.map_or(Cause::Cell, cause_in), Vec::new())
        };
        Step { chains: vec![statements.iter().enumerate().map(link).collect()], ..Step::new(technique) }
    }
}
