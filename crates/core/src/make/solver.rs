//! The library's ways to one puzzle's minimal, canonical and shuffled forms.

use super::{Minimizing, Random, Transform, canonical};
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
        self.share_out(grids, 16..=1024, || {
            |_: &Worker<'_>, grids: &[Grid], answers: &mut [Result<Grid, Failure>]| {
                answers.iter_mut().zip(grids).for_each(|(answer, grid)| *answer = Ok(grid.canon()));
            }
        })
    }
}

impl Grid {
    /// The canonical form: of all the grid's equivalents, the one whose line is smallest, with a blank
    /// before any digit. The grid need not be a proper puzzle.
    #[must_use]
    pub fn canon(&self) -> Self {
        Self(canonical(&self.0).digits(&self.0))
    }

    /// A random equivalent. A seed makes the same change to every grid, so a solution can follow its puzzle.
    #[must_use]
    pub fn shuffle(&self, seed: u64) -> Self {
        Self(Transform::random(&mut Random::new(seed, 0)).digits(&self.0))
    }
}
