//! Imports our own `pretty` drawing of a killer or a jigsaw.
//!
//! ```text
//! rules: killer, x
//! ┏3━━━━━━━━┳7━━━━━━━━┓    A cage's sum is on the top edge of its first cell.
//! ┃ 1 ╲  .  ┃ .  │ . ╱┃    A heavy wall separates regions, and a light one separates cages.
//! ┃─────────┃    │    ┃
//! ┃ .    . ╲┃ . ╱│ .  ┃
//! ┣10━━━━━━━╋┅┅┅┅━━━━━┫    A dotted wall separates regions within a cage.
//! ```

use crate::grid::{Error, Rules};
use crate::read::cells::PuzzleWithRules;
use crate::read::cells::raw_grid::{RawGrid, code_of};
use crate::read::import::areas::{connected, with_cages};
use crate::read::problem::quoted;

/// The start of the first line, in the drawing of a puzzle that has extra rules.
pub(crate) const DRAWING_PREFIX: &str = "rules: ";
pub(crate) const NOT_READ_BACK: &str = "the rules of this drawing cannot be read back; use --format json to keep them";

pub(crate) fn recognises(text: &str) -> bool {
    text.starts_with(DRAWING_PREFIX) && text.contains("\n┏")
}

/// What is drawn in a cell and around it.
struct DrawnCell {
    code: u8,
    left: char,
    top: char,
    /// A sum, with a letter after it if the cage is in several parts.
    label: String,
}

pub(super) fn read(text: &str) -> Result<PuzzleWithRules, Error> {
    let mut lines = text.lines().map(str::trim_end).filter(|line| !line.is_empty());
    let names = lines.next().and_then(|line| line.strip_prefix(DRAWING_PREFIX)).unwrap_or_default();
    let lines: Vec<Vec<char>> = lines.map(|line| line.chars().collect()).collect();
    // Other rules, and cages that overlap, are listed under the frame.
    if lines.last().is_none_or(|last| last[0] != '┗') {
        return Err(Error::new(NOT_READ_BACK));
    }
    let size = lines.len() / 2;
    let mut rules = Rules::of_shape(size, size)?;
    let cells =
        cells(&lines).ok_or_else(|| Error::new("the drawing is damaged, or has more than one digit in a cell"))?;
    let wall = |cell: usize, next: usize| if next == cell + 1 { cells[next].left } else { cells[next].top };
    for name in names.split(", ") {
        let sides = name.strip_prefix("boxes of ").and_then(|sides| sides.split_once('x'));
        rules = match (name, sides.and_then(|(rows, columns)| rows.parse().ok().zip(columns.parse().ok()))) {
            ("killer", _) => rules,
            ("jigsaw", _) => rules.regions(&connected(size, |a, b| " │─".contains(wall(a, b))))?,
            ("no boxes", _) => rules.boxes(None)?,
            (_, Some(sides)) => rules.boxes(Some(sides.into()))?,
            _ => rules.variant(name.parse().map_err(|_| Error(format!("{}: {NOT_READ_BACK}", quoted(name))))?)?,
        };
    }
    let parts = connected(size, |a, b| " ┇┅".contains(wall(a, b)));
    let cage_of = |&first: &usize| {
        let label = &cells[first].label;
        let is_in_parts = label.ends_with(char::is_alphabetic);
        cells.iter().position(|other| is_in_parts && other.label == *label).unwrap_or(first)
    };
    let sum = |cell: &DrawnCell| cell.label.trim_end_matches(char::is_alphabetic).parse().unwrap_or(0);
    let sums: Vec<usize> = cells.iter().map(sum).collect();
    let rules = with_cages(rules, &parts.iter().map(cage_of).collect::<Vec<_>>(), &sums)?;
    let digits = RawGrid { codes: cells.iter().map(|cell| cell.code).collect(), is_spaced: false }.guess_digits()?;
    PuzzleWithRules::new(rules, &digits)
}

/// Lines of walls alternate with lines of cells, and all cells have one width.
fn cells(lines: &[Vec<char>]) -> Option<Vec<DrawnCell>> {
    let size = lines.len() / 2;
    let width = lines[0].len() / size;
    if width < 2 || lines.len() != 2 * size + 1 || lines.iter().any(|line| line.len() != size * width + 1) {
        return None;
    }
    let mut cells = Vec::new();
    for pair in lines.chunks_exact(2) {
        for (above, cell) in pair[0].chunks_exact(width).zip(pair[1].chunks_exact(width)) {
            let digit: String = cell[1..].iter().filter(|symbol| !" []()╲╱╳░".contains(**symbol)).collect();
            let label = above.iter().filter(|symbol| symbol.is_alphanumeric()).collect();
            cells.push(DrawnCell { code: code_of(&digit)?, left: cell[0], top: above[width - 1], label });
        }
    }
    Some(cells)
}
