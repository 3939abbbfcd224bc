//! Puzzles as arrays: nine rows of nine, nine strings of nine, 81 cells, or a list of any of these or of lines.

use crate::read::block::{Block, Original};
use crate::read::cells::Cells;
use crate::read::normalise::normalise;
use crate::read::problem::{Flaw, counted, quoted};
use crate::read::symbols::{read_field, value_of};
use std::ops::{ControlFlow, Range};

/// An array or a string with more cells than this was meant as a whole puzzle.
const LONGEST_ROW: usize = 19;

/// The puzzle that is being gathered.
#[derive(Default)]
struct Gathered {
    line: u64,
    /// Where its outer bracket is in the text.
    start: usize,
    cells: Vec<u8>,
    slots: Vec<Range<usize>>,
    rows: usize,
    /// The cells of the array that is open.
    in_row: usize,
    flaw: Option<Flaw>,
}

#[derive(Default)]
pub(super) struct Arrays {
    depth: usize,
    /// The depth at which the outermost array had its first cell.
    cell_depth: Option<usize>,
    /// The text since the last record.
    text: Vec<u8>,
    /// Where the last two brackets were opened.
    opened: [usize; 2],
    /// Where the value that is being read began, and its quote if it has one.
    value: Option<(usize, Option<u8>)>,
    is_after_opening: bool,
    /// The rows of the last grid that may be still to come, if it was bad and stood alone.
    missing_rows: usize,
    puzzle: Gathered,
}

impl Arrays {
    pub(super) fn depth(&self) -> usize {
        self.depth
    }

    pub(super) fn held(&self) -> usize {
        self.text.len()
    }

    pub(super) fn is_in_string(&self) -> bool {
        matches!(self.value, Some((_, Some(_))))
    }

    pub(super) fn take_missing_rows(&mut self) -> usize {
        std::mem::take(&mut self.missing_rows)
    }

    pub(super) fn began_on(&self, line: u64) -> bool {
        self.has_begun() && self.puzzle.line == line
    }

    /// Whether a puzzle has begun that has a bracket around its rows.
    pub(super) fn is_in_nested_grid(&self) -> bool {
        self.has_begun() && self.cell_depth > Some(1)
    }

    pub(super) fn is_damaged(&self) -> bool {
        self.puzzle.flaw.is_some()
    }

    pub(super) fn has_begun(&self) -> bool {
        self.puzzle.rows + self.puzzle.in_row > 0
    }

    /// Breaks after a bad grid that stands alone, as the rest of its line is most likely more of it.
    pub(super) fn scan(&mut self, byte: u8, line: u64, block: &mut Block) -> ControlFlow<()> {
        if let Some((_, Some(quote))) = self.value {
            if byte == quote {
                self.end_value(line, block);
            }
            self.text.push(byte);
            return ControlFlow::Continue(());
        }
        // The bytes of a non-breaking space count as white space, and cannot be part of a number.
        let is_gap = matches!(byte, b',' | b' ' | b'\t' | 0xC2 | 0xA0);
        if is_gap || matches!(byte, b'[' | b']' | b'"' | b'\'') {
            self.end_value(line, block);
        }
        if byte == b'[' && self.puzzle.in_row > 0 {
            // After a whole row or on a new line, a closing bracket was lost. Elsewhere this one is a stray.
            let is_line_start = self.text.iter().rfind(|&&byte| byte != b' ') == Some(&b'\n');
            if !is_line_start && self.puzzle.in_row != 9 {
                self.note(Flaw::new("a bracket in the middle of a row"), line);
                self.text.push(byte);
                return ControlFlow::Continue(());
            }
            self.note(Flaw::new("a row that is never closed"), line);
            if self.depth > 0 && self.close(line, block).is_break() && (!is_line_start || self.cell_depth == Some(2)) {
                return ControlFlow::Break(());
            }
        }
        if byte == b'[' {
            self.open(line, block);
        }
        self.text.push(byte);
        self.is_after_opening = byte == b'[' || (is_gap && self.is_after_opening);
        match byte {
            b']' => return self.close(line, block),
            b'"' | b'\'' => self.value = Some((self.text.len(), Some(byte))),
            _ if is_gap || byte == b'[' => {}
            _ => self.value = self.value.or(Some((self.text.len() - 1, None))),
        }
        ControlFlow::Continue(())
    }

    pub(super) fn end_line(&mut self, line: u64, block: &mut Block) {
        if self.is_in_string() && self.has_begun() {
            self.note(Flaw::new("a quote that is never closed"), line);
        }
        self.end_value(line, block);
        if self.depth > 0 || self.has_begun() {
            self.text.push(b'\n');
        }
    }

    /// Gives up a grid that was not in a list, when the next one starts before it has ended.
    pub(super) fn abandon_lone_grid(&mut self, block: &mut Block) {
        if self.cell_depth.is_some_and(|depth| depth <= 2) {
            self.flush(block);
            self.depth = 0;
        }
    }

    /// Makes a record of whatever was left open.
    pub(super) fn flush(&mut self, block: &mut Block) {
        if self.has_begun() {
            if self.depth > 0 {
                self.note(Flaw::new("an array that is never closed"), self.puzzle.line);
            }
            self.emit(block);
        }
        self.forget_text();
        (self.value, self.is_after_opening) = (None, false);
    }

    fn forget_text(&mut self) {
        self.text.clear();
        self.opened = [0; 2];
    }

    fn note(&mut self, flaw: Flaw, line: u64) {
        self.puzzle.flaw.get_or_insert_with(|| flaw.on_line(line));
    }

    fn open(&mut self, line: u64, block: &mut Block) {
        if self.is_after_opening && self.puzzle.rows > 0 {
            if self.cell_depth == Some(2) && self.depth == 2 {
                return self.note(Flaw::new("a row with two opening brackets"), line);
            }
            self.flush(block);
        }
        if self.depth == 0 {
            self.cell_depth = None;
            if !self.has_begun() {
                self.forget_text();
            }
        }
        self.depth += 1;
        self.opened = [self.opened[1], self.text.len()];
    }

    fn close(&mut self, line: u64, block: &mut Block) -> ControlFlow<()> {
        self.depth -= 1;
        let cells = std::mem::take(&mut self.puzzle.in_row);
        if cells > LONGEST_ROW && self.puzzle.rows == 0 {
            self.puzzle.start = self.opened[1].max(self.puzzle.start);
            if cells != 81 {
                self.note(Flaw::new(format!("an array of {}, where a puzzle has 81", counted(cells, "cell"))), line);
            }
            self.puzzle.rows = 9;
        } else if cells > 0 {
            self.end_row(cells, line);
            // Rows that are printed one by one have no bracket around them, and end with the ninth.
            if self.depth > 0 || (self.cell_depth == Some(1) && self.puzzle.rows < 9) {
                return ControlFlow::Continue(());
            }
        } else if self.puzzle.rows == 0 {
            return ControlFlow::Continue(());
        }
        // A stray bracket cuts one row into two.
        let missing_rows = if self.cell_depth == Some(2) { 10_usize.saturating_sub(self.puzzle.rows) } else { 0 };
        if !self.emit(block) && (self.depth == 0 || (self.cell_depth == Some(2) && cells <= LONGEST_ROW)) {
            (self.depth, self.missing_rows) = (0, missing_rows);
            return ControlFlow::Break(());
        }
        ControlFlow::Continue(())
    }

    fn end_row(&mut self, cells: usize, line: u64) {
        self.puzzle.rows += 1;
        if cells != 9 {
            self.note(
                Flaw::new(format!("row {} has {}, where the grid has 9", self.puzzle.rows, counted(cells, "cell"))),
                line,
            );
        }
    }

    fn end_value(&mut self, line: u64, block: &mut Block) {
        let Some((start, quote)) = self.value.take() else { return };
        self.cell_depth.get_or_insert(self.depth);
        let text = std::mem::take(&mut self.text);
        let (place, value) = (start..text.len(), normalise(&text[start..]));
        let length = value.chars().count();
        if length > LONGEST_ROW && !self.has_begun() {
            block.push(line, read_field(&value).map_err(|flaw| Flaw { column: None, ..flaw }));
            return self.forget_text();
        }
        let is_row = quote.is_some() && length > 2 && self.puzzle.in_row == 0;
        if !self.has_begun() {
            (self.puzzle.line, self.puzzle.start) = (line, self.opened[usize::from(is_row || self.depth == 1)]);
        }
        if is_row {
            for (at, symbol) in value.char_indices().take(LONGEST_ROW) {
                self.add_cell(value_of(symbol), &value, start + at..start + at + 1, line);
            }
            self.end_row(length, line);
        } else {
            self.add_cell(read_cell(&value), &value, place, line);
            self.puzzle.in_row += 1;
        }
        self.text = text;
    }

    fn add_cell(&mut self, cell: Option<u8>, value: &str, place: Range<usize>, line: u64) {
        if cell.is_none() && self.puzzle.flaw.is_none() {
            self.note(
                Flaw::new(format!(
                    "{} in row {} is not a digit or a blank",
                    quoted(value),
                    self.puzzle.cells.len() / 9 + 1
                )),
                line,
            );
        }
        if self.puzzle.cells.len() < 81 {
            self.puzzle.cells.push(cell.unwrap_or(0));
            self.puzzle.slots.push(place);
        }
    }

    /// Returns whether the record is good.
    fn emit(&mut self, block: &mut Block) -> bool {
        let Gathered { line, start, cells, slots, rows, flaw, .. } = std::mem::take(&mut self.puzzle);
        let cells = match flaw {
            Some(flaw) => Err(flaw),
            None if rows != 9 => Err(Flaw::new(format!("a grid of {}, where a puzzle has 9", counted(rows, "row")))),
            None => Ok(Cells::givens(cells)),
        };
        let is_good = cells.is_ok();
        let text = self.text.get(start..).unwrap_or_default();
        let within_text = |slot: Range<usize>| {
            Some(slot.start.checked_sub(start)?..slot.end - start).filter(|slot| slot.end <= text.len())
        };
        let slots: Vec<_> = slots.into_iter().filter_map(within_text).collect();
        block.push(line, cells).original(Original { text, slots: &slots, ..Original::default() });
        self.forget_text();
        is_good
    }
}

/// A symbol, a number that may have a point, or a word for nothing.
fn read_cell(value: &str) -> Option<u8> {
    let mut symbols = value.trim().chars();
    match (symbols.next(), symbols.as_str()) {
        (None, _) => Some(0),
        (Some(symbol), "") | (Some(symbol @ '0'..='9'), "." | ".0") => value_of(symbol),
        _ => ["null", "None", "nan", "NaN"].contains(&value).then_some(0),
    }
}
