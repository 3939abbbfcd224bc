//! Parity lines: of any two neighbours on the line, one is odd and one is even.

use crate::grid::{RuleKind, Shape};

pub(super) static PARITY_LINE: RuleKind = RuleKind {
    name: "parity-line",
    words: "Odd and even digits alternate along a red line.",
    shape: Shape::Line(2),
    lower: |line, _, out| out.along(&line.cells, 1, |a, b| (a + b) % 2 == 1),
    holds: |line, _, grid| line.digits(grid).windows(2).all(|two| two[0] % 2 != two[1] % 2),
    figures: |line, rules| vec![rules.stroke(&line.cells, 0.24, 0xFF_96_96)],
    ..RuleKind::PLAIN
};
