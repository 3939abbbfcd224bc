//! The ways into the kernel.

use crate::frame::{Frame, fill_from_masks};
use crate::round::{Kind, Lanes};
use crate::schedule::Batch;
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
    pub(crate) fn load<V: Vector>(self, index: usize, frame: &mut Frame) {
        match self {
            Self::Givens(puzzles) => {
                let bands = puzzles[index].as_chunks::<27>().0;
                unroll!(band in [0, 1, 2] {
                    V::givens_to_slab(&bands[band], &mut frame[band]);
                });
            }
            Self::Candidates(puzzles) => fill_from_masks(frame, &puzzles[index]),
        }
    }
}

/// The working memory of one thread. Once its stacks have grown it allocates nothing.
pub struct Search {
    backend: Backend,
    lanes: Box<Lanes>,
    trees: Box<[Tree; MAX_LANES]>,
}

impl Search {
    /// Sets up the lanes.
    pub fn new(backend: Backend) -> Self {
        let trees = Box::new([const { Tree::empty(Goal::First) }; MAX_LANES]);
        Self { backend, lanes: Box::new(Lanes::new()), trees }
    }

    /// The back end that this search runs on.
    pub fn backend(&self) -> Backend {
        self.backend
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
        let (trees, indices) = (&mut *self.trees, &mut [0; MAX_LANES]);
        let mut live = results.len().min(self.backend.lanes);
        self.backend.own_lanes(&mut self.lanes, &mut Batch { puzzles, goal, results, slow, trees, indices });

        // A lane that was left free has an empty tree, and its puzzle's result is already in place.
        retain_unfinished(trees, indices, &mut live, |_, _| {});
        let mut rounds = shared_patience(puzzles.kind());
        while live > 0 && rounds > 0 {
            rounds = self.backend.share_lanes(&mut self.lanes, &mut trees[..live], rounds, None);
            retain_unfinished(trees, indices, &mut live, |index, tree| results[index] = tree.found);
        }
        for (tree, &index) in trees[..live].iter_mut().zip(&*indices) {
            results[index] = slow(std::mem::replace(tree, Tree::empty(goal)));
        }
    }

    /// Works on one tree with all lanes, for at most `rounds`. A round takes about a microsecond.
    pub fn advance(&mut self, tree: &mut Tree, rounds: usize) {
        self.backend.share_lanes(&mut self.lanes, std::slice::from_mut(tree), rounds, None);
    }

    /// Like [`Search::advance`], but adds the solutions to `solutions` in the order of the tree, and
    /// pays no heed to its goal.
    pub fn enumerate(&mut self, tree: &mut Tree, rounds: usize, solutions: &mut Vec<Digits>) {
        self.backend.share_lanes(&mut self.lanes, std::slice::from_mut(tree), rounds, Some(solutions));
    }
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
