//! The methods of [`Solver`] for one puzzle.

use super::questions::true_candidates;
use super::{Count, Estimate, Failure, Outcome, Question, Solver, ThreadPool, Worker};
use crate::grid::{Puzzle, PuzzleRef, Solution, bits};
use std::ops::ControlFlow;

impl Solver {
    /// The first solution, whether or not there are others.
    ///
    /// There is one exception. A puzzle that was parsed from a record with a label or other fields must have a unique
    /// solution, since that text may state a rule.
    pub fn solve(&self, puzzle: &Puzzle) -> Result<Solution, Failure> {
        self.ask(puzzle, Question::ANY, to_solution)
    }

    /// The solution, if there is exactly one.
    pub fn check(&self, puzzle: &Puzzle) -> Result<Solution, Failure> {
        self.ask(puzzle, Question::UNIQUE, to_solution)
    }

    /// The number of solutions, up to `limit`; 0 is no limit. Givens that clash have none.
    pub fn count(&self, puzzle: &Puzzle, limit: u64) -> Result<Count, Failure> {
        let question = Question::how_many(limit);
        self.ask(puzzle, question, |_, _, found| question.count(found))
    }

    /// An estimate of a number of solutions that is too large to count. Fewer than 10,000 are counted.
    pub fn estimate(&self, puzzle: &Puzzle) -> Result<Estimate, Failure> {
        self.ask(puzzle, Estimate::question(), Estimate::new)
    }

    /// For each cell, the digits that it has in some solution.
    pub fn candidates(&self, puzzle: &Puzzle) -> Result<Vec<Vec<u8>>, Failure> {
        let masks = self.ask(puzzle, Question::UNIQUE, true_candidates)?;
        Ok(masks.into_iter().map(|mask| bits(mask).map(|at| at as u8 + 1).collect()).collect())
    }

    /// Calls `visit` with each solution until it breaks, starting with that of [`Solver::solve`]. A puzzle without a
    /// solution is not a failure: `visit` is just never called.
    pub fn for_each_solution(
        &self,
        puzzle: &Puzzle,
        mut visit: impl FnMut(Solution) -> ControlFlow<()>,
    ) -> Result<(), Failure> {
        self.with_worker(|worker| {
            let puzzle = worker.confirmed(puzzle.as_ref())?;
            worker.admit(puzzle.as_ref())?;
            Ok(worker.each_solution(puzzle.as_ref(), |digits| visit(Solution::of(puzzle.as_ref(), digits)))?)
        })
    }

    pub(crate) fn with_worker<T>(&self, work: impl FnOnce(&Worker<'_>) -> T) -> T {
        work(&Worker::new(self, &ThreadPool::with_caller_busy(self.threads)))
    }

    pub(crate) fn ask<T>(
        &self,
        puzzle: &Puzzle,
        question: Question,
        read: impl FnOnce(&Worker<'_>, PuzzleRef<'_>, Outcome<'_>) -> Result<T, Failure>,
    ) -> Result<T, Failure> {
        self.with_worker(|worker| ask_alone(worker, puzzle, question, read))
    }
}

/// Confirms a puzzle that may have been misread, searches it, and turns the outcome into an answer with `read`.
pub(super) fn ask_alone<T>(
    worker: &Worker<'_>,
    puzzle: &Puzzle,
    question: Question,
    read: impl FnOnce(&Worker<'_>, PuzzleRef<'_>, Outcome<'_>) -> Result<T, Failure>,
) -> Result<T, Failure> {
    let (puzzle, question) = (puzzle.as_ref(), question.for_record(puzzle.has_unread_text));
    let worker = &if puzzle.classic().is_some() { *worker } else { worker.for_one_puzzle() };
    let confirmed = worker.confirm(puzzle)?;
    let puzzle = confirmed.as_ref().map_or(puzzle, |confirmed| confirmed.puzzle.as_ref());
    if let Some(outcome) = confirmed.as_ref().and_then(|confirmed| confirmed.outcome()) {
        return read(worker, puzzle, outcome);
    }
    worker.admit(puzzle)?;
    worker.ask(puzzle, question, |outcome| read(worker, puzzle, outcome))
}

pub(super) fn to_solution(_: &Worker<'_>, puzzle: PuzzleRef<'_>, outcome: Outcome<'_>) -> Result<Solution, Failure> {
    Question::solution(puzzle, outcome).map(|digits| Solution::of(puzzle, digits))
}
