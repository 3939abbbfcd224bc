//! Cells that must be odd, or even.

use crate::grid::{GREY, RuleKind, Shape};

pub(super) static ODD: RuleKind = RuleKind {
    name: "odd",
    words: "A grey circle holds an odd digit.",
    shape: Shape::Set(1),
    lower: |rule, _, out| {
        for &cell in &rule.cells {
            out.allow(cell, |digit| digit % 2 == 1);
        }
    },
    holds: |rule, _, grid| rule.cells.iter().all(|&cell| grid[cell] & 1 == 1),
    figures: |rule, rules| rule.cells.iter().map(|&cell| rules.disc(&[cell], 0.38, [GREY; 2])).collect(),
    ..RuleKind::PLAIN
};

pub(super) static EVEN: RuleKind = RuleKind {
    name: "even",
    words: "A grey square holds an even digit.",
    shape: Shape::Set(1),
    lower: |rule, _, out| {
        for &cell in &rule.cells {
            out.allow(cell, |digit| digit % 2 == 0);
        }
    },
    holds: |rule, _, grid| rule.cells.iter().all(|&cell| grid[cell] & 1 == 0),
    figures: |rule, rules| rules.squares(&rule.cells, 0.74, GREY),
    ..RuleKind::PLAIN
};
