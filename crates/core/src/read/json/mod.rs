//! JSON, JSON Lines, and arrays as programs print them.
//!
//! This module only finds where values begin and end, so that a document streams and a damaged record
//! costs no other. Objects then go to a JSON parser. Arrays have their own, since Python's quotes and
//! NumPy's missing commas are not JSON.

mod array;
mod object;

pub(crate) use object::{members, read as read_object};

use super::block::Block;
use super::lines::Line;
use super::normalise::normalise;
use super::problem::{Flaw, quoted};
use super::scanner::Format;
use super::symbols::count_symbols;
use super::text::warn_of_comment;
use array::Arrays;

const LARGEST_DOCUMENT: usize = 256 << 20;
const DEEPEST_NESTING: usize = 64;
/// Only one record is in memory at a time, and this bounds it.
pub(super) const LARGEST_RECORD: usize = 2 << 20;
/// A line with this many symbols is more than a row, however its cells are written.
const SYMBOLS_OF_NO_ROW: usize = 40;

pub(super) fn check_document(size: usize, depth: usize) -> Result<(), Flaw> {
    if size > LARGEST_DOCUMENT {
        return Err(Flaw::new("the document is larger than the limit of 256 MiB"));
    }
    if depth > DEEPEST_NESTING {
        return Err(Flaw::new("the document is nested deeper than the limit of 64"));
    }
    Ok(())
}

/// An object that has begun.
struct OpenObject {
    line: u64,
    depth: usize,
    in_string: bool,
    is_escaped: bool,
}

pub(super) struct Json {
    puzzle_key: Option<String>,
    arrays: Arrays,
    object: Option<OpenObject>,
    object_text: Vec<u8>,
    /// An object has stood alone on a line, so every line is a record.
    is_json_lines: bool,
    /// What the line holds outside any value, such as `board = `.
    outside: Vec<u8>,
    line_has_value: bool,
    /// The line has cost a record already, and the rest of it is not to cost another.
    skips_line: bool,
    /// The same for the next lines, after a stray bracket has closed a grid early.
    rows_to_skip: usize,
    is_line_start: bool,
    has_warned_of_comment: bool,
    /// The bytes of the outermost value so far, and its first line.
    size: usize,
    first_line: u64,
}

impl Json {
    pub(super) fn new(puzzle_key: Option<String>) -> Self {
        Self {
            puzzle_key,
            arrays: Arrays::default(),
            object: None,
            object_text: Vec::new(),
            is_json_lines: false,
            outside: Vec::new(),
            line_has_value: false,
            skips_line: false,
            rows_to_skip: 0,
            is_line_start: true,
            has_warned_of_comment: false,
            size: 0,
            first_line: 1,
        }
    }

    /// A line that starts as a record starts ends a record that was left open.
    fn start_line(&mut self, text: &[u8], block: &mut Block) {
        let is_empty = text.trim_ascii().is_empty();
        if let Some(object) = &self.object {
            let expects_object = || object.depth > 1 && may_precede_object(&self.object_text);
            if self.is_json_lines && text.starts_with(b"{") || text.starts_with(b"{\"") && !expects_object() {
                self.close_object(block);
            }
        } else if starts_grid(text) || self.interrupts_grid(text) || (is_empty && self.arrays.is_damaged()) {
            self.arrays.abandon_lone_grid(block);
        } else if is_empty && self.arrays.depth() == 0 {
            self.arrays.flush(block);
        }
        let starts_record = starts_grid(text.trim_ascii()) || text.starts_with(b"{") || text.trim_ascii_end() == b"[";
        let rows_to_skip = std::mem::take(&mut self.rows_to_skip).max(self.arrays.take_missing_rows());
        if rows_to_skip > 0 && !is_empty && !starts_record && count_symbols(&normalise(text)) < SYMBOLS_OF_NO_ROW {
            (self.rows_to_skip, self.skips_line) = (rows_to_skip - 1, true);
            return;
        }
        let starts_value = matches!(text.trim_ascii_start().first(), None | Some(b'{' | b'['));
        self.skips_line = self.is_json_lines && !self.is_inside_record() && !starts_value;
        if self.skips_line {
            self.outside.extend_from_slice(text);
        }
    }

    /// Whether the line is a record by itself, though a grid has begun.
    fn interrupts_grid(&self, text: &[u8]) -> bool {
        let is_flat_puzzle = || text.starts_with(b"[") && count_symbols(&normalise(text)) >= 81;
        self.arrays.has_begun() && (text.starts_with(b"{\"") || (!self.arrays.is_in_nested_grid() && is_flat_puzzle()))
    }

    fn end_line(&mut self, line: u64, block: &mut Block) {
        match &self.object {
            // A string cannot hold a line break, so a quote was lost.
            Some(object) if object.in_string => self.close_object(block),
            Some(_) => self.object_text.push(b'\n'),
            None => self.arrays.end_line(line, block),
        }
        let outside = normalise(&self.outside);
        let outside = outside.trim_matches([' ', '\t', ',']);
        let is_lost_record =
            count_symbols(outside) >= 20 || (self.is_json_lines && !self.line_has_value && !outside.is_empty());
        if outside.starts_with(['#', '/']) {
            self.has_warned_of_comment = self.has_warned_of_comment || warn_of_comment(outside, line, block);
        } else if is_lost_record {
            let flaw = Flaw::new(format!("{} is not a JSON record", quoted(outside)));
            if self.arrays.began_on(line) {
                self.arrays = Arrays::default();
            }
            self.arrays.flush(block);
            block.push(line, Err(flaw));
        }
        self.outside.clear();
        self.line_has_value = false;
    }

    /// Returns how many of `bytes` belong to the open object.
    fn scan_object(&mut self, bytes: &[u8], line: u64, block: &mut Block) -> Result<usize, Flaw> {
        let Some(object) = &mut self.object else { return Ok(0) };
        let (mut at, mut copied) = (0, 0);
        while at < bytes.len() && object.depth > 0 {
            match bytes[at] {
                _ if object.is_escaped => object.is_escaped = false,
                b'"' => object.in_string = !object.in_string,
                b'\\' => object.is_escaped = object.in_string,
                _ if object.in_string => {
                    at += memchr::memchr2(b'"', b'\\', &bytes[at..]).unwrap_or(bytes.len() - at) - 1
                }
                b'{' | b'[' => {
                    object.depth += 1;
                    check_document(0, self.arrays.depth() + object.depth)?;
                }
                b'}' | b']' => object.depth -= 1,
                // The bytes of a non-breaking space, as text copied from a web page has them.
                0xC2 | 0xA0 => {
                    self.object_text.extend(bytes[copied..at].iter().chain(b" "));
                    copied = at + 1;
                }
                _ => {}
            }
            at += 1;
        }
        self.object_text.extend_from_slice(&bytes[copied..at]);
        if object.depth == 0 {
            self.is_json_lines |= self.arrays.depth() == 0 && object.line == line;
            self.close_object(block);
        }
        Ok(at)
    }

    fn close_object(&mut self, block: &mut Block) {
        if let Some(object) = self.object.take() {
            let is_json = object::read(&self.object_text, object.line, self.puzzle_key.as_deref(), block);
            self.skips_line = !is_json && self.arrays.depth() == 0;
            self.object_text.clear();
        }
    }

    fn is_stray_brace(&self, after: &[u8]) -> bool {
        let is_before_cells = after.trim_ascii_start().first().is_some_and(|next| b"[],.=0123456789".contains(next));
        self.arrays.is_in_string() || self.arrays.is_in_nested_grid() || (is_before_cells && !self.is_json_lines)
    }

    fn scan(&mut self, mut bytes: &[u8], line: u64, block: &mut Block) -> Result<(), Flaw> {
        while let Some((&byte, rest)) = bytes.split_first().filter(|_| !self.skips_line) {
            if self.object.is_some() {
                bytes = &bytes[self.scan_object(bytes, line, block)?..];
                continue;
            }
            let opens_object = byte == b'{' && !self.is_stray_brace(rest);
            if self.arrays.depth() == 0 && (opens_object || byte == b'[') {
                (self.size, self.first_line, self.line_has_value) = (0, line, true);
            }
            if opens_object {
                self.arrays.flush(block);
                self.object = Some(OpenObject { line, depth: 1, in_string: false, is_escaped: false });
                self.object_text.push(byte);
            } else if self.arrays.depth() > 0 || byte == b'[' {
                self.skips_line = self.arrays.scan(byte, line, block).is_break();
                check_document(0, self.arrays.depth())?;
            } else {
                self.outside.push(byte);
            }
            bytes = rest;
        }
        Ok(())
    }
}

/// Whether a line's first bracket is a double one, as in `[[` and `board = [[`.
fn starts_grid(line: &[u8]) -> bool {
    memchr::memchr(b'[', line).is_some_and(|at| !line.starts_with(b" ") && line[at..].starts_with(b"[["))
}

/// Whether JSON that ends like this is likely to go on with an object: as a value, or in a list of objects.
fn may_precede_object(text: &[u8]) -> bool {
    let mut ending = text.iter().rev().filter(|byte| !byte.is_ascii_whitespace());
    match (ending.next(), ending.next()) {
        (Some(b':'), _) | (Some(b','), Some(b'}')) => true,
        // A first line that is long enough to hold a puzzle is a record that was cut short.
        (Some(b'['), Some(b':')) => text.iter().take(81).any(|&byte| byte == b'\n'),
        _ => false,
    }
}

impl Format for Json {
    fn feed(&mut self, line: Line<'_>, block: &mut Block) -> Result<(), Flaw> {
        if self.is_line_start {
            self.start_line(line.text, block);
        }
        self.is_line_start = line.is_complete;
        self.scan(line.text, line.number, block).map_err(|flaw| flaw.on_line(line.number))?;
        // What is skipped counts too, or a line without end would be read for ever.
        self.size = if self.is_inside_record() || !line.is_complete { self.size + line.text.len() + 1 } else { 0 };
        check_document(self.size, 0).map_err(|flaw| flaw.on_line(self.first_line))?;
        if self.object_text.len().max(self.arrays.held()).max(self.outside.len()) > LARGEST_RECORD {
            return Err(Flaw::new("a record is larger than the limit of 2 MiB").on_line(line.number));
        }
        if line.is_complete {
            self.end_line(line.number, block);
        }
        Ok(())
    }

    fn finish(&mut self, block: &mut Block) -> Result<(), Flaw> {
        let before = block.len();
        self.close_object(block);
        self.arrays.flush(block);
        if self.arrays.depth() > 0 && block.len() == before {
            return Err(Flaw::new("an array that is never closed: the input may be cut short").on_line(self.first_line));
        }
        Ok(())
    }

    fn is_document(&self) -> bool {
        true
    }

    fn is_inside_record(&self) -> bool {
        self.object.is_some() || self.arrays.depth() > 0
    }
}
