use super::distinct::needs_enough_digits;
use crate::grid::{ClueGenerator, Clues, HouseKind, RuleKind, Shape};

pub(super) static RENBAN: RuleKind = RuleKind {
    name: "renban",
    words: "A purple line holds consecutive digits, in any order.",
    shape: Shape::Line(1),
    objection: needs_enough_digits,
    sets: |line, _| vec![(HouseKind::Line, line.cell_set())],
    lower: |line, rules, out| {
        let (cells, count) = (line.cell_set(), line.cell_set().len());
        out.fillings.push((cells, (0..=rules.size() - count).map(|lowest| ((1 << count) - 1) << lowest).collect()));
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
