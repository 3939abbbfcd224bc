//! Detects from the first lines of an input whether it is a table, and what size its grids are.
//!
//! One row is weak evidence of the size, since a row of nine that has lost a cell looks like a row of eight. So rows
//! that are not classic are held back until they form a square, or until enough wide rows agree on a width.

use crate::grid::check_size;
use crate::read::cells::likeness::{PuzzleLikeness, is_puzzle, likeness};
use crate::read::cells::names::may_name_puzzle;
use crate::read::cells::raw_grid::{cells, fit};
use crate::read::cells::symbols::{
    GridSize, LONGEST_ROW, is_bar, is_divider, is_separator, is_size_line, looks_like_puzzle, words,
};
use crate::read::import;
use crate::read::input::lines::{HeldLine, Line};
use crate::read::input::normalise::normalise;
use crate::read::problem::InputError;
use crate::read::record::context::{InputFormat, ReadContext};
use crate::read::table::fields::Fields;
use crate::read::text::classify::{FormatSwitch, LineKind, opening};
use crate::read::text::one_line::OneLine;
use crate::read::text::prose::is_no_value;
use crate::read::text::refusal::foreign_format;
use crate::read::text::row::{CellContent, Row, is_counting, without_label, without_note};
use crate::read::text::spaces;
use std::cmp::Reverse;
use std::collections::VecDeque;

/// The comma is tried last, as it may be a decimal point.
const DELIMITERS: [u8; 3] = [b'\t', b';', b','];
/// A table's header must be among this many lines and bytes above its first puzzle.
const MOST_PASSED_LINES: usize = 256;
const MOST_PASSED_BYTES: usize = 2 << 20;
const WIDEST_ROW: usize = 64;
/// No damaged row of nine has more than ten cells, so this many wider rows are enough to show their size.
const ENOUGH_WIDE_ROWS: usize = 5;

const PICTURE: &str = if cfg!(feature = "pictures") {
    "a compressed picture; decompress it first"
} else {
    "a picture, which this build cannot read"
};
const OTHER_PICTURE: &str = "a picture in an unsupported format; save it as PNG or JPEG";
const SIGNATURES: [(&[u8], &str); 14] = [
    (b"PK\x03\x04", "a zip archive or a spreadsheet; unpack it, or save the sheet as CSV"),
    (b"\xD0\xCF\x11\xE0", "a spreadsheet or a document; save it as CSV or plain text"),
    (b"%PDF-", "a PDF; take a screenshot of the puzzle, or save its page as PNG"),
    (b"\x89PNG", PICTURE),
    (b"\xFF\xD8\xFF", PICTURE),
    (b"GIF87a", OTHER_PICTURE),
    (b"GIF89a", OTHER_PICTURE),
    (b"II*\0", OTHER_PICTURE),
    (b"MM\0*", OTHER_PICTURE),
    (b"\xFD7zXZ", "compressed with xz; decompress it, or use gzip"),
    (b"\x28\xB5\x2F\xFD", "compressed with zstd; decompress it, or use gzip"),
    (b"BZh91AY", "compressed with bzip2; decompress it, or use gzip"),
    (b"PAR1\x15", "Parquet; save it as CSV"),
    (b"\x93NUMPY", "a NumPy array; save it as text with numpy.savetxt"),
];

/// What the scanner should do with a line that the detector has seen.
pub(super) enum Detection {
    /// The line decides nothing. Read it as plain text.
    Pass,
    /// The detector keeps the line, which may be a row of a grid that is not 9x9.
    Hold,
    /// Read the held lines, at this size if one was detected, and then offer this line again.
    Release(Option<GridSize>),
    /// The line is a row of a table.
    Table { delimiter: u8 },
}

pub(super) struct Detector {
    /// Lines that made no record, and may turn out to be a table's header.
    pub(super) passed: VecDeque<HeldLine>,
    passed_bytes: usize,
    pub(super) held: Vec<HeldLine>,
    /// For each held row, a bit for each grid size at which it is a valid row.
    rows: Vec<u128>,
    fields: [Fields; 3],
}

impl Detector {
    pub(super) fn new() -> Self {
        let fields = DELIMITERS.map(Fields::new);
        Self { passed: VecDeque::new(), passed_bytes: 0, held: Vec::new(), rows: Vec::new(), fields }
    }

    /// Looks at the next line. An error refuses the whole input.
    pub(super) fn watch(&mut self, line: Line<'_>, context: &ReadContext) -> Result<Detection, InputError> {
        let text = normalise(line.text);
        if self.held.is_empty() {
            refuse_binary(line, &text)?;
            self.rows.clear();
            let kind = opening(line, text.trim(), GridSize::CLASSIC, context.format);
            let is_field =
                matches!(kind, Some(LineKind::FormatSwitch(FormatSwitch::Json(at))) if may_be_field(line.text, at));
            if (kind.is_none() || is_field)
                && let Some(delimiter) = self.delimiter(line, text.trim(), context)
            {
                return Ok(Detection::Table { delimiter });
            }
            if kind.is_some() || context.known_size().is_some() || is_one_line(&text, context) {
                return Ok(Detection::Pass);
            }
        }
        let detection = self.size(line, &text, context)?;
        if matches!(detection, Detection::Hold) {
            self.held.push(HeldLine::new(line));
        }
        Ok(detection)
    }

    /// Remembers a line that made no record, in case it is the header of a table.
    pub(super) fn note_passed(&mut self, line: Line<'_>) {
        self.passed.push_back(HeldLine::new(line));
        self.passed_bytes += line.text.len();
        while self.passed.len() > MOST_PASSED_LINES || self.passed_bytes > MOST_PASSED_BYTES {
            self.passed_bytes -= self.passed.pop_front().map_or(0, |held| held.line().text.len());
        }
    }

    /// The delimiter, if the line is a row of a table. Such a row has a field that is just a puzzle. It also needs a
    /// second field, unless the options say that the input is a table.
    fn delimiter(&mut self, line: Line<'_>, text: &str, context: &ReadContext) -> Option<u8> {
        let may_be_table = matches!(context.format, InputFormat::Auto | InputFormat::Csv);
        let is_foreign = || foreign_format(text).is_some() && import::in_line(text).next().is_none();
        if !may_be_table || text.starts_with("# ") || !line.is_complete || is_foreign() {
            return None;
        }
        let header = self.passed.iter().rev().map(|held| held.line().text).find(|text| !text.trim_ascii().is_empty());
        // A comma does not always make a table: a link may have one, and so may a jigsaw with its region map.
        if context.column.is_none()
            && header.is_none_or(|header| !header.iter().any(|byte| DELIMITERS.contains(byte)))
            && import::read(text).is_some_and(|it| it.is_ok())
        {
            return None;
        }
        let candidates = self.fields.iter_mut().filter_map(|fields| {
            let delimiter = fields.delimiter();
            let is_in_header = header.is_some_and(|header| header.contains(&delimiter));
            if !is_in_header && !line.text.contains(&delimiter) {
                return None;
            }
            let is_closed = fields.split(line.text);
            // A line that is only padded with tabs is still a line.
            let is_padding = delimiter == b'\t' && !text.contains('\t') && !is_in_header;
            let count = |least| fields.iter(line.text).filter(|field| likeness(&normalise(field)) >= least).count();
            let last = || normalise(fields.iter(line.text).last().unwrap_or_default());
            let is_named =
                header.is_some_and(|it| it.split(|byte| [delimiter, b'"'].contains(byte)).any(may_name_puzzle));
            let is_start = || is_named || is_first_row(last().trim_matches(['"', '\n']), context);
            let opens_grid = !is_closed && is_in_header && is_start();
            ((fields.len() > 1 && !is_padding && count(PuzzleLikeness::Damaged) > 0) || opens_grid)
                .then(|| (delimiter, Reverse((count(PuzzleLikeness::Full), is_in_header))))
        });
        // A stray separator in the first row must not decide how all the other rows are split.
        let delimiter = candidates.min_by_key(|&(_, rank)| rank).map(|(delimiter, _)| delimiter);
        let is_expected =
            context.format == InputFormat::Csv || context.column.is_some() || context.answer_column.is_some();
        let is_single_column = is_expected && (is_puzzle(text) || is_no_value(text));
        if delimiter.is_none() && is_single_column { Some(b',') } else { delimiter }
    }

    /// Adds the line to the evidence for a grid size other than 9x9.
    fn size(&mut self, line: Line<'_>, text: &str, context: &ReadContext) -> Result<Detection, InputError> {
        let refusal = if self.held.is_empty() { Detection::Pass } else { Detection::Release(None) };
        if line.text.len() > 32 * WIDEST_ROW || self.held.len() > 3 * WIDEST_ROW {
            return Ok(refusal);
        }
        let trimmed = text.trim();
        let width = self.width();
        if let Some(size) = self.numbered_size(text, context) {
            return Ok(Detection::Release(Some(size)));
        }
        let is_line = width != Some(16) && !self.held.is_empty() && is_one_line(text, context);
        let good = if is_line { 0 } else { good_widths(text, context) };
        let is_break = trimmed.is_empty() || is_divider(trimmed, GridSize::other(0));
        // A typo must not separate the first rows of a wide grid from the rest.
        let is_typo = |&width: &usize| good >> width & 1 == 0 && cells(text).0.len().abs_diff(width) <= 1;
        if let Some(width @ 11..=LONGEST_ROW) = width.filter(is_typo)
            && self.rows.len() > 2
        {
            return Ok(Detection::Release(Some(GridSize::other(width))));
        }
        if good != 0 && (!is_break || width.is_none_or(|width| good >> width & 1 == 1)) {
            self.rows.push(good);
        } else if !is_break || self.rows.is_empty() {
            return Ok(refusal);
        }
        Ok(match self.width() {
            // If no cell holds a ten, these are more likely rows of nine with a row number in front.
            Some(10) if self.rows.len() == 10 && !self.held.iter().map(HeldLine::line).chain([line]).any(has_ten) => {
                refusal
            }
            Some(width) if self.rows.len() == if width > 10 { ENOUGH_WIDE_ROWS } else { width } => {
                check_size(width).map_err(|refusal| InputError::new(refusal.0).on_line(line.number))?;
                Detection::Release(Some(GridSize::other(width)))
            }
            None => refusal,
            _ => Detection::Hold,
        })
    }

    /// The width that the rows agree on.
    fn width(&self) -> Option<usize> {
        let agreed = self.rows.iter().copied().reduce(|all, row| all & row)?;
        (self.rows.len()..=WIDEST_ROW).find(|width| agreed >> width & 1 == 1)
    }

    /// The grid size, if this is a printed data frame: a header of column numbers, then a row that starts with its
    /// number.
    fn numbered_size(&self, text: &str, context: &ReadContext) -> Option<GridSize> {
        if self.rows.len() != 1 {
            return None;
        }
        let header = normalise(self.held.first()?.line().text);
        let size = GridSize::other(count_of_header(&header).filter(|&size| context.may_start_with(size))?);
        Row::read(text, 0, size).filter(|row| row.is_numbered() && is_counting(row.contents().take(1))).map(|_| size)
    }
}

/// The number of columns, if the line is an empty corner and then counts from 0 or 1.
fn count_of_header(text: &str) -> Option<usize> {
    let numbers = || words(text).map(str::parse);
    let count = numbers().count();
    let counts_from = |first: usize| numbers().eq((first..first + count).map(Ok));
    // After a comma, 1 to 8 could also be a classic row whose first cell is empty.
    let is_counting = counts_from(0) || (counts_from(1) && (count != 8 || text.starts_with(' ')));
    (text.starts_with(is_separator) && is_counting && check_size(count).is_ok()).then_some(count)
}

/// A bit for each grid size, other than the classic one, at which the line is a valid row.
fn good_widths(text: &str, context: &ReadContext) -> u128 {
    let is_classic = Row::read(text, 0, GridSize::CLASSIC).is_some_and(|row| row.is_whole && !row.has_label);
    let bare = without_note(text).unwrap_or(text);
    let word_count = words(bare).count();
    let after_label = without_label(bare, 0).map_or(0, |rest| cells(rest).0.len());
    let fields = text.trim_end().split([',', ';']).count();
    let is_good = |&width: &usize| {
        // Empty cells between tabs may be all that is left of a classic row.
        let has_empty_cells = text.matches('\t').count() > width || text.contains("\t\t");
        let fits = |row: Row| {
            let codes: Vec<_> = row.contents().map(CellContent::code).collect();
            row.is_whole
                && (fit(&codes, width, context.symbols) || (width > 25 && codes.iter().any(|&code| code > b'9')))
        };
        (4..=WIDEST_ROW).contains(&width)
            && context.may_start_with(width)
            && (!is_classic || width == 9 || count_of_header(text) == Some(width))
            && !has_empty_cells
            && Row::read(text, 0, GridSize::other(width)).is_some_and(fits)
    };
    let boxes = text.matches(is_bar).count().saturating_sub(1);
    // Where a blank is written as a space, the number of cells has to be worked out from the width of the boxes.
    let in_boxes = (2..=5).map(|each| each * boxes).filter(|&width| width > 0 && spaces::cells(text, width).is_some());
    [word_count, after_label, cells(bare).0.len(), fields, boxes]
        .into_iter()
        .chain(in_boxes)
        .filter(is_good)
        .fold(0, |all, width| all | 1 << width)
}

/// Whether the array at this offset may be a field of a table's row, rather than part of a program's statement.
fn may_be_field(line: &[u8], offset: usize) -> bool {
    let (before, value) = line.split_at(offset);
    let has = |signs: &[u8]| before.iter().any(|byte| signs.contains(byte));
    before.ends_with(b"\"") || (has(&DELIMITERS) && !has(b"=<!") && !value.starts_with(b"{\""))
}

/// Whether a quoted field that continues on the next line starts like a grid.
fn is_first_row(field: &str, context: &ReadContext) -> bool {
    field.starts_with("[[")
        || is_size_line(field)
        || good_widths(field, context) != 0
        || is_divider(field, GridSize::CLASSIC)
        || Row::read(field, 0, GridSize::CLASSIC).is_some_and(|row| row.is_whole)
}

fn has_ten(line: Line<'_>) -> bool {
    line.text.windows(2).any(|pair| pair == b"10") || line.text.iter().any(u8::is_ascii_alphabetic)
}

fn is_one_line(text: &str, context: &ReadContext) -> bool {
    OneLine::read(text, context).is_some_and(|record| record.cells.is_ok())
}

/// Refuses a binary file, and names its type if the first bytes show it.
fn refuse_binary(line: Line<'_>, text: &str) -> Result<(), InputError> {
    if let Some((_, what)) = SIGNATURES.iter().find(|(start, _)| line.number == 1 && line.text.starts_with(start)) {
        return Err(InputError::new(format!("it is a binary file: {what}")));
    }
    match line.text {
        [0, 0, _, _, b'f', b't', b'y', b'p', ..] if line.number == 1 => {
            return Err(InputError::new(
                "it is a binary file: HEIC, AVIF or a video; export it as JPEG, or take a screenshot",
            ));
        }
        [b'B', b'M', _, _, _, _, 0, 0, ..] if line.number == 1 => {
            return Err(InputError::new(format!("it is a binary file: {OTHER_PICTURE}")));
        }
        _ => {}
    }
    // One bad byte in a puzzle costs only that puzzle.
    if line.text.contains(&0) && !words(text).any(looks_like_puzzle) {
        return Err(InputError::new("it is a binary file, not text"));
    }
    Ok(())
}
