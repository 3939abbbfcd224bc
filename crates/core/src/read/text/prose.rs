//! Recognises the lines that surround puzzles: comments, counts, dates and other programs' statistics. Each test takes
//! a trimmed line.

use crate::read::cells::names::{NO_VALUES, is_named};
use crate::read::cells::raw_grid::{cells, code_of};
use crate::read::cells::symbols::GridSize;

/// The lines that qqwing prints beside a puzzle start with one of these.
const STATISTICS: [&str; 8] = [
    "Number of ",
    "Difficulty:",
    "Time:",
    "The solution to the puzzle is unique",
    "There are no solutions to the puzzle",
    "Puzzle has no solution",
    "Puzzle is not possible",
    "No solve instructions",
];

/// The words that our own output has in place of a record that failed.
const FAILURE_WORDS: [&str; 6] = ["invalid", "conflict", "unsolvable", "multiple", "unsure", "unknown"];

pub(crate) fn comment(line: &str) -> Option<&str> {
    line.strip_prefix('#').or_else(|| line.strip_prefix("//"))
}

/// Forums put `[code]` and `[/code]` around a grid, often on its first and last lines.
pub(crate) fn without_code_tags(line: &str) -> &str {
    let line = ["[code]", "[CODE]"].iter().find_map(|tag| line.strip_prefix(tag)).unwrap_or(line);
    ["[/code]", "[/CODE]"].iter().find_map(|tag| line.trim_end().strip_suffix(tag)).unwrap_or(line)
}

pub(crate) fn section_name(line: &str) -> Option<&str> {
    line.strip_prefix('[')?
        .strip_suffix(']')
        .filter(|name| name.len() > 4 && name.len() < 30 && name.bytes().all(|it| it.is_ascii_alphabetic()))
}

pub(crate) fn is_end(line: &str) -> bool {
    line.trim_matches([' ', '\t', ',', ';', '"']).eq_ignore_ascii_case("end")
}

/// Markdown puts these around text of any format.
pub(crate) fn is_code_fence(line: &str) -> bool {
    line.strip_prefix("```").is_some_and(|language| language.trim().bytes().all(|it| it.is_ascii_alphabetic()))
}

/// Whether the line is a placeholder for a missing puzzle, such as `NULL` or `invalid`.
pub(crate) fn is_no_value(line: &str) -> bool {
    FAILURE_WORDS.contains(&line)
        || line == "\"\""
        || (line.len() < 12 && is_named(line.trim_matches('"').as_bytes(), &NO_VALUES))
}

/// The number of cells, if the line has nothing else and enough for a row.
pub(crate) fn width_as_row(line: &str) -> Option<usize> {
    let (cells, _) = cells(line);
    let has_blank_or_digit = line.contains(|it: char| it.is_ascii_digit() || ".-".contains(it));
    let is_row =
        cells.iter().all(|cell| code_of(cell).is_some()) && !line.contains(char::is_lowercase) && has_blank_or_digit;
    Some(cells.len()).filter(|width| is_row && [4, 6, 8, 9, 10, 12, 16, 25].contains(width))
}

/// Reads a count of puzzles: a number that is too short to be a row with one symbol lost.
pub(crate) fn count(line: &str) -> Option<usize> {
    let is_number = line.len() <= 7 && line.bytes().all(|symbol| symbol.is_ascii_digit());
    if is_number && (line.len() == 1 || !line.starts_with('0')) { line.parse().ok() } else { None }
}

/// Matches the comma between two values, the statistics of qqwing, and the moves that Simple Sudoku saves after a grid,
/// such as `I388` and `E78007`.
pub(crate) fn is_bookkeeping(line: &str) -> bool {
    let is_move = line
        .strip_prefix(['I', 'E'])
        .is_some_and(|digits| (3..=5).contains(&digits.len()) && digits.bytes().all(|symbol| symbol.is_ascii_digit()));
    let is_total = line.contains(" puzzle") && line.ends_with(" seconds.");
    is_move || is_total || line == "," || STATISTICS.iter().any(|start| line.starts_with(start))
}

/// Whether the line is a date, whose digits, dots and dashes could be mistaken for a row.
pub(crate) fn is_date(line: &str) -> bool {
    let outline = line.bytes().map(|symbol| if symbol.is_ascii_digit() { b'9' } else { symbol });
    ["9999-99-99", "99.99.9999", "99-99-9999", "99/99/9999", "9999/99/99"].iter().any(|date| {
        outline.clone().take(11).eq(date.bytes())
            || outline.clone().take(11).eq(date.bytes().chain(*b" ")) && line.contains(':')
    })
}

/// Whether the line starts with a size such as `1024x768`. A row that writes its blanks as `x` has no 0.
pub(crate) fn is_screen_size(line: &str, size: GridSize) -> bool {
    let word = line.split([' ', ':']).next().unwrap_or(line);
    let is_side = |side: &str| (3..=4).contains(&side.len()) && count(side).is_some();
    word.split_once('x').is_some_and(|(width, height)| is_side(width) && is_side(height))
        && (word.len() != size.rows || word.contains('0'))
}

/// The letters of a line, which headings such as `Grid 01` and `Grid 02` have in common.
pub(crate) fn shape(line: &str) -> String {
    line.chars().filter(|symbol| symbol.is_alphabetic()).take(100).collect()
}
