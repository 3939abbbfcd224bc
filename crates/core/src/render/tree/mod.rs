//! The tree of a textbook search as a picture: `fold` keeps it small, and `draw` lays it out.

mod draw;
mod fold;

use super::page::{Mark, Point};
use crate::grid::Puzzle;
use crate::solve::textbook::TraceOptions;
use crate::solve::{Failure, Solver};
use crate::write::Status;
use std::ops::ControlFlow;

/// The number of trees is limited because the whole picture is made in memory.
const MOST_TREES: usize = 100;

/// An SVG picture of the search trees that the textbook engines explore, one below the other.
///
/// In a tree with more than 48 leaves, some subtrees are replaced by their counts of placements and solutions. The path
/// to the first solution is always shown in full.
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
    /// An empty picture. By default, each search stops at its first solution.
    pub fn new() -> Self {
        Self::default()
    }

    /// Sets whether each search goes on after a solution, to find all of them.
    #[must_use]
    pub fn all(self, all: bool) -> Self {
        Self { all, ..self }
    }

    /// Ends each search after this many placements and undos. 0, the default, is no limit.
    #[must_use]
    pub fn max_steps(self, max_steps: u64) -> Self {
        Self { max_steps, ..self }
    }

    /// Searches a puzzle with the solver's engine, within the solver's time limit, and adds the tree.
    ///
    /// # Errors
    /// If the search fails or reaches a limit. Its tree is still drawn, as far as it went.
    /// Nothing is drawn for a puzzle that the textbook engines cannot take, or once there are 100 trees.
    pub fn add(&mut self, solver: &Solver, puzzle: &Puzzle) -> Result<(), Failure> {
        if self.pictures.len() == MOST_TREES {
            return Err(Failure::Unsupported("a picture is limited to 100 trees"));
        }
        let puzzle = solver.with_worker(|worker| worker.confirmed(puzzle.as_ref()))?;
        let mut tree = fold::TreeBuilder::new();
        let options = TraceOptions { max_steps: self.max_steps, all: self.all };
        let (engine, clock) = solver.with_worker(|worker| (worker.engine(), worker.start_clock()));
        let (ending, totals) = options.take(puzzle.as_ref(), engine, clock, |made, _, _| {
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

    /// Writes all the trees as one SVG image.
    pub fn to_svg(&self) -> String {
        super::svg::write(self.pictures.iter().map(|(marks, size)| (marks, *size)))
    }
}

impl std::fmt::Debug for SearchTrees {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "SearchTrees({})", self.pictures.len())
    }
}
