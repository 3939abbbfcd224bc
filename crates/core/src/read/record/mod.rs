//! The public [`Record`]: one puzzle with its label, its claimed solution and its place in the input.
//!
//! Internally, records are kept many at a time in a `block`, and are copied out only for the public interface.

pub(crate) mod block;
pub(crate) mod board_spec;
pub(crate) mod claim;
pub(crate) mod context;
mod fields;
mod moves;
pub(crate) mod rules;

use crate::grid::{Error, Grid, Puzzle, PuzzleRef, Rules, Source};
use crate::read::cells::Cells;
use crate::read::cells::field::read_word;
use crate::read::cells::marks::PlayerMarks;
use crate::read::cells::symbols::read_clean;
use crate::read::problem::{InputError, Problem, ProblemKind};
use crate::read::record::block::RecordRef;
use crate::read::record::claim::ClaimedSolution;
use std::str::FromStr;
use std::sync::Arc;

/// A puzzle as a [`Reader`](crate::Reader) found it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record {
    puzzle: Puzzle,
    claim: Option<Puzzle>,
    label: String,
    /// The field `label`, which `convert` writes.
    label_field: Option<String>,
    /// The title, the author and the rules in prose, from the record's fields.
    texts: Option<Box<Source>>,
    marks: Result<Option<Box<PlayerMarks>>, Error>,
    input: Arc<str>,
    line: u64,
}

/// Attaches a source to a puzzle. `None` for pencilmarks, which cannot hold one, and for a source that is too large.
fn with_source(puzzle: PuzzleRef<'_>, source: Source) -> Option<Puzzle> {
    if matches!(puzzle, PuzzleRef::Pencilmarks(_)) {
        return None;
    }
    let rules = Rules::clone(puzzle.rules()).with_source(source).ok()?;
    Some(Puzzle::of(PuzzleRef::General(&puzzle.under(rules))))
}

impl Record {
    pub(crate) fn from_block(record: RecordRef<'_>) -> Result<Self, Problem> {
        let puzzle =
            record.puzzle().map_err(|error| Problem::new(ProblemKind::Record, &record.block.input, error.clone()))?;
        let claimed = record
            .claim()
            .and_then(ClaimedSolution::digits)
            .filter(|digits| digits.len() == puzzle.rules().cell_count());
        let claim = claimed.map(|digits| puzzle.with_digits(digits, Puzzle::of));
        let label = String::from_utf8_lossy(record.original().label).into_owned();
        // A record that was written from a picture must read back as the same puzzle, with the player's entries.
        let picture_details = if puzzle.is_from_picture() { None } else { record.picture_details().ok().flatten() };
        let game = picture_details.and_then(|picture_details| {
            with_source(puzzle, Source { picture_details: Some(picture_details), ..record.source() })
        });
        let mut puzzle = game.unwrap_or_else(|| Puzzle::of(puzzle));
        puzzle.has_unread_text = record.may_state_rule();
        let texts = if record.has_texts() { Some(Box::new(record.source())) } else { None };
        let label_field = if record.has_unread_text() { record.field("label") } else { None };
        Ok(Self {
            puzzle,
            claim,
            label,
            label_field,
            texts,
            marks: record.marks().map(|marks| marks.map(Box::new)).map_err(|error| Error(error.cause)),
            input: Arc::clone(&record.block.input),
            line: record.line(),
        })
    }

    /// The puzzle.
    pub fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    /// The puzzle for display. If it has no title or prose of its own, it gets those in the record's fields.
    pub(crate) fn puzzle_with_source(&self) -> Puzzle {
        let own = self.puzzle.as_ref();
        let texts = if own.source().is_none() { self.texts.as_deref() } else { None };
        let mut puzzle = texts.and_then(|texts| with_source(own, texts.clone())).unwrap_or_else(|| self.puzzle.clone());
        puzzle.has_unread_text = self.puzzle.has_unread_text;
        puzzle
    }

    /// A player's candidates. If they cannot be read, only the commands that need them fail.
    pub(crate) fn marks(&self) -> Result<Option<&PlayerMarks>, Error> {
        self.marks.as_ref().map(Option::as_deref).map_err(Error::clone)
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

    /// The label to print with the puzzle, from text or from a field.
    pub(crate) fn shown_label(&self) -> &str {
        self.label_field.as_deref().unwrap_or(&self.label)
    }

    /// The line on which the puzzle starts, counted from 1. It is 0 for a picture.
    pub fn line(&self) -> u64 {
        self.line
    }

    /// Makes a problem that points at this record's input and line.
    pub(crate) fn problem(&self, cause: impl std::fmt::Display) -> Problem {
        Problem::new(ProblemKind::Record, &self.input, InputError::new(cause.to_string()).on_line(self.line))
    }
}

/// Makes a problem for an input that has no name.
pub(crate) fn unnamed(error: InputError) -> Problem {
    Problem::new(ProblemKind::Record, &"".into(), error)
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
            Ok(_) => Err(unnamed(InputError::new("pencilmarks, where a grid was expected"))),
            Err(error) => Err(unnamed(error.on_line(1))),
        }
    }
}
