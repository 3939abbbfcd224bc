//! Nabner lines: any two digits on the line differ by at least 2, wherever they are on it.

use super::distinct::needs_enough_digits;
use super::table::lower_as_sets;
use crate::grid::{HouseKind, RuleKind, Shape};

pub(super) static NABNER: RuleKind = RuleKind {
    name: "nabner",
    words: "No two digits on a yellow line are equal or consecutive.",
    shape: Shape::Line(2),
    objection: needs_enough_digits,
    sets: |line, _| vec![(HouseKind::Line, line.cell_set())],
    lower: |line, rules, out| {
        let are_apart = |a: usize, b: usize| a.abs_diff(b) > 1;
        out.along(&line.cell_set(), rules.size(), are_apart);
        lower_as_sets(&line.cell_set(), rules, &are_apart, out);
    },
    holds: |line, _, grid| {
        let mut digits: Vec<_> = line.cell_set().iter().map(|&cell| grid[cell]).collect();
        digits.sort_unstable();
        digits.windows(2).all(|two| two[0] + 1 < two[1])
    },
    figures: |line, rules| vec![rules.stroke(&line.cells, 0.24, 0xF0_DC_50)],
    ..RuleKind::PLAIN
};
