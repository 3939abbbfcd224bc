//! Imports the killers of JSudoku, such as `3x3::k:4608:4608:4353:...`, or `3x3:d:k:...` with diagonals.
//!
//! Each cell has its cage's sum times 256, plus the cage's number. A sum of 0 stands for no cage.

use crate::grid::{Error, Rules};
use crate::read::cells::PuzzleWithRules;
use crate::read::import::areas::with_cages;
use crate::rules::Variant;

/// Splits the text into the sides of a box, the options and the cells.
fn parts(text: &str) -> Option<([usize; 2], &str, &str)> {
    let [columns @ b'2'..=b'5', b'x', rows @ b'2'..=b'5', b':', ..] = *text.as_bytes() else { return None };
    let (options, cells) = text[4..].split_once(":k:")?;
    if text.contains([' ', '\t', ',', ';']) {
        return None;
    }
    Some(([rows, columns].map(|side| usize::from(side - b'0')), options, cells))
}

pub(super) fn recognises(text: &str) -> bool {
    parts(text).is_some()
}

pub(super) fn read(text: &str) -> Result<PuzzleWithRules, Error> {
    let damaged = || Error::new("the JSudoku killer (3x3::k:) does not have a number for each cell");
    let ([rows, columns], options, cells) = parts(text).ok_or_else(damaged)?;
    // The string does not show which way rectangular boxes lie, so they are the usual ones.
    let rules = match (Rules::of_size(rows * columns)?, options) {
        (rules, "") => rules,
        (rules, "d") => rules.variant(Variant::X)?,
        _ => return Err(Error::new("the JSudoku killer has an unsupported option; only d (diagonals) is supported")),
    };
    let cages: Option<Vec<usize>> = cells.split_terminator(':').map(|number| number.parse().ok()).collect();
    let cages = cages.filter(|cages| cages.len() == rules.cell_count()).ok_or_else(damaged)?;
    let sums: Vec<usize> = cages.iter().map(|number| number / 256).collect();
    PuzzleWithRules::new(with_cages(rules, &cages, &sums)?, &vec![0; cages.len()])
}
