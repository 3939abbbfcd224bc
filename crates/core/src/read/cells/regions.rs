//! Distinguishes a jigsaw's region map, which has a region's label in each cell, from a grid of digits.
//!
//! Neighbouring cells of a map often have the same label, whereas neighbouring digits of a Sudoku always differ.

use crate::grid::check_size;
use crate::read::cells::cell_rows::CellRows;
use crate::read::cells::symbols::is_separator;

/// Counts the symbols of a text, and those that repeat the one before. A symbol that may be a blank is never a repeat.
pub(crate) fn count_repeats(text: &str) -> (usize, usize) {
    let (mut symbols, mut repeats, mut last) = (0, 0, 0);
    for symbol in text.bytes().filter(|&byte| byte > b' ' && !is_separator(byte.into())) {
        symbols += 1;
        repeats += usize::from(symbol == last && matches!(symbol, b'1'..=b'9' | b'A'..=b'N' | b'a'..=b'n'));
        last = symbol;
    }
    (symbols, repeats)
}

/// Whether these labels fill a square with about as many regions as it has rows. One label may be wrong, lost or added.
pub(crate) fn is_map(labels: &[u8]) -> bool {
    let size = (labels.len() + 1).isqrt();
    if labels.len() > size * size + 1 || check_size(size).is_err() {
        return false;
    }
    let mut counts = [0u16; 256];
    for &label in labels {
        counts[usize::from(label)] += 1;
    }
    let are_alike = |step: usize| labels.iter().zip(&labels[step..]).filter(|(a, b)| a == b).count();
    counts.iter().all(|&count| usize::from(count) <= size + 1)
        && counts.iter().filter(|&&count| count > 0).count() <= size + 1
        && 2 * (are_alike(1) + are_alike(size)) >= size * (size - 1)
}

/// The labels of a text that is a map and nothing else: a line, rows or an array.
pub(crate) fn read_map(text: &str) -> Option<Vec<u8>> {
    let (symbols, repeats) = count_repeats(text);
    if symbols < 16 || 8 * repeats < symbols {
        return None;
    }
    let labels = CellRows::read(&text.replace("\\n", "\n").to_ascii_uppercase()).ok()?.codes();
    is_map(&labels).then_some(labels)
}
