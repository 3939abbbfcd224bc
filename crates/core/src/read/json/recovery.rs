//! Picking up after damage in a document: a line that starts a record ends whatever cannot go on with it.

use crate::read::cells::array::{OPENERS, measure};
use crate::read::cells::symbols::{LONGEST_ROW, Size, count_symbols, looks_like_puzzle};
use crate::read::input::normalise::normalise;
use crate::read::json::item::Item;
use crate::read::json::opening::{has_key, value_start};
use crate::read::problem::Flaw;
use crate::read::text::prose::{is_code_fence, is_end};

/// A line with this many symbols is more than a row, however its cells are written.
const SYMBOLS_OF_NO_ROW: usize = 40;
/// This much of an array shows its shape.
const SAMPLE: usize = 4096;

/// A bad record that stood alone. The lines after it may be more of it, cut off by a stray bracket.
pub(crate) struct Damaged {
    pub(crate) flaw: Flaw,
    pub(crate) item: Item,
    pub(crate) last_line: u64,
}

impl Damaged {
    pub(crate) fn goes_on_with(&self, line: &[u8]) -> bool {
        let (start, indent) = (line.trim_ascii_start(), indent(line));
        match start {
            _ if self.item.is_object() => indent > self.item.indent || matches!(start, [b'"' | b'}', ..]),
            [] | [b'[' | b'{'] | [b'[', b'[', ..] | [b'{', b'{' | b'"', ..] => false,
            [first, ..] => is_row(line) && (indent > 0 || b"[]{},".contains(first)),
        }
    }

    /// Takes a line. Returns whether no more of the record can come.
    pub(crate) fn ends_with(&mut self, number: u64, line: &[u8]) -> bool {
        self.last_line = number;
        let lines = number - self.item.line + 1;
        let is_last_row = (lines >= 9 && line.trim_ascii_end().ends_with(b"]]")) || lines > LONGEST_ROW as u64;
        if self.item.is_object() { lines == 1 } else { is_last_row || !is_row(line) }
    }
}

/// Whether a line cannot be the next item of a list.
pub(crate) fn ends_list(line: &[u8]) -> bool {
    is_assignment(line) || (is_plain_text(line) && !looks_like_puzzle(normalise(line).trim()))
}

/// Whether a line cannot be more of a value that has begun.
pub(crate) fn ends_item(line: &[u8], item: &Item, is_json_lines: bool) -> bool {
    let (start, is_outdented, is_plain) = (line.trim_ascii_start(), indent(line) <= item.indent, is_plain_text(line));
    if is_outdented && is_assignment(line) {
        return true;
    } else if item.is_object() {
        let expects_object = || item.depth > 1 && !is_json_lines && may_precede_object(&item.text);
        return is_plain || (is_outdented && start.starts_with(b"{") && !expects_object());
    } else if start.is_empty() {
        return item.text.len() < SAMPLE && is_unfinished_block(&item.text);
    } else if !(is_plain || (is_outdented && start.iter().any(|byte| OPENERS.contains(byte)))) {
        return false;
    }
    let (cells, depth) = measure(&normalise(&item.text[..item.text.len().min(SAMPLE)]));
    match value_start(line, Size::CLASSIC).map(|at| measure(&normalise(&line[at..]))) {
        _ if start.starts_with(b"{") && has_key(start) => cells > 0,
        Some((more, deeper)) => cells > 0 && (deeper > 1 || (depth == 1 && more >= 81)),
        // Cells are not followed by a row, so the first of some printed rows has lost its end.
        None if start.starts_with(b"[") => depth == 1 && cells > 0,
        // Only a flat array has lines without brackets, and none of them is a whole puzzle.
        None => {
            is_plain
                && (depth > 1
                    || is_end(&normalise(line))
                    || (cells > 0 && start.len() > 64 && looks_like_puzzle(&normalise(start))))
        }
    }
}

pub(crate) fn indent(line: &[u8]) -> usize {
    line.len() - line.trim_ascii_start().len()
}

fn is_row(line: &[u8]) -> bool {
    count_symbols(&normalise(line)) < SYMBOLS_OF_NO_ROW
}

/// Whether a line is like `board = [[`, which no value can go on with.
fn is_assignment(line: &[u8]) -> bool {
    let name = line.split(|byte| b"\"'(".contains(byte)).next().unwrap_or_default();
    line.trim_ascii_start().first().is_some_and(u8::is_ascii_alphabetic)
        && name.iter().any(|byte| b"=<".contains(byte))
        && value_start(line, Size::CLASSIC).is_some()
}

/// Whether a line has nothing of JSON or an array, and is not indented as their lines are.
fn is_plain_text(line: &[u8]) -> bool {
    let text = normalise(&line[..line.len().min(1024)]);
    let is_bare =
        !text.starts_with([' ', '\t', '#', '/']) && !text.contains(['[', ']', '{', '}', '(', ')', '"', '\'', ',', ';']);
    let is_scalar = text.trim() == "false" || (text.len() < 64 && text.trim().parse::<f64>().is_ok());
    (is_bare && text.trim().len() > 4 && !is_scalar)
        || is_end(&text)
        || is_code_fence(&text)
        || text.starts_with("<?xml")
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
