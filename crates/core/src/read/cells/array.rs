//! Reads one grid from a program's source code or printed output.
//!
//! The rows may be in any brackets, between semicolons, or a string each, or all cells may be in one list. One
//! tokeniser serves every language: it notes each value with its row and depth, and skips calls and named arguments. No
//! code is run, so an array inside a call that may rearrange it is refused.

use crate::grid::check_size;
use crate::read::cells::Cells;
use crate::read::cells::raw_grid::{BLANK, RawGrid, cells, code_of};
use crate::read::cells::symbols::offset_in;
use crate::read::problem::{InputError, counted, quoted};
use std::ops::Range;

pub(crate) const OPENERS: &[u8; 3] = b"[{(";
pub(crate) const CLOSERS: &[u8; 3] = b"]})";
/// More than the cells of the largest grid, with room for the arguments of a call.
const MOST_VALUES: usize = 700;
const DEEPEST: usize = 8;

pub(crate) const REARRANGED: &str =
    "the code around this array may transpose, rotate or mirror it; code is not run, so give the final array";

/// Whether the code before and after an array may transpose, rotate or mirror it.
pub(crate) fn is_rearranged(before: &str, after: &str) -> bool {
    const CALLS: &str = "transpose Transpose permute swapaxes moveaxis rot90 flip reverse zip( ::-1 'F' \"F\"";
    let (calls, after) = (before.rsplit('=').next().unwrap_or_default(), after.trim_start_matches([')', ']', ' ']));
    // MATLAB and Julia transpose with a quote, and their `reshape` fills by column.
    let is_of_matlab = (after.starts_with('\'') && !calls.contains('\'')) || calls.trim_start().starts_with("reshape");
    let is_named = |word| (calls.contains(word) && calls.contains('(')) || after.contains(word);
    is_of_matlab
        || ((calls.contains('(') || !after.is_empty())
            && (CALLS.split(' ').any(is_named)
                || [".T", ".mT", ".t()", ".'", "|>", "%>%"].iter().any(|it| after.contains(it))))
}

pub(crate) struct Array {
    pub(crate) cells: Cells,
    /// Where the cells are in the text. Empty if they are not in reading order.
    pub(crate) slots: Vec<Range<usize>>,
    /// An array with rows shows its size for certain, whereas a flat list may have been cut short.
    pub(crate) has_rows: bool,
}

#[derive(Clone, Copy)]
struct Token<'a> {
    text: &'a str,
    /// A counter that goes up at every bracket and semicolon, so the cells of one row share it.
    row: usize,
    line: u64,
    depth: usize,
    is_in_call: bool,
}

#[derive(Default)]
struct Parsed<'a> {
    values: Vec<Token<'a>>,
    /// R fills a matrix column by column, unless it is told otherwise.
    is_by_column: bool,
    error: Option<InputError>,
}

/// Whether a text starts with a bracket or a call, and ends with a bracket.
pub(crate) fn is_bracketed(text: &str) -> bool {
    let is_name = |symbol: char| symbol.is_ascii_alphabetic() || "._!".contains(symbol);
    text.trim_end().ends_with([']', '}', ')'])
        && text.trim_start().trim_start_matches(is_name).starts_with(['[', '{', '('])
}

fn first_word(text: &str) -> &str {
    let is_end = |byte| matches!(byte, b' ' | b'\t' | b'\r' | b'\n' | b',' | b';' | b'=' | b'"' | b'\'' | b'(' | b')');
    &text[..text
        .bytes()
        .position(|byte| is_end(byte) || matches!(byte, b'[' | b']' | b'{' | b'}'))
        .unwrap_or(text.len())]
}

fn parse(text: &str, mut line: u64) -> Parsed<'_> {
    let (mut parsed, mut open, mut row, mut rest) = (Parsed::default(), Vec::new(), 0, text);
    parsed.values.reserve(81);
    while let Some(&byte) = rest.as_bytes().first() {
        let (mut length, mut value, mut cause) = (1, None, None);
        match byte {
            b' ' | b'\t' | b'\r' | b',' => {
                rest = &rest[1..];
                continue;
            }
            b'\n' => line += 1,
            b';' => row += 1,
            b'[' | b'{' | b'(' => {
                open.push(byte);
                row += 1;
            }
            b']' | b'}' | b')' => {
                let is_pair =
                    open.pop().is_some_and(|opener| OPENERS.iter().zip(CLOSERS).any(|it| it == (&opener, &byte)));
                row += 1;
                if !is_pair {
                    cause = Some("a closing bracket has no matching opening bracket");
                }
            }
            b'"' | b'\'' => {
                match rest[1..].find([char::from(byte), '\n']).filter(|&end| rest.as_bytes()[end + 1] == byte) {
                    Some(end) => (length, value) = (end + 2, Some(&rest[1..=end])),
                    None => cause = Some("a quote that is never closed"),
                }
            }
            b'=' => cause = Some("stray character '='"),
            _ => (length, value) = parse_word(rest, &mut parsed.is_by_column),
        }
        let (depth, is_in_call) = (open.len(), open.last() == Some(&b'('));
        if let Some(text) = value {
            parsed.values.push(Token { text, row, line, depth, is_in_call });
        }
        let is_too_large = parsed.values.len() > MOST_VALUES || depth > DEEPEST;
        if cause.is_none() && is_too_large {
            cause = Some("an array that is too large for one puzzle");
        }
        if let Some(cause) = cause {
            return Parsed { error: Some(InputError::new(cause).on_line(line)), ..parsed };
        }
        rest = &rest[length..];
    }
    let deepest = parsed.values.iter().map(|value| value.depth).max().unwrap_or(0);
    let is_argument = |value: &Token<'_>| value.is_in_call && value.depth < deepest;
    parsed.is_by_column ^= parsed.values.iter().any(|value| is_argument(value) && ["T", "TRUE"].contains(&value.text));
    parsed.values.retain(|value| !is_argument(value));
    Parsed { error: open.first().map(|_| InputError::new("an array that is never closed")), ..parsed }
}

/// Returns the length of the word at the start, and its value. A name has no value, unless it wraps one as
/// `np.int64(8)` does.
fn parse_word<'a>(text: &'a str, is_by_column: &mut bool) -> (usize, Option<&'a str>) {
    let word = first_word(text);
    let rest = &text[word.len()..];
    if !word.starts_with(|first: char| first.is_ascii_alphabetic()) {
        // In MATLAB, three dots continue the statement on the next line.
        let is_value = word != "..." || rest.trim_start_matches([' ', '\t']).starts_with(|it| it != '\n');
        return (word.len(), is_value.then_some(word));
    }
    if let Some(argument) = rest.trim_start_matches(' ').strip_prefix('=').map(|it| it.trim_start_matches(' ')) {
        let value =
            if argument[first_word(argument).len()..].starts_with('(') { &argument[..0] } else { first_word(argument) };
        *is_by_column ^= word == "byrow" && value.starts_with('T');
        return (offset_in(text, value) + value.len(), None);
    }
    let inner =
        rest.strip_prefix('(').map(first_word).filter(|it| !it.is_empty() && rest[it.len() + 1..].starts_with(')'));
    *is_by_column ^= ["matrix", "cbind", "data.frame", "tibble", "t"].contains(&word)
        && rest.starts_with('(')
        && !rest.starts_with("([");
    match inner {
        Some(inner) => (word.len() + inner.len() + 2, Some(inner)),
        None if word == "new" || rest.starts_with(['[', '{', '(']) => (word.len(), None),
        None => (word.len(), Some(word)),
    }
}

/// Splits a value into cells, if it is a string that holds a row or more.
fn spread(value: &str) -> Option<Vec<&str>> {
    (value.len() > 2 && code_of(value).is_none()).then(|| cells(value).0)
}

/// Counts the cells in a text, up to about one grid's worth, and the brackets around the first cell.
pub(crate) fn measure(text: &str) -> (usize, usize) {
    let values = parse(text, 1).values;
    let count = values.iter().map(|value| spread(value.text).map_or(1, |cells| cells.len())).sum();
    (count, values.first().map_or(0, |first| first.depth))
}

/// Reads an array that starts on `line`.
pub(crate) fn read(text: &str, line: u64) -> Result<Array, InputError> {
    let Parsed { mut values, is_by_column, error } = parse(text, line);
    if let Some(error) = error {
        return Err(error);
    }
    let first = *values.first().ok_or_else(|| InputError::new("an empty array"))?;
    let after = values.last().map_or("", |last| &text[offset_in(text, last.text) + last.text.len()..]);
    if is_rearranged(&text[..offset_in(text, first.text)], after.trim_start_matches(['\'', '"'])) {
        return Err(InputError::new(REARRANGED).on_line(line));
    }
    let is_in_strings = spread(first.text).is_some() && values.get(1).is_none_or(|second| second.text.len() > 2);
    if is_in_strings {
        values = spread_rows(&values);
    } else if is_in_lines(&values) {
        for value in &mut values {
            value.row = (value.line - line) as usize;
        }
    }
    let has_rows = values.iter().any(|value| value.row != values[0].row);
    let size = if has_rows { check_rows(&values)? } else { values.len().isqrt() };
    if size * size != values.len() || size < 4 {
        return Err(InputError::new(format!("an array of {}, where a puzzle has 81", counted(values.len(), "cell"))));
    }
    check_size(size).map_err(|refusal| InputError::new(refusal.0))?;
    let mut codes = Vec::with_capacity(values.len());
    for cell in 0..values.len() {
        let value = values[if is_by_column { cell % size * size + cell / size } else { cell }];
        let text = value.text.trim_ascii();
        let code = if text.is_empty() { Some(BLANK) } else { code_of(text) };
        codes.push(code.ok_or_else(|| {
            InputError::new(format!("{} in row {} is not a digit or a blank", quoted(text), cell / size + 1))
                .on_line(value.line)
        })?);
    }
    let place = |value: &Token<'_>| offset_in(text, value.text)..offset_in(text, value.text) + value.text.len();
    let slots = if is_by_column { Vec::new() } else { values.iter().map(place).collect() };
    Ok(Array { cells: Cells::of_raw_grid(RawGrid::new(codes, !is_in_strings)?), slots, has_rows })
}

/// Makes a row of cells from each string.
fn spread_rows<'a>(strings: &[Token<'a>]) -> Vec<Token<'a>> {
    let cells = |(row, &string): (usize, &Token<'a>)| {
        spread(string.text).unwrap_or(vec![string.text]).into_iter().map(move |text| Token { text, row, ..string })
    };
    strings.iter().enumerate().flat_map(cells).take(MOST_VALUES).collect()
}

/// Whether each line is a row. That needs an array without inner brackets or semicolons, which is not just a flat list
/// wrapped over several lines.
fn is_in_lines(values: &[Token<'_>]) -> bool {
    let lines = || values.chunk_by(|a, b| a.line == b.line);
    let (count, side) = (lines().count(), values.len().isqrt());
    let is_wrapped =
        side * side == values.len() && (count != side || lines().last().is_some_and(|last| last.len() + 2 < side));
    count > 3 && count.abs_diff(side) <= 1 && !is_wrapped && values.iter().all(|value| value.row == values[0].row)
}

/// Checks that the rows form a square, and returns its size.
fn check_rows(values: &[Token<'_>]) -> Result<usize, InputError> {
    let rows: Vec<_> = values.chunk_by(|a, b| a.row == b.row).collect();
    let width = rows[rows.len() / 2].len();
    let size = if width < 4 || (rows.len() == 9 && rows.iter().any(|row| row.len() == 9)) { 9 } else { width };
    for (row, number) in rows.iter().zip(1..) {
        let cause = match row.len() {
            count if count != size => format!("row {number} has {}, where the grid has {size}", counted(count, "cell")),
            _ if row[0].depth != values[0].depth => format!("row {number} has a bracket too many or too few"),
            _ => continue,
        };
        return Err(InputError::new(cause).on_line(row[0].line));
    }
    if rows.len() != size {
        return Err(InputError::new(format!("a grid of {}, where a puzzle has {size}", counted(rows.len(), "row"))));
    }
    Ok(size)
}
