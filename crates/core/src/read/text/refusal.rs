//! Explains why a line that was meant as a puzzle cannot be read.

use crate::read::cells::field::read_word;
use crate::read::cells::raw_grid::{RawGrid, cells};
use crate::read::cells::symbols::{GridSize, count_symbols, looks_like_puzzle};
use crate::read::problem::{InputError, counted, quoted};

/// Names the format of a line that holds a puzzle in a way that we do not read.
pub(crate) fn foreign_format(line: &str) -> Option<InputError> {
    let may_be_packed = |word: &str| word.len() == line.len() || line.contains("://");
    let what = if line.rsplit('#').next().is_some_and(is_solo_id) {
        "a game ID from Simon Tatham's Solo"
    } else if line.len() == 81 && line.contains('^') && line.matches(['<', '^']).count() > 20 {
        "a killer whose cages are drawn with arrows"
    } else if line.starts_with('<') && line.ends_with('>') && line.contains("</") && count_symbols(line) > 60 {
        "XML that is not OpenSudoku's"
    } else if line.split(|it: char| !it.is_ascii_alphanumeric()).any(|word| is_packed(word) && may_be_packed(word)) {
        "a packed string"
    } else {
        return None;
    };
    Some(InputError::new(format!("{what}, which is not supported; export the puzzle as plain text")))
}

/// Whether a line has a long run of base64, which suggests a link that is too damaged to be recognised.
pub(crate) fn has_payload(line: &str) -> bool {
    line.split(|it: char| !it.is_ascii_alphanumeric() && !"+/".contains(it)).any(|run| run.len() > 200)
}

/// Matches a game ID of Simon Tatham's Solo, such as `3x3:a5_3b...`, where letters count the blanks.
fn is_solo_id(text: &str) -> bool {
    let Some((shape, cells)) = text.split_once(':') else { return false };
    let is_shape = shape.starts_with(|first: char| first.is_ascii_digit()) && shape.contains(['x', 'j']);
    is_shape && shape.bytes().all(|it| it.is_ascii_alphanumeric()) && !cells.contains([' ', ':']) && is_coded(cells)
}

fn is_packed(word: &str) -> bool {
    let is_hash = || word.bytes().all(|it| it.is_ascii_hexdigit());
    word.len() > 82 && is_coded(word) && !is_hash() && word.contains(|it: char| it.is_ascii_digit())
}

/// Whether a text has lower-case letters that are neither cells nor typos.
fn is_coded(text: &str) -> bool {
    let letters = text.matches(|it: char| it.is_ascii_lowercase() && it != 'x').count();
    text.len() >= 8
        && letters > 2
        && !looks_like_puzzle(text)
        && !RawGrid::of_grid(text).is_some_and(|it| it.fits(None))
}

/// The error for a line that comes where a puzzle is expected, and is not one.
pub(crate) fn why_no_puzzle(text: &str, size: GridSize) -> InputError {
    let (trimmed, rows) = (text.trim(), size.rows);
    let is_mostly_symbols = 2 * count_symbols(trimmed) > trimmed.chars().count();
    let count = cells(trimmed).0.len();
    match read_word(trimmed) {
        _ if !size.is_classic && count >= rows && (is_mostly_symbols || !trimmed.contains(char::is_lowercase)) => {
            let advice = if count == 16 && rows == 4 { "; for rows of a 16x16 grid, use --box 4x4" } else { "" };
            InputError::new(format!("{} that do not make a puzzle of {rows}x{rows}{advice}", counted(count, "symbol")))
        }
        _ if !is_mostly_symbols || !size.is_classic => InputError::new(format!("{} is not a puzzle", quoted(trimmed))),
        Err(error) if !trimmed.contains(' ') => error.after(&text[..text.len() - text.trim_start().len()]),
        _ => InputError::new(format!("{}, where a puzzle has 81", counted(count_symbols(trimmed), "symbol"))),
    }
}
