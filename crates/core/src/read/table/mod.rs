//! Reads tables with a puzzle in each row, separated by commas, tabs or semicolons.
//!
//! The first rows are held until `layout` has found the columns. After that each row becomes a record as it arrives.

pub(crate) mod columns;
pub(crate) mod fields;
pub(crate) mod formula;
mod layout;

use crate::read::cells::Cells;
use crate::read::cells::field::{check_not_rounded, read_field, unwrap_field};
use crate::read::cells::likeness::{PuzzleLikeness, is_puzzle, likeness};
use crate::read::cells::names::{KEY_NAME, NO_VALUES, is_about_solutions, is_named, is_solution_name};
use crate::read::cells::symbols::read_clean;
use crate::read::input::lines::{LONGEST_LINE, Line};
use crate::read::input::normalise::normalise;
use crate::read::problem::{InputError, ProblemKind, counted};
use crate::read::record::block::{Block, Form, Original};
use crate::read::record::board_spec::BOARD_KEYS;
use crate::read::record::claim::ClaimedSolution;
use crate::read::record::rules::{StatedRules, is_like_rule, is_understood, may_state_rule};
use crate::read::table::columns::Columns;
use crate::read::table::fields::Fields;
use crate::read::table::formula::without_escape;
use crate::read::table::layout::{FirstRow, find_layout};
use crate::read::text::one_line::OneLine;
use crate::read::text::prompt;
use serde_json::value::RawValue;
use std::sync::Arc;

/// How many rows may be read ahead, when the first does not show which column is the puzzle.
const MOST_PROBES: usize = 32;
/// A table that has shown no puzzle within this many rows or bytes is refused.
const MOST_LEADING_ROWS: usize = 1000;
const MOST_LEADING_BYTES: usize = 4 << 20;

const OTHER_PUZZLE: &str =
    "another column holds a puzzle too, here and perhaps later; it is ignored unless you choose it with --column";

#[derive(Default)]
pub(crate) struct Table {
    fields: Fields,
    /// The rows so far, until the columns are known.
    first_rows: Vec<FirstRow>,
    probes: usize,
    columns: Option<Arc<Columns>>,
    claim_columns: Vec<usize>,
    rule_columns: Vec<(String, usize)>,
    /// The columns of the puzzle, its rules and our own results. Any other column is unread text.
    understood_columns: Vec<usize>,
    /// A row whose last field has a line break in it, and where it began.
    unfinished: Option<(u64, Vec<u8>)>,
    has_warned_of_row: bool,
}

impl Table {
    pub(crate) fn new(delimiter: u8) -> Self {
        Self { fields: Fields::new(delimiter), ..Self::default() }
    }

    /// The fast path, for rows of just a puzzle and its solution, each of 81 digits and dots, as in the large data
    /// sets. Returns the bytes and lines taken.
    pub(crate) fn take_clean_lines(
        &mut self,
        bytes: &[u8],
        line: u64,
        room: usize,
        block: &mut Block,
    ) -> (usize, usize) {
        let is_pair = |columns: &&Arc<Columns>| (columns.names.len(), columns.puzzle) == (2, 0);
        let is_ready = self.claim_columns == [1] && self.rule_columns.is_empty() && self.unfinished.is_none();
        let Some(columns) = self.columns.as_ref().filter(|columns| is_pair(columns) && is_ready) else { return (0, 0) };
        let (mut rest, mut taken) = (bytes, 0);
        while taken < room
            && let Some((row, [b'\n', after @ ..] | [b'\r', b'\n', after @ ..])) = rest.split_first_chunk::<163>()
            && row[81] == self.fields.delimiter()
            && let Some((puzzle, claim)) =
                row.first_chunk().and_then(read_clean).zip(row.last_chunk().and_then(read_clean))
            && check_not_rounded(&row[..81]).is_ok()
            && block.context.takes_classic()
        {
            let original = Original { form: Form::Row, text: row, ..Original::default() };
            block
                .push_givens(line + taken as u64, &puzzle)
                .claim(ClaimedSolution::Grid(claim))
                .unread_text(true)
                .original(original);
            (rest, taken) = (after, taken + 1);
        }
        if taken > 0 && block.columns.is_none() {
            block.columns = Some(Arc::clone(columns));
        }
        (bytes.len() - rest.len(), taken)
    }

    pub(crate) fn feed(&mut self, line: Line<'_>, block: &mut Block) -> Result<(), InputError> {
        if !line.is_complete {
            return Err(InputError::new("the line is longer than the limit of 1 MiB").on_line(line.number));
        }
        if self.unfinished.is_some() && self.continue_row(line, block)? {
            return Ok(());
        }
        if !self.fields.split(line.text) {
            self.unfinished = Some((line.number, line.text.to_vec()));
            self.has_warned_of_row = false;
        } else if self.columns.is_some() {
            self.read_row(line.number, line.text, true, block);
        } else {
            self.take_row(line.number, line.text, block)?;
        }
        Ok(())
    }

    pub(crate) fn finish(&mut self, block: &mut Block) -> Result<(), InputError> {
        if let Some((line, row)) = self.unfinished.take() {
            block.is_cut_short |= self.fields.delimiter() != b'\t';
            self.take_row(line, &row, block)?;
        }
        if self.columns.is_none() { self.find_columns(true, block) } else { Ok(()) }
    }

    pub(crate) fn is_inside_row(&self) -> bool {
        self.unfinished.is_some()
    }

    /// Takes the next line of a row with an open quote. Returns false if the line starts a row of its own.
    fn continue_row(&mut self, line: Line<'_>, block: &mut Block) -> Result<bool, InputError> {
        let Some((start, mut row)) = self.unfinished.take() else { return Ok(false) };
        let is_closed = self.fields.split(line.text);
        let (fields, width) = (&self.fields, self.columns.as_ref().map_or(2, |columns| columns.names.len()));
        let is_puzzle =
            |field: &[u8]| matches!(likeness(&normalise(field)), PuzzleLikeness::WithBlanks | PuzzleLikeness::Damaged);
        let is_row = fields.len() >= width
            && match &self.columns {
                Some(columns) => fields.get(line.text, columns.puzzle).is_some_and(is_puzzle),
                None => fields.iter(line.text).any(is_puzzle),
            };
        // A stray quote must not swallow the rows after it.
        let stands_alone = is_row && is_closed && memchr::memchr_iter(b'"', line.text).count().is_multiple_of(2);
        if stands_alone || row.len() + line.text.len() > LONGEST_LINE {
            return self.take_row(start, &row, block).map(|()| false);
        }
        // The line that closes a quoted note may hold the row's own puzzle, so warn only if the row already has one.
        if is_row && !self.has_warned_of_row && !self.fields.split(&row) && count_puzzles(&self.fields, &row, 0) > 0 {
            self.has_warned_of_row = true;
            let cause =
                format!("this row is inside a quoted field that starts on line {start}, and is not read as a puzzle");
            block.report(ProblemKind::Warning, InputError::new(cause).on_line(line.number));
        }
        row.extend(line.ending_before.iter().chain(line.text));
        if self.fields.split(&[b"\"", line.text].concat()) {
            self.take_row(start, &row, block)?;
        } else {
            self.unfinished = Some((start, row));
        }
        Ok(true)
    }

    fn take_row(&mut self, line: u64, row: &[u8], block: &mut Block) -> Result<(), InputError> {
        let is_closed = self.fields.split(row);
        if self.columns.is_some() {
            self.read_row(line, row, is_closed, block);
            return Ok(());
        }
        self.first_rows.push(FirstRow::new(line, row, &self.fields));
        let bytes: usize = self.first_rows.iter().map(FirstRow::bytes).sum();
        if self.first_rows.iter().any(FirstRow::holds_puzzle) {
            self.probes += 1;
            self.find_columns(self.probes == MOST_PROBES || bytes > LONGEST_LINE, block)?;
        } else if self.first_rows.len() > MOST_LEADING_ROWS || bytes > MOST_LEADING_BYTES {
            self.find_columns(true, block)?;
        }
        Ok(())
    }

    fn find_columns(&mut self, last: bool, block: &mut Block) -> Result<(), InputError> {
        let Some(layout) = find_layout(&self.first_rows, self.fields.delimiter(), &block.context, last)? else {
            return if last { Err(InputError::new("the table has no column of puzzles")) } else { Ok(()) };
        };
        for (at, name) in layout.columns.names.iter().enumerate() {
            let key = normalise(if layout.regions == Some(at) { b"regions" } else { name }).trim().to_ascii_lowercase();
            let is_puzzle = at == layout.columns.puzzle;
            if is_puzzle || is_understood(&key) {
                self.understood_columns.push(at);
            }
            // The puzzle's own column may be named `grids`, and then does not describe the board.
            if is_like_rule(&key) || may_state_rule(&key) || (BOARD_KEYS.contains(&&key[..]) && !is_puzzle) {
                self.rule_columns.push((key, at));
            }
        }
        let rows = std::mem::take(&mut self.first_rows);
        // An empty row and a spreadsheet's `sep=` line are not titles.
        let is_title =
            |row: &FirstRow| row.text.iter().any(u8::is_ascii_alphanumeric) && !row.text.starts_with(b"sep=");
        let has_title = rows[..layout.first_record - usize::from(layout.columns.has_header)].iter().any(is_title);
        (block.has_loose_text, block.context.is_under_text) = (has_title, has_title);
        (self.columns, self.claim_columns) = (Some(Arc::new(layout.columns)), layout.claims);
        rows[layout.first_record..].iter().try_for_each(|row| self.take_row(row.line, &row.text, block))
    }

    /// Makes a record of a row, which must have just been split.
    fn read_row(&mut self, line: u64, row: &[u8], is_closed: bool, block: &mut Block) {
        let Some(columns) = &self.columns else { return };
        let fields = &self.fields;
        let last_line = || line + count_line_endings(row);
        let (mut stated, mut rules) = (None, Ok(()));
        if !self.rule_columns.is_empty() || block.context.board.is_some() {
            let stated = stated.insert(StatedRules::default());
            // JSON may hold a setter's sentence, which must keep its own punctuation.
            let field = |at: usize| match str::from_utf8(fields.get(row, at).unwrap_or_default()) {
                Ok(json) if json.starts_with(['[', '{']) && serde_json::from_str::<&RawValue>(json).is_ok() => {
                    json.into()
                }
                _ => normalise(fields.get(row, at).unwrap_or_default()),
            };
            rules = self.rule_columns.iter().try_for_each(|(key, at)| stated.add_field(key, &field(*at)));
            let named = |name: &str| fields.get(row, columns.names.iter().position(|it| it == name.as_bytes())?);
            stated.add_texts(|name| Some(String::from_utf8_lossy(without_escape(named(name)?)).into()));
        }
        let read = |field: &[u8]| match (read_cells(field), &stated) {
            (Ok(cells @ Cells::Givens(_)), None) => Ok(cells),
            (cells, _) if field.trim_ascii().is_empty() => cells,
            (cells, stated) => {
                let board = stated.as_ref().map(|stated| block.context.board_for(stated)).unwrap_or_default();
                let text = normalise(without_escape(field));
                board.read(&text, &|| cells.clone().or_else(|error| prompt::read(&text).unwrap_or(Err(error))))
            }
        };
        let mut cells = match fields.get(row, columns.puzzle) {
            _ if !is_closed && (columns.delimiter != b'\t' || last_line() > line) => {
                Err(InputError::new("a quote that is never closed"))
            }
            None => Err(InputError::new(format!(
                "a row of {} ends before the puzzle's column",
                counted(fields.len(), "field")
            ))),
            Some(field) => read(field).map_err(|error| place_in_row(error, field, row)),
        };
        if cells.is_err()
            && (is_no_record(fields, row, columns, line, block) || push_plain_line(fields, row, columns, line, block))
        {
            return;
        }
        let is_chosen = block.context.answer_column.is_some();
        let states_size = self.rule_columns.iter().any(|(key, _)| is_like_rule(key));
        let is_taken = |at: usize| {
            let is_rule = || self.rule_columns.iter().any(|(key, own)| *own == at && !BOARD_KEYS.contains(&&key[..]));
            let is_key = || columns.names.get(at).is_some_and(|name| name == KEY_NAME.as_bytes());
            at == columns.puzzle || self.claim_columns.contains(&at) || is_rule() || is_key()
        };
        let others = || fields.iter(row).enumerate().filter(|&(at, field)| field.len() >= 81 && !is_taken(at));
        let in_text = |field: &[u8]| OneLine::read(&normalise(field), &block.context)?.cells.ok();
        let is_open = |field: &[u8]| read_cells(field).ok().or_else(|| in_text(field)).is_some_and(|it| !it.is_full());
        let has_other_puzzle = block.context.column.is_none() && others().any(|(_, field)| is_open(field));
        if self.claim_columns.is_empty() && !states_size {
            let solution = others().find(|(_, field)| read_cells(field).is_ok_and(|cells| cells.is_full()));
            self.claim_columns.extend(solution.map(|(at, _)| at));
        }
        if fields.len() != columns.names.len()
            && cells.as_ref().is_ok_and(|cells| is_misshapen(fields, row, columns, cells, self.claim_columns.len()))
        {
            let (has, width) = (counted(fields.len(), "field"), columns.names.len());
            cells = Err(InputError::new(format!("a row of {has}, where the table has {width}")));
        }
        if has_other_puzzle && cells.is_ok() && !std::mem::take(&mut self.has_warned_of_row) {
            block.warn_of_field(line, OTHER_PUZZLE);
        }
        if block.columns.is_none() {
            block.columns = Some(Arc::clone(columns));
        }
        let cells = cells.map_err(|error| error.over_lines(line, last_line()));
        let pushed = match &stated {
            None => block.push(line, cells),
            Some(stated) => {
                let has_board = matches!(cells, Ok(Cells::CellRows(_)));
                let stated = Some(stated).filter(|stated| states_size || has_board || !stated.is_empty());
                block.push_with_rules(line, rules.and(cells), stated)
            }
        };
        let is_board = |at: usize| {
            self.rule_columns.iter().any(|(key, own)| *own == at && stated.as_ref().is_some_and(|it| it.board.has(key)))
        };
        let is_unread = |(at, field): (usize, &[u8])| {
            !field.trim_ascii().is_empty() && self.understood_columns.binary_search(&at).is_err() && !is_board(at)
        };
        let pushed = pushed.unread_text(fields.iter(row).enumerate().any(is_unread));
        let is_claim = |at: usize, field: &[u8]| {
            !columns.names.get(at).is_some_and(|name| is_solution_name(name) && is_about_solutions(name, field))
        };
        let claim = |&at: &usize| fields.get(row, at).filter(|field| is_claim(at, field));
        let pushed = match self.claim_columns[..] {
            [at] if is_chosen => pushed.answer(Some(fields.get(row, at).unwrap_or_default())),
            _ => pushed.claims(self.claim_columns.iter().filter_map(claim)),
        };
        pushed.original(Original { form: Form::Row, text: row, ..Original::default() });
    }
}

#[inline]
fn read_cells(field: &[u8]) -> Result<Cells, InputError> {
    if let Some(digits) = field.try_into().ok().and_then(read_clean) {
        return check_not_rounded(field).map(|()| Cells::Givens(digits));
    }
    let text = normalise(field);
    match unwrap_field(&text) {
        "" => Err(InputError::new("the puzzle's field is empty")),
        word => check_not_rounded(word.as_bytes()).and_then(|()| read_field(&text)),
    }
}

fn count_puzzles(fields: &Fields, row: &[u8], from: usize) -> usize {
    fields.iter(row).skip(from).filter(|field| is_puzzle(&normalise(field))).count()
}

fn count_line_endings(row: &[u8]) -> u64 {
    (memchr::memchr2_iter(b'\r', b'\n', row).count() - memchr::memmem::find_iter(row, b"\r\n").count()) as u64
}

/// Makes an error's column relative to the row instead of the field.
fn place_in_row(error: InputError, field: &[u8], row: &[u8]) -> InputError {
    match error.column.and_then(|_| memchr::memmem::find(row, field)) {
        Some(start) => error.after(&normalise(&row[..start])),
        None => InputError { column: None, ..error },
    }
}

/// Whether a row of the wrong width hides a puzzle: a lost line break has joined two rows, or a field that was
/// lost or added has moved a solution into the puzzle's column, where it would pass as solved.
#[cold]
fn is_misshapen(fields: &Fields, row: &[u8], columns: &Columns, cells: &Cells, claims: usize) -> bool {
    let width = columns.names.len();
    let grids = |from| count_puzzles(fields, row, from);
    let has_surplus = fields.iter(row).skip(width).any(|field| !field.trim_ascii().is_empty());
    let is_joined = has_surplus && grids(0) > 1 + claims;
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
    let record =
        OneLine::read(&text, &block.context).filter(|record| record.cells.as_ref().is_ok_and(|cells| !cells.is_full()));
    let Some(record) = record else { return false };
    record.push(&text, line, block);
    true
}

/// Whether the row is empty, a comment, or the header repeated where two files were concatenated.
fn is_no_record(fields: &Fields, row: &[u8], columns: &Columns, line: u64, block: &mut Block) -> bool {
    let is_empty =
        fields.iter(row).all(|field| normalise(field).trim().is_empty()) && (row != b"\"\"" || columns.names.len() > 1);
    let is_value = |field: &[u8]| is_named(field, &NO_VALUES) || is_puzzle(&normalise(field));
    let is_comment = row.starts_with(b"#") && !fields.iter(row).any(is_value) && !row.contains(&b'\n');
    if is_comment {
        block.warn_of_comment(line, &normalise(row));
    }
    let is_header = columns.has_header
        && fields.iter(row).take(columns.names.len()).map(without_escape).eq(columns.names.iter().map(Vec::as_slice));
    is_empty || is_comment || is_header
}
