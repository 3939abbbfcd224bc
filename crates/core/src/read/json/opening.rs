//! Finds where in a line JSON, an array or XML starts. A bracket alone proves nothing, since brackets also mark givens,
//! enclose one printed row, and occur in titles.

use crate::read::cells::array::{self, OPENERS};
use crate::read::cells::marks;
use crate::read::cells::raw_grid::code_of;
use crate::read::cells::symbols::{GridSize, LONGEST_ROW, is_separator, looks_like_puzzle};
use crate::read::input::normalise::normalise;
use crate::read::json::end_finder::EndFinder;

/// A value starts at one of the first few brackets of its line.
const MOST_TRIED: usize = 8;
/// Only this many bytes of a line are examined.
const LONGEST_SAMPLE: usize = 4096;
/// The functions that make a grid of their arguments, in R, Kotlin and Scala.
const GRID_FUNCTIONS: [&str; 10] =
    ["c", "t", "data.frame", "matrix", "rbind", "cbind", "listOf", "arrayOf", "Array", "List"];

pub(crate) fn starts_xml(text: &str) -> bool {
    let is_type = text.strip_prefix("<!DOCTYPE ").is_some_and(|name| !name.to_ascii_lowercase().starts_with("html"));
    is_type || ["<?xml", "<opensudoku", "<!--", "<game "].iter().any(|start| text.starts_with(start))
}

pub(crate) fn has_key(text: &[u8]) -> bool {
    memchr::memchr_iter(b':', text).any(|at| text[..at].trim_ascii_end().ends_with(b"\""))
}

/// The offset of the first value, if the line has one and no puzzle beside it.
pub(crate) fn value_start(line: &[u8], size: GridSize) -> Option<usize> {
    let line = &line[..line.len().min(LONGEST_SAMPLE)];
    let first = memchr::memchr3(b'[', b'{', b'(', line)?;
    if matches!(line, [b'[', b'[', b'0'..=b'9' | b'"' | b'\'' | b']', ..]) || (line.starts_with(b"{") && has_key(line))
    {
        return Some(0);
    }
    let has_puzzle =
        |text: &[u8]| normalise(text).split(|it| is_separator(it) || ":=".contains(it)).any(looks_like_puzzle);
    let mut brackets = (first..line.len()).filter(|&at| OPENERS.contains(&line[at])).take(MOST_TRIED);
    let (start, end) = brackets.find_map(|at| {
        let end = EndFinder::default().find_end(&line[at..]).map(|length| at + length);
        let is_it = is_value(&line[..at], &normalise(&line[at..end.unwrap_or(line.len())]), end.is_some(), size);
        is_it.then(|| (if line[at] == b'(' { at - last_name(&line[..at]).len() } else { at }, end))
    })?;
    let (value, after) = line[start..].split_at(end.unwrap_or(line.len()) - start);
    let is_label = has_puzzle(after) && !has_key(value) && array::measure(&normalise(value)).0 < 16;
    (!has_puzzle(&line[..start]) && !is_label).then_some(start)
}

/// Whether a bracket starts JSON or an array. `text` runs from the bracket to its match, or to the end of the line.
fn is_value(before: &[u8], text: &str, is_closed: bool, size: GridSize) -> bool {
    let (inner, is_call) = (text[1..].trim(), text.starts_with('('));
    let has_value_as_argument = is_call && (inner.starts_with(['"', '\'']) || inner.contains(['[', '{']));
    let is_type = !is_call && inner.split(['[', '{', '"', '\'', ',']).next().is_some_and(|first| first.contains('='));
    if has_value_as_argument || is_type {
        return false;
    } else if text.starts_with("{'") && text.contains("':") {
        // A Python `dict` with a one-line puzzle in it is left to plain text, which reads it as a labelled puzzle.
        return text.contains('[') && !text.split('\'').any(looks_like_puzzle);
    } else if has_key(text.as_bytes()) {
        return inner.starts_with(['"', '{', '[']) || inner.starts_with("null");
    }
    if marks::read(text, None).is_some() {
        return true;
    }
    let (cells, depth) = array::measure(text);
    let is_expected = expects_value(before.trim_ascii_end(), is_call);
    let words = || inner.split(is_separator).filter(|word| !word.is_empty() && !word.starts_with("np."));
    let is_in_strings = inner.trim_start_matches(['[', '{', ' ']).starts_with(['"', '\'']);
    let is_in_cells = !inner.contains('|') && 2 * words().filter_map(code_of).count() >= words().count();
    let is_small_grid = || cells == 16 && size.rows != 16 && array::read(text, 1).is_ok_and(|array| array.cells.fits());
    if cells == 0 {
        is_expected && (!is_closed || before.trim_ascii().is_empty())
    } else if depth > 1
        && cells > 3
        && inner.contains(',')
        && inner.contains(|it: char| it.is_ascii_digit())
        && (cells > 9 || !is_closed)
    {
        true
    } else if !is_in_strings && !is_in_cells {
        text.starts_with('[')
            && inner.contains(',')
            && words().all(looks_like_puzzle)
            && (is_closed || inner.ends_with(','))
    } else if is_closed {
        cells > LONGEST_ROW || (depth > 1 && cells > 9) || is_small_grid()
    } else {
        depth > 1 || (is_expected && (is_in_strings || (cells >= 4 && words().count() > 1)))
    }
}

/// Whether a bracket after this text would start a value, rather than be a typo in a row or part of a title.
fn expects_value(before: &[u8], is_call: bool) -> bool {
    match before.last() {
        Some(b'=') => true,
        _ if is_call => GRID_FUNCTIONS.iter().any(|name| name.as_bytes() == last_name(before)),
        last => last.is_none_or(|last| b"(:!]".contains(last)) || before.ends_with(b"return"),
    }
}

fn last_name(text: &[u8]) -> &[u8] {
    text.rsplit(|byte| !byte.is_ascii_alphabetic() && *byte != b'.').next().unwrap_or_default()
}
