//! The ways into the kernel.

use crate::frame::{EMPTY_FRAME, Frame, fill_from_masks};
use crate::round::Kind;
use crate::round::wide::Lanes;
use crate::schedule::own::Batch;
use crate::tile::Node;
use crate::tree::{Found, Goal, Tree};
use crate::vector::{MAX_LANES, Vector};
use crate::{Backend, Digits, Masks};

/// The last puzzles of a batch are handed to the caller after sharing the lanes for this many rounds.
const fn shared_patience(kind: Kind) -> usize {
    match kind {
        Kind::Givens => 768,
        Kind::Candidates => 1 << 11,
    }
}

/// A tree with this many open nodes can soon fill the lanes.
const NODES_FOR_LANES: usize = 4;

/// Puzzles in either form. Givens that clash are simply a puzzle with no solution.
#[derive(Clone, Copy, Debug)]
pub enum Puzzles<'a> {
    /// Given digits and blanks.
    Givens(&'a [Digits]),
    /// The candidates of every cell.
    Candidates(&'a [Masks]),
}

impl Puzzles<'_> {
    /// Whether there are none.
    pub fn is_empty(self) -> bool {
        self.len() == 0
    }

    /// How many there are.
    pub fn len(self) -> usize {
        match self {
            Self::Givens(puzzles) => puzzles.len(),
            Self::Candidates(puzzles) => puzzles.len(),
        }
    }

    pub(crate) fn kind(self) -> Kind {
        if matches!(self, Self::Givens(_)) { Kind::Givens } else { Kind::Candidates }
    }

    #[inline(always)]
    pub(crate) fn load<V: Vector>(self, cpu: V, index: usize, frame: &mut Frame) {
        match self {
            Self::Givens(puzzles) => {
                let bands = puzzles[index].as_chunks::<27>().0;
                unroll!(band in [0, 1, 2] {
                    cpu.givens_to_slab(&bands[band], &mut frame[band]);
                });
            }
            Self::Candidates(puzzles) => fill_from_masks(frame, &puzzles[index]),
        }
    }
}

/// The working memory of one thread. Once its stacks have grown it allocates nothing.
pub struct Search {
    workspace: Box<Workspace>,
    trees: Box<[Tree; MAX_LANES]>,
}

struct Workspace {
    backend: Backend,
    lanes: Lanes,
    nodes: Vec<Node>,
}

impl Workspace {
    /// Takes one tree on by about `rounds` wide rounds. Tiles are quicker for a small tree, and lanes for a large one.
    #[inline]
    fn walk(&mut self, tree: &mut Tree, mut rounds: usize, mut solutions: Option<&mut Vec<Digits>>) {
        let lanes = self.backend.lanes;
        // A wide round takes about as long as a tiled one for every four of its lanes.
        let mut burst = lanes;
        while rounds > 0 && !tree.is_finished() {
            let spent = rounds.min(if tree.open.len() < lanes { burst } else { lanes });
            if tree.open.len() < NODES_FOR_LANES {
                self.backend.alone(&mut self.nodes, tree, spent * lanes / 4, solutions.as_deref_mut());
            } else {
                self.backend.share_lanes(&mut self.lanes, std::slice::from_mut(tree), spent, solutions.as_deref_mut());
            }
            (rounds, burst) = (rounds - spent, 2);
        }
    }
}

impl Search {
    /// Sets up the lanes.
    pub fn new(backend: Backend) -> Self {
        let trees = Box::new([const { Tree::empty(Goal::First) }; MAX_LANES]);
        Self { workspace: Box::new(Workspace { backend, lanes: Lanes::new(), nodes: Vec::new() }), trees }
    }

    /// The back end that this search runs on.
    pub fn backend(&self) -> Backend {
        self.workspace.backend
    }

    /// Searches every puzzle, and puts what it finds at the same index of `results`.
    ///
    /// A puzzle that takes unusually long goes to `slow`, and gets the result that `slow` returns. That is the
    /// caller's chance to prune its tree, to bring in threads, or to give up.
    ///
    /// # Panics
    /// If `puzzles` and `results` differ in length.
    pub fn run(
        &mut self,
        puzzles: Puzzles<'_>,
        goal: Goal,
        results: &mut [Found],
        slow: &mut dyn FnMut(Tree) -> Found,
    ) {
        assert_eq!(puzzles.len(), results.len(), "each puzzle needs a place for its result");
        // This many puzzles are quicker one by one than side by side.
        let few = self.backend().lanes / 4;
        if results.len() <= few {
            for (index, found) in results.iter_mut().enumerate() {
                let tree = &mut self.trees[0];
                (tree.kind, tree.goal, tree.found.count) = (puzzles.kind(), goal, 0);
                tree.open.push(EMPTY_FRAME);
                self.workspace.backend.load(puzzles, index, &mut tree.open[0]);
                *found = self.finish(0, shared_patience(puzzles.kind()), slow);
            }
            return;
        }
        let (trees, indices) = (&mut *self.trees, &mut [0; MAX_LANES]);
        let mut live = results.len().min(self.workspace.backend.lanes);
        self.workspace
            .backend
            .own_lanes(&mut self.workspace.lanes, &mut Batch { puzzles, goal, results, slow, trees, indices });

        // A lane that was left free has an empty tree, and its puzzle's result is already in place.
        retain_unfinished(trees, indices, &mut live, |_, _| {});
        let mut rounds = shared_patience(puzzles.kind());
        while live > few && rounds > 0 {
            rounds = self.workspace.backend.share_lanes(&mut self.workspace.lanes, &mut trees[..live], rounds, None);
            retain_unfinished(trees, indices, &mut live, |index, tree| results[index] = tree.found);
        }
        for slot in 0..live {
            results[indices[slot]] = self.finish(slot, rounds, slow);
        }
    }

    #[inline]
    fn finish(&mut self, slot: usize, rounds: usize, slow: &mut dyn FnMut(Tree) -> Found) -> Found {
        let tree = &mut self.trees[slot];
        self.workspace.walk(tree, rounds, None);
        if tree.is_finished() { tree.found } else { slow(std::mem::replace(tree, Tree::empty(tree.goal))) }
    }

    /// Works on one tree with all lanes, for at most `rounds`. A round takes about a microsecond.
    pub fn advance(&mut self, tree: &mut Tree, rounds: usize) {
        self.workspace.walk(tree, rounds, None);
    }

    /// Like [`Search::advance`], but adds the solutions to `solutions` in the order of the tree, and
    /// pays no heed to its goal.
    pub fn enumerate(&mut self, tree: &mut Tree, rounds: usize, solutions: &mut Vec<Digits>) {
        self.workspace.walk(tree, rounds, Some(solutions));
    }
}

/// How many guesses the search tries until its first solution. It is slow, and only for comparing searches.
pub fn guesses_tried(puzzle: &Digits) -> u64 {
    // This back end takes one node in a round, so the height of the stack tells what the round did.
    let (backend, mut room) = (crate::vector::portable::backend(), Vec::new());
    let mut tree = Tree::new(Puzzles::Givens(std::slice::from_ref(puzzle)), 0, Goal::First);
    let mut guesses = 0;
    while !tree.is_finished() {
        let height = tree.open.len();
        backend.alone(&mut room, &mut tree, 1, None);
        guesses += u64::from(tree.open.len() != height && !tree.is_finished());
    }
    guesses
}

/// Shrinks the first `live` trees to those that have open nodes.
fn retain_unfinished(
    trees: &mut [Tree; MAX_LANES],
    indices: &mut [usize; MAX_LANES],
    live: &mut usize,
    mut finished: impl FnMut(usize, &Tree),
) {
    for slot in (0..*live).rev() {
        if trees[slot].is_finished() {
            finished(indices[slot], &trees[slot]);
            *live -= 1;
            trees.swap(slot, *live);
            indices.swap(slot, *live);
        }
    }
}
