//! A chain as data, for its words and its JSON.

use crate::grid::House;
use crate::logic::Candidate;
use crate::logic::techniques::Clue;
use std::sync::Arc;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Chain {
    /// Each is one digit in one or more cells.
    pub(crate) nodes: Vec<Vec<Candidate>>,
    /// From each node to the next: strong, weak, and so on. In a loop, a last weak one leads back to the first node.
    pub(crate) joints: Vec<Joint>,
}

/// Why two nodes are linked.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Joint {
    Cell,
    House(House),
    /// These candidates, of some cells in a house that have one digit more than they are cells.
    Set(Vec<Candidate>),
    /// Cells that see each other, though not all in one house.
    Sight,
    Clue(Arc<Clue>),
}

/// Whether it is strong, its two nodes, and its reason.
pub(crate) type ChainLink<'a> = (bool, [&'a [Candidate]; 2], &'a Joint);

impl Chain {
    pub(crate) fn is_loop(&self) -> bool {
        self.joints.len() == self.nodes.len()
    }

    pub(crate) fn links(&self) -> impl Iterator<Item = ChainLink<'_>> {
        let node = |at: usize| &self.nodes[at % self.nodes.len()][..];
        self.joints.iter().enumerate().map(move |(at, joint)| (at % 2 == 0, [node(at), node(at + 1)], joint))
    }
}
