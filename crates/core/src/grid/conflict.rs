//! Finding two equal digits in cells that must differ.

use super::{House, Notation, PuzzleRef, Rules};
use std::borrow::Cow;
use std::fmt;
use std::sync::LazyLock;

/// Two equal digits where they must differ. It prints as `two 9s in row 1: r1c2 and r1c3`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Conflict {
    digit: u8,
    pub(super) house: House,
    cells: [usize; 2],
    notation: Notation,
}

impl Conflict {
    /// The first clash in rows, then columns, then boxes, then the rest.
    pub(crate) fn find(puzzle: PuzzleRef<'_>) -> Option<Self> {
        all_conflicts(puzzle).into_iter().next()
    }
}

fn all_conflicts(puzzle: PuzzleRef<'_>) -> Vec<Conflict> {
    static CLASSIC_SETS: LazyLock<Vec<(House, Vec<usize>)>> = LazyLock::new(|| Rules::default().distinct_sets());
    let digits = puzzle.digits();
    let notation = puzzle.notation();
    let rules = puzzle.rules();
    let sets = if rules.is_classic() { Cow::Borrowed(&*CLASSIC_SETS) } else { Cow::Owned(rules.distinct_sets()) };
    let mut conflicts = Vec::new();
    for (house, cells) in sets.iter() {
        let mut seen_in = [None; 26];
        for (cell, digit) in cells.iter().map(|&cell| (cell, digits[cell])).filter(|&(_, digit)| digit != 0) {
            if let Some(earlier) = seen_in[usize::from(digit)].replace(cell as u16) {
                conflicts.push(Conflict { digit, house: *house, cells: [earlier.into(), cell], notation });
            }
        }
    }
    conflicts
}

/// Every cell that has a peer with the same digit.
pub(crate) fn clashing_cells(puzzle: PuzzleRef<'_>) -> Vec<usize> {
    let mut cells: Vec<usize> = all_conflicts(puzzle).iter().flat_map(|conflict| conflict.cells).collect();
    cells.sort_unstable();
    cells.dedup();
    cells
}

impl fmt::Display for Conflict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "two {}s in {}: {}", self.notation.digit(self.digit), self.house, self.notation.cells(&self.cells))
    }
}
