//! Works out what a chain removes, names it by its shape, and turns it into a step.

use super::chain::{Chain, LinkReason};
use super::graph::{CELL, GROUP, Graph, SET, Strong, each_bit};
use crate::grid::{HouseKind, bits};
use crate::logic::Technique::{self, *};
use crate::logic::step::{Dependency, Proof};
use crate::logic::techniques::Position;
use crate::logic::{Candidate, Step};
use std::sync::Arc;

/// What may be concluded from a chain's ends, beyond that one of them is true.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Ends {
    Open,
    /// If the ends conflict, the chain is a loop.
    MayClose,
    /// All the chain's cells have the same two candidates, as in a remote pair.
    HoldPair,
}

/// A chain in a graph, with its result.
pub(super) struct Path<'a> {
    position: &'a Position,
    graph: &'a Graph,
    nodes: Vec<usize>,
    links: Vec<Strong>,
    pub(super) is_loop: bool,
    pub(super) technique: Technique,
    /// The candidates that the chain removes, sorted.
    pub(super) removals: Vec<Candidate>,
}

impl<'a> Path<'a> {
    /// Returns `None` if the chain removes nothing. The caller sets `technique` afterwards.
    pub(super) fn new(
        position: &'a Position,
        graph: &'a Graph,
        ends: Ends,
        nodes: Vec<usize>,
        links: Vec<Strong>,
    ) -> Option<Self> {
        // Only the two ends may be the same node. Any other repeat hides a shorter chain.
        let last = nodes.len() - 1;
        if (1..=last).any(|at| nodes[usize::from(at == last)..at].contains(&nodes[at])) {
            return None;
        }
        let is_loop = ends == Ends::MayClose && links.len() > 1 && graph.in_conflict(nodes[0], nodes[last]);
        let mut path = Self { position, graph, nodes, links, is_loop, technique: Aic, removals: Vec::new() };
        path.removals = path.conflicting_with_both(0, last).collect();
        if is_loop {
            path.add_results_of_loop();
        } else if ends == Ends::HoldPair {
            // A rule may keep two cells from sharing one of the digits, and yet let them share the other.
            if !(2..last).step_by(2).all(|at| position.is_same_digit_in_peers(path.node(at - 1), path.node(at))) {
                return None;
            }
            // The cells hold the two digits in turn, so the ends hold both.
            path.removals.extend(path.conflicting_with_both(1, last - 1).collect::<Vec<_>>());
        } else if let Some(placed) = path.placement() {
            path.removals.retain(|removed| removed.cell == placed.cell);
        }
        path.removals.sort_unstable();
        path.removals.dedup();
        (!path.removals.is_empty()).then_some(path)
    }

    fn conflicting_with_both(&self, one: usize, other: usize) -> impl Iterator<Item = Candidate> {
        let [one, other] = [one, other].map(|at| self.graph.conflicts_of(self.nodes[at]));
        each_bit(one.iter().zip(other).map(|(a, b)| a & b)).map(|number| self.graph.candidates[number])
    }

    /// In a loop each link has exactly one true end. So each set loses just one digit, and holds all its others.
    fn add_results_of_loop(&mut self) {
        let mut removals: Vec<_> =
            (1..self.links.len()).flat_map(|at| self.conflicting_with_both(2 * at - 1, 2 * at)).collect();
        for (at, link) in self.links.iter().enumerate().filter(|(_, link)| link.kind == SET) {
            let ends = [2 * at, 2 * at + 1].map(|at| 1 << self.node(at).digit_index());
            removals.extend(self.position.excluded_by(
                self.position.cells_at(link.house.into(), link.mask),
                !(ends[0] | ends[1]) & ((1 << self.position.structure.size) - 1),
            ));
        }
        self.removals.append(&mut removals);
    }

    /// The first candidate of the node at this place.
    fn node(&self, at: usize) -> Candidate {
        self.graph.first_of(self.nodes[at])
    }

    /// A candidate that is both ends is true.
    fn placement(&self) -> Option<Candidate> {
        (self.nodes.last() == self.nodes.first() && self.nodes[0] < self.graph.candidates.len()).then(|| self.node(0))
    }

    pub(super) fn has(&self, kind: u8) -> bool {
        self.links.iter().any(|link| link.kind == kind)
    }

    pub(super) fn has_like_ends(&self) -> bool {
        self.node(0).digit == self.node(self.nodes.len() - 1).digit && self.nodes.last() != self.nodes.first()
    }

    /// How hard the chain is to follow: its length, and then its number of cells.
    pub(super) fn weight(&self) -> (usize, usize) {
        let in_sets = self.links.iter().filter(|link| link.kind == SET).map(|link| link.mask.count_ones() as usize);
        (self.links.len(), self.nodes.iter().map(|&node| self.graph.members.of(node).len()).chain(in_sets).sum())
    }

    pub(super) fn general_name(&self) -> Technique {
        let [continuous, discontinuous, open] = if self.has(GROUP) || self.has(SET) {
            [GroupedContinuousLoop, GroupedDiscontinuousLoop, GroupedAic]
        } else {
            [ContinuousLoop, DiscontinuousLoop, Aic]
        };
        if self.is_loop {
            continuous
        } else if self.placement().is_some() || self.removals.len() == 1 {
            discontinuous
        } else {
            open
        }
    }

    /// The kinds of house that two neighbouring nodes lie in together.
    fn kinds_joining(&self, at: usize) -> impl Iterator<Item = HouseKind> {
        let cells = self.nodes[at..at + 2].iter().flat_map(|&node| self.graph.candidates_of(node)).map(|it| it.cell);
        self.position.structure.houses_with(cells).map(|house| self.position.structure.houses[house].name.kind)
    }

    fn is_joined_by(&self, at: usize, kinds: &[HouseKind]) -> bool {
        self.kinds_joining(at).any(|kind| kinds.contains(&kind))
    }

    pub(super) fn turbot_fish(&self) -> Option<Technique> {
        use HouseKind::{Box, Column, Region, Row};
        let is = |first, between: &[HouseKind], second| {
            self.is_joined_by(0, &[first]) && self.is_joined_by(1, between) && self.is_joined_by(2, &[second])
        };
        // A ring is an X-Wing, or locked candidates.
        if !self.has_like_ends() || (self.graph.in_conflict(self.nodes[0], self.nodes[3]) && self.is_parallel_ring()) {
            None
        } else if is(Row, &[Column], Row) || is(Column, &[Row], Column) {
            Some(Skyscraper)
        } else if is(Row, &[Box, Region], Column) || is(Column, &[Box, Region], Row) {
            Some(TwoStringKite)
        } else {
            Some(TurbotFish)
        }
    }

    fn is_parallel_ring(&self) -> bool {
        let places = [0, 1, 2, 3].map(|at| self.position.notation.outline.place(self.node(at).cell));
        [0, 1].map(|axis| places.map(|place| place[axis])).iter().any(|[a, b, c, d]| a == d && b == c)
    }

    /// Whether the digit's places in a box lie along one row and one column, and one of those meets a strong link in a
    /// crossing line.
    pub(super) fn is_empty_rectangle(&self) -> bool {
        use HouseKind::{Column, Row};
        let is_turn = |one, other| self.is_joined_by(1, &[one]) && self.is_joined_by(2, &[other]);
        !self.is_joined_by(0, &[Row, Column]) && (is_turn(Row, Column) || is_turn(Column, Row))
    }

    fn weak_link_reason(&self, from: &[Candidate], to: &[Candidate], step: &mut Step) -> LinkReason {
        let (position, [a, b]) = (self.position, [from[0], to[0]]);
        let house = position.structure.houses_with(from.iter().chain(to).map(|it| it.cell)).next();
        let is_one_to_one = from.len() + to.len() == 2;
        match (house, position.clue_against(a, b)) {
            _ if is_one_to_one && a.cell == b.cell => LinkReason::Cell,
            (Some(house), _) if a.digit == b.digit => LinkReason::House(position.structure.houses[house].name),
            (_, Some(clue)) if is_one_to_one && !position.is_same_digit_in_peers(a, b) => {
                step.dependencies.extend(position.settled_cells(clue));
                LinkReason::Clue(Arc::clone(clue))
            }
            _ => {
                position.name_rules(step, from, to);
                LinkReason::Peers
            }
        }
    }

    pub(super) fn to_step(&self) -> Step {
        let nodes: Vec<Vec<_>> = self.nodes.iter().map(|&node| self.graph.candidates_of(node).collect()).collect();
        let position = self.position;
        let mut step = Step::new(self.technique);
        let mut reasons = Vec::new();
        for (at, link) in self.links.iter().enumerate() {
            let (house, first) = (usize::from(link.house), nodes[2 * at][0]);
            reasons.push(match link.kind {
                CELL => {
                    step.dependencies.push(Dependency::Cell(first.cell));
                    LinkReason::Cell
                }
                SET => {
                    step.dependencies.extend(
                        bits(link.mask).map(|place| Dependency::Cell(position.structure.houses[house].cells[place])),
                    );
                    step.partners.extend(position.in_house(house, link.mask, !0));
                    LinkReason::Set(position.in_house(house, link.mask, !0))
                }
                _ => {
                    step.dependencies.push(Dependency::Places { house, digit: first.digit_index() });
                    let name = position.structure.houses[house].name;
                    step.houses.push(name);
                    LinkReason::House(name)
                }
            });
            if let Some(next) = nodes.get(2 * at + 2) {
                reasons.push(self.weak_link_reason(&nodes[2 * at + 1], next, &mut step));
            } else if self.is_loop {
                reasons.push(self.weak_link_reason(&nodes[2 * at + 1], &nodes[0], &mut step));
            }
        }
        let last = nodes.len() - 1;
        let inner_links = if self.is_loop { 1..self.links.len() } else { 0..0 };
        let inner_ends = inner_links.map(|at| [2 * at - 1, 2 * at]);
        for ends in inner_ends.chain([[0, last]]) {
            let removed = self.conflicting_with_both(ends[0], ends[1]).filter(|it| self.removals.contains(it));
            position.name_rules(&mut step, &ends.map(|at| &nodes[at][..]).concat(), &removed.collect::<Vec<_>>());
        }
        let placements = self.placement().into_iter().collect();
        let removals = self.removals.clone();
        let pattern = nodes.concat();
        Step { placements, removals, pattern, proof: Proof::Chain(Chain { nodes, reasons }), ..step }
    }
}
