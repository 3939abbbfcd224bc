//! An alternating chain as a step stores it, from which its sentences and its JSON are written.

use crate::grid::House;
use crate::logic::Candidate;
use crate::logic::techniques::Clue;
use std::sync::Arc;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Chain {
    /// Each node is one digit in one or more cells.
    pub(crate) nodes: Vec<Vec<Candidate>>,
    /// The reason for the link from each node to the next. Links alternate, starting with a strong one. In a loop, a
    /// last weak link leads back to the first node.
    pub(crate) reasons: Vec<LinkReason>,
}

/// Why two nodes are linked.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum LinkReason {
    Cell,
    House(House),
    /// The candidates of an almost locked set: `n` cells of a house that have `n + 1` digits between them.
    Set(Vec<Candidate>),
    /// Cells that see each other, though not all in one house.
    Peers,
    Clue(Arc<Clue>),
}

/// Whether a link is strong, its two nodes, and its reason.
pub(crate) type ChainLink<'a> = (bool, [&'a [Candidate]; 2], &'a LinkReason);

impl Chain {
    pub(crate) fn is_loop(&self) -> bool {
        self.reasons.len() == self.nodes.len()
    }

    pub(crate) fn links(&self) -> impl Iterator<Item = ChainLink<'_>> {
        let node = |at: usize| &self.nodes[at % self.nodes.len()][..];
        self.reasons.iter().enumerate().map(move |(at, reason)| (at % 2 == 0, [node(at), node(at + 1)], reason))
    }
}
