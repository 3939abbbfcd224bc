//! Double arrows: the two ends of a line have the same sum as the cells between them.

use crate::grid::{RuleKind, Shape};

pub(super) static DOUBLE_ARROW: RuleKind = RuleKind {
    name: "double-arrow",
    words: "The digits on a line between two red circles have the same sum as the digits in those circles.",
    shape: Shape::Line(3),
    lower: |line, _, out| {
        let last = line.cells.len() - 1;
        out.equal_sums(&line.cells[1..last], &[line.cells[0], line.cells[last]]);
    },
    holds: |line, _, grid| {
        let digits = line.digits(grid);
        let [first, inner @ .., last] = &digits[..] else { return false };
        first + last == inner.iter().sum::<usize>()
    },
    figures: |line, rules| rules.line_between_circles(&line.cells, 0xE6_78_78),
    ..RuleKind::PLAIN
};
