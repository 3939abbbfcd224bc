//! The ways into the kernel.

use crate::frame::{Frame, fill_from_masks};
use crate::round::InputKind;
use crate::schedule::{AnyScheduler, Batch, alone};
use crate::tree::{Found, Goal, Tree};
use crate::vector::Vector;
use crate::vector::portable::{PORTABLE, ROWS};
use crate::{Backend, Digits, Masks};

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

    pub(crate) fn kind(self) -> InputKind {
        if matches!(self, Self::Givens(_)) { InputKind::Givens } else { InputKind::Candidates }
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

    /// Like [`Search::advance`], but adds the solutions to `solutions` in the order of the tree, and
    /// pays no heed to its goal.
    pub fn enumerate(&mut self, tree: &mut Tree, rounds: usize, solutions: &mut Vec<Digits>) {
        self.scheduler.walk(tree, rounds, Some(solutions));
    }
}

/// How many guesses the search tries until its first solution. It is slow, and only for comparing searches.
pub fn guesses_tried(puzzle: &Digits) -> u64 {
    let mut tree = Tree::new(Puzzles::Givens(std::slice::from_ref(puzzle)), 0, Goal::First);
    let (mut room, mut guesses) = (Vec::new(), 0);
    while !tree.is_finished() {
        let height = tree.open.len();
        // These tiles take one node in a round, so the height of the stack tells what the round did.
        alone((PORTABLE, ROWS), &mut room, &mut tree, 1, None);
        guesses += u64::from(tree.open.len() != height && !tree.is_finished());
    }
    guesses
}
