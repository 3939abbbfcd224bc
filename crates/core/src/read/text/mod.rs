//! Reads plain text: puzzles on one line or in rows, among titles, comments, counts and statistics.
//!
//! `classify` says what each line is by itself, and `assemble` collects rows into grids. This file decides what a line
//! means given the lines before it.

pub(crate) mod assemble;
pub(crate) mod classify;
pub(crate) mod grid_rows;
pub(crate) mod iss_joiner;
pub(crate) mod literals;
pub(crate) mod one_line;
pub(crate) mod overlap_buffer;
pub(crate) mod parts_buffer;
pub(crate) mod prompt;
pub(crate) mod prose;
pub(crate) mod refusal;
pub(crate) mod row;
pub(crate) mod spaces;

use crate::read::cells::array;
use crate::read::cells::cell_rows::CellRows;
use crate::read::cells::field::read_field;
use crate::read::cells::names::is_named;
use crate::read::cells::raw_grid::{BLANK, code_of, fit};
use crate::read::cells::symbols::{GridSize, count_symbols, is_clean, words};
use crate::read::input::lines::Line;
use crate::read::input::normalise::normalise;
use crate::read::problem::{InputError, ProblemKind, counted};
use crate::read::record::block::{Block, Original};
use crate::read::record::claim::without_thoughts;
use crate::read::record::rules::StatedRules;
use crate::read::text::assemble::GridAssembler;
use crate::read::text::classify::{FormatSwitch, LineKind, classify};
use crate::read::text::parts_buffer::{is_stray_map, refuse_stray_part};
use crate::read::text::refusal::why_no_puzzle;
use crate::read::text::row::{Break, Row};
use crate::read::text::spaces::with_lost_spaces;

/// This many consecutive lines of cells are reported as a grid, even if their width is not the input's.
const FEWEST_ODD_ROWS: usize = 3;

/// What may follow `[State]` in an `.sdk` file.
const SAVED_SECTIONS: [&str; 5] = ["pencilmarks", "candidates", "colours", "colors", "solution"];

#[derive(Default)]
pub(crate) struct PlainText {
    grid: GridAssembler,
    /// The last record was on one line, so the next line is most likely meant as a record too.
    pub(crate) after_one_line: bool,
    /// The puzzle count that an online judge's input starts with, and its line.
    promised: Option<(usize, u64)>,
    /// The title just before the first record, without its numbers. Lines like it are headings.
    heading_shape: String,
    has_puzzle_section: bool,
    /// In an `.sdk` file, how many rows of the player's saved progress are still to be skipped.
    saved_rows: Option<usize>,
    /// For consecutive lines that look like rows of another size, the first one's line and their number.
    odd_rows: (u64, usize),
    /// The last line was part of an array, and this line may be code that rearranges it.
    after_value: bool,
    /// The record count when a stray part of a jigsaw or a killer last made a record invalid.
    last_stray_part: Option<usize>,
    /// The current line of a file of answers is inside a model's `<think>` tags.
    is_thinking: bool,
    pub(crate) has_text: bool,
}

impl PlainText {
    /// The fast path, for up to `room` lines of 81 digits and dots. Returns the bytes and lines taken.
    #[inline]
    pub(crate) fn take_clean_lines(
        &mut self,
        bytes: &[u8],
        line: u64,
        room: usize,
        block: &mut Block,
    ) -> (usize, usize) {
        let is_bare = self.saved_rows.is_none() && !self.is_thinking && !block.context.is_under_text;
        if !self.expects_line() || block.context.size != Some(GridSize::CLASSIC) || !is_bare {
            return (0, 0);
        }
        let ending: &[u8] = if bytes.get(81) == Some(&b'\r') { b"\r\n" } else { b"\n" };
        let stride = 81 + ending.len();
        let is_fit = |text: &&[u8]| {
            text.first_chunk().is_some_and(is_clean) && (text[81], text[stride - 1]) == (ending[0], b'\n')
        };
        let taken = bytes.chunks_exact(stride).take(room).take_while(is_fit).count();
        block.push_clean_lines(line, &bytes[..taken * stride], stride);
        (taken * stride, taken)
    }

    /// Reads one line, or returns the format that it should go to instead.
    #[inline]
    pub(crate) fn feed(&mut self, line: Line<'_>, block: &mut Block) -> Result<Option<FormatSwitch>, InputError> {
        let size = block.context.known_size().unwrap_or_default();
        if size != self.grid.size {
            self.grid.close(block);
            self.grid.size = size;
        }
        let mut text = normalise(line.text);
        if block.context.is_for_answers && (self.is_thinking || text.to_ascii_lowercase().contains("think")) {
            let kept = without_thoughts(&text, &mut self.is_thinking);
            if kept != text {
                text = kept.trim().replace(['<', '[', '{'], " ").into();
            }
        }
        let text = prose::without_code_tags(&text);
        let padded = self.with_lost_tabs(text);
        let is_padded = padded.is_some();
        let padded = padded.or_else(|| with_lost_spaces(text));
        let text = padded.as_deref().unwrap_or(text);
        let kind = classify(line, text, size, &block.context)?;
        self.has_text |= !matches!(kind, LineKind::Gap | LineKind::Fence | LineKind::FormatSwitch(FormatSwitch::End))
            && !text.trim().is_empty();
        let number = line.number;
        let odd_rows = std::mem::take(&mut self.odd_rows);
        let after_value =
            std::mem::replace(&mut self.after_value, matches!(kind, LineKind::FormatSwitch(FormatSwitch::Json(_))));
        match kind {
            LineKind::Prose if after_value && text.contains('=') && array::is_rearranged(text, text) => {
                block.refuse_last(InputError::new(array::REARRANGED));
            }
            LineKind::FormatSwitch(switch) => {
                self.grid.close(block);
                return Ok(Some(switch));
            }
            _ if !line.is_complete => {
                self.grid.close(block);
                return Err(InputError::new("the line is longer than the limit of 1 MiB").on_line(number));
            }
            _ if self.is_saved_progress(&kind, block) => block.has_loose_text = true,
            LineKind::Gap | LineKind::Divider => {
                self.odd_rows = odd_rows;
                let (kind, text) =
                    if matches!(kind, LineKind::Gap) { (Break::Gap, "") } else { (Break::Divider, text) };
                self.grid.add_break(kind, text, block);
            }
            LineKind::Comment(comment) => block.warn_of_comment(number, comment),
            LineKind::Fence | LineKind::Bookkeeping => {
                block.has_loose_text |= matches!(kind, LineKind::Bookkeeping);
                self.grid.close(block);
            }
            LineKind::Record(record) if !block.context.is_for_answers && is_stray_map(&record.cells) => {
                self.grid.close(block);
                refuse_stray_part(number, block);
            }
            LineKind::Record(record) => {
                self.grid.close(block);
                self.after_one_line = true;
                record.push(text, number, block);
            }
            LineKind::StrayPart => {
                self.grid.close(block);
                if self.last_stray_part != Some(block.total()) {
                    refuse_stray_part(number, block);
                    self.last_stray_part = Some(block.total());
                }
            }
            LineKind::Refused(error) => {
                self.grid.close(block);
                block.refuse(number, error, text.as_bytes());
            }
            LineKind::Row(mut row) if row.is_whole || !(self.expects_line() || self.may_be_count(text, block)) => {
                if row.is_whole && !row.is_ambiguous {
                    (block.context.size, self.after_one_line) = (Some(size), false);
                }
                row.is_padded = is_padded;
                self.grid.add_row(row, text, block);
            }
            // Inside a grid, even a few cells are taken for a damaged row.
            LineKind::Prose if self.grid.lacks_rows() && words(text).all(|word| count_symbols(word) == word.len()) => {
                self.grid.add_row(Row::of_part(text, text, number, size), text, block);
            }
            LineKind::Row(_) | LineKind::Prose | LineKind::Section(_) => self.read_prose(text, number, odd_rows, block),
        }
        Ok(None)
    }

    /// Called when the input turns out to be a table. A few pending rows may be its title and header, and are left to
    /// it. More than that are closed as a grid.
    pub(crate) fn yield_to_table(&mut self, block: &mut Block) {
        if self.grid.len() > FEWEST_ODD_ROWS {
            self.grid.close(block);
        }
    }

    /// Adds a puzzle whose rows were held by the overlap buffer, under any heading that came before them.
    pub(crate) fn add_cell_rows(
        &mut self,
        line: u64,
        rows: &str,
        cell_rows: Result<CellRows, InputError>,
        stated: &StatedRules,
        block: &mut Block,
    ) {
        let (heading, after_gap) = self.grid.take_preamble(block);
        let text = if heading.is_empty() { rows.to_owned() } else { format!("{heading}\n{rows}") };
        let (text, label) = (text.as_bytes(), heading.trim().as_bytes());
        let original = Original { text, label, after_gap, ..Original::default() };
        block.push_cell_rows(line, cell_rows, stated, (original, text.len() - rows.len()));
        (self.after_one_line, self.odd_rows) = (false, (0, 0));
    }

    /// Adds a jigsaw or a killer whose lines were held by the parts buffer.
    pub(crate) fn add_parts(&mut self, line: u64, text: &str, block: &mut Block) {
        let (heading, after_gap) = self.grid.take_preamble(block);
        let cells = read_field(text).map_err(|error| error.over_lines(line, line + text.matches('\n').count() as u64));
        let (text, label, all) = (text.as_bytes(), heading.trim().as_bytes(), 0..text.len());
        let original = Original { text, label, after_gap, slots: std::slice::from_ref(&all), ..Original::default() };
        block.push(line, cells).original(original);
        self.after_one_line = false;
    }

    /// Restores the trailing tabs of a row that was pasted from a spreadsheet, if an editor has trimmed them.
    #[inline]
    fn with_lost_tabs(&self, text: &str) -> Option<String> {
        let (size, is_expected) = (self.grid.size.rows, self.grid.lacks_trimmed_row(text.is_empty()));
        if text.len() >= 3 * size || !(is_expected || text.as_bytes().contains(&b'\t')) {
            return None;
        }
        let is_cell =
            |cell: &str| cell.is_empty() || code_of(cell).is_some_and(|code| code != BLANK && fit(&[code], size, None));
        let has_empty_cell = (text.starts_with('\t') || text.contains("\t\t")) && !text.ends_with('\t');
        let lost = (size - 1).saturating_sub(text.matches('\t').count());
        (lost > 0 && (has_empty_cell || is_expected) && text.split('\t').all(is_cell))
            .then(|| text.to_owned() + &"\t".repeat(lost))
    }

    /// Follows the sections of an `.sdk` file. Returns whether the line is their name, or holds a player's progress.
    #[inline]
    fn is_saved_progress(&mut self, kind: &LineKind<'_>, block: &mut Block) -> bool {
        self.saved_rows = match (kind, self.saved_rows) {
            (LineKind::Section(name), _) if name.eq_ignore_ascii_case("puzzle") => None,
            (LineKind::Section(name), _) if self.has_puzzle_section && name.eq_ignore_ascii_case("state") => Some(9),
            (LineKind::Section(name), Some(_)) if is_named(name.as_bytes(), &SAVED_SECTIONS) => Some(9),
            (LineKind::Row(_), Some(rows @ 1..)) => Some(rows - 1),
            (LineKind::Record(_), Some(9)) => Some(0),
            (LineKind::Row(_) | LineKind::Record(_) | LineKind::Refused(_) | LineKind::Section(_), Some(_)) => {
                self.saved_rows = None;
                return false;
            }
            (_, saved) => return saved.is_some(),
        };
        self.has_puzzle_section = true;
        self.grid.close(block);
        true
    }

    #[inline]
    fn expects_line(&self) -> bool {
        self.after_one_line && self.grid.is_idle()
    }

    fn may_be_count(&self, text: &str, block: &Block) -> bool {
        block.total() == 0 && self.grid.is_idle() && self.promised.is_none() && prose::count(text.trim()).is_some()
    }

    /// Reads a line that is neither a puzzle nor a row.
    fn read_prose(&mut self, text: &str, line: u64, (first_odd_row, odd_rows): (u64, usize), block: &mut Block) {
        let (trimmed, size) = (text.trim(), self.grid.size);
        let shape = prose::shape(trimmed);
        let is_heading = !shape.is_empty() && shape == self.heading_shape;
        if self.may_be_count(text, block) {
            self.promised = prose::count(trimmed).map(|count| (count, line));
        } else if self.expects_line() && !is_heading {
            block.refuse(line, why_no_puzzle(text, size), text.as_bytes());
        } else {
            if block.total() == 0 && self.grid.is_idle() {
                self.heading_shape = shape;
            } else if prose::count(trimmed).is_some() {
                // The grids are numbered, so the first number was not a count.
                self.promised = None;
            }
            self.grid.add_heading(text, block);
            let is_classic_row =
                !size.is_classic && Row::read(text, line, GridSize::CLASSIC).is_some_and(|it| it.is_whole);
            let width = match prose::width_as_row(trimmed) {
                Some(width) => width,
                None if is_classic_row => 9,
                None => return,
            };
            let first = if odd_rows == 0 { line } else { first_odd_row };
            self.odd_rows = (first, (odd_rows + 1) % width);
            if odd_rows + 1 == FEWEST_ODD_ROWS {
                let mut cause =
                    format!("rows of {}, where a {1}x{1} puzzle was expected", counted(width, "cell"), size.rows);
                if width <= 9 && trimmed.contains(char::is_uppercase) {
                    cause += "; for a puzzle in letters, use --input-symbols letters";
                }
                block.refuse(first, InputError::new(cause), b"");
            }
        }
    }

    pub(crate) fn finish(&mut self, block: &mut Block) -> Result<(), InputError> {
        self.grid.close(block);
        match (self.promised, block.total()) {
            (None | Some((1.., _)), 0) if self.has_text => return Err(InputError::new("it has text but no puzzle")),
            // The number was the size of the one grid.
            (Some((size, _)), 1) if size == self.grid.size.rows => {}
            (Some((promised, line)), records @ 1..) if promised != records => {
                let cause = format!("the count says {promised}, but the input has {}", counted(records, "puzzle"));
                block.report(ProblemKind::Warning, InputError::new(cause).on_line(line));
            }
            _ => {}
        }
        Ok(())
    }
}
