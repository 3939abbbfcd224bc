//! The tree of a textbook search as a picture: `fold` keeps it small, and `draw` lays it out.

mod draw;
mod fold;

use super::page::{Mark, Point};
use crate::grid::Puzzle;
use crate::solve::textbook::Walk;
use crate::solve::{Failure, Solver};
use crate::write::Status;
use std::ops::ControlFlow;

/// The picture is made in memory.
const MOST_TREES: usize = 100;

/// The trees of textbook searches, one below the other.
///
/// A tree with more than 48 ends has subtrees folded into their counts. The path to the first solution stays whole.
///
/// ```
/// use ninefold_core::{Engine, SearchTrees, Solver};
///
/// let mut trees = SearchTrees::new().all(true);
/// trees.add(&Solver::new().engine(Engine::Mrv), &"12....1........4".parse()?)?;
/// assert!(trees.to_svg().contains("r1c3=4"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Default)]
pub struct SearchTrees {
    all: bool,
    max_steps: u64,
    /// Whether the puzzle, the totals and the legend are left out.
    pub(crate) is_bare: bool,
    pictures: Vec<(Vec<Mark>, Point)>,
}

impl SearchTrees {
    /// Each search goes as far as its first solution.
    pub fn new() -> Self {
        Self::default()
    }

    /// Whether a search goes on after a solution.
    #[must_use]
    pub fn all(self, all: bool) -> Self {
        Self { all, ..self }
    }

    /// Ends each search after this many placements and undos. 0, the default, is no limit.
    #[must_use]
    pub fn max_steps(self, max_steps: u64) -> Self {
        Self { max_steps, ..self }
    }

    /// Adds the search of the solver's engine, within its time limit.
    ///
    /// # Errors
    /// A search that fails, or reaches a limit, is drawn as far as it went.
    /// Nothing is drawn for a puzzle that the engines are not for, or once there are 100 trees.
    pub fn add(&mut self, solver: &Solver, puzzle: &Puzzle) -> Result<(), Failure> {
        if self.pictures.len() == MOST_TREES {
            return Err(Failure::Unsupported("a picture is limited to 100 trees"));
        }
        let puzzle = solver.with_worker(|worker| worker.confirmed(puzzle.as_ref()))?;
        let (mut tree, walk) = (fold::Growing::new(), Walk { max_steps: self.max_steps, all: self.all });
        let (engine, clock) = solver.with_worker(|worker| (worker.engine(), worker.start_clock()));
        let (ending, totals) = walk.take(puzzle.as_ref(), engine, clock, |made, _, _| {
            tree.grow(made);
            ControlFlow::Continue(())
        });
        let status = ending.as_ref().map_or_else(Status::of, |_| Status::Solved);
        if status != Status::Invalid {
            let heading = (!self.is_bare).then(|| format!("{status}: {totals}"));
            self.pictures.push(draw::picture(puzzle.as_ref(), heading, &tree.finish()));
        }
        ending.map(drop)
    }

    /// Whether no tree has been added.
    pub(crate) fn is_empty(&self) -> bool {
        self.pictures.is_empty()
    }

    /// One image.
    pub fn to_svg(&self) -> String {
        super::svg::write(self.pictures.iter().map(|(marks, size)| (marks, *size)))
    }
}

impl std::fmt::Debug for SearchTrees {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "SearchTrees({})", self.pictures.len())
    }
}
