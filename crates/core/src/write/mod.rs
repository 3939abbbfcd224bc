//! Writing answers, one file for each format.

mod answer;
mod csv;
mod grid;
mod json;
mod line;
mod opensudoku;
mod pretty;
mod same;
mod trace;

pub use answer::Status;

pub(crate) use answer::{Answer, Detail, Shape};
pub(crate) use csv::Header;
pub(crate) use line::write_solution_line;
pub(crate) use trace::{TraceTotals, TraceWriter};

use crate::grid::PuzzleRef;
use crate::read::{Flaw, RecordRef};

/// The form of the output.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Format {
    /// One line for each record.
    #[default]
    Line,
    /// Nine rows of symbols with spaces between.
    Grid,
    /// A drawing, with the givens marked, and help with any failure.
    Pretty,
    /// The layout that the puzzle came in.
    Same,
    /// The input's columns, and `result_` columns after them.
    Csv,
    /// JSON Lines: the input's keys, and `result` after them.
    Json,
    /// Nine rows of nine symbols.
    Sdk,
    /// One line with `0` for a blank.
    Sdm,
    /// The XML of OpenSudoku.
    OpenSudoku,
    /// One line of 729 symbols.
    Pencilmarks,
}

impl Format {
    /// Whether it carries through anything of a record but its cells.
    pub(crate) fn needs_originals(self) -> bool {
        matches!(self, Self::Same | Self::Csv | Self::Json)
    }

    /// Whether it has room for help with a failure.
    pub(crate) fn shows_help(self) -> bool {
        matches!(self, Self::Pretty | Self::Json)
    }

    pub(crate) fn can_hold(self, puzzle: PuzzleRef<'_>) -> bool {
        matches!(puzzle, PuzzleRef::Givens(_)) || !matches!(self, Self::Sdk | Self::Sdm | Self::OpenSudoku)
    }

    /// What stands before and after all the records.
    pub(crate) fn frame(self) -> [&'static str; 2] {
        if self == Self::OpenSudoku { opensudoku::FRAME } else { [""; 2] }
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

pub(crate) struct Writer<'a> {
    format: Format,
    shape: Shape,
    colour: bool,
    table: csv::TableWriter<'a>,
}

impl<'a> Writer<'a> {
    pub(crate) fn new(format: Format, shape: Shape, colour: bool, header: &'a Header) -> Self {
        Self { format, shape, colour, table: csv::TableWriter::new(header) }
    }

    /// An error tells of something in the record that the format could not carry. The rest is written.
    pub(crate) fn write(
        &mut self,
        out: &mut Vec<u8>,
        record: RecordRef<'_>,
        answer: &Answer<'_>,
        place: Place,
    ) -> Result<(), Flaw> {
        let cells = answer.cells(self.shape, record);
        if self.wants_empty_line(record, place) {
            out.push(b'\n');
        }
        match (self.format, cells) {
            (Format::Json, _) => json::write(out, record, answer, self.shape),
            (Format::Csv, _) => return self.table.write(out, record, answer, self.shape, place),
            (Format::Pretty, _) => pretty::write(out, record, answer, self.shape, self.colour),
            (Format::OpenSudoku, _) => opensudoku::write(out, cells.ok_or(answer.status)),
            (Format::Same, _) if self.shape.has_cells() => {
                same::write(out, record, answer, self.shape, place, &mut self.table)
            }
            (_, None) => line::write_word(out, answer),
            (Format::Line | Format::Same, Some(cells)) => line::write(out, cells, b'.'),
            (Format::Sdm, Some(cells)) => line::write(out, cells, b'0'),
            (Format::Pencilmarks, Some(cells)) => line::write(out, PuzzleRef::Pencilmarks(&cells.masks()), b'.'),
            (Format::Grid, Some(cells)) => grid::write(out, cells, " "),
            (Format::Sdk, Some(cells)) => grid::write(out, cells, ""),
        }
        Ok(())
    }

    fn wants_empty_line(&self, record: RecordRef<'_>, place: Place) -> bool {
        let parts_puzzles = self.shape == Shape::Solutions && place != Place::SamePuzzle;
        place != Place::StartOfOutput
            && match self.format {
                Format::Csv | Format::Json | Format::OpenSudoku => false,
                Format::Pretty => true,
                Format::Grid | Format::Sdk => self.shape.has_cells(),
                Format::Line | Format::Sdm | Format::Pencilmarks => parts_puzzles,
                Format::Same => parts_puzzles || (self.shape.has_cells() && same::wants_empty_line(record, place)),
            }
    }
}

/// Appends formatted text to a `Vec<u8>`, which cannot fail.
macro_rules! put {
    ($out:expr, $($format:tt)+) => {{
        let _ = std::io::Write::write_fmt($out, format_args!($($format)+));
    }};
}
use put;
