//! Zipper lines. Each pair of cells that are equally far from the middle has the sum of the middle cell, or of the
//! middle two if the length is even.

use crate::grid::{RuleKind, Shape};

const LAVENDER: u32 = 0xC8_B4_F5;

pub(super) static ZIPPER: RuleKind = RuleKind {
    name: "zipper",
    words: "On a lavender line, all pairs of digits equally far from the middle have the same sum. If there is a \
        middle cell, it holds that sum.",
    shape: Shape::Line(2),
    lower: |line, _, out| {
        let (cells, count) = (&line.cells, line.cells.len());
        let middle = &cells[(count - 1) / 2..=count / 2];
        for at in 0..(count - 1) / 2 {
            out.equal_sums(&[cells[at], cells[count - 1 - at]], middle);
        }
    },
    holds: |line, _, grid| {
        let (digits, count) = (line.digits(grid), line.cells.len());
        let sum = if count % 2 == 1 { digits[count / 2] } else { digits[0] + digits[count - 1] };
        (0..count / 2).all(|at| digits[at] + digits[count - 1 - at] == sum)
    },
    figures: |line, rules| {
        let middle = &line.cells[(line.cells.len() - 1) / 2..=line.cells.len() / 2];
        vec![rules.stroke(&line.cells, 0.2, LAVENDER), rules.disc(middle, 0.22, [LAVENDER; 2])]
    },
    ..RuleKind::PLAIN
};
