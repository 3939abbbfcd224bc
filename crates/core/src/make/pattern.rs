//! A pattern: the cells in which a generated puzzle must have its givens.

use super::Symmetry;
use super::symmetry::is_symmetric;
use crate::grid::{Digits, Error, Puzzle};
use std::str::FromStr;

const MARKS: &str = "xX#*";

/// Where the givens of a classic puzzle stand.
///
/// It parses from a puzzle in any format, or from a drawing with `x`, `#` or `*` for a given and `.` for a blank.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pattern(pub(super) Digits);

impl FromStr for Pattern {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let refusal = |cause: String| Error(format!("it is not a 9x9 pattern: {cause}"));
        let read = |text: &str| match text.parse::<Puzzle>().map(|puzzle| puzzle.as_read().to_grid()) {
            Ok(Some(grid)) => Ok(Self(grid.0)),
            Ok(None) => Err(refusal("it has another size, further rules or pencilmarks".to_owned())),
            Err(problem) => Err(refusal(problem.to_string())),
        };
        // A reader may take those marks for blanks, so they are looked for first.
        let is_drawing = text.contains(|it| MARKS.contains(it)) && !text.contains(|it| ('1'..='9').contains(&it));
        if is_drawing { read(&text.replace(|it| MARKS.contains(it), "1")) } else { read(text) }
    }
}

impl Pattern {
    pub(super) fn cells(&self) -> Vec<usize> {
        (0..81).filter(|&cell| self.0[cell] != 0).collect()
    }

    pub(super) fn cut_from(&self, grid: &Digits) -> Digits {
        std::array::from_fn(|cell| if self.0[cell] == 0 { 0 } else { grid[cell] })
    }

    /// Why no puzzle with one solution can have this pattern and symmetry, if there is an obvious reason.
    pub(super) fn why_impossible(&self, symmetry: Symmetry) -> Option<String> {
        let cells = self.cells();
        let two_empty = |line_of: fn(usize) -> usize| {
            let empty: Vec<_> = (0..9).filter(|&line| cells.iter().all(|&cell| line_of(cell) != line)).collect();
            empty
                .windows(2)
                .find(|two| two[0] / 3 == two[1] / 3)
                .map(|two| format!("{} and {}", two[0] + 1, two[1] + 1))
        };
        let rows = two_empty(|cell| cell / 9).map(|two| format!("rows {two}"));
        if let Some(lines) = rows.or(two_empty(|cell| cell % 9).map(|two| format!("columns {two}"))) {
            return Some(format!("{lines} of the pattern are empty, so swapping them would give a second solution"));
        }
        (!is_symmetric(&self.0, &symmetry.orbits(&crate::grid::Outline::of_grid(9, 9)).unwrap_or_default()))
            .then(|| format!("the pattern does not have the symmetry {symmetry}"))
    }
}
