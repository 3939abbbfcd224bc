//! One value of a document, while its end is being looked for.

use super::array::{self, CLOSERS, OPENERS};
use super::field::{field_looks_like_puzzle, read_field};
use super::normalise::normalise;
use super::object::holds_puzzle;
use super::opening::{has_key, value_start};
use super::prose::{is_code_fence, is_end};
use super::symbols::{LONGEST_ROW, Size, count_symbols, looks_like_puzzle};
use super::written::code_of;

/// A line with this many symbols is more than a row, however its cells are written.
pub(super) const SYMBOLS_OF_NO_ROW: usize = 40;

#[derive(Default)]
pub(super) struct Item {
    pub(super) text: Vec<u8>,
    pub(super) line: u64,
    /// The white space before its first line.
    pub(super) indent: usize,
    pub(super) depth: usize,
    pub(super) quote: Option<u8>,
    is_escaped: bool,
    /// Where the member that is being read began.
    member: usize,
    /// Its members have shown themselves to be records, and not rows.
    pub(super) is_list: bool,
    /// Whether all members so far could be small puzzles. `None` before the first.
    has_only_puzzles: Option<bool>,
    is_object: Option<bool>,
}

/// Braces also hold the arrays of C and Java, which start with a cell or a row and have no colon after it.
pub(super) fn is_object(text: &[u8]) -> bool {
    let Some(inner) = text.strip_prefix(b"{").map(<[u8]>::trim_ascii_start) else { return false };
    let mut parts = inner.split(|byte| b",{}\n".contains(byte)).map(<[u8]>::trim_ascii);
    let first = normalise(parts.find(|part| !part.is_empty()).unwrap_or(b":"));
    let unquoted = first.trim_matches(['"', '\'']);
    let is_cells = code_of(unquoted).is_some() || count_symbols(unquoted) + 2 > unquoted.len();
    !inner.starts_with(b"{")
        && (first.contains(':') || (first.starts_with('"') && (!is_cells || has_key(&inner[..inner.len().min(64)]))))
}

impl Item {
    pub(super) fn is_object(&self) -> bool {
        self.is_object.unwrap_or_else(|| is_object(&self.text))
    }

    /// Takes the bytes of an open string, up to its end or the line's. Returns how many.
    #[inline]
    pub(super) fn push_quoted(&mut self, bytes: &[u8], quote: u8, is_in_wrapper: bool) -> usize {
        let skipped = usize::from(std::mem::take(&mut self.is_escaped) && bytes[0] != b'\n');
        let end = memchr::memchr3(quote, b'\\', b'\n', &bytes[skipped..]).map(|at| skipped + at);
        let length = end.map_or(bytes.len(), |end| end + usize::from(bytes[end] != b'\n'));
        self.text.extend_from_slice(&bytes[..length]);
        match end.map(|end| bytes[end]) {
            Some(b'\\') => self.is_escaped = true,
            Some(_) => {
                self.quote = None;
                if self.text[0] == b'[' {
                    self.end_member(is_in_wrapper);
                }
            }
            None => {}
        }
        length
    }

    /// Takes a byte that is in no string.
    #[inline]
    pub(super) fn push(&mut self, byte: u8, is_in_wrapper: bool) {
        let is_closer = CLOSERS.contains(&byte);
        let is_parting = b", \t\n;".contains(&byte);
        if is_closer || is_parting {
            self.end_member(is_in_wrapper);
        }
        self.text.push(byte);
        self.quote = b"\"'".contains(&byte).then_some(byte);
        self.depth = self.depth + usize::from(OPENERS.contains(&byte)) - usize::from(is_closer);
        if is_closer {
            self.end_member(is_in_wrapper);
        } else if self.depth == 1 && (is_parting || OPENERS.contains(&byte)) {
            self.member = self.text.len();
        }
    }

    /// A list is told from a grid as soon as it can be, so that it may be of any length.
    #[inline]
    fn end_member(&mut self, is_in_wrapper: bool) {
        if self.depth != 1 || self.is_object == Some(true) || self.text[self.member..].trim_ascii().is_empty() {
            return;
        }
        if *self.is_object.get_or_insert_with(|| is_object(&self.text)) || !b"[{".contains(&self.text[0]) {
            return;
        }
        let member = self.text[std::mem::replace(&mut self.member, self.text.len())..].trim_ascii();
        if member.len() < 16 && !is_object(member) {
            self.has_only_puzzles = Some(false);
            return;
        }
        let text = normalise(member);
        let (is_good, (cells, depth)) = (read_field(&text).is_ok(), array::measure(&text));
        self.has_only_puzzles = Some(is_good && self.has_only_puzzles != Some(false));
        let is_record = is_object(member)
            || (is_good && (cells > LONGEST_ROW || depth > 1))
            || (depth == 0 && cells > LONGEST_ROW && field_looks_like_puzzle(&text));
        self.is_list = (is_record || (depth > 0 && holds_records(&text))) && (!is_in_wrapper || holds_puzzle(&text));
    }

    /// Whether an array that is not one grid is a list after all.
    pub(super) fn holds_several(&self) -> bool {
        OPENERS.contains(&self.text[0])
            && (self.has_only_puzzles == Some(true) || holds_records(&normalise(&self.text)))
    }

    /// Whether a line cannot continue this value, as it starts a record of its own.
    pub(super) fn is_ended_by(&self, line: &[u8], is_json_lines: bool) -> bool {
        let start = line.trim_ascii_start();
        let is_outdented = line.len() - start.len() <= self.indent;
        if is_outdented && is_assignment(line) {
            return true;
        }
        if self.is_object() {
            let is_inside = self.depth > 1 && !is_json_lines && may_precede_object(&self.text);
            return is_plain_text(line) || (is_outdented && start.starts_with(b"{") && !is_inside);
        }
        let may_start_record = || start.iter().any(|byte| OPENERS.contains(byte)) && is_outdented;
        let is_after_rows = || start.is_empty() && self.text.len() < 4096 && is_unfinished_block(&self.text);
        if !is_plain_text(line) && !may_start_record() && !is_after_rows() {
            return false;
        }
        let (cells, depth) = array::measure(&normalise(&self.text[..self.text.len().min(4096)]));
        match value_start(line, Size::CLASSIC) {
            _ if start.starts_with(b"{") && has_key(start) => cells > 0,
            Some(at) => {
                let (more, deeper) = array::measure(&normalise(&line[at..]));
                cells > 0 && (deeper > 1 || (depth == 1 && more >= 81))
            }
            None if start.is_empty() => true,
            // Cells are not followed by a row, so the first of some printed rows has lost its end.
            None if start.starts_with(b"[") => depth == 1 && cells > 0,
            None if !is_plain_text(line) => false,
            None => {
                depth > 1
                    || is_end(&normalise(line))
                    || (cells > 0 && looks_like_puzzle(&normalise(start)) && start.len() > 64)
            }
        }
    }
}

fn holds_records(text: &str) -> bool {
    has_key(text.as_bytes()) || array::holds_several(text)
}

/// Whether a line is like `board = [[`, which no value can go on with.
pub(super) fn is_assignment(line: &[u8]) -> bool {
    let name = line.split(|byte| b"\"'(".contains(byte)).next().unwrap_or_default();
    line.trim_ascii_start().first().is_some_and(u8::is_ascii_alphabetic)
        && name.iter().any(|byte| b"=<".contains(byte))
        && value_start(line, Size::CLASSIC).is_some()
}

/// Whether a line has nothing of JSON or an array, and is not indented as their lines are.
pub(super) fn is_plain_text(line: &[u8]) -> bool {
    let text = normalise(&line[..line.len().min(1024)]);
    let is_bare =
        !text.starts_with([' ', '\t', '#', '/']) && !text.contains(['[', ']', '{', '}', '(', ')', '"', '\'', ',', ';']);
    (is_bare && text.trim().len() > 4) || is_end(&text) || is_code_fence(&text) || text.starts_with("<?xml")
}

/// Whether the text is several lines of cells, with no empty line among them and nothing to say that more follow.
fn is_unfinished_block(text: &[u8]) -> bool {
    let lines = || text.trim_ascii_end().split(|&byte| byte == b'\n');
    lines().count() > 3
        && lines().all(|line| !line.trim_ascii().is_empty())
        && !text.trim_ascii_end().last().is_some_and(|last| b",;]}".contains(last))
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
