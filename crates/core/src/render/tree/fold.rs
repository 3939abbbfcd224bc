//! Building the tree of a search from its moves, and keeping that tree small however long the search runs.
//!
//! To *fold* a subtree is to replace it with one leaf that counts its placements and solutions. A subtree with too many
//! leaves is folded as soon as the search backs out of it, which bounds the memory. At the end, ever smaller subtrees
//! are folded until the tree fits, starting with those that have no solution. The path to the first solution is never
//! folded.

use crate::solve::Move;

/// The most leaves that a picture has, unless they all hang directly off the path to the first solution.
const MOST_LEAVES: usize = 48;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum NodeKind {
    Start,
    Placement {
        cell: usize,
        digit: u8,
    },
    /// Stands for some or all of the subtrees of its parent.
    Folded,
}

pub(super) struct Node {
    pub(super) kind: NodeKind,
    pub(super) children: Vec<Node>,
    /// The placements and the solutions in the whole subtree, including its folded parts.
    pub(super) placements: u64,
    pub(super) solutions: u64,
    pub(super) leads_to_first: bool,
    /// Whether the search was stopped while it was inside this subtree.
    pub(super) is_open: bool,
    /// The number of leaves in the subtree as it is drawn.
    leaves: usize,
}

impl Node {
    fn new(kind: NodeKind) -> Self {
        let placements = u64::from(matches!(kind, NodeKind::Placement { .. }));
        Self { kind, children: Vec::new(), placements, solutions: 0, leads_to_first: false, is_open: false, leaves: 1 }
    }

    fn folding(nodes: &[Self]) -> Self {
        let [placements, solutions] = nodes.iter().fold([0, 0], |[a, b], it| [a + it.placements, b + it.solutions]);
        Self { placements, solutions, ..Self::new(NodeKind::Folded) }
    }

    fn adopt(&mut self, child: Self) {
        self.leaves = child.leaves + if self.children.is_empty() { 0 } else { self.leaves };
        self.placements += child.placements;
        self.solutions += child.solutions;
        self.leads_to_first |= child.leads_to_first;
        self.children.push(child);
    }

    fn must_stay(&self) -> bool {
        self.leads_to_first || self.is_open
    }

    /// Folds the subtrees that have more than `widest` leaves. With `dead_only`, it folds only those without a
    /// solution.
    fn fold_wider_than(&mut self, widest: usize, dead_only: bool) {
        if self.leaves <= widest {
            return;
        }
        if self.must_stay() || self.children.len() == 1 && self.solutions > 0 || dead_only && self.solutions > 0 {
            for child in &mut self.children {
                child.fold_wider_than(widest, dead_only);
            }
        } else {
            self.children = vec![Self::folding(&self.children)];
        }
        self.count_leaves();
    }

    /// The last resort: at each depth, each run of siblings beside the path is folded into one leaf.
    fn fold_siblings(&mut self) {
        for run in std::mem::take(&mut self.children).chunk_by_mut(|a, b| !a.must_stay() && !b.must_stay()) {
            self.children.push(match run {
                [only] => std::mem::replace(only, Self::new(NodeKind::Start)),
                _ => Self::folding(run),
            });
        }
        for child in self.children.iter_mut().filter(|child| child.must_stay()) {
            child.fold_siblings();
        }
        self.count_leaves();
    }

    fn count_leaves(&mut self) {
        self.leaves = self.children.iter().map(|child| child.leaves).sum::<usize>().max(1);
    }
}

/// Builds the tree move by move. `path` has the nodes from the root to where the search is, each with its finished
/// subtrees.
pub(super) struct TreeBuilder {
    path: Vec<Node>,
    has_solution: bool,
}

impl TreeBuilder {
    pub(super) fn new() -> Self {
        Self { path: vec![Node::new(NodeKind::Start)], has_solution: false }
    }

    pub(super) fn grow(&mut self, made: Move) {
        match (made, &mut self.path[..]) {
            (Move::Place { cell, digit }, _) => self.path.push(Node::new(NodeKind::Placement { cell, digit })),
            (Move::Solution, [.., last]) => {
                last.solutions = 1;
                last.leads_to_first = !self.has_solution;
                self.has_solution = true;
            }
            (_, [.., parent, last]) => {
                if !last.must_stay() {
                    last.fold_wider_than(MOST_LEAVES, false);
                }
                parent.adopt(std::mem::replace(last, Node::new(NodeKind::Start)));
                self.path.pop();
            }
            _ => {}
        }
    }

    pub(super) fn finish(mut self) -> Node {
        let is_cut_short = self.path.len() > 1;
        for node in &mut self.path {
            node.is_open = is_cut_short;
        }
        let close = |child, mut parent: Node| {
            parent.adopt(child);
            parent
        };
        let mut root = self.path.into_iter().rev().reduce(close).unwrap_or_else(|| Node::new(NodeKind::Start));
        let limits = |dead_only| (1..=MOST_LEAVES).rev().map(move |widest| (widest, dead_only));
        for (widest, dead_only) in limits(true).chain(limits(false)) {
            if root.leaves > MOST_LEAVES {
                for child in &mut root.children {
                    child.fold_wider_than(widest, dead_only);
                }
                root.count_leaves();
            }
        }
        if root.leaves > MOST_LEAVES {
            root.fold_siblings();
        }
        root
    }
}
