//! JSON, JSON Lines, and arrays as programs print them.
//!
//! This module only finds where values begin and end, so that a document streams and a damaged record
//! costs no other. Objects then go to a JSON parser. Arrays have their own, since Python's quotes and
//! NumPy's missing commas are not JSON.

mod array;
mod object;

pub(crate) use object::members;

use super::block::Block;
use super::lines::Line;
use super::normalise::normalise;
use super::problem::{Flaw, quoted};
use super::scanner::Format;
use super::symbols::count_symbols;
use array::Arrays;

const LARGEST_DOCUMENT: usize = 256 << 20;
const DEEPEST_NESTING: usize = 64;
/// Only one record is in memory at a time, and this bounds it.
pub(super) const LARGEST_RECORD: usize = 2 << 20;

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
    is_line_start: bool,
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
            is_line_start: true,
            size: 0,
            first_line: 1,
        }
    }

    /// A line that starts as a record starts ends a record that was left open.
    fn start_line(&mut self, text: &[u8], block: &mut Block) {
        if let Some(object) = &self.object {
            let expects_value =
                object.depth > 1 && matches!(self.object_text.trim_ascii_end().last(), Some(b'[' | b',' | b':'));
            if self.is_json_lines && text.starts_with(b"{") || text.starts_with(b"{\"") && !expects_value {
                self.close_object(block);
            }
        } else if text.starts_with(b"[[") {
            self.arrays.abandon_lone_grid(block);
        } else if text.trim_ascii().is_empty() && self.arrays.depth() == 0 {
            self.arrays.flush(block);
        }
        let starts_value = matches!(text.trim_ascii_start().first(), None | Some(b'{' | b'['));
        self.skips_line = self.is_json_lines && !self.is_inside_record() && !starts_value;
        if self.skips_line {
            self.outside.extend_from_slice(text);
        }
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
        if is_lost_record && !outside.starts_with(['#', '/']) {
            self.arrays.flush(block);
            block.push(line, Err(Flaw::new(format!("{} is not a JSON record", quoted(outside)))));
        }
        self.outside.clear();
        self.line_has_value = false;
    }

    /// Returns how many of `bytes` belong to the open object.
    fn scan_object(&mut self, bytes: &[u8], line: u64, block: &mut Block) -> Result<usize, Flaw> {
        let Some(object) = &mut self.object else { return Ok(0) };
        let mut at = 0;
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
                _ => {}
            }
            at += 1;
        }
        self.object_text.extend_from_slice(&bytes[..at]);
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

    fn scan(&mut self, mut bytes: &[u8], line: u64, block: &mut Block) -> Result<(), Flaw> {
        while let Some((&byte, rest)) = bytes.split_first().filter(|_| !self.skips_line) {
            if self.object.is_some() {
                bytes = &bytes[self.scan_object(bytes, line, block)?..];
                continue;
            }
            if self.arrays.depth() == 0 && matches!(byte, b'{' | b'[') {
                (self.size, self.first_line, self.line_has_value) = (0, line, true);
            }
            if byte == b'{' && !self.arrays.is_in_string() {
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
