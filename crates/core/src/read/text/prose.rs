//! The lines that stand around puzzles. Each test takes a trimmed line.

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

/// What stands in our own output for a record that failed.
const FAILURE_WORDS: [&str; 5] = ["invalid", "conflict", "unsolvable", "multiple", "unknown"];

pub(super) fn comment(line: &str) -> Option<&str> {
    line.strip_prefix('#').or_else(|| line.strip_prefix("//"))
}

/// Forums put `[code]` and `[/code]` around a grid, often on its first and last lines.
pub(super) fn without_code_tags(line: &str) -> &str {
    let line = ["[code]", "[CODE]"].iter().find_map(|tag| line.strip_prefix(tag)).unwrap_or(line);
    ["[/code]", "[/CODE]"].iter().find_map(|tag| line.trim_end().strip_suffix(tag)).unwrap_or(line)
}

pub(super) fn section_name(line: &str) -> Option<&str> {
    line.strip_prefix('[')?.strip_suffix(']')
}

pub(in crate::read) fn is_failure_word(line: &str) -> bool {
    FAILURE_WORDS.contains(&line)
}

/// A number that is too short to be a row with one symbol lost.
pub(super) fn count(line: &str) -> Option<usize> {
    let is_number = line.len() <= 7 && line.bytes().all(|symbol| symbol.is_ascii_digit());
    line.parse().ok().filter(|_| is_number && (line.len() == 1 || !line.starts_with('0')))
}

/// The statistics of qqwing, and the moves that Simple Sudoku saves after a grid, such as `I388` and `E78007`.
pub(super) fn is_bookkeeping(line: &str) -> bool {
    let is_move = line
        .strip_prefix(['I', 'E'])
        .is_some_and(|digits| (3..=5).contains(&digits.len()) && digits.bytes().all(|symbol| symbol.is_ascii_digit()));
    let is_total = line.contains(" puzzle") && line.ends_with(" seconds.");
    is_move || is_total || STATISTICS.iter().any(|start| line.starts_with(start))
}

/// A date is made of a row's symbols, but in a shape of its own.
pub(super) fn is_date(line: &str) -> bool {
    let outline = line.bytes().map(|symbol| if symbol.is_ascii_digit() { b'9' } else { symbol });
    ["9999-99-99", "99.99.9999", "99-99-9999", "99/99/9999", "9999/99/99"].iter().any(|date| {
        outline.clone().take(11).eq(date.bytes())
            || outline.clone().take(11).eq(date.bytes().chain(*b" ")) && line.contains(':')
    })
}

/// What `Grid 01` and `Grid 02` have in common.
pub(super) fn shape(line: &str) -> String {
    line.chars().filter(|symbol| symbol.is_alphabetic()).take(100).collect()
}
