//! The state of the search for one puzzle: its goal, its open nodes and what it has found.

use crate::frame::{EMPTY_FRAME, Frame, union};
use crate::puzzles::InputKind;
use crate::{Digits, Masks, Puzzles};

/// What a search is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Goal {
    /// The first solution in the order of the tree, which depends on the puzzle alone.
    First,
    /// The number of solutions, up to this limit. A limit of 0 is taken as 1.
    Count(u64),
}

impl Goal {
    /// The number of solutions that is enough.
    pub fn limit(self) -> u64 {
        match self {
            Self::First => 1,
            Self::Count(limit) => limit.max(1),
        }
    }
}

/// What a search has found.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Found {
    /// The number of solutions, at most the goal's limit.
    pub count: u64,
    /// A solution, if `count` is not 0. When several were counted, which one this is depends on chance.
    pub solution: Digits,
}

impl Found {
    /// No solution.
    pub const NONE: Self = Self { count: 0, solution: [0; 81] };
}

/// A search that can be paused, split among threads and resumed.
///
/// A node's children depend on its candidates alone, so the tree has the same shape however it is walked.
#[derive(Clone, Debug)]
pub struct Tree {
    /// The nodes that are left; the last is the earliest in the order of the tree.
    pub(crate) open: Vec<Frame>,
    pub(crate) kind: InputKind,
    pub(crate) goal: Goal,
    pub(crate) found: Found,
}

impl Tree {
    /// Starts on one of `puzzles`.
    ///
    /// # Panics
    /// If there is no puzzle at `index`.
    pub fn new(puzzles: Puzzles<'_>, index: usize, goal: Goal) -> Self {
        let mut root = EMPTY_FRAME;
        puzzles.load(crate::vector::portable::PORTABLE, index, &mut root);
        Self { open: vec![root], kind: puzzles.kind(), goal, found: Found::NONE }
    }

    pub(crate) const fn empty(goal: Goal) -> Self {
        Self { open: Vec::new(), kind: InputKind::Givens, goal, found: Found::NONE }
    }

    /// What the search is for.
    pub fn goal(&self) -> Goal {
        self.goal
    }

    /// Whether its puzzle came as givens, and not as candidates.
    pub fn is_of_givens(&self) -> bool {
        self.kind == InputKind::Givens
    }

    /// Whether the goal is reached or the tree exhausted.
    pub fn is_finished(&self) -> bool {
        self.open.is_empty()
    }

    /// Hands over what was found since the last call. With [`Goal::First`], any solution that is found
    /// later comes earlier in the tree, and replaces this one.
    pub fn take_found(&mut self) -> Found {
        std::mem::replace(&mut self.found, Found::NONE)
    }

    /// Drops as many of the earliest open nodes as `is_dead` rules out, by binary search. Returns whether it dropped
    /// any.
    ///
    /// `is_dead` is given the union of several nodes' candidates, and may return true only if those allow no solution.
    pub fn prune(&mut self, mut is_dead: impl FnMut(&Masks) -> bool) -> bool {
        let before = self.open.len();
        let (mut first, mut doubtful) = (0, 0);
        while doubtful < self.open.len() {
            if is_dead(&union(&self.open[first..])) {
                self.open.truncate(first);
            } else {
                doubtful = first + 1;
            }
            first = doubtful.midpoint(self.open.len());
        }
        self.open.len() < before
    }

    /// Gives away the latest open node, which is the nearest to the root, unless it is the only one.
    /// All of its solutions come after those still to be found here.
    pub fn split(&mut self) -> Option<Self> {
        (self.open.len() > 1).then(|| Self {
            open: vec![self.open.remove(0)],
            kind: self.kind,
            ..Self::empty(self.goal)
        })
    }
}
