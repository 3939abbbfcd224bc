//! What there is to say about one record, in any format.

use crate::grid::{Cell, CellSet, Digits, PuzzleRef};
use crate::read::RecordRef;
use crate::solve::{Count, Failure};
use std::fmt;

/// What became of a record. It prints as the word that stands in the output.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Status {
    /// The task was done.
    Solved,
    /// The puzzle has exactly one solution.
    Unique,
    /// It has exactly one, and would still with a given removed.
    NotMinimal,
    /// It has several.
    Multiple,
    /// It has none, though no givens clash.
    Unsolvable,
    /// Two givens clash.
    Conflict,
    /// The solution that is claimed for it is wrong or missing.
    WrongSolution,
    /// A limit was reached first.
    Unknown,
    /// The record could not be read.
    Invalid,
}

impl Status {
    pub(crate) const ALL: [Self; 9] = [
        Self::Solved,
        Self::Unique,
        Self::NotMinimal,
        Self::Multiple,
        Self::Unsolvable,
        Self::Conflict,
        Self::WrongSolution,
        Self::Unknown,
        Self::Invalid,
    ];

    pub(crate) fn word(self) -> &'static str {
        match self {
            Self::Solved => "solved",
            Self::Unique => "unique",
            Self::NotMinimal => "not-minimal",
            Self::Multiple => "multiple",
            Self::Unsolvable => "unsolvable",
            Self::Conflict => "conflict",
            Self::WrongSolution => "wrong-solution",
            Self::Unknown => "unknown",
            Self::Invalid => "invalid",
        }
    }

    pub(crate) fn of(failure: &Failure) -> Self {
        match failure {
            Failure::Conflict(_) => Self::Conflict,
            Failure::Unsolvable => Self::Unsolvable,
            Failure::Multiple => Self::Multiple,
            Failure::Unknown => Self::Unknown,
        }
    }
}

impl fmt::Display for Status {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.word())
    }
}

/// What a task's records are.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Shape {
    Solution,
    /// A record for each solution.
    Solutions,
    Verdict,
    Count,
    Puzzle,
}

impl Shape {
    pub(super) fn has_cells(self) -> bool {
        matches!(self, Self::Solution | Self::Solutions | Self::Puzzle)
    }
}

pub(crate) enum Detail<'a> {
    None,
    Solution(&'a Digits),
    Count(Count),
    /// The givens that clash.
    Clashing(CellSet),
    /// The givens whose removal alone makes the puzzle solvable.
    Suspects(CellSet),
    /// The givens that are not needed, and the solution.
    Redundant(CellSet, &'a Digits),
    TwoSolutions(Box<[Digits; 2]>),
}

pub(crate) struct Answer<'a> {
    pub(crate) status: Status,
    /// The cause of a failure.
    pub(crate) message: Option<String>,
    pub(crate) detail: Detail<'a>,
}

impl<'a> Answer<'a> {
    pub(crate) fn good(status: Status, detail: Detail<'a>) -> Self {
        Self { status, message: None, detail }
    }

    pub(crate) fn failed(status: Status, message: String) -> Self {
        Self { status, message: Some(message), detail: Detail::None }
    }

    pub(super) fn solution(&self) -> Option<&'a Digits> {
        match self.detail {
            Detail::Solution(digits) | Detail::Redundant(_, digits) => Some(digits),
            _ => None,
        }
    }

    /// The grid that is the record's result, where the result is a grid.
    pub(super) fn cells(&self, shape: Shape, record: RecordRef<'a>) -> Option<PuzzleRef<'a>> {
        match shape {
            Shape::Solution | Shape::Solutions => self.solution().map(PuzzleRef::Givens),
            Shape::Puzzle => record.puzzle().ok().filter(|_| self.status == Status::Solved),
            Shape::Verdict | Shape::Count => None,
        }
    }
}

pub(super) fn differences([first, second]: &[Digits; 2]) -> CellSet {
    Cell::all().filter(|cell| first[cell.index()] != second[cell.index()]).collect()
}
