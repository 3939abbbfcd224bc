//! A search's moves as a tree that stays small, however long the search.

use crate::solve::Move;

/// No more branches than this end in a picture, unless they all leave the path to the first solution.
const MOST_ENDS: usize = 48;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Label {
    Start,
    Placement {
        cell: usize,
        digit: u8,
    },
    /// Stands for all that lies below its parent, or for some of that.
    Folded,
}

pub(super) struct Node {
    pub(super) label: Label,
    pub(super) children: Vec<Node>,
    /// These two count all of the subtree, whatever of it is folded.
    pub(super) placements: u64,
    pub(super) solutions: u64,
    pub(super) leads_to_first: bool,
    /// The search ended while it was here.
    pub(super) is_open: bool,
    ends: usize,
}

impl Node {
    fn new(label: Label) -> Self {
        let placements = u64::from(matches!(label, Label::Placement { .. }));
        Self { label, children: Vec::new(), placements, solutions: 0, leads_to_first: false, is_open: false, ends: 1 }
    }

    fn folding(nodes: &[Self]) -> Self {
        let [placements, solutions] = nodes.iter().fold([0, 0], |[a, b], it| [a + it.placements, b + it.solutions]);
        Self { placements, solutions, ..Self::new(Label::Folded) }
    }

    fn adopt(&mut self, child: Self) {
        self.ends = child.ends + if self.children.is_empty() { 0 } else { self.ends };
        self.placements += child.placements;
        self.solutions += child.solutions;
        self.leads_to_first |= child.leads_to_first;
        self.children.push(child);
    }

    fn must_stay(&self) -> bool {
        self.leads_to_first || self.is_open
    }

    /// Folds the subtrees that have more ends than `widest`, and with `dead_only` just those without a solution.
    fn fold_wider_than(&mut self, widest: usize, dead_only: bool) {
        if self.ends <= widest {
            return;
        }
        if self.must_stay() || self.children.len() == 1 && self.solutions > 0 || dead_only && self.solutions > 0 {
            self.children.iter_mut().for_each(|child| child.fold_wider_than(widest, dead_only));
        } else {
            self.children = vec![Self::folding(&self.children)];
        }
        self.count_ends();
    }

    /// The last resort: at each depth, all that is beside the path becomes one.
    fn fold_siblings(&mut self) {
        for run in std::mem::take(&mut self.children).chunk_by_mut(|a, b| !a.must_stay() && !b.must_stay()) {
            self.children.push(match run {
                [only] => std::mem::replace(only, Self::new(Label::Start)),
                _ => Self::folding(run),
            });
        }
        self.children.iter_mut().filter(|child| child.must_stay()).for_each(Self::fold_siblings);
        self.count_ends();
    }

    fn count_ends(&mut self) {
        self.ends = self.children.iter().map(|child| child.ends).sum::<usize>().max(1);
    }
}

/// The nodes from the start to where the search is. Each holds its finished subtrees.
pub(super) struct Growing {
    path: Vec<Node>,
    has_solution: bool,
}

impl Growing {
    pub(super) fn new() -> Self {
        Self { path: vec![Node::new(Label::Start)], has_solution: false }
    }

    pub(super) fn grow(&mut self, made: Move) {
        match (made, &mut self.path[..]) {
            (Move::Place { cell, digit }, _) => self.path.push(Node::new(Label::Placement { cell, digit })),
            (Move::Solution, [.., last]) => {
                (last.solutions, last.leads_to_first) = (1, !std::mem::replace(&mut self.has_solution, true));
            }
            (_, [.., parent, last]) => {
                if !last.must_stay() {
                    last.fold_wider_than(MOST_ENDS, false);
                }
                parent.adopt(std::mem::replace(last, Node::new(Label::Start)));
                self.path.pop();
            }
            _ => {}
        }
    }

    pub(super) fn finish(mut self) -> Node {
        let is_cut_short = self.path.len() > 1;
        self.path.iter_mut().for_each(|node| node.is_open = is_cut_short);
        let close = |child, mut parent: Node| {
            parent.adopt(child);
            parent
        };
        let mut root = self.path.into_iter().rev().reduce(close).unwrap_or_else(|| Node::new(Label::Start));
        let limits = |dead_only| (1..=MOST_ENDS).rev().map(move |widest| (widest, dead_only));
        for (widest, dead_only) in limits(true).chain(limits(false)) {
            if root.ends > MOST_ENDS {
                root.children.iter_mut().for_each(|child| child.fold_wider_than(widest, dead_only));
                root.count_ends();
            }
        }
        if root.ends > MOST_ENDS {
            root.fold_siblings();
        }
        root
    }
}
