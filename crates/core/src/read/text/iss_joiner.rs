//! Joins a puzzle of Interactive Sudoku Solver (ISS) that has one item on each line into a single line.

use crate::read::import::iss;
use crate::read::input::lines::{HeldLine, LONGEST_LINE, Line};
use crate::read::input::normalise::normalise;
use crate::read::problem::InputError;
use crate::read::text::prose::comment;

/// A line of this many givens and nothing else may be a whole puzzle.
const FEWEST_GIVENS: usize = 17;

#[derive(Default)]
pub(crate) struct IssJoiner {
    text: String,
    first_line: u64,
    lines: usize,
}

pub(crate) enum Joined {
    /// The line was added to the puzzle.
    Taken,
    /// The line is not an item, and does not end a puzzle.
    Passed,
    /// The line ends this joined puzzle, and has itself still to be read.
    Puzzle(HeldLine),
}

fn is_givens(text: &str) -> bool {
    text.starts_with(".~") && text.matches('~').count() >= FEWEST_GIVENS
}

impl IssJoiner {
    #[inline]
    pub(crate) fn is_open(&self) -> bool {
        self.lines > 0
    }

    pub(crate) fn watch(&mut self, line: Line<'_>) -> Result<Joined, InputError> {
        if self.lines == 0 && !matches!(line.text.trim_ascii_start(), [b'.', b'A'..=b'Z' | b'~', ..]) {
            return Ok(Joined::Passed);
        }
        let text = normalise(line.text);
        let text = text.trim();
        // A line of several items is a puzzle, unless single items have come before it.
        let is_single = text.matches('.').count() == 1 && !text.contains([',', ';', '\t']);
        let is_taken = match self.lines {
            0 => is_single && iss::is_text(text),
            _ if text.is_empty() || comment(text).is_some() => return Ok(Joined::Passed),
            _ if text.starts_with(".Shape~") && self.text.contains(".Shape~") => false,
            1 if !is_single && !text.starts_with('~') || is_givens(text) && is_givens(&self.text) => false,
            _ => iss::is_text(text) || text.starts_with('~') || is_named_item(text),
        };
        if !is_taken {
            return Ok(self.finish().map_or(Joined::Passed, Joined::Puzzle));
        }
        if self.lines == 0 {
            self.first_line = line.number;
        }
        self.text += text;
        self.lines += 1;
        if self.text.len() > LONGEST_LINE {
            return Err(InputError::new("the ISS items are longer than the limit of 1 MiB").on_line(self.first_line));
        }
        Ok(Joined::Taken)
    }

    pub(crate) fn finish(&mut self) -> Option<HeldLine> {
        let Self { text, first_line: number, lines } = std::mem::take(self);
        let line = Line { text: text.as_bytes(), number, is_complete: true, ending_before: b"\n" };
        (lines > 0).then(|| HeldLine::new(line))
    }
}

/// Whether a line looks like an item. An unknown item must make its puzzle invalid, rather than end it early.
fn is_named_item(text: &str) -> bool {
    text.strip_prefix('.')
        .is_some_and(|name| name.starts_with(char::is_alphabetic) && name.contains(char::is_lowercase))
}
