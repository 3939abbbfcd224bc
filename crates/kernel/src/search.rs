//! The kernel's entry points.

use crate::schedule::{AnyScheduler, Batch, alone};
use crate::tree::{Found, Goal, Tree};
use crate::vector::portable::{PORTABLE, ROWS};
use crate::{Backend, Digits, Puzzles};

/// The working memory of one thread. Once its stacks have grown it allocates nothing.
pub struct Search {
    backend: Backend,
    scheduler: Box<dyn AnyScheduler>,
}

impl Search {
    /// Sets up the lanes.
    pub fn new(backend: Backend) -> Self {
        Self { backend, scheduler: (backend.new_scheduler)() }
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
        self.scheduler.run(&mut Batch { puzzles, goal, results, slow });
    }

    /// Works on one tree with all lanes, for at most `rounds`. A round takes about a microsecond.
    pub fn advance(&mut self, tree: &mut Tree, rounds: usize) {
        self.scheduler.walk(tree, rounds, None);
    }

    /// Like [`Search::advance`], but adds every solution to `solutions` in the order of the tree, and ignores the
    /// tree's goal.
    pub fn enumerate(&mut self, tree: &mut Tree, rounds: usize, solutions: &mut Vec<Digits>) {
        self.scheduler.walk(tree, rounds, Some(solutions));
    }
}

/// How many guesses the search tries until its first solution. It is slow, and only for comparing searches.
pub fn guesses_tried(puzzle: &Digits) -> u64 {
    let mut tree = Tree::new(Puzzles::Givens(std::slice::from_ref(puzzle)), 0, Goal::First);
    let (mut scratch, mut guesses) = (Vec::new(), 0);
    while !tree.is_finished() {
        let height = tree.open.len();
        // These tiles take one node in a round, so the height of the stack tells what the round did.
        alone((PORTABLE, ROWS), &mut scratch, &mut tree, 1, None);
        guesses += u64::from(tree.open.len() != height && !tree.is_finished());
    }
    guesses
}
