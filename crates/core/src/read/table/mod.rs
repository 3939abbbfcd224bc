//! Tables with a puzzle in each row: CSV, TSV, and their like with semicolons.

mod columns;
mod fields;

pub(crate) use columns::Columns;
pub(super) use columns::{PUZZLE_NAMES, is_solution_name};
pub(crate) use fields::Fields;

use super::block::{Block, Form, Original};
use super::cells::Cells;
use super::lines::{LONGEST_LINE, Line};
use super::normalise::normalise;
use super::problem::{Flaw, counted};
use super::rules::{Stated, is_like_rule};
use super::scanner::Format;
use super::symbols::{check_not_rounded, field_looks_like_puzzle, read_clean, read_field, unwrap_field};
use super::text::OneLine;
use columns::{holds_puzzle, lacks_value};
use std::sync::Arc;

/// A comma is tried last, as it may be a decimal point.
pub(super) const DELIMITERS: [u8; 3] = [b'\t', b';', b','];

/// The rows that may be read ahead, when the first leaves it open which column is the puzzle.
const MOST_PROBES: usize = 32;
/// A table that has shown no puzzle within these is refused.
const MOST_LEADING_ROWS: usize = 1000;
const MOST_LEADING_BYTES: usize = 4 << 20;

pub(super) struct Table {
    fields: Fields,
    chosen: Option<String>,
    /// The rows so far, until the columns are known.
    first_rows: Vec<(u64, Vec<u8>)>,
    probes: usize,
    columns: Option<Arc<Columns>>,
    claim_column: Option<usize>,
    rule_columns: Vec<(String, usize)>,
    /// A row whose last field has a line break in it, and where it began.
    unfinished: Option<(u64, Vec<u8>)>,
}

impl Table {
    pub(super) fn new(delimiter: u8, chosen: Option<String>) -> Self {
        let fields = Fields::new(delimiter);
        Self {
            fields,
            chosen,
            first_rows: Vec::new(),
            probes: 0,
            columns: None,
            claim_column: None,
            rule_columns: Vec::new(),
            unfinished: None,
        }
    }

    /// Takes the next line of a row with an open quote. Returns false if the line starts a row of its own.
    fn continue_row(&mut self, line: Line<'_>, block: &mut Block) -> Result<bool, Flaw> {
        let Some((start, mut row)) = self.unfinished.take() else { return Ok(false) };
        // A stray quote must not swallow the rows after it.
        let stands_alone = memchr::memchr_iter(b'"', line.text).count().is_multiple_of(2)
            && self.fields.split(line.text)
            && holds_puzzle(&self.fields, line.text);
        if stands_alone || row.len() + line.text.len() > LONGEST_LINE {
            return self.take_row(start, &row, block).map(|()| false);
        }
        row.push(b'\n');
        row.extend_from_slice(line.text);
        if self.fields.split(&[b"\"", line.text].concat()) {
            self.take_row(start, &row, block)?;
        } else {
            self.unfinished = Some((start, row));
        }
        Ok(true)
    }

    fn take_row(&mut self, line: u64, row: &[u8], block: &mut Block) -> Result<(), Flaw> {
        let is_closed = self.fields.split(row);
        if self.columns.is_some() {
            self.read_row(line, row, is_closed, block);
            return Ok(());
        }
        self.first_rows.push((line, row.to_vec()));
        let bytes: usize = self.first_rows.iter().map(|(_, row)| row.len()).sum();
        if self.probes > 0 || holds_puzzle(&self.fields, row) {
            self.probes += 1;
            self.find_columns(self.probes == MOST_PROBES || bytes > LONGEST_LINE, block)?;
        } else if self.first_rows.len() > MOST_LEADING_ROWS || bytes > MOST_LEADING_BYTES {
            self.find_columns(true, block)?;
        }
        Ok(())
    }

    fn find_columns(&mut self, last: bool, block: &mut Block) -> Result<(), Flaw> {
        if let Some(layout) = columns::find_layout(&self.first_rows, &mut self.fields, self.chosen.as_deref(), last)? {
            let keys = layout.columns.names.iter().map(|name| normalise(name).trim().to_ascii_lowercase());
            self.rule_columns = keys.zip(0..).filter(|(key, _)| is_like_rule(key)).collect();
            (self.columns, self.claim_column) = (Some(Arc::new(layout.columns)), layout.claim);
            for (line, row) in std::mem::take(&mut self.first_rows).iter().skip(layout.first_record) {
                self.take_row(*line, row, block)?;
            }
        }
        Ok(())
    }

    /// The row must have just been split.
    fn read_row(&mut self, line: u64, row: &[u8], is_closed: bool, block: &mut Block) {
        let Some(columns) = &self.columns else { return };
        let fields = &self.fields;
        let mut cells = match fields.get(row, columns.puzzle) {
            _ if !is_closed => Err(Flaw::new("a quote that is never closed")),
            None => Err(Flaw::new(format!("a row of {}, without the puzzle's column", counted(fields.len(), "field")))),
            Some(field) => read_cells(field).map_err(|flaw| place_in_row(flaw, field, row)),
        };
        if cells.is_err() && (is_no_record(fields, row, columns) || push_plain_line(fields, row, columns, line, block))
        {
            return;
        }
        if self.claim_column.is_none() {
            let is_solution = |field: &[u8]| {
                field.len() >= 81
                    && self.rule_columns.is_empty()
                    && read_cells(field).is_ok_and(|cells| cells.is_full())
            };
            self.claim_column =
                fields.iter(row).enumerate().position(|(at, field)| at != columns.puzzle && is_solution(field));
        }
        if fields.len() != columns.names.len()
            && cells.as_ref().is_ok_and(|cells| is_misshapen(fields, row, columns, cells, self.claim_column))
        {
            let (has, width) = (counted(fields.len(), "field"), columns.names.len());
            cells = Err(Flaw::new(format!("a row of {has}, where the table has {width}")));
        }
        let claimed = self.claim_column.and_then(|column| fields.get(row, column));
        let claim = claimed.filter(|field| !field.trim_ascii().is_empty()).map(read_claim);
        if block.columns.is_none() {
            block.columns = Some(Arc::clone(columns));
        }
        let pushed = if self.rule_columns.is_empty() {
            block.push(line, cells)
        } else {
            let mut stated = Stated::default();
            let mut add = |(key, at): &(String, usize)| {
                stated.add_field(key, &normalise(fields.get(row, *at).unwrap_or_default()))
            };
            let cells = self.rule_columns.iter().try_for_each(&mut add).and(cells);
            block.push_with_rules(line, cells, Some(&stated))
        };
        pushed.claim(claim).original(Original { form: Form::Row, text: row, ..Original::default() });
    }
}

#[inline]
fn read_cells(field: &[u8]) -> Result<Cells, Flaw> {
    if let Some(digits) = field.try_into().ok().and_then(read_clean) {
        return check_not_rounded(field).map(|()| Cells::Givens(digits));
    }
    let text = normalise(field);
    match unwrap_field(&text) {
        "" => Err(Flaw::new("the puzzle's field is empty")),
        word => check_not_rounded(word.as_bytes()).and_then(|()| read_field(&text)),
    }
}

#[inline]
fn read_claim(field: &[u8]) -> Result<Cells, Flaw> {
    field.try_into().ok().and_then(read_clean).map_or_else(|| read_cells(field), |digits| Ok(Cells::Givens(digits)))
}

fn place_in_row(flaw: Flaw, field: &[u8], row: &[u8]) -> Flaw {
    match flaw.column.and_then(|_| memchr::memmem::find(row, field)) {
        Some(start) => flaw.after(&normalise(&row[..start])),
        None => Flaw { column: None, ..flaw },
    }
}

/// Whether a row of the wrong width hides a puzzle: a lost line break has joined two rows, or a field that was
/// lost or added has moved a solution into the puzzle's column, where it would pass as solved.
#[cold]
fn is_misshapen(fields: &Fields, row: &[u8], columns: &Columns, cells: &Cells, claim: Option<usize>) -> bool {
    let width = columns.names.len();
    let grids = |from| fields.iter(row).skip(from).filter(|field| field_looks_like_puzzle(&normalise(field))).count();
    let has_surplus = fields.iter(row).skip(width).any(|field| !field.trim_ascii().is_empty());
    let is_joined = has_surplus && grids(0) > 1 + usize::from(claim.is_some());
    is_joined || (cells.is_full() && (fields.len() < width || grids(width) > 0))
}

/// One separator in its first line makes plain text look like a table without a header. The lines that
/// have no separator are still read as what they are. Returns whether this row is such a line.
#[cold]
fn push_plain_line(fields: &Fields, row: &[u8], columns: &Columns, line: u64, block: &mut Block) -> bool {
    if columns.has_header || fields.len() > 1 {
        return false;
    }
    let text = normalise(row);
    let record = OneLine::read(&text).filter(|record| record.cells.as_ref().is_ok_and(|cells| !cells.is_full()));
    record.map(|record| record.push(&text, line, block)).is_some()
}

/// An empty row, a comment, or the header again where two files were joined.
fn is_no_record(fields: &Fields, row: &[u8], columns: &Columns) -> bool {
    let is_empty = fields.iter(row).all(|field| normalise(field).trim().is_empty());
    let is_comment = row.starts_with(b"#") && !lacks_value(fields, row) && !holds_puzzle(fields, row);
    let is_header =
        columns.has_header && fields.iter(row).take(columns.names.len()).eq(columns.names.iter().map(Vec::as_slice));
    is_empty || is_comment || is_header
}

impl Format for Table {
    /// Takes rows of a puzzle and its solution, each of 81 digits and dots, as the large data sets have them.
    fn take_clean_lines(&mut self, bytes: &[u8], line: u64, room: usize, block: &mut Block) -> (usize, usize) {
        let is_pair = |columns: &&Arc<Columns>| (columns.names.len(), columns.puzzle) == (2, 0);
        let is_ready = self.claim_column == Some(1) && self.rule_columns.is_empty() && self.unfinished.is_none();
        let Some(columns) = self.columns.as_ref().filter(is_pair).filter(|_| is_ready) else { return (0, 0) };
        let (mut rest, mut taken) = (bytes, 0);
        while taken < room
            && let Some((row, [b'\n', after @ ..] | [b'\r', b'\n', after @ ..])) = rest.split_first_chunk::<163>()
            && row[81] == self.fields.delimiter()
            && let Some((puzzle, claim)) =
                row.first_chunk().and_then(read_clean).zip(row.last_chunk().and_then(read_clean))
            && check_not_rounded(&row[..81]).is_ok()
            && block.setting.takes_classic()
        {
            let original = Original { form: Form::Row, text: row, ..Original::default() };
            block.push_givens(line + taken as u64, &puzzle).claim_grid(&claim).original(original);
            (rest, taken) = (after, taken + 1);
        }
        if taken > 0 && block.columns.is_none() {
            block.columns = Some(Arc::clone(columns));
        }
        (bytes.len() - rest.len(), taken)
    }

    fn feed(&mut self, line: Line<'_>, block: &mut Block) -> Result<(), Flaw> {
        if self.unfinished.is_some() && self.continue_row(line, block)? {
            return Ok(());
        }
        if !self.fields.split(line.text) {
            self.unfinished = Some((line.number, line.text.to_vec()));
        } else if self.columns.is_some() {
            self.read_row(line.number, line.text, true, block);
        } else {
            self.take_row(line.number, line.text, block)?;
        }
        Ok(())
    }

    fn finish(&mut self, block: &mut Block) -> Result<(), Flaw> {
        if let Some((line, row)) = self.unfinished.take() {
            self.take_row(line, &row, block)?;
        }
        if self.columns.is_none() { self.find_columns(true, block) } else { Ok(()) }
    }

    fn is_inside_record(&self) -> bool {
        self.unfinished.is_some()
    }
}
