//! Writing answers, one file for each format.

mod answer;
mod csv;
mod drawing;
mod fpuzzles;
mod grid;
mod header;
mod json;
mod line;
mod opensudoku;
mod pretty;
mod rules;
mod same;
mod step_drawing;
mod step_json;
mod steps;
mod trace;

pub use answer::Status;

pub(crate) use answer::{Answer, Detail, Shape};
pub(crate) use header::{EarlierResults, Header};
pub(crate) use line::write_solution_lines;
pub(crate) use steps::{Advice, Lesson};
pub(crate) use trace::TraceWriter;

use crate::grid::{Notation, PuzzleRef, Symbols};
use crate::read::{Flaw, RecordRef};

/// The form of the output.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Format {
    /// One line for each record.
    #[default]
    Line,
    /// Rows of symbols with spaces between.
    Grid,
    /// A drawing, with the givens marked, and help with any failure.
    Pretty,
    /// The layout that the puzzle came in.
    Same,
    /// The input's columns, and `result_` columns after them.
    Csv,
    /// The same, with tabs for commas.
    Tsv,
    /// JSON Lines: the input's keys, and `result` after them.
    Json,
    /// Rows of symbols with nothing between.
    Sdk,
    /// One line with `0` for a blank.
    Sdm,
    /// The XML of OpenSudoku.
    OpenSudoku,
    /// One line of 729 symbols.
    Pencilmarks,
    /// A link of f-puzzles, with the rules.
    FPuzzles,
}

impl Format {
    /// Whether it carries through anything of a record but its cells.
    pub(crate) fn needs_originals(self) -> bool {
        matches!(self, Self::Same | Self::Csv | Self::Tsv | Self::Json)
    }

    /// Whether a new puzzle takes the place of the old in its record, with no room for rules beside it.
    pub(crate) fn has_fields_in_place(self) -> bool {
        matches!(self, Self::Same | Self::Csv | Self::Tsv)
    }

    /// Whether a record that fails has its puzzle beside the word.
    pub(crate) fn keeps_failed_puzzles(self, shape: Shape) -> bool {
        self == Self::Json || (matches!(self, Self::Csv | Self::Tsv) && shape != Shape::Puzzle)
    }

    /// Whether it has room for help with a failure.
    pub(crate) fn shows_help(self) -> bool {
        matches!(self, Self::Pretty | Self::Json)
    }

    /// Why it cannot hold the puzzle, if it cannot.
    pub(crate) fn objection(self, puzzle: PuzzleRef<'_>) -> Option<&'static str> {
        match (self, puzzle) {
            (Self::Sdk | Self::Sdm | Self::OpenSudoku, PuzzleRef::Pencilmarks(_)) => {
                Some("this format cannot hold pencilmarks")
            }
            (Self::FPuzzles, _) => fpuzzles::link(puzzle).is_none().then_some(fpuzzles::TOO_LARGE),
            (_, PuzzleRef::General(_)) => self.objection_to(puzzle.notation(), puzzle.rules().fits_line()),
            _ => None,
        }
    }

    /// The same for givens in this notation. They are `plain` if their number of cells tells all their rules.
    pub(crate) fn objection_to(self, notation: Notation, is_plain: bool) -> Option<&'static str> {
        match self {
            Self::OpenSudoku | Self::Pencilmarks if !is_plain || notation != Notation::CLASSIC => {
                Some("this format is for classic 9x9 puzzles only")
            }
            Self::Sdk | Self::Sdm if !is_plain => {
                Some("this format is for grids with the usual boxes and no further rule")
            }
            Self::Sdm if notation.symbols == Symbols::Hex => {
                Some("this format has 0 for a blank, which in hex is a digit")
            }
            _ => None,
        }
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
        Self {
            format,
            shape,
            colour,
            table: csv::TableWriter::new(header, if format == Format::Tsv { b'\t' } else { b',' }),
        }
    }

    /// An error tells of something in the record that the format could not carry. The rest is written.
    #[inline]
    pub(crate) fn write(
        &mut self,
        out: &mut Vec<u8>,
        record: RecordRef<'_>,
        answer: &Answer<'_>,
        place: Place,
    ) -> Result<(), Flaw> {
        match (&answer.detail, record.puzzle()) {
            (Detail::Solution(digits), Ok(puzzle)) if self.shape.has_cells() => {
                puzzle.with_digits(digits, |cells| self.write_cells(out, record, answer, Some(cells), place))
            }
            (Detail::Puzzle(cells, _), _) => self.write_cells(out, record, answer, Some(*cells), place),
            (Detail::Unchanged, puzzle) => self.write_cells(out, record, answer, puzzle.ok(), place),
            _ => self.write_cells(out, record, answer, None, place),
        }
    }

    /// `cells` is the grid that is the record's result, where the result is a grid.
    #[inline]
    fn write_cells(
        &mut self,
        out: &mut Vec<u8>,
        record: RecordRef<'_>,
        answer: &Answer<'_>,
        cells: Option<PuzzleRef<'_>>,
        place: Place,
    ) -> Result<(), Flaw> {
        if self.wants_empty_line(record, place) {
            out.push(b'\n');
        }
        let earlier = self.table.header.earlier;
        match (self.format, cells) {
            (Format::Json, _) => json::write(out, record, answer, cells, self.shape, earlier),
            (Format::Csv | Format::Tsv, _) => return self.table.write(out, record, answer, cells, self.shape, place),
            (Format::Pretty, _) => pretty::write(out, record, answer, cells, self.colour),
            (Format::OpenSudoku, _) => opensudoku::write(out, cells.ok_or(answer.status)),
            (Format::Same, _) if self.shape.has_cells() => {
                same::write(out, record, answer, cells, place, &mut self.table)
            }
            (_, None) => line::write_words(out, record, answer),
            (Format::FPuzzles, Some(cells)) => {
                put!(out, "{}\n", fpuzzles::link(cells).ok_or_else(|| Flaw::new(fpuzzles::TOO_LARGE))?)
            }
            (_, Some(puzzle)) if self.shape == Shape::Puzzle && !puzzle.rules().fits_line() => {
                json::write(out, record, answer, cells, self.shape, earlier);
            }
            (Format::Line | Format::Same, Some(cells)) => line::write(out, cells, b'.'),
            (Format::Sdm, Some(cells @ PuzzleRef::General(_))) => {
                put!(out, "{}\n", cells.to_string().replace('.', "0"))
            }
            (Format::Sdm, Some(cells)) => line::write(out, cells, b'0'),
            (Format::Pencilmarks, Some(cells)) => line::write_pencilmarks(out, cells),
            (Format::Grid, Some(cells)) => grid::write(out, cells, " "),
            (Format::Sdk, Some(cells)) => grid::write(out, cells, ""),
        }
        Ok(())
    }

    fn wants_empty_line(&self, record: RecordRef<'_>, place: Place) -> bool {
        let parts_puzzles = self.shape == Shape::Solutions && place != Place::SamePuzzle;
        place != Place::StartOfOutput
            && match self.format {
                Format::Csv | Format::Tsv | Format::Json | Format::OpenSudoku => false,
                Format::Pretty => true,
                _ if matches!(self.shape, Shape::Steps | Shape::Hints) => true,
                Format::Grid | Format::Sdk => self.shape.has_cells(),
                Format::Line | Format::Sdm | Format::Pencilmarks | Format::FPuzzles => parts_puzzles,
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
