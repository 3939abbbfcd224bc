//! Assembles rows of plain text into grids, and finds the start of the next grid after a damaged one.
//!
//! Each row notes the *break* that follows it: nothing, a divider or an empty line. A grid is *regular* if its breaks
//! come after every row or only between bands, and such a grid is complete at its last row. Any other rows wait until
//! the lines after them show where a grid ends, so that a lost or doubled row spoils only one record.

use crate::read::cells::likeness::hides_puzzle;
use crate::read::cells::symbols::GridSize;
use crate::read::problem::{InputError, counted};
use crate::read::record::block::{Block, Original};
use crate::read::record::context::InputFormat;
use crate::read::text::grid_rows::GridRows;
use crate::read::text::parts_buffer::{is_stray_map, refuse_stray_part};
use crate::read::text::refusal::why_no_puzzle;
use crate::read::text::row::{Break, CellContent, EMPTY, Row, is_counting};
use std::ops::Range;

/// The dividers and empty lines after one row are kept up to this many bytes.
const MOST_DECORATION: usize = 4096;

/// The text above a grid.
#[derive(Default)]
struct Preamble {
    heading: String,
    divider: String,
    has_header: bool,
    /// The line of a header that could also be the grid's first row.
    row_as_header: Option<u64>,
    after_gap: bool,
    /// If this grid follows another with nothing between, the first line of that run of grids.
    run_start: Option<u64>,
}

/// The rows read so far that have not yet become a record.
#[derive(Default)]
pub(crate) struct GridAssembler {
    pub(crate) size: GridSize,
    preamble: Preamble,
    rows: Vec<Row>,
    /// Some earlier rows made no grid. If empty lines separate both bands and grids, it is then unknown which band
    /// starts the next grid.
    is_out_of_step: bool,
}

impl GridAssembler {
    pub(crate) fn len(&self) -> usize {
        self.rows.len()
    }

    #[inline]
    pub(crate) fn is_idle(&self) -> bool {
        self.sure_rows().next().is_none()
    }

    /// Whether the previous line was a valid row of a grid that still needs more.
    pub(crate) fn lacks_rows(&self) -> bool {
        let is_good = |row: &Row| row.is_whole && row.after != Break::Gap;
        self.rows.len() < self.size.rows && !self.is_idle() && self.rows.last().is_some_and(is_good)
    }

    /// Whether earlier rows have lost their trailing tabs, so that the next row may have no tab at all.
    #[inline]
    pub(crate) fn lacks_trimmed_row(&self, is_empty: bool) -> bool {
        self.rows.len() + usize::from(is_empty) < self.size.rows && self.sure_rows().any(|row| row.is_padded)
    }

    /// The rows that are certainly rows, and not dividers or empty lines.
    #[inline]
    fn sure_rows(&self) -> impl Iterator<Item = &Row> {
        self.rows.iter().filter(|row| !row.is_ambiguous)
    }

    fn blank(&self) -> Option<CellContent> {
        self.sure_rows().filter(|row| row.is_whole).find_map(Row::blank)
    }

    pub(crate) fn add_heading(&mut self, text: &str, block: &mut Block) {
        self.is_out_of_step &= !self.rows.is_empty();
        self.close(block);
        block.context.is_under_text = true;
        self.preamble =
            Preamble { heading: text.to_owned(), after_gap: self.preamble.after_gap, ..Preamble::default() };
    }

    /// For a puzzle that was read elsewhere, takes its heading, and whether an empty line came before it.
    pub(crate) fn take_preamble(&mut self, block: &mut Block) -> (String, bool) {
        self.close(block);
        let preamble = std::mem::take(&mut self.preamble);
        (preamble.heading, preamble.after_gap)
    }

    #[inline]
    pub(crate) fn add_row(&mut self, mut row: Row, text: &str, block: &mut Block) {
        if row.is_ambiguous && self.is_decoration(&row) {
            self.demote_ambiguous_rows(block);
            return self.add_break(break_like(&row), text, block);
        }
        let size = self.size.rows;
        if self.is_complete() {
            self.emit(size, block);
        }
        if block.keeps_originals || !row.is_whole {
            row.text = text.to_owned();
        }
        self.rows.push(row);
        if self.rows.iter().any(|row| row.is_ambiguous && self.blank().is_some_and(|it| Some(it) != row.blank())) {
            self.demote_ambiguous_rows(block);
        }
        let surplus = self.rows.len().saturating_sub(size);
        let ends_in_grid = surplus > 0 && self.is_regular(&self.rows[surplus..]);
        let is_left_over =
            self.preamble.run_start.is_some() && self.rows.first().is_some_and(|it| it.after == Break::Gap);
        let has_header =
            surplus == 1 && !is_left_over && (self.rows[0].is_counting() || self.rows[0].after == Break::Divider);
        if self.has_header_above_names() || (ends_in_grid && has_header) {
            self.drop_header();
        } else if ends_in_grid && self.rows[surplus - 1].after != Break::None {
            self.emit(surplus, block);
        } else if surplus == size || (surplus > 0 && self.is_regular(&self.rows[..size])) {
            self.emit(size, block);
        }
        // The bottom of a frame comes after the last row. Wait for it only if the answer is to be written in the same
        // layout.
        let awaits_frame = block.keeps_originals && !self.preamble.divider.is_empty();
        if self.is_complete() && !awaits_frame {
            self.emit(size, block);
        }
    }

    #[inline]
    fn is_complete(&self) -> bool {
        self.rows.len() == self.size.rows && self.is_regular(&self.rows) && !self.may_have_header()
    }

    /// Whether the first row is more likely the numbers of the columns, so that one more row may come.
    fn may_have_header(&self) -> bool {
        let [first, others @ ..] = &self.rows[..] else { return false };
        let clashes = |row: &Row| {
            row.contents().zip(first.contents()).any(|(a, b)| a == b && matches!(a, CellContent::Symbol(_)))
        };
        // In hex, 0 is a digit like any other.
        let counts_from_zero = || first.blank().is_some() && self.size.rows != 16;
        let has_digit = |row: &Row| row.contents().any(|content| matches!(content.code(), b'1'..=b'9'));
        let is_in_letters = || !has_digit(first) && others.iter().any(has_digit);
        let is_numbers = first.is_counting() && (counts_from_zero() || is_in_letters() || others.iter().any(clashes));
        let is_markdown =
            first.has_bars && first.after == Break::Divider && others.iter().all(|it| it.after == Break::None);
        (is_numbers || is_markdown) && !self.preamble.has_header
    }

    /// Whether the first of two rows numbers the columns, and the second starts with a row label.
    #[inline]
    fn has_header_above_names(&self) -> bool {
        let [first, second] = &self.rows[..] else { return false };
        let is_numbered =
            second.is_numbered() && (first.margin() == 1 || !second.is_whole) && is_counting(second.contents().take(1));
        (is_numbered || second.has_label) && !first.has_label && first.is_counting()
    }

    /// Whether an ambiguous row is really a divider or an empty line, judging by the rows above it.
    fn is_decoration(&self, row: &Row) -> bool {
        match self.blank() {
            Some(blank) => Some(blank) != row.blank(),
            None => {
                self.size.ends_band(self.sure_rows().count()) && self.rows.last().is_some_and(|row| !row.is_ambiguous)
            }
        }
    }

    /// Turns the ambiguous rows into the breaks that they have turned out to be.
    fn demote_ambiguous_rows(&mut self, block: &mut Block) {
        for row in std::mem::take(&mut self.rows) {
            if !row.is_ambiguous {
                self.rows.push(row);
                continue;
            }
            self.note_break(break_like(&row), &row.text, block);
            if row.after == Break::Gap {
                self.note_break(Break::Gap, "", block);
            }
        }
    }

    fn note_break(&mut self, kind: Break, text: &str, block: &Block) {
        match self.rows.last_mut() {
            Some(last) => {
                last.after = if kind > last.after { kind } else { last.after };
                if block.keeps_originals && last.decoration.len() < MOST_DECORATION {
                    last.decoration.extend(["\n", text]);
                }
            }
            None if kind == Break::Gap => self.preamble = Preamble { after_gap: true, ..Preamble::default() },
            None => (self.preamble.divider, self.preamble.run_start) = (text.to_owned(), None),
        }
    }

    /// Takes a divider or an empty line, which may end the grid.
    pub(crate) fn add_break(&mut self, kind: Break, text: &str, block: &mut Block) {
        let size = self.size;
        if self.is_idle() && kind == Break::Gap && !self.rows.is_empty() && !size.ends_band(self.rows.len()) {
            self.demote_ambiguous_rows(block);
        }
        self.note_break(kind, text, block);
        // The leftover rows of a damaged grid must not spoil a following grid that has dividers.
        if kind == Break::Divider
            && !self.is_regular(&self.rows)
            && let Some(at) =
                self.rows.iter().position(|row| row.after == Break::Gap).filter(|at| at + 1 < self.rows.len())
        {
            self.emit(at + 1, block);
        }
        let Some((_, inner)) = self.rows.split_last() else { return };
        let (count, has) = (self.rows.len(), |kind: Break| inner.iter().any(|row| row.after == kind));
        let is_in_band = count > size.band() + 1 && !size.rows.is_multiple_of(count);
        let gap_separates_grids = kind == Break::Gap && !has(Break::Gap) && (has(Break::Divider) || is_in_band);
        let is_within_grid = (kind == Break::Divider && size.ends_band(inner.len())) || !has(Break::None);
        let lacks_last_row = is_within_grid && self.may_have_header() && self.is_regular(&self.rows[1..]);
        // A grid that has lost a row must not be made whole with the first of the next.
        let is_over = count + usize::from(has(Break::None)) >= size.rows;
        if gap_separates_grids || (is_over && !lacks_last_row) {
            self.close(block);
            self.preamble.after_gap = kind == Break::Gap;
            self.preamble.run_start = None;
        }
    }

    /// Whether there is a break after every row, or else only between bands, and consistently so.
    fn is_regular(&self, rows: &[Row]) -> bool {
        let inner = &rows[..rows.len().saturating_sub(1)];
        inner.iter().all(|row| row.after != Break::None)
            || (self.are_bands_alike(rows) && self.misplaced_break(inner, 0).is_none())
    }

    /// Whether a 9x9 grid has an empty line after both of its first two bands, or after neither.
    fn are_bands_alike(&self, rows: &[Row]) -> bool {
        self.size.rows != 9 || rows.len() < 7 || (rows[2].after == Break::Gap) == (rows[5].after == Break::Gap)
    }

    /// The first row, from `skipped` on, that has a break after it though it ends no band.
    fn misplaced_break(&self, inner: &[Row], skipped: usize) -> Option<usize> {
        // At other sizes a divider may come after any row, since the shape of the boxes is not known.
        let least = if self.size.is_classic { Break::Divider } else { Break::Gap };
        (skipped..inner.len()).find(|&at| inner[at].after >= least && !self.size.ends_band(at + 1))
    }

    /// Moves the first row into the heading. It is the header of a Markdown table, or the numbers of the columns.
    fn drop_header(&mut self) {
        let header = self.rows.remove(0);
        if (header.is_whole && !header.is_ambiguous && !header.is_counting()) || hides_puzzle(&header.text, self.size) {
            self.preamble.row_as_header = Some(header.line);
        }
        let between = if self.preamble.heading.is_empty() || header.text.is_empty() { "" } else { "\n" };
        self.preamble.heading.extend([between, &header.text, &header.decoration]);
        self.preamble.has_header = true;
    }

    /// Ends the grid here, whole or not.
    #[inline]
    pub(crate) fn close(&mut self, block: &mut Block) {
        let is_few = self.rows.len() + 2 < self.size.rows && self.preamble.run_start.is_none();
        if self.is_idle() && self.rows.len() != self.size.rows {
            block.has_loose_text |= !self.preamble.heading.is_empty();
            self.rows.clear();
        } else if is_few && self.rows.iter().all(|row| !row.is_whole && !row.is_numbered()) {
            for row in self.rows.drain(..) {
                block.refuse(row.line, why_no_puzzle(&row.text, self.size), row.text.as_bytes());
            }
        } else {
            self.emit(self.rows.len(), block);
        }
    }

    /// Makes a record of the first `count` rows.
    fn emit(&mut self, count: usize, block: &mut Block) {
        let (rows, size) = (&self.rows[..count], self.size.rows);
        let (line, last_line, after) = (rows[0].line, rows[count - 1].line, rows[count - 1].after);
        let run_start = if after == Break::None { self.preamble.run_start.or(Some(line)) } else { None };
        let next_preamble = Preamble { after_gap: after == Break::Gap, run_start, ..Preamble::default() };
        let mut preamble = std::mem::replace(&mut self.preamble, next_preamble);
        let grid_rows = GridRows::new(rows, self.size, preamble.has_header);
        let cells = self
            .check_shape(rows, &preamble)
            .and_then(|()| grid_rows.cells(block.context.format == InputFormat::Pencilmarks));
        if is_stray_map(&cells) && !block.context.is_for_answers {
            self.rows.drain(..count);
            return refuse_stray_part(line, block);
        }
        // If the rows may belong to two puzzles, the message must name all their lines, not just the faulty one.
        let may_be_mixed = |error: &InputError| {
            count > size
                || preamble.row_as_header.is_some()
                || is_banded(rows)
                || (count > 9 && (count < size || rows.iter().filter(|row| !row.is_whole).count() > 1))
                || error
                    .line
                    .is_some_and(|it| it == last_line || preamble.run_start.is_some() || !self.is_regular(rows))
        };
        let cells = cells.map_err(|error| if may_be_mixed(&error) { error.over_lines(line, last_line) } else { error });
        let givens = cells.as_ref().ok().and_then(|cells| grid_rows.marked_givens(cells));
        let first = rows[0].text.trim().trim_end_matches(',');
        if first.starts_with('[') && first.find(']') == Some(first.len() - 1) {
            // What a program prints above its rows is no part of their layout.
            preamble = Preamble { run_start: preamble.run_start, ..Preamble::default() };
        }
        let (text, slots) =
            if block.keeps_originals { layout(&preamble, rows, &grid_rows) } else { Default::default() };
        let label = preamble.heading.lines().next().filter(|heading| !heading.contains('|')).unwrap_or_default().trim();
        let (text, label) = (text.as_bytes(), label.as_bytes());
        let original = Original { text, slots: &slots, label, after_gap: preamble.after_gap, ..Original::default() };
        if rows.iter().any(|row| row.has_note) {
            block.skip_text();
        }
        block.push(line, cells).marked_givens(givens).unseparated(preamble.run_start.is_some()).original(original);
        let is_part = count + 1 < size && preamble.run_start.is_none();
        self.is_out_of_step = is_part || (self.is_out_of_step && is_banded(rows));
        self.rows.drain(..count);
    }

    fn check_shape(&self, rows: &[Row], preamble: &Preamble) -> Result<(), InputError> {
        let size = self.size.rows;
        if let Some(line) = preamble.row_as_header {
            let cause = "this row is followed by a horizontal line and a whole grid, so there is one row too many";
            return Err(InputError::new(cause).on_line(line));
        } else if rows.len() != size {
            let mut cause = format!("a grid of {}, where a puzzle has {size}", counted(rows.len(), "row"));
            if let Some(first) = preamble.run_start {
                cause += "; with nothing between the grids, one missing or extra row shifts all the later grids";
                cause += &format!(" (lines {first} to {} may be affected)", rows[rows.len() - 1].line);
            }
            return Err(InputError::new(cause));
        }
        // In a Markdown table without a header, the divider comes under the first row.
        let misplaced = self.misplaced_break(&rows[..size - 1], usize::from(rows[0].after == Break::Divider));
        if let Some(at) = misplaced
            && !self.is_regular(rows)
        {
            let cause = format!(
                "an empty or horizontal line after row {} of the grid, in the middle of a row of boxes",
                at + 1
            );
            return Err(InputError::new(cause).on_line(rows[at].line));
        }
        if (self.is_out_of_step && is_banded(rows)) || !self.are_bands_alike(rows) {
            let cause = "the rows that end here may belong to two grids, since a line above is missing or damaged";
            return Err(InputError::new(cause).on_line(rows[size - 1].line));
        }
        Ok(())
    }
}

/// Whether empty lines stand between some of the rows, and not between all.
fn is_banded(rows: &[Row]) -> bool {
    let has = |kind: Break| rows[..rows.len() - 1].iter().any(|row| row.after == kind);
    has(Break::Gap) && has(Break::None)
}

fn break_like(ambiguous: &Row) -> Break {
    if ambiguous.blank() == Some(EMPTY) && !ambiguous.has_bars { Break::Gap } else { Break::Divider }
}

/// The grid's text, and the place of each cell in it.
fn layout<'a>(preamble: &Preamble, rows: &'a [Row], grid_rows: &GridRows<'a>) -> (String, Vec<Range<usize>>) {
    let mut text: String = [&preamble.heading, &preamble.divider]
        .iter()
        .filter(|line| !line.is_empty())
        .map(|line| format!("{line}\n"))
        .collect();
    let mut slots = Vec::new();
    for (at, row) in rows.iter().enumerate() {
        slots.extend(grid_rows.places(row).map(|place| text.len() + place.start..text.len() + place.end));
        text += &row.text;
        if at + 1 < rows.len() {
            text.extend([&row.decoration, "\n"]);
        } else if !preamble.divider.is_empty() && row.after == Break::Divider {
            // What follows the last row belongs to the grid only if it closes a frame.
            text += &row.decoration;
        }
    }
    (text, slots)
}
