//! What every assumption leads to along *links*, the groups of two members: all at once, and with no proofs.
//!
//! A proof must be the one that the scale's slow, ordered search finds. This tells which assumptions have one.
//! It has a bit for each *node*, a candidate that is in a link.

use super::set::Set;
use crate::logic::se::group::{CANDIDATES, GROUPS, Id, cell_of, member, seats};
use crate::logic::{ClassicPosition, bits, lowest};
use std::ops::Range;

type Nodes = u128;
const MOST_NODES: usize = Nodes::BITS as usize;
/// The number of a candidate that is in no link.
const NO_NODE: u8 = u8::MAX;

/// Which kinds of group a family of chains uses: 0 is the cell, and 1 to 3 are the houses.
pub(super) struct Implications {
    /// Where one member's being on puts the others off. This runs to the last kind.
    pub(super) first_for_rivals: usize,
    /// Where one member's being off puts the other on.
    pub(super) for_links: Range<usize>,
}

pub(super) const EVERY_IMPLICATION: Implications = Implications { first_for_rivals: 0, for_links: 0..4 };

#[derive(Clone, Copy, Default)]
struct Node {
    id: Id,
    rivals: Nodes,
    partners: Nodes,
}

/// The nodes that are on if a node is off, and if it is on.
#[derive(Clone, Copy, Default)]
struct Reached {
    if_off: Nodes,
    if_on: Nodes,
}

pub(super) struct Reach {
    has_cell_rivals: bool,
    nodes: Vec<Node>,
    numbers: [u8; CANDIDATES],
    /// The nodes that each group holds.
    members: [Nodes; GROUPS],
    /// The pairs of nodes that are rivals, and those that are linked.
    rivalries: Vec<[u8; 2]>,
    partnerships: Vec<[u8; 2]>,
    /// What each node reaches within no hop, then what each reaches within one, and so on.
    reached: Vec<Reached>,
    hops: usize,
}

impl Reach {
    /// Before any hop. `None` if there are too many nodes, which is rare.
    #[inline]
    pub(super) fn new(position: &ClassicPosition, implications: &Implications) -> Option<Self> {
        let mut reach = Self {
            has_cell_rivals: implications.first_for_rivals == 0,
            nodes: Vec::with_capacity(MOST_NODES),
            numbers: [NO_NODE; CANDIDATES],
            members: [0; GROUPS],
            rivalries: Vec::with_capacity(500),
            partnerships: Vec::with_capacity(500),
            reached: Vec::with_capacity(8 * MOST_NODES),
            hops: 0,
        };
        reach.link(position, implications)?;
        Some(reach)
    }

    fn link(&mut self, position: &ClassicPosition, implications: &Implications) -> Option<()> {
        for first in implications.for_links.clone().map(|kind| 81 * kind) {
            for group in bits(position.small_groups(first, 2)).map(|at| first + at) {
                let places = position.group(group);
                let one = self.number(member(group, lowest(places)))?;
                let other = self.number(member(group, lowest(places & (places - 1))))?;
                self.nodes[usize::from(one)].partners |= 1 << other;
                self.nodes[usize::from(other)].partners |= 1 << one;
                self.partnerships.push([one, other]);
            }
        }
        for number in 0..self.nodes.len() {
            let rivals = self.in_groups_of(self.nodes[number].id, &self.members) & !(1 << number);
            self.nodes[number].rivals = rivals;
            bits(rivals & ((1 << number) - 1)).for_each(|rival| self.rivalries.push([number as u8, rival as u8]));
        }
        self.reached.resize(self.nodes.len(), Reached::default());
        Some(())
    }

    #[inline(always)]
    fn number(&mut self, id: Id) -> Option<u8> {
        if self.numbers[usize::from(id)] == NO_NODE {
            let number = Some(self.nodes.len()).filter(|&number| number < MOST_NODES)?;
            self.numbers[usize::from(id)] = number as u8;
            self.nodes.push(Node { id, ..Node::default() });
            seats(id).iter().for_each(|seat| self.members[usize::from(seat.group)] |= 1 << number);
        }
        Some(self.numbers[usize::from(id)])
    }

    #[inline(always)]
    fn in_groups_of(&self, id: Id, by_group: &[Nodes; GROUPS]) -> Nodes {
        in_houses_of(id, by_group) | if self.has_cell_rivals { by_group[cell_of(id)] } else { 0 }
    }

    #[inline]
    fn within(&self, hops: usize) -> &[Reached] {
        &self.reached[hops.min(self.hops) * self.nodes.len()..][..self.nodes.len()]
    }

    /// Goes one hop further. Returns whether that reached anything new.
    pub(super) fn hop(&mut self) -> bool {
        self.reached.extend_from_within(self.hops * self.nodes.len()..);
        self.hops += 1;
        let (reached, mut new) = (&mut self.reached[self.hops * self.nodes.len()..], 0);
        for pair in &self.partnerships {
            let [one, other] = pair.map(usize::from);
            for (off, on) in [(one, other), (other, one)] {
                let more = reached[on].if_on | 1 << on;
                new |= more & !reached[off].if_off;
                reached[off].if_off |= more;
            }
        }
        for pair in self.rivalries.iter().filter(|_| new != 0) {
            let [one, other] = pair.map(usize::from);
            reached[one].if_on |= reached[other].if_off;
            reached[other].if_on |= reached[one].if_off;
        }
        new != 0
    }

    pub(super) fn go_to_the_end(&mut self) {
        while self.hop() {}
    }

    /// Visits each candidate with the nodes that are its rivals, and those that are on if it is.
    #[inline(always)]
    fn each_assumption(&self, ids: &[Id], mut visit: impl FnMut(Id, Nodes, Nodes)) {
        let (reached, mut by_group) = (self.within(self.hops), [0; GROUPS]);
        for (node, reached) in self.nodes.iter().zip(reached) {
            seats(node.id).iter().for_each(|seat| by_group[usize::from(seat.group)] |= reached.if_off);
            visit(node.id, node.rivals, reached.if_on);
        }
        // Which candidates are nodes cannot be predicted, so each is written, and kept or not.
        let (mut others, mut count) = ([0; CANDIDATES + 1], 0);
        for &id in ids {
            others[count] = id;
            count += usize::from(self.numbers[usize::from(id)] == NO_NODE);
        }
        for &id in &others[..count] {
            visit(id, self.in_groups_of(id, &self.members), self.in_groups_of(id, &by_group));
        }
    }

    /// The candidates whose being on puts a rival of theirs on.
    pub(super) fn refuted(&self, ids: &[Id]) -> Vec<Id> {
        let mut refuted = Vec::new();
        self.each_assumption(ids, |id, rivals, on| {
            if rivals & on != 0 {
                refuted.push(id);
            }
        });
        refuted
    }

    /// The candidates whose being off puts them on.
    pub(super) fn proved(&self) -> Set {
        let nodes = self.nodes.iter().zip(self.within(self.hops)).enumerate();
        nodes.filter(|(number, (_, reached))| reached.if_off >> number & 1 == 1).map(|(_, (node, _))| node.id).collect()
    }

    /// The candidates that may be on a cycle of at most `hops`, which removes one of `refuted`.
    ///
    /// That one sees two of the cycle's nodes. One is off and leads to the other, which is on and leads back.
    pub(super) fn on_cycles(&self, refuted: &[Id], hops: usize) -> Set {
        let (all, mut leads) = (self.within(hops), 0);
        for seen in refuted.iter().map(|&id| in_houses_of(id, &self.members) & !self.bit_of(id)) {
            for off in bits(seen) {
                let leads_back =
                    |on: usize, hops| (self.within(hops)[on].if_on | 1 << on) & self.nodes[off].rivals != 0;
                for on in bits(seen & all[off].if_off).filter(|&on| leads_back(on, hops)) {
                    let there = (1..self.hops).find(|&hops| self.within(hops)[off].if_off >> on & 1 == 1);
                    if leads_back(on, hops.saturating_sub(there.unwrap_or(self.hops))) {
                        leads |= all[off].if_off;
                    }
                }
            }
        }
        let returns = |&node: &usize| {
            let mut partners = bits(self.nodes[node].partners).map(|partner| self.nodes[partner].rivals);
            partners.any(|rivals| rivals & all[node].if_on & !(1 << node) != 0)
        };
        bits(leads).filter(returns).map(|node| self.nodes[node].id).collect()
    }

    fn bit_of(&self, id: Id) -> Nodes {
        Nodes::from(1u8).checked_shl(self.numbers[usize::from(id)].into()).unwrap_or(0)
    }

    /// Visits each candidate with those that are off if it is on.
    pub(super) fn each_consequence(&self, ids: &[Id], mut visit: impl FnMut(Id, &Set)) {
        let rivals: Vec<&Set> = self.nodes.iter().map(|node| Set::rivals_of(node.id)).collect();
        self.each_assumption(ids, |id, _, on| {
            let mut off = *Set::rivals_of(id);
            bits(on).for_each(|node| off.include(rivals[node]));
            visit(id, &off);
        });
    }
}

#[inline(always)]
fn in_houses_of(id: Id, by_group: &[Nodes; GROUPS]) -> Nodes {
    seats(id)[1..].iter().fold(0, |all, seat| all | by_group[usize::from(seat.group)])
}
