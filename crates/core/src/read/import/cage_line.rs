//! Reads a killer's cage as people type it: `r1c2 r1c3 = 11`, `23 1,1 2,1`, or `Cage 4: sum 11, cells (1, 2), (1, 3)`.

/// The longest line that is tried. A cage of the largest grid fits, with all its words.
const LONGEST_LINE: usize = 400;

pub(crate) struct Cage {
    pub(super) sum: usize,
    /// Rows and columns as they were written, from 0 or from 1.
    pub(crate) cells: Vec<[usize; 2]>,
}

/// Whether a text names a cell as `r1c2` does.
pub(super) fn names_cell(text: &str) -> bool {
    text.as_bytes()
        .windows(4)
        .any(|it| matches!(it, [b'r' | b'R' | b'1' | b'2', b'0'..=b'9', b'c' | b'C', b'0'..=b'9']))
        && text.contains(['r', 'R'])
}

/// `None` if the line has anything but one sum and its cells.
pub(crate) fn read(line: &str) -> Option<Cage> {
    let has_pair = || line.contains(',') && line.contains([' ', '\t', ':', '=', ';']) && !line.contains("..");
    if line.len() > LONGEST_LINE || !(names_cell(line) || has_pair()) {
        return None;
    }
    let mut text = line.trim_start_matches(['-', '*', ' ']).to_ascii_lowercase();
    let is_numbered = text.starts_with("cage");
    for word in ["cage", "cells", "cell", "sum", "total", "->"] {
        text = text.replace(word, " ");
    }
    if text.contains(['(', '[']) {
        text = text.replace(", ", ",");
    }
    let (mut numbers, mut cells) = (Vec::new(), Vec::new());
    let text = text.replace('r', " r");
    for word in text.split(|symbol| " \t=:;+#()[]{}\"'".contains(symbol)).map(|word| word.trim_matches(',')) {
        // A cell's name may have the sum after a comma.
        let (word, sum) = if word.starts_with('r') { word.split_once(',').unwrap_or((word, "")) } else { (word, "") };
        let place = word.strip_prefix('r').map_or_else(|| word.split_once(','), |name| name.split_once('c'));
        let number = match place {
            Some((row, column)) => {
                cells.push([row.parse().ok()?, column.parse().ok()?]);
                sum
            }
            None => word,
        };
        if !number.is_empty() {
            numbers.push(number.strip_suffix(".0").unwrap_or(number).parse().ok()?);
        }
    }
    match numbers[..] {
        _ if cells.is_empty() || cells.as_flattened().iter().any(|&index| index > 25) => None,
        [sum] => Some(Cage { sum, cells }),
        [_, sum] if is_numbered => Some(Cage { sum, cells }),
        _ => None,
    }
}
