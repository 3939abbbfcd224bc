//! Thermometers. The first cell is the bulb.

use crate::grid::{ClueGenerator, Clues, GREY, HouseKind, RuleKind, Shape, WHITE};

pub(super) static THERMO: RuleKind = RuleKind {
    name: "thermo",
    words: "Digits rise along a thermometer, from its bulb.",
    shape: Shape::Line(2),
    sets: |line, _| vec![(HouseKind::Line, line.cell_set())],
    lower: |line, _, out| out.along(&line.cells, 1, |a, b| a < b),
    holds: |line, _, grid| line.digits(grid).is_sorted_by(|a, b| a < b),
    figures: |line, rules| vec![rules.stroke(&line.cells, 0.3, GREY), rules.disc(&line.cells[..1], 0.38, [GREY; 2])],
    generator: Some(ClueGenerator { name: "thermo", clues: Clues::Lines(&THERMO, 7) }),
    ..RuleKind::PLAIN
};

pub(super) static SLOW_THERMO: RuleKind = RuleKind {
    name: "slow-thermo",
    words: "Digits rise or stay the same along a thermometer with a hollow bulb, starting from the bulb.",
    shape: Shape::Line(2),
    lower: |line, _, out| out.along(&line.cells, 1, |a, b| a <= b),
    holds: |line, _, grid| line.digits(grid).is_sorted(),
    figures: |line, rules| {
        let bulb = |radius, colour| rules.disc(&line.cells[..1], radius, [colour; 2]);
        vec![rules.stroke(&line.cells, 0.3, GREY), bulb(0.42, GREY), bulb(0.3, WHITE)]
    },
    ..RuleKind::PLAIN
};
