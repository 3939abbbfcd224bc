//! Where in a line JSON, an array or XML starts. Brackets also mark givens, hold one printed row and stand in titles.

use super::array::{self, CLOSERS, OPENERS};
use super::normalise::normalise;
use super::symbols::{LONGEST_ROW, Size, is_separator, looks_like_puzzle};
use super::written::code_of;

/// A value starts at one of the first few brackets of its line.
const MOST_TRIED: usize = 8;
/// This much of a line is enough to tell.
const LONGEST_SAMPLE: usize = 4096;

pub(super) fn starts_xml(text: &str) -> bool {
    let is_type = text.strip_prefix("<!DOCTYPE ").is_some_and(|name| !name.to_ascii_lowercase().starts_with("html"));
    is_type || ["<?xml", "<opensudoku", "<!--", "<game "].iter().any(|start| text.starts_with(start))
}

pub(super) fn has_key(text: &[u8]) -> bool {
    memchr::memchr_iter(b':', text).any(|at| text[..at].trim_ascii_end().ends_with(b"\""))
}

/// The offset of the first value, if the line has one and no puzzle beside it.
pub(super) fn value_start(line: &[u8], size: Size) -> Option<usize> {
    let line = &line[..line.len().min(LONGEST_SAMPLE)];
    let first = memchr::memchr3(b'[', b'{', b'(', line)?;
    if line.starts_with(b"{") && has_key(line) {
        return Some(0);
    }
    let has_puzzle =
        |text: &[u8]| normalise(text).split(|it| is_separator(it) || ":=".contains(it)).any(looks_like_puzzle);
    let (start, end) =
        (first..line.len()).filter(|&at| OPENERS.contains(&line[at])).take(MOST_TRIED).find_map(|at| {
            let end = closing(&line[at..]).map(|length| at + length);
            let name =
                line[..at].iter().rev().take_while(|byte| line[at] == b'(' && byte.is_ascii_alphabetic()).count();
            is_value(&line[..at], &normalise(&line[at..end.unwrap_or(line.len())]), end.is_some(), size)
                .then_some((at - name, end))
        })?;
    let (value, after) = line[start..].split_at(end.unwrap_or(line.len()) - start);
    let is_label = has_puzzle(after) && !has_puzzle(value) && !after.iter().any(|byte| b"[{".contains(byte));
    (!has_puzzle(&line[..start]) && !is_label).then_some(start)
}

/// The length of the bracket that the text starts with, if it closes.
fn closing(text: &[u8]) -> Option<usize> {
    let mut depth = 0;
    let closes = |byte: &u8| {
        depth += i32::from(OPENERS.contains(byte)) - i32::from(CLOSERS.contains(byte));
        depth == 0
    };
    text.iter().position(closes).map(|at| at + 1)
}

fn is_value(before: &[u8], text: &str, is_closed: bool, size: Size) -> bool {
    let (before, inner) = (before.trim_ascii_end(), text[1..].trim());
    let is_call = text.starts_with('(');
    if is_call && (inner.starts_with(['[', '{', '"', '\'']) || inner.contains(['[', '{'])) {
        // The value is the call's argument.
        return false;
    }
    if text.starts_with("{'") && text.contains("':") && text.split('\'').any(looks_like_puzzle) {
        // A `dict` of Python is read as a puzzle with a label.
        return false;
    }
    if !is_call && inner.split(['[', '{', '"', '\'', ',']).next().is_some_and(|first| first.contains('=')) {
        return false;
    }
    if has_key(text.as_bytes()) {
        return inner.starts_with(['"', '{', '[']) || text.starts_with('[') && inner.starts_with("null");
    }
    let is_name = |word: &str| word.starts_with(char::is_alphabetic) && code_of(word).is_none();
    let (cells, depth) = array::measure(text);
    let is_assigned = match is_call {
        true => {
            before.last() == Some(&b'=')
                || before.split(|byte| !byte.is_ascii_alphabetic()).next_back().is_some_and(is_call_of_grid)
        }
        false => before.last().is_none_or(|last| b"=(:!]".contains(last)) || before.ends_with(b"return"),
    };
    if cells == 0 {
        return is_assigned && (!is_closed || before.is_empty());
    }
    let words = || inner.split(is_separator).filter(|word| !word.is_empty() && !word.starts_with("np."));
    let is_in_strings = inner.trim_start_matches(['[', '{', ' ']).starts_with(['"', '\'']);
    let is_prose = !is_in_strings
        && (inner.contains('|') || 2 * words().filter(|word| code_of(word).is_some()).count() < words().count());
    let is_list_of_lines = text.starts_with('[') && inner.contains(',') && words().all(looks_like_puzzle);
    let is_small_grid = || cells == 16 && size.rows != 16 && array::read(text, 1).is_ok_and(|array| array.cells.fits());
    match is_closed {
        _ if is_prose || (!is_in_strings && words().all(is_name)) => {
            is_list_of_lines && (is_closed || inner.ends_with(','))
        }
        true => cells > LONGEST_ROW || (depth > 1 && cells > 9) || is_small_grid(),
        false if !is_assigned => depth > 1,
        false => depth > 1 || (cells >= 4 && words().count() > 1) || (is_in_strings && !is_call),
    }
}

/// The functions that make a grid of their arguments, in R, Kotlin and Scala.
fn is_call_of_grid(name: &[u8]) -> bool {
    ["c", "matrix", "rbind", "cbind", "listOf", "arrayOf", "Array", "List"].iter().any(|known| known.as_bytes() == name)
}
