//! Errors and warnings about an input, with the line and column that they refer to.

use crate::grid::Error;
use std::fmt;
use std::num::NonZero;
use std::sync::Arc;

/// How much a [`Problem`] affects.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ProblemKind {
    /// One record, which keeps its place. The others are unharmed.
    Record,
    /// The rest of one input, or a part of it that belongs to no record. The other inputs are unharmed.
    Input,
    /// Nothing failed, but the user may not have got what they meant.
    Warning,
}

/// Something wrong, with its place. It prints as `puzzles.txt: line 3, column 12: cause`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Problem {
    kind: ProblemKind,
    input: Arc<str>,
    pub(super) error: InputError,
}

impl Problem {
    pub(crate) fn new(kind: ProblemKind, input: &Arc<str>, error: InputError) -> Self {
        Self { kind, input: Arc::clone(input), error }
    }

    /// How much it affects.
    pub fn kind(&self) -> ProblemKind {
        self.kind
    }

    /// The line, counted from 1, where there is one to name.
    pub fn line(&self) -> Option<u64> {
        self.error.line
    }

    /// The character within the line, counted from 1, where there is one to name.
    pub fn column(&self) -> Option<usize> {
        self.error.column
    }

    /// What is wrong, without the place.
    pub fn cause(&self) -> &str {
        &self.error.cause
    }
}

impl fmt::Display for Problem {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if !self.input.is_empty() {
            // A file's name must not drive the terminal.
            for symbol in self.input.chars() {
                if symbol.is_control() { write!(f, "{}", symbol.escape_default()) } else { write!(f, "{symbol}") }?;
            }
            f.write_str(": ")?;
        }
        self.error.fmt(f)
    }
}

impl std::error::Error for Problem {}

/// What is wrong, and where in its input. A [`Problem`] adds the input's name and the severity.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct InputError {
    pub(crate) line: Option<u64>,
    pub(crate) column: Option<usize>,
    pub(crate) cause: String,
}

impl InputError {
    pub(crate) fn new(cause: impl Into<String>) -> Self {
        Self { line: None, column: None, cause: cause.into() }
    }

    pub(super) fn no_puzzle() -> Self {
        Self::new("there is no puzzle")
    }

    pub(super) fn second_puzzle(line: u64) -> Self {
        Self::new("a second puzzle, where one was expected").on_line(line)
    }

    /// For a record whose only readable grid is full. That grid is most likely the solution of a puzzle that we cannot
    /// read.
    pub(super) fn full_grid(field: &str, other: &str) -> Self {
        let advice = "if the full grid is the puzzle, choose it with --column";
        Self::new(format!(
            "{field} holds a full grid, and {other} may hold the puzzle in an unsupported form; {advice}"
        ))
    }

    /// Sets the line, unless a more precise one is already set. Line 0, which a picture's records have, means no line.
    pub(crate) fn on_line(self, line: u64) -> Self {
        Self { line: self.line.or(NonZero::new(line).map(NonZero::get)), ..self }
    }

    /// Adds the range of lines that are skipped, since some of them may hold other puzzles.
    pub(super) fn over_lines(self, first: u64, last: u64) -> Self {
        let cause =
            if last > first { format!("{} (lines {first} to {last} are skipped)", self.cause) } else { self.cause };
        Self { cause, ..self }.on_line(first)
    }

    /// Reports the unexpected character at byte `offset` of `text`.
    pub(crate) fn stray(text: &str, offset: usize) -> Self {
        let cause = match text[offset..].chars().next() {
            Some(char::REPLACEMENT_CHARACTER) | None => "stray byte that is not UTF-8".to_owned(),
            Some(stray) => format!("stray character {stray:?}"),
        };
        Self { column: Some(1), ..Self::new(cause) }.after(&text[..offset])
    }

    /// Shifts the column by the length of the text that comes before it in the line.
    pub(crate) fn after(self, before: &str) -> Self {
        Self { column: self.column.map(|column| column + before.chars().count()), ..self }
    }
}

impl From<Error> for InputError {
    fn from(refusal: Error) -> Self {
        Self::new(refusal.0)
    }
}

impl fmt::Display for InputError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (self.line, self.column) {
            (Some(line), Some(column)) => write!(f, "line {line}, column {column}: ")?,
            (Some(line), None) => write!(f, "line {line}: ")?,
            (None, _) => {}
        }
        f.write_str(&self.cause)
    }
}

/// A count with its noun: `1 row`, `2 rows`.
pub(super) fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

/// Quotes a user's text for a message, shortened and with control characters escaped.
pub(super) fn quoted(text: &str) -> String {
    const LONGEST: usize = 30;
    let start: String = text.trim().chars().take(LONGEST).collect();
    format!("{start:?}{}", if start.len() < text.trim().len() { "..." } else { "" })
}
