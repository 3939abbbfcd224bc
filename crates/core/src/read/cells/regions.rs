//! Telling a map of a jigsaw's regions from a grid of digits: in a map, neighbours are often alike.

use crate::grid::check_size;
use crate::read::cells::picture::Picture;
use crate::read::cells::symbols::is_separator;

/// The symbols of a text, and how many of them repeat the one before. Those that may be blanks do not count as repeats.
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
    labels.iter().for_each(|&label| counts[usize::from(label)] += 1);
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
    let labels = Picture::read(&text.replace("\\n", "\n").to_ascii_uppercase()).ok()?.codes();
    is_map(&labels).then_some(labels)
}
