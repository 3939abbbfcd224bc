//! Renban lines: a set of consecutive digits, in any order.

use super::distinct::needs_enough_digits;
use crate::grid::{ClueGenerator, Clues, HouseKind, RuleKind, Shape};

pub(super) static RENBAN: RuleKind = RuleKind {
    name: "renban",
    words: "A purple line holds consecutive digits, in any order.",
    shape: Shape::Line(1),
    objection: needs_enough_digits,
    sets: |line, _| vec![(HouseKind::Line, line.cell_set())],
    lower: |line, rules, out| {
        let cells = line.cell_set();
        let first_run = (1 << cells.len()) - 1;
        let runs = (0..=rules.size() - cells.len()).map(|shift| first_run << shift).collect();
        out.fillings.push((cells, runs));
    },
    holds: |line, _, grid| {
        let mut digits: Vec<_> = line.cell_set().iter().map(|&cell| grid[cell]).collect();
        digits.sort_unstable();
        digits.windows(2).all(|two| two[0] + 1 == two[1])
    },
    figures: |line, rules| vec![rules.stroke(&line.cells, 0.24, 0xF0_A0_F0)],
    generator: Some(ClueGenerator { name: "renban", clues: Clues::Lines(&RENBAN, 5) }),
    ..RuleKind::PLAIN
};
