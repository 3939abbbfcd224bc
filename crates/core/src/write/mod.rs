//! Writes answers in every output format.
//!
//! An [`Answer`] says what was found for one record, whatever the format. `fields` lists its fields by name, for JSON
//! and tables. `format` says what each format can hold. [`Writer`] passes an answer to the file of its format.

mod answer;
mod csv;
mod drawing;
mod fields;
mod format;
mod fpuzzles;
mod grid;
mod header;
mod help;
mod json;
mod line;
mod macros;
mod opensudoku;
mod pretty;
mod record_fields;
mod restate;
mod rules;
mod same;
mod step_drawing;
mod step_json;
mod steps;
mod trace;

pub use answer::Status;
pub use format::Format;

pub(crate) use answer::{Answer, AnswerShape, Changes, Detail, Place, Score};
pub(crate) use header::{EarlierResults, Header};
pub(crate) use line::write_solution_lines;
pub(crate) use restate::restated_columns;
pub(crate) use step_json::digit_lists;
pub(crate) use steps::{ExplanationAnswer, HintAnswer, StepKeys};
pub(crate) use trace::TraceWriter;

use crate::grid::{PuzzleRef, Source};
use crate::read::{InputError, RecordRef};
use macros::put;

pub(crate) struct Writer<'a> {
    format: Format,
    shape: AnswerShape,
    colour: bool,
    table: csv::TableWriter<'a>,
}

impl<'a> Writer<'a> {
    pub(crate) fn new(format: Format, shape: AnswerShape, colour: bool, header: &'a Header) -> Self {
        Self {
            format,
            shape,
            colour,
            table: csv::TableWriter::new(header, if format == Format::Tsv { b'\t' } else { b',' }),
        }
    }

    /// Writes one answer. An error means that the format could not hold part of the record; the rest is still written.
    #[inline]
    pub(crate) fn write(
        &mut self,
        out: &mut Vec<u8>,
        record: RecordRef<'_>,
        answer: &Answer<'_>,
        place: Place,
    ) -> Result<(), InputError> {
        match (&answer.detail, record.puzzle()) {
            (Detail::Solution(digits), Ok(puzzle)) if self.shape.has_cells() => {
                puzzle.with_digits(digits, |cells| self.write_cells(out, record, answer, Some(cells), place))
            }
            (Detail::Puzzle(cells, _), _) => self.write_cells(out, record, answer, Some(*cells), place),
            (Detail::Unchanged, puzzle) => self.write_cells(out, record, answer, puzzle.ok(), place),
            _ => self.write_cells(out, record, answer, None, place),
        }
    }

    /// Writes one answer. If the result is a grid, such as a solution or a new puzzle, `cells` is that grid.
    #[inline]
    fn write_cells(
        &mut self,
        out: &mut Vec<u8>,
        record: RecordRef<'_>,
        answer: &Answer<'_>,
        cells: Option<PuzzleRef<'_>>,
        place: Place,
    ) -> Result<(), InputError> {
        if self.wants_empty_line(record, place) {
            out.push(b'\n');
        }
        json::start_item(out, self.format, place);
        let earlier = self.table.header.earlier;
        match (self.format, cells) {
            (Format::Json | Format::JsonArray, _) => json::write(out, record, answer, cells, self.shape, earlier),
            (Format::Csv | Format::Tsv, _) => return self.table.write(out, record, answer, cells, self.shape, place),
            (Format::Pretty, _) => pretty::write(out, record, answer, cells, self.colour),
            (Format::OpenSudoku, _) => opensudoku::write(out, cells.ok_or(answer.status)),
            (Format::Same, _) if self.shape.has_cells() => {
                same::write(out, record, answer, cells, place, &mut self.table)
            }
            (_, None) | (Format::Svg | Format::Pdf, _) => line::write_words(out, record, answer),
            (Format::FPuzzles | Format::SudokuPad, Some(cells)) => {
                let mut source = record.source();
                // The setter's solution, text and drawings may not fit a puzzle that we have changed.
                if record.puzzle().is_ok_and(|own| own.digits() != cells.digits() || own.rules() != cells.rules()) {
                    source = Source { title: source.title, author: source.author, ..Source::default() };
                } else if source.needs_test {
                    return self.write_link(out, record.with_source().unwrap_or(cells), &source);
                }
                return self.write_link(out, cells, &source);
            }
            (Format::Grid, Some(cells)) if grid::shows_rules(cells) => grid::write(out, cells, " "),
            (_, Some(puzzle)) if self.shape == AnswerShape::Puzzle && !puzzle.rules().fits_line() => {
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

    fn write_link(&self, out: &mut Vec<u8>, puzzle: PuzzleRef<'_>, source: &Source) -> Result<(), InputError> {
        let payload = fpuzzles::payload(puzzle, source).ok_or_else(|| InputError::new(fpuzzles::TOO_LARGE))?;
        let address =
            if self.format == Format::SudokuPad { "sudokupad.app/fpuzzles" } else { "www.f-puzzles.com/?load=" };
        put!(out, "https://{address}{payload}\n");
        Ok(())
    }

    fn wants_empty_line(&self, record: RecordRef<'_>, place: Place) -> bool {
        let separates_puzzles = self.shape == AnswerShape::Solutions && place != Place::SamePuzzle;
        place != Place::StartOfOutput
            && match self.format {
                Format::Csv | Format::Tsv | Format::Json | Format::JsonArray | Format::OpenSudoku => false,
                Format::Pretty => true,
                _ if matches!(self.shape, AnswerShape::Steps | AnswerShape::Hints) => true,
                Format::Grid | Format::Sdk => self.shape.has_cells(),
                Format::Same => separates_puzzles || (self.shape.has_cells() && same::wants_empty_line(record, place)),
                _ => separates_puzzles,
            }
    }
}
