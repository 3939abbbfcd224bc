//! The public methods for minimising, canonical forms and shuffling.

use super::canon::canonical;
use super::{Compared, Minimizing, Random, Transform};
use crate::grid::{Grid, Puzzle};
use crate::solve::{Failure, Question, Solver, Worker};

impl Solver {
    /// Removes each given in reading order, and then each clue, such as a cage or a dot, if the puzzle still has
    /// the same one solution without it.
    pub fn minimize(&self, puzzle: &Puzzle) -> Result<Puzzle, Failure> {
        self.ask(puzzle, Question::UNIQUE, |worker, puzzle, outcome| {
            Minimizing::default().of_one(worker, puzzle, Question::solution(puzzle, outcome)?, 0)
        })
    }

    /// [`Grid::canon`] for each grid, on all threads. The only failure is to be interrupted.
    pub fn canon_many(&self, grids: &[Grid]) -> Vec<Result<Grid, Failure>> {
        self.for_each_grid(grids, |_, grid| Ok(grid.canon()))
    }

    /// The canonical form of each 4x4, 6x6 or 9x9 puzzle, or of its solution, on all threads.
    pub fn canonical_forms(&self, puzzles: &[Puzzle], by: Compared) -> Vec<Result<Puzzle, Failure>> {
        self.for_each_grid(puzzles, |worker, puzzle| by.form(worker, worker.confirmed(puzzle.as_ref())?.as_ref()))
    }

    fn for_each_grid<T: Clone + Send + Sync>(
        &self,
        grids: &[T],
        change: impl Fn(&Worker<'_>, &T) -> Result<T, Failure> + Sync,
    ) -> Vec<Result<T, Failure>> {
        self.share_out(grids, 16..=1024, || {
            |worker: &Worker<'_>, grids: &[T], answers: &mut [Result<T, Failure>]| {
                for (answer, grid) in answers.iter_mut().zip(grids) {
                    *answer = change(worker, grid);
                }
            }
        })
    }
}

impl Grid {
    /// The canonical form: of all the grid's equivalents, the one whose line is smallest, with a blank
    /// before any digit. The grid need not be a proper puzzle.
    #[must_use]
    pub fn canon(&self) -> Self {
        Self(canonical(&self.0).classic(&self.0))
    }

    /// A random equivalent. A seed makes the same change to every grid, so a solution can follow its puzzle.
    #[must_use]
    pub fn shuffle(&self, seed: u64) -> Self {
        Self(Transform::random([3, 3], &mut Random::new(seed, 0)).classic(&self.0))
    }
}
