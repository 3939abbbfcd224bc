//! Finds what every assumption leads to along strong and weak links, all at once and without proofs.
//!
//! This is a transitive closure over bit sets. A *node* is a candidate that has a strong link, and a set of nodes fits
//! in a `u128`. Each *hop*, a weak link and then a strong one, extends the sets of all nodes together. The result says
//! which assumptions have a chain, so that the slow search for proofs need only start from those.

use super::bit_set::BitSet;
use crate::logic::se::group::{CANDIDATES, GROUPS, Id, cell_of, member, memberships};
use crate::logic::{ClassicPosition, bits, lowest};
use std::ops::Range;

type Nodes = u128;
const MOST_NODES: usize = Nodes::BITS as usize;
/// The node number of a candidate that has no strong link.
const NO_NODE: u8 = u8::MAX;

/// Which kinds of group a family of chains uses: 0 is the cell, and 1 to 3 are the houses.
pub(super) struct Implications {
    /// The first kind of group that gives weak links. All later kinds give them too.
    pub(super) first_for_weak_links: usize,
    /// The kinds of group that give strong links.
    pub(super) for_strong_links: Range<usize>,
}

pub(super) const EVERY_IMPLICATION: Implications = Implications { first_for_weak_links: 0, for_strong_links: 0..4 };

#[derive(Clone, Copy, Default)]
struct Node {
    id: Id,
    conflicts: Nodes,
    partners: Nodes,
}

/// The nodes that are on if a node is off, and if it is on.
#[derive(Clone, Copy, Default)]
struct Reached {
    if_off: Nodes,
    if_on: Nodes,
}

pub(super) struct Reachability {
    has_cell_conflicts: bool,
    nodes: Vec<Node>,
    numbers: [u8; CANDIDATES],
    /// The nodes that each group holds.
    members: [Nodes; GROUPS],
    /// The pairs of nodes that conflict.
    weak_links: Vec<[u8; 2]>,
    /// The pairs of nodes that are the only two members of a group.
    strong_links: Vec<[u8; 2]>,
    /// What each node reaches within no hop, then what each reaches within one, and so on.
    reached: Vec<Reached>,
    hops: usize,
}

impl Reachability {
    /// The state before the first hop. Returns `None` if there are too many nodes, which is rare.
    #[inline]
    pub(super) fn new(position: &ClassicPosition, implications: &Implications) -> Option<Self> {
        let mut reachability = Self {
            has_cell_conflicts: implications.first_for_weak_links == 0,
            nodes: Vec::with_capacity(MOST_NODES),
            numbers: [NO_NODE; CANDIDATES],
            members: [0; GROUPS],
            weak_links: Vec::with_capacity(500),
            strong_links: Vec::with_capacity(500),
            reached: Vec::with_capacity(8 * MOST_NODES),
            hops: 0,
        };
        reachability.link(position, implications)?;
        Some(reachability)
    }

    fn link(&mut self, position: &ClassicPosition, implications: &Implications) -> Option<()> {
        for first in implications.for_strong_links.clone().map(|kind| 81 * kind) {
            for group in bits(position.small_groups(first, 2)).map(|at| first + at) {
                let places = position.group(group);
                let one = self.number(member(group, lowest(places)))?;
                let other = self.number(member(group, lowest(places & (places - 1))))?;
                self.nodes[usize::from(one)].partners |= 1 << other;
                self.nodes[usize::from(other)].partners |= 1 << one;
                self.strong_links.push([one, other]);
            }
        }
        for number in 0..self.nodes.len() {
            let conflicts = self.in_groups_of(self.nodes[number].id, &self.members) & !(1 << number);
            self.nodes[number].conflicts = conflicts;
            for conflict in bits(conflicts & ((1 << number) - 1)) {
                self.weak_links.push([number as u8, conflict as u8]);
            }
        }
        self.reached.resize(self.nodes.len(), Reached::default());
        Some(())
    }

    #[inline(always)]
    fn number(&mut self, id: Id) -> Option<u8> {
        if self.numbers[usize::from(id)] == NO_NODE {
            let number = self.nodes.len();
            if number >= MOST_NODES {
                return None;
            }
            self.numbers[usize::from(id)] = number as u8;
            self.nodes.push(Node { id, ..Node::default() });
            for membership in memberships(id) {
                self.members[usize::from(membership.group)] |= 1 << number;
            }
        }
        Some(self.numbers[usize::from(id)])
    }

    #[inline(always)]
    fn in_groups_of(&self, id: Id, by_group: &[Nodes; GROUPS]) -> Nodes {
        in_houses_of(id, by_group) | if self.has_cell_conflicts { by_group[cell_of(id)] } else { 0 }
    }

    #[inline]
    fn within(&self, hops: usize) -> &[Reached] {
        &self.reached[hops.min(self.hops) * self.nodes.len()..][..self.nodes.len()]
    }

    /// Goes one hop further. Returns whether that reached anything new.
    pub(super) fn hop(&mut self) -> bool {
        self.reached.extend_from_within(self.hops * self.nodes.len()..);
        self.hops += 1;
        let reached = &mut self.reached[self.hops * self.nodes.len()..];
        let mut new = 0;
        for pair in &self.strong_links {
            let [one, other] = pair.map(usize::from);
            for (off, on) in [(one, other), (other, one)] {
                let more = reached[on].if_on | 1 << on;
                new |= more & !reached[off].if_off;
                reached[off].if_off |= more;
            }
        }
        if new == 0 {
            return false;
        }
        for pair in &self.weak_links {
            let [one, other] = pair.map(usize::from);
            reached[one].if_on |= reached[other].if_off;
            reached[other].if_on |= reached[one].if_off;
        }
        true
    }

    pub(super) fn go_to_the_end(&mut self) {
        while self.hop() {}
    }

    /// Visits each candidate with two sets of nodes: those that conflict with it, and those that are on if it is on.
    #[inline(always)]
    fn each_assumption(&self, ids: &[Id], mut visit: impl FnMut(Id, Nodes, Nodes)) {
        let (reached, mut by_group) = (self.within(self.hops), [0; GROUPS]);
        for (node, reached) in self.nodes.iter().zip(reached) {
            for membership in memberships(node.id) {
                by_group[usize::from(membership.group)] |= reached.if_off;
            }
            visit(node.id, node.conflicts, reached.if_on);
        }
        // A branch on whether it is a node would be mispredicted, so each is written, and only the count differs.
        let (mut others, mut count) = ([0; CANDIDATES + 1], 0);
        for &id in ids {
            others[count] = id;
            count += usize::from(self.numbers[usize::from(id)] == NO_NODE);
        }
        for &id in &others[..count] {
            visit(id, self.in_groups_of(id, &self.members), self.in_groups_of(id, &by_group));
        }
    }

    /// The candidates that are false, because assuming one to be on puts on a candidate that conflicts with it.
    pub(super) fn refuted(&self, ids: &[Id]) -> Vec<Id> {
        let mut refuted = Vec::new();
        self.each_assumption(ids, |id, conflicts, on| {
            if conflicts & on != 0 {
                refuted.push(id);
            }
        });
        refuted
    }

    /// The candidates that are true, because assuming one to be off puts it on.
    pub(super) fn proved(&self) -> BitSet {
        let nodes = self.nodes.iter().zip(self.within(self.hops)).enumerate();
        nodes.filter(|(number, (_, reached))| reached.if_off >> number & 1 == 1).map(|(_, (node, _))| node.id).collect()
    }

    /// The candidates that may lie on a cycle that has at most `hops` hops and removes one of `refuted`.
    ///
    /// The removed candidate sees two nodes of the cycle. If the first is off the second is on, which in turn puts the
    /// first off.
    pub(super) fn on_cycles(&self, refuted: &[Id], hops: usize) -> BitSet {
        let all = self.within(hops);
        let mut promising = 0;
        for seen in refuted.iter().map(|&id| in_houses_of(id, &self.members) & !self.bit_of(id)) {
            for off in bits(seen) {
                let leads_back =
                    |on: usize, hops| (self.within(hops)[on].if_on | 1 << on) & self.nodes[off].conflicts != 0;
                for on in bits(seen & all[off].if_off).filter(|&on| leads_back(on, hops)) {
                    let there = (1..self.hops).find(|&hops| self.within(hops)[off].if_off >> on & 1 == 1);
                    if leads_back(on, hops.saturating_sub(there.unwrap_or(self.hops))) {
                        promising |= all[off].if_off;
                    }
                }
            }
        }
        let returns = |&node: &usize| {
            let mut partners = bits(self.nodes[node].partners).map(|partner| self.nodes[partner].conflicts);
            partners.any(|conflicts| conflicts & all[node].if_on & !(1 << node) != 0)
        };
        bits(promising).filter(returns).map(|node| self.nodes[node].id).collect()
    }

    fn bit_of(&self, id: Id) -> Nodes {
        Nodes::from(1u8).checked_shl(self.numbers[usize::from(id)].into()).unwrap_or(0)
    }

    /// Visits each candidate, with the set of candidates that are off if it is on.
    pub(super) fn each_consequence(&self, ids: &[Id], mut visit: impl FnMut(Id, &BitSet)) {
        let conflicts: Vec<&BitSet> = self.nodes.iter().map(|node| BitSet::conflicts_of(node.id)).collect();
        self.each_assumption(ids, |id, _, on| {
            let mut off = *BitSet::conflicts_of(id);
            for node in bits(on) {
                off.include(conflicts[node]);
            }
            visit(id, &off);
        });
    }
}

#[inline(always)]
fn in_houses_of(id: Id, by_group: &[Nodes; GROUPS]) -> Nodes {
    memberships(id)[1..].iter().fold(0, |all, membership| all | by_group[usize::from(membership.group)])
}
