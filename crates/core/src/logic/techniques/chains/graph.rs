//! The nodes and links of a position. The candidates are numbered in reading order, and are the first nodes.

use crate::general::Mask;
use crate::grid::bits;
use crate::logic::Candidate;
use crate::logic::techniques::Position;
use crate::logic::techniques::scan::{GO_ON, each_choice};
use rustc_hash::FxHashMap;
use std::cell::OnceCell;

/// The kinds of strong link, as bits: a cell with two candidates; two places in a house; places that make two
/// groups, each within another house; two digits of an almost locked set.
pub(super) const CELL: u8 = 1;
pub(super) const PAIR: u8 = 2;
pub(super) const GROUP: u8 = 4;
pub(super) const SET: u8 = 8;

/// The most cells of a node, and of an almost locked set in a grid above 9x9.
const LARGEST_NODE: usize = 8;
const LARGEST_SET_ABOVE_NINE: usize = 4;

/// The graph with plain links, with groups too, and with sets too. Each is built when it is first needed.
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
    /// Keeps the order within each list.
    fn grouping(count: usize, pairs: &[(u32, T)]) -> Self {
        let (mut ends, mut items) = (vec![0; count + 1], vec![T::default(); pairs.len()]);
        pairs.iter().for_each(|pair| ends[pair.0 as usize + 1] += 1);
        (1..count).for_each(|node| ends[node] += ends[node - 1]);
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
    /// Only to nodes that have a strong link to go on by.
    pub(super) weak: Lists<u32>,
    /// For each node in turn, a bit for each candidate that clashes with all its members.
    pub(super) rivals: Vec<u64>,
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
        let (count, mut next) = (graph.candidates.len() as u32, 0);
        for mask in &position.masks {
            graph.firsts.push(next);
            next += mask.count_ones();
        }
        graph.members = Lists { ends: (1..=count).collect(), items: (0..count).collect() };
        let mut builder = Builder { position, graph, numbers: FxHashMap::default(), links: Vec::new() };
        builder.link_cells();
        for house in 0..position.plan.houses.len() {
            builder.link_places(house, tier > 0);
            if tier > 1 {
                builder.link_sets(house);
            }
        }
        let Builder { mut graph, links, .. } = builder;
        graph.strong = Lists::grouping(graph.len(), &links);
        graph.find_rivals(position);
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
    pub(super) fn rivals_of(&self, node: usize) -> &[u64] {
        &self.rivals[node * self.words..][..self.words]
    }

    pub(super) fn candidates_of(&self, node: usize) -> impl Iterator<Item = Candidate> + Clone {
        self.members.of(node).iter().map(|&member| self.candidates[member as usize])
    }

    #[inline]
    pub(super) fn first_of(&self, node: usize) -> Candidate {
        self.candidates[self.members.of(node)[0] as usize]
    }

    #[inline]
    pub(super) fn clash(&self, node: usize, other: usize) -> bool {
        let rivals = self.rivals_of(node);
        self.members.of(other).iter().all(|member| rivals[*member as usize / 64] >> (member % 64) & 1 == 1)
    }

    fn find_rivals(&mut self, position: &Position) {
        self.words = self.candidates.len().div_ceil(64);
        let mut rivals = vec![0; self.words * self.len()];
        let mut add = |number: u32, cell: usize, digits: Mask| {
            for other in bits(position.masks[cell] & digits).map(|digit| self.number(position, cell, digit) as usize) {
                rivals[number as usize * self.words + other / 64] |= 1 << (other % 64);
            }
        };
        for (own, number) in self.candidates.iter().zip(0..) {
            let digit = own.digit_index();
            add(number, own.cell, !(1 << digit));
            (position.plan.sight[own.cell] & position.holders[digit])
                .iter()
                .for_each(|cell| add(number, cell, 1 << digit));
        }
        for clue in &position.plan.clues {
            clue.each_table(
                |cell| position.options(cell),
                |table| {
                    let [from, to] = [table.from, table.to].map(|place| clue.cells[place]);
                    bits(position.masks[from])
                        .for_each(|digit| add(self.number(position, from, digit), to, !table.rows[digit]));
                },
            );
        }
        for (node, word) in
            (self.candidates.len()..self.len()).flat_map(|node| (0..self.words).map(move |it| (node, it)))
        {
            let of_members = self.members.of(node).iter().map(|&member| rivals[member as usize * self.words + word]);
            rivals[node * self.words + word] = of_members.fold(!0, |all, own| all & own);
        }
        self.rivals = rivals;
    }

    fn find_weak_links(&mut self) {
        let is_linked = |&node: &usize| !self.strong.of(node).is_empty();
        let firsts: Vec<_> =
            (0..self.len()).filter(is_linked).map(|node| (self.members.of(node)[0], node as u32)).collect();
        let (by_first, mut weak) = (Lists::grouping(self.candidates.len(), &firsts), Lists::default());
        for node in 0..self.len() {
            for rival in each_bit(if is_linked(&node) { self.rivals_of(node) } else { &[] }.iter().copied()) {
                weak.items.extend(by_first.of(rival).iter().filter(|&&other| self.clash(node, other as usize)));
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
        let (position, crossings) = (self.position, &self.position.plan.houses[house].crossings);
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
                    parts.filter(|part| is_group(places ^ part)).for_each(|part| split(part, GROUP));
                }
                _ => {}
            }
        }
    }

    fn link_sets(&mut self, house: usize) {
        let (position, unit) = (self.position, &self.position.plan.houses[house]);
        let masks: Vec<Mask> = unit.cells.iter().map(|&cell| position.masks[cell]).collect();
        let largest = if position.plan.size > 9 { LARGEST_SET_ABOVE_NINE } else { LARGEST_NODE };
        let mut nodes = Vec::new();
        for size in (2..position.missing[house].count_ones() as usize).take(largest - 1) {
            let _ = each_choice(&masks, size, size + 1, &mut |places, digits| {
                let is_known = unit.crossings.iter().any(|it| it.other < house && places & !it.here == 0);
                if digits.count_ones() as usize > size && !is_known {
                    nodes.clear();
                    nodes.extend(
                        bits(digits).map(|digit| self.node(house, position.places_in(house)[digit] & places, digit)),
                    );
                    for (at, &a) in nodes.iter().enumerate() {
                        nodes[..at].iter().for_each(|&b| self.link([a, b], SET, house, places));
                    }
                }
                GO_ON
            });
        }
    }
}
