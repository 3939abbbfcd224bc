//! The answer for one record, before it is put in any format.

use super::steps::{ExplanationAnswer, HintAnswer};
use crate::grid::{PuzzleRef, Rules};
use crate::logic::{Difficulty, Grade, Level, Rating};
use crate::solve::diagnosis::Diagnosis;
use crate::solve::parts::Selection;
use crate::solve::{Count, Estimate, Failure, Totals};
use std::fmt;

/// The outcome for one record. It prints as the word that appears in the output, such as `unsolvable`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Status {
    /// The task was done.
    Solved,
    /// The puzzle has exactly one solution.
    Unique,
    /// The puzzle has exactly one solution, but has a given or a clue that it does not need.
    NotMinimal,
    /// The puzzle has several solutions.
    Multiple,
    /// The puzzle has no solution, though no givens clash.
    Unsolvable,
    /// Two givens clash.
    Conflict,
    /// The solution that is claimed for the puzzle is wrong or missing.
    WrongSolution,
    /// The puzzle seems to have a rule that was not understood, or its picture is unclear.
    Unsure,
    /// A limit, such as the timeout, was reached before the answer was found.
    Unknown,
    /// The record could not be read, or the command does not support this kind of puzzle.
    Invalid,
}

impl Status {
    pub(crate) const ALL: [Self; 10] = [
        Self::Solved,
        Self::Unique,
        Self::NotMinimal,
        Self::Multiple,
        Self::Unsolvable,
        Self::Conflict,
        Self::WrongSolution,
        Self::Unsure,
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
            Self::Unsure => "unsure",
            Self::Unknown => "unknown",
            Self::Invalid => "invalid",
        }
    }

    /// The status of a puzzle with this failure.
    pub fn of(failure: &Failure) -> Self {
        match failure {
            Failure::Conflict(_) => Self::Conflict,
            Failure::Unsolvable => Self::Unsolvable,
            Failure::Multiple => Self::Multiple,
            Failure::Unsure(_) => Self::Unsure,
            Failure::Unknown | Failure::OutOfSteps(_) => Self::Unknown,
            Failure::Unsupported(_) => Self::Invalid,
        }
    }
}

impl fmt::Display for Status {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.word())
    }
}

/// Where an answer stands among the others, which decides on headers and empty lines.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Place {
    StartOfOutput,
    StartOfInput,
    NextPuzzle,
    /// A further solution of the same puzzle.
    SamePuzzle,
}

/// The kind of answer that a command gives. It decides the columns of a table, and which formats are allowed.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum AnswerShape {
    Solution,
    /// A record for each solution.
    Solutions,
    Verdict,
    /// A verdict, with the number of cells that the claimed solution has right.
    Score,
    Count,
    Estimate,
    /// The moves of a trace, which are written as they are made.
    Moves,
    Totals,
    Candidates,
    Puzzle,
    /// A canonical form.
    Key,
    Grade,
    Difficulty,
    /// An explanation, of many lines.
    Steps,
    Hint,
    /// Every available step, on many lines.
    Hints,
}

impl AnswerShape {
    pub(super) fn has_cells(self) -> bool {
        matches!(self, Self::Solution | Self::Solutions | Self::Puzzle)
    }
}

/// What was found for a record, besides its status.
pub(crate) enum Detail<'a> {
    None,
    Solution(&'a [u8]),
    Count(Count),
    Estimate(Estimate),
    Totals(Totals),
    /// A mask of digits for each cell, with bit 0 for the digit 1.
    Candidates(Vec<u32>),
    /// The givens that clash.
    Clashing(Vec<usize>),
    Unsolvable(Box<Diagnosis>),
    /// Two solutions, and any typos.
    Multiple(Box<([Vec<u8>; 2], Diagnosis)>),
    /// The givens and clues that are not needed.
    Redundant {
        parts: Box<Selection>,
        is_cut_short: bool,
        solution: &'a [u8],
    },
    /// A new puzzle, which replaces the record's own.
    Puzzle(PuzzleRef<'a>, Changes<'a>),
    /// The record's puzzle, as it was written.
    Unchanged,
    /// The line of a canonical form.
    Key(String),
    /// The ratings, and the effort if the format shows it.
    Grade(Grade, Option<u32>),
    /// The puzzle is harder than this.
    Above(Rating),
    Difficulty(Difficulty, Option<u32>),
    /// The level, for `rate --only`. It is never written.
    Level(Level),
    Explanation(Box<ExplanationAnswer>),
    Hint(Box<HintAnswer>),
}

/// The other parts of a record that change when its puzzle is replaced.
#[derive(Clone, Copy, Default)]
pub(crate) struct Changes<'a> {
    pub(crate) solution: Option<&'a [u8]>,
    /// The new values of fields such as `givens`.
    pub(crate) fields: &'a [(String, String)],
    pub(crate) has_fewer_clues: bool,
}

pub(crate) struct Answer<'a> {
    pub(crate) status: Status,
    /// The cause of a failure. In the `pretty` format, it may instead note that the puzzle has other solutions too.
    pub(crate) message: Option<String>,
    pub(crate) detail: Detail<'a>,
    pub(crate) score: Option<Score>,
}

/// How much of a claimed solution is right. A blank is a cell without a given.
#[derive(Clone, Copy)]
pub(crate) struct Score {
    pub(crate) right_cells: u16,
    pub(crate) right_blanks: u16,
    pub(crate) blanks: u16,
}

impl<'a> Answer<'a> {
    pub(crate) fn good(status: Status, detail: Detail<'a>) -> Self {
        Self { status, message: None, detail, score: None }
    }

    pub(crate) fn failed(status: Status, message: String) -> Self {
        Self { status, message: Some(message), detail: Detail::None, score: None }
    }

    pub(crate) fn of_failure(failure: &Failure) -> Self {
        Self::failed(Status::of(failure), failure.to_string())
    }

    /// The new texts for the record's own fields. If the record failed, its failure word replaces the puzzle.
    pub(super) fn replacement(&self, cells: Option<PuzzleRef<'_>>) -> Replacement<'a> {
        let mut replacement = Replacement::default();
        match self.detail {
            Detail::Unchanged => return replacement,
            Detail::Puzzle(puzzle, changes) => {
                replacement.solution = changes.solution.map(|digits| puzzle.notation().line(digits));
                replacement.fields = changes.fields;
                if changes.has_fewer_clues {
                    replacement.rules = Some(puzzle.rules());
                }
            }
            _ => {}
        }
        replacement.puzzle = Some(cells.map_or_else(|| self.status.to_string(), |cells| cells.to_string()));
        replacement
    }
}

/// New texts for a record's own fields.
#[derive(Default)]
pub(super) struct Replacement<'a> {
    pub(super) puzzle: Option<String>,
    pub(super) solution: Option<String>,
    fields: &'a [(String, String)],
    /// The puzzle's rules, if they are no longer the record's.
    pub(super) rules: Option<&'a Rules>,
}

impl Replacement<'_> {
    /// The new text of a field, if it changes.
    pub(super) fn of(&self, name: &[u8], is_puzzle: bool, is_solution: impl FnOnce() -> bool) -> Option<&[u8]> {
        let text = if is_puzzle {
            self.puzzle.as_ref()
        } else if self.solution.is_some() && is_solution() {
            self.solution.as_ref()
        } else {
            None
        };
        text.map(String::as_str).or_else(|| self.updated(name)).map(str::as_bytes)
    }

    pub(super) fn updated(&self, name: &[u8]) -> Option<&str> {
        self.fields.iter().find(|(own, _)| own.as_bytes() == name).map(|(_, text)| text.as_str())
    }
}

pub(super) fn differences([first, second]: &[Vec<u8>; 2]) -> Vec<usize> {
    (0..first.len()).filter(|&cell| first[cell] != second[cell]).collect()
}
