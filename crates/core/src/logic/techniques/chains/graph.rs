//! The graph of strong and weak links in a position, in which chains are searched for.
//!
//! The first nodes are the candidates, numbered in reading order. After them come the nodes of several cells, which
//! groups and almost locked sets need. Each node has a bit set of the candidates that conflict with it, so the removals
//! of a chain are the intersection of the sets at its two ends.

use crate::general::Mask;
use crate::grid::bits;
use crate::logic::Candidate;
use crate::logic::techniques::Position;
use crate::logic::techniques::choices::each_choice;
use crate::logic::techniques::flow::GO_ON;
use rustc_hash::FxHashMap;
use std::cell::OnceCell;

// The kinds of strong link, as bits.
/// A cell has two candidates.
pub(super) const CELL: u8 = 1;
/// A digit has two places in a house.
pub(super) const PAIR: u8 = 2;
/// A digit's places in a house fall into two groups, each of which lies within another house.
pub(super) const GROUP: u8 = 4;
/// An almost locked set must hold at least one of any two of its digits.
pub(super) const SET: u8 = 8;

/// The most cells of a node, and of an almost locked set in a grid above 9x9.
const LARGEST_NODE: usize = 8;
const LARGEST_SET_ABOVE_NINE: usize = 4;

/// Three graphs of a position: with plain links, with groups as well, and with almost locked sets as well. Each is
/// built when it is first needed.
#[derive(Default)]
pub(in crate::logic::techniques) struct Graphs([OnceCell<Graph>; 3]);

impl Graphs {
    pub(super) fn with(&self, position: &Position, kinds: u8) -> &Graph {
        let tier = if kinds & SET != 0 { 2 } else { usize::from(kinds & GROUP != 0) };
        self.0[tier].get_or_init(|| Graph::new(position, tier))
    }
}

#[derive(Clone, Copy, Default)]
pub(super) struct Strong {
    pub(super) to: u32,
    pub(super) kind: u8,
    pub(super) house: u16,
    /// A cell's digits, or a set's places in the house.
    pub(super) mask: Mask,
}

/// A list for each node, all in one vector.
#[derive(Default)]
pub(super) struct Lists<T> {
    ends: Vec<u32>,
    items: Vec<T>,
}

impl<T: Copy + Default> Lists<T> {
    /// Makes `count` lists from pairs of a node and an item, by a counting sort. Items keep their order.
    fn grouping(count: usize, pairs: &[(u32, T)]) -> Self {
        let (mut ends, mut items) = (vec![0; count + 1], vec![T::default(); pairs.len()]);
        for pair in pairs {
            ends[pair.0 as usize + 1] += 1;
        }
        for node in 1..count {
            ends[node] += ends[node - 1];
        }
        for &(node, item) in pairs {
            items[ends[node as usize] as usize] = item;
            ends[node as usize] += 1;
        }
        ends.pop();
        Self { ends, items }
    }

    fn end_list(&mut self) {
        self.ends.push(self.items.len() as u32);
    }

    #[inline]
    pub(super) fn of(&self, node: usize) -> &[T] {
        &self.items[node.checked_sub(1).map_or(0, |before| self.ends[before] as usize)..self.ends[node] as usize]
    }
}

#[derive(Default)]
pub(super) struct Graph {
    pub(super) candidates: Vec<Candidate>,
    /// For each cell, the number of its first candidate.
    firsts: Vec<u32>,
    pub(super) members: Lists<u32>,
    pub(super) strong: Lists<Strong>,
    /// Only weak links between nodes that have a strong link are listed, since a chain can use no others.
    pub(super) weak: Lists<u32>,
    /// For each node in turn, `words` words with a bit for each candidate that conflicts with all its members.
    pub(super) conflicts: Vec<u64>,
    pub(super) words: usize,
}

/// Numbers the nodes of several cells, and gathers the strong links.
struct Builder<'a> {
    position: &'a Position,
    graph: Graph,
    numbers: FxHashMap<u128, u32>,
    links: Vec<(u32, Strong)>,
}

impl Graph {
    fn new(position: &Position, tier: usize) -> Self {
        let mut graph = Self { candidates: position.among(0..position.masks.len(), !0), ..Self::default() };
        let count = graph.candidates.len() as u32;
        let mut next = 0;
        for mask in &position.masks {
            graph.firsts.push(next);
            next += mask.count_ones();
        }
        graph.members = Lists { ends: (1..=count).collect(), items: (0..count).collect() };
        let mut builder = Builder { position, graph, numbers: FxHashMap::default(), links: Vec::new() };
        builder.link_cells();
        for house in 0..position.structure.houses.len() {
            builder.link_places(house, tier > 0);
            if tier > 1 {
                builder.link_sets(house);
            }
        }
        let Builder { mut graph, links, .. } = builder;
        graph.strong = Lists::grouping(graph.len(), &links);
        graph.find_conflicts(position);
        graph.find_weak_links();
        graph
    }

    pub(super) fn len(&self) -> usize {
        self.members.ends.len()
    }

    pub(super) fn number(&self, position: &Position, cell: usize, digit: usize) -> u32 {
        self.firsts[cell] + (position.masks[cell] & ((1 << digit) - 1)).count_ones()
    }

    #[inline]
    pub(super) fn conflicts_of(&self, node: usize) -> &[u64] {
        &self.conflicts[node * self.words..][..self.words]
    }

    pub(super) fn candidates_of(&self, node: usize) -> impl Iterator<Item = Candidate> + Clone {
        self.members.of(node).iter().map(|&member| self.candidates[member as usize])
    }

    #[inline]
    pub(super) fn first_of(&self, node: usize) -> Candidate {
        self.candidates[self.members.of(node)[0] as usize]
    }

    #[inline]
    pub(super) fn in_conflict(&self, node: usize, other: usize) -> bool {
        let conflicts = self.conflicts_of(node);
        self.members.of(other).iter().all(|member| conflicts[*member as usize / 64] >> (member % 64) & 1 == 1)
    }

    fn find_conflicts(&mut self, position: &Position) {
        self.words = self.candidates.len().div_ceil(64);
        let mut conflicts = vec![0; self.words * self.len()];
        let mut add = |number: u32, cell: usize, digits: Mask| {
            for other in bits(position.masks[cell] & digits).map(|digit| self.number(position, cell, digit) as usize) {
                conflicts[number as usize * self.words + other / 64] |= 1 << (other % 64);
            }
        };
        for (own, number) in self.candidates.iter().zip(0..) {
            let digit = own.digit_index();
            add(number, own.cell, !(1 << digit));
            for cell in (position.structure.peers[own.cell] & position.cells_with[digit]).iter() {
                add(number, cell, 1 << digit);
            }
        }
        for clue in &position.structure.clues {
            clue.each_table(
                |cell| position.options(cell),
                |table| {
                    let [from, to] = [table.from, table.to].map(|place| clue.cells[place]);
                    for digit in bits(position.masks[from]) {
                        add(self.number(position, from, digit), to, !table.rows[digit]);
                    }
                },
            );
        }
        for (node, word) in
            (self.candidates.len()..self.len()).flat_map(|node| (0..self.words).map(move |it| (node, it)))
        {
            let of_members = self.members.of(node).iter().map(|&member| conflicts[member as usize * self.words + word]);
            conflicts[node * self.words + word] = of_members.fold(!0, |all, own| all & own);
        }
        self.conflicts = conflicts;
    }

    fn find_weak_links(&mut self) {
        let is_linked = |&node: &usize| !self.strong.of(node).is_empty();
        let firsts: Vec<_> =
            (0..self.len()).filter(is_linked).map(|node| (self.members.of(node)[0], node as u32)).collect();
        let by_first = Lists::grouping(self.candidates.len(), &firsts);
        let mut weak = Lists::default();
        for node in 0..self.len() {
            for conflict in each_bit(if is_linked(&node) { self.conflicts_of(node) } else { &[] }.iter().copied()) {
                weak.items
                    .extend(by_first.of(conflict).iter().filter(|&&other| self.in_conflict(node, other as usize)));
            }
            weak.end_list();
        }
        self.weak = weak;
    }
}

pub(super) fn each_bit(words: impl Iterator<Item = u64>) -> impl Iterator<Item = usize> {
    words.enumerate().flat_map(|(at, word)| bits(word).map(move |bit| 64 * at + bit))
}

impl Builder<'_> {
    fn node(&mut self, house: usize, places: Mask, digit: usize) -> u32 {
        let (position, graph) = (self.position, &mut self.graph);
        let (start, next) = (graph.members.items.len(), graph.len() as u32);
        for cell in position.cells_at(house, places) {
            let member = graph.number(position, cell, digit);
            if places.is_power_of_two() {
                return member;
            }
            graph.members.items.push(member);
        }
        let key = graph.members.items[start..].iter().fold(0, |key, &member| key << 16 | u128::from(member + 1));
        let number = *self.numbers.entry(key).or_insert(next);
        if number == next {
            graph.members.end_list()
        } else {
            graph.members.items.truncate(start)
        }
        number
    }

    fn link(&mut self, [a, b]: [u32; 2], kind: u8, house: usize, mask: Mask) {
        self.links.extend([(a, b), (b, a)].map(|(from, to)| (from, Strong { to, kind, house: house as u16, mask })));
    }

    fn link_cells(&mut self) {
        for cell in self.position.cells_of_size(2) {
            self.link([0, 1].map(|at| self.graph.firsts[cell] + at), CELL, 0, self.position.masks[cell]);
        }
    }

    fn link_places(&mut self, house: usize, with_groups: bool) {
        let position = self.position;
        let crossings = &self.position.structure.houses[house].crossings;
        for (digit, &places) in position.places_in(house).iter().enumerate() {
            let mut split = |part: Mask, kind| {
                let nodes = [part, places ^ part].map(|part| self.node(house, part, digit));
                self.link(nodes, kind, house, 0);
            };
            match places.count_ones() as usize {
                2 => split(places & (places - 1), PAIR),
                3..=LARGEST_NODE if with_groups => {
                    let is_group =
                        |part: Mask| part.is_power_of_two() || crossings.iter().any(|it| part & !it.here == 0);
                    let parts = crossings
                        .iter()
                        .map(|it| places & it.here)
                        .filter(|&part| part.count_ones() > 1 && part != places);
                    for part in parts.filter(|part| is_group(places ^ part)) {
                        split(part, GROUP);
                    }
                }
                _ => {}
            }
        }
    }

    fn link_sets(&mut self, house: usize) {
        let (position, info) = (self.position, &self.position.structure.houses[house]);
        let masks: Vec<Mask> = info.cells.iter().map(|&cell| position.masks[cell]).collect();
        let largest = if position.structure.size > 9 { LARGEST_SET_ABOVE_NINE } else { LARGEST_NODE };
        let mut nodes = Vec::new();
        for size in (2..position.missing[house].count_ones() as usize).take(largest - 1) {
            let _ = each_choice(&masks, size, size + 1, &mut |places, digits| {
                let is_known = info.crossings.iter().any(|it| it.other < house && places & !it.here == 0);
                if digits.count_ones() as usize > size && !is_known {
                    nodes.clear();
                    nodes.extend(
                        bits(digits).map(|digit| self.node(house, position.places_in(house)[digit] & places, digit)),
                    );
                    for (at, &a) in nodes.iter().enumerate() {
                        for &b in &nodes[..at] {
                            self.link([a, b], SET, house, places);
                        }
                    }
                }
                GO_ON
            });
        }
    }
}
