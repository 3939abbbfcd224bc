//! Judges whether arbitrary text is a puzzle. Every format checks here before it skips text, so that a damaged puzzle
//! is never mistaken for a title or a comment.

use crate::grid::Symbols;
use crate::read::cells::array;
use crate::read::cells::field::{is_huge_number, read_field, unwrap_field};
use crate::read::cells::raw_grid::{RawGrid, code_of};
use crate::read::cells::regions::read_map;
use crate::read::cells::symbols::{GridSize, count_symbols, looks_like_puzzle, words};
use crate::read::import;

/// How much a text is like a puzzle, from least to most.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub(crate) enum PuzzleLikeness {
    None,
    /// The text is not a puzzle, but has too much of one in it to be skipped as a title or a comment.
    Embedded,
    /// It was meant as a puzzle, and cannot be read.
    Damaged,
    /// A grid without blanks, which is more likely a solution.
    Full,
    /// A grid with blanks.
    WithBlanks,
}

pub(crate) fn likeness(text: &str) -> PuzzleLikeness {
    match read_field(text) {
        Ok(_) if read_map(text).is_some() => PuzzleLikeness::None,
        Ok(cells) if cells.is_full() => PuzzleLikeness::Full,
        Ok(_) => PuzzleLikeness::WithBlanks,
        Err(_) if is_damaged(unwrap_field(text)) => PuzzleLikeness::Damaged,
        Err(_) if hides_puzzle(text, GridSize::CLASSIC) => PuzzleLikeness::Embedded,
        Err(_) => PuzzleLikeness::None,
    }
}

/// Whether a text was meant as a puzzle, whole or damaged.
pub(crate) fn is_puzzle(text: &str) -> bool {
    likeness(text) >= PuzzleLikeness::Damaged
}

fn is_damaged(text: &str) -> bool {
    // A long divider of dashes has the symbols of a puzzle, but no digit.
    let is_word = !text.contains([' ', '\t', ',', ';', ':', '|']) && text.contains(|it: char| it.is_ascii_digit());
    let is_large_array = array::is_bracketed(text) && text[1..].contains('[') && count_symbols(text) > 64;
    (is_word && looks_like_puzzle(text)) || is_large_array || is_huge_number(text) || import::has_puzzle(text.trim())
}

/// Whether a text has most of the cells of a puzzle of this size, or a word that is a grid of any size.
pub(crate) fn hides_puzzle(text: &str, size: GridSize) -> bool {
    let most = (3 * size.rows.pow(2) / 4).clamp(15, 60);
    let parts = || words(text).flat_map(|word| word.split(['=', '/', '&']));
    let is_cells = |word: &&str| word.len() == 1 || code_of(word).is_some() || 2 * count_symbols(word) > word.len();
    let is_grid = |word: &str| {
        // A short number may have the length of a small grid by chance.
        let is_apart = word.len() > 25 || word == text || word.contains("..") || text.contains("://");
        let fits = |grid: RawGrid| grid.fits(None) || grid.fits(Some(Symbols::Letters));
        let is_in_letters = word.len() >= 144 && word.contains("--") && word.contains(char::is_uppercase);
        is_in_letters || (is_apart && word.contains(['.', '0']) && RawGrid::of_grid(word).is_some_and(fits))
    };
    let has_digits = text.matches(|symbol: char| symbol.is_ascii_digit()).count() > 3;
    let is_classic_line = (80..=82).contains(&text.len()) && !text.contains([' ', '/']);
    let has_cells = || is_classic_line || parts().filter(is_cells).map(str::len).sum::<usize>() > most;
    (has_digits && has_cells()) || parts().any(is_grid)
}
