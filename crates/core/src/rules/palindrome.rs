//! Palindrome lines: each cell equals the cell that is as far from the other end.

use crate::grid::{GREY, RuleKind, Shape};

pub(super) static PALINDROME: RuleKind = RuleKind {
    name: "palindrome",
    words: "The digits on a grey line read the same in both directions.",
    shape: Shape::Line(2),
    lower: |line, _, out| {
        let mirrored = line.cells.iter().zip(line.cells.iter().rev()).take(line.cells.len() / 2);
        for (&a, &b) in mirrored {
            out.pair(a, b, |a, b| a == b);
        }
    },
    holds: |line, _, grid| line.digits(grid).iter().eq(line.digits(grid).iter().rev()),
    figures: |line, rules| vec![rules.stroke(&line.cells, 0.2, GREY)],
    ..RuleKind::PLAIN
};
