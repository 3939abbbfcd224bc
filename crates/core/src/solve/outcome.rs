//! The questions that a search can answer about a puzzle, its results, and the ways in which it can fail.

use crate::general::TimedOut;
use crate::grid::{Conflict, PuzzleRef};
use ninefold_kernel::{Found, Goal};
use std::fmt;

/// Why a puzzle has no answer.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Failure {
    /// Two givens clash. The text names them.
    #[error("{0}")]
    Conflict(String),
    /// There is no solution, though no givens clash.
    #[error("the puzzle has no solution")]
    Unsolvable,
    /// There are several solutions, where one was required.
    #[error("the puzzle has more than one solution")]
    Multiple,
    /// The puzzle may have been misread: it came from another program and seems to have rules that were not understood,
    /// or its picture is unclear. The text says which. [`Puzzle::as_read`](crate::Puzzle::as_read) skips this test.
    #[error("{0}")]
    Unsure(String),
    /// The time limit was reached first, or the work was interrupted.
    #[error("the time limit was reached")]
    Unknown,
    /// A textbook search was stopped after this many placements and undos.
    #[error("stopped at step {0}; raise --max-steps to go on")]
    OutOfSteps(u64),
    /// The operation is not available for this kind of puzzle. The text says which puzzles it supports.
    #[error("{0}")]
    Unsupported(&'static str),
}

impl Failure {
    /// Clashes are looked for only after a search has failed, so that good puzzles do not pay for it.
    pub(crate) fn of_no_solution(puzzle: PuzzleRef<'_>) -> Self {
        Conflict::find(puzzle).map_or(Self::Unsolvable, |clash| Self::Conflict(clash.to_string()))
    }
}

/// A number of solutions. It prints as `6`, or as `1000+` if counting stopped at a limit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Count {
    /// How many were counted.
    pub solutions: u64,
    /// False if the limit was reached, so that there may be more.
    pub complete: bool,
}

impl fmt::Display for Count {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.solutions, if self.complete { "" } else { "+" })
    }
}

impl TimedOut {
    /// Marks a search that timed out, in a slice of results. No real count is this high.
    pub(crate) const FOUND: Found = Found { count: u64::MAX, ..Found::NONE };

    #[inline]
    pub(crate) fn check(outcome: Outcome<'_>) -> Result<Outcome<'_>, Self> {
        if outcome.count == Self::FOUND.count { Err(Self) } else { Ok(outcome) }
    }
}

/// What a search has found, on any engine: the number of solutions and, unless that is 0, one of them.
#[derive(Clone, Copy)]
pub(crate) struct Outcome<'a> {
    pub(crate) count: u64,
    pub(crate) solution: &'a [u8],
}

impl<'a> From<&'a Found> for Outcome<'a> {
    #[inline]
    fn from(found: &'a Found) -> Self {
        Self { count: found.count, solution: &found.solution }
    }
}

impl From<TimedOut> for Failure {
    fn from(TimedOut: TimedOut) -> Self {
        Self::Unknown
    }
}

/// What is asked of a puzzle: the goal for the search, with methods that turn its [`Outcome`] into an answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Question(pub(crate) Goal);

impl Question {
    pub(crate) const ANY: Self = Self(Goal::First);
    pub(crate) const UNIQUE: Self = Self(Goal::Count(2));

    /// A limit of 0 is no limit.
    pub(crate) fn how_many(limit: u64) -> Self {
        let highest = TimedOut::FOUND.count - 1;
        Self(Goal::Count(if limit == 0 { highest } else { limit.min(highest) }))
    }

    #[inline]
    pub(crate) fn solution<'a>(puzzle: PuzzleRef<'_>, found: Outcome<'a>) -> Result<&'a [u8], Failure> {
        match TimedOut::check(found)?.count {
            0 => Err(Failure::of_no_solution(puzzle)),
            1 => Ok(found.solution),
            _ => Err(Failure::Multiple),
        }
    }

    pub(crate) fn count(self, found: Outcome<'_>) -> Result<Count, Failure> {
        let solutions = TimedOut::check(found)?.count;
        Ok(Count { solutions, complete: self.0 != Goal::Count(solutions) })
    }
}
