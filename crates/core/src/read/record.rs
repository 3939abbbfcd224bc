use super::block::{Claim, RecordRef};
use super::cells::Cells;
use super::symbols::{read_clean, read_word};
use super::{Flaw, Input, Problem, ProblemKind, Reader};
use crate::grid::{Grid, Puzzle};
use std::str::FromStr;
use std::sync::Arc;

/// A puzzle as a [`Reader`] found it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record {
    puzzle: Puzzle,
    claim: Option<Puzzle>,
    label: String,
    input: Arc<str>,
    line: u64,
}

impl Record {
    pub(super) fn from_block(record: RecordRef<'_>) -> Result<Self, Problem> {
        let puzzle =
            record.puzzle().map_err(|flaw| Problem::new(ProblemKind::Record, &record.block.input, flaw.clone()))?;
        let claimed =
            record.claim().and_then(Claim::digits).filter(|digits| digits.len() == puzzle.rules().cell_count());
        let claim = claimed.map(|digits| puzzle.with_digits(digits, Puzzle::of));
        let label = String::from_utf8_lossy(record.original().label).into_owned();
        Ok(Self {
            puzzle: Puzzle::of(puzzle),
            claim,
            label,
            input: Arc::clone(&record.block.input),
            line: record.line(),
        })
    }

    /// The puzzle.
    pub fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    /// The puzzle, without the rest.
    pub fn into_puzzle(self) -> Puzzle {
        self.puzzle
    }

    /// The grid that the record gives as the solution, if it has one that can be read. It is not checked.
    pub fn claimed_solution(&self) -> Option<&Puzzle> {
        self.claim.as_ref()
    }

    /// In plain text, what stood beside the puzzle or just above it. Otherwise empty.
    pub fn label(&self) -> &str {
        &self.label
    }

    /// The line on which the puzzle starts, counted from 1.
    pub fn line(&self) -> u64 {
        self.line
    }

    /// Puts the record's place to something that has gone wrong with it.
    pub fn problem(&self, cause: impl std::fmt::Display) -> Problem {
        Problem::new(ProblemKind::Record, &self.input, Flaw::new(cause.to_string()).on_line(self.line))
    }
}

fn unnamed(flaw: Flaw) -> Problem {
    Problem::new(ProblemKind::Record, &"".into(), flaw)
}

impl FromStr for Puzzle {
    type Err = Problem;

    /// Reads exactly one puzzle, in any form.
    fn from_str(text: &str) -> Result<Self, Problem> {
        if let Some(digits) = text.as_bytes().try_into().ok().and_then(read_clean) {
            return Ok(Grid(digits).into());
        }
        Reader::new([Input::text("", text)]).only_puzzle()
    }
}

impl Reader {
    /// Reads exactly one puzzle. It is a problem if there is none, or a second.
    pub fn only_puzzle(self) -> Result<Puzzle, Problem> {
        let is_warning =
            |item: &Result<Record, Problem>| matches!(item, Err(problem) if problem.kind() == ProblemKind::Warning);
        let mut records = self.filter(|item| !is_warning(item));
        let first = records.next().ok_or_else(|| unnamed(Flaw::new("there is no puzzle")))??;
        match records.next().transpose()? {
            Some(second) => Err(unnamed(Flaw::new("a second puzzle, where one was expected").on_line(second.line))),
            None => Ok(first.puzzle),
        }
    }
}

impl FromStr for Grid {
    type Err = Problem;

    /// Reads 81 symbols and nothing else.
    fn from_str(text: &str) -> Result<Self, Problem> {
        if let Some(digits) = text.as_bytes().try_into().ok().and_then(read_clean) {
            return Ok(Self(digits));
        }
        match read_word(text.trim()) {
            Ok(Cells::Givens(digits)) => Ok(Self(digits)),
            Ok(_) => Err(unnamed(Flaw::new("pencilmarks, where a grid was expected"))),
            Err(flaw) => Err(unnamed(flaw.on_line(1))),
        }
    }
}
