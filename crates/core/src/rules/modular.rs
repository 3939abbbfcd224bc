//! Modular lines. With the value N, cells that are fewer than N steps apart leave different remainders when divided by
//! N.

use crate::grid::{RuleKind, Shape, Values};

pub(super) static MODULAR: RuleKind = RuleKind {
    name: "modular",
    words: "In every run of {} cells along a teal line, the digits leave different remainders when divided by {}.",
    shape: Shape::Line(2),
    values: Values::Optional(|_| 3),
    objection: |line, rules| {
        (!(2..=rules.size()).contains(&line.value())).then(|| format!("needs a value from 2 to {}", rules.size()))
    },
    lower: |line, _, out| {
        let modulus = line.value();
        out.along(&line.unrolled(modulus), modulus - 1, |a, b| !a.abs_diff(b).is_multiple_of(modulus));
    },
    holds: |line, _, grid| {
        let modulus = line.value();
        let remainders: Vec<_> = line.unrolled(modulus).iter().map(|&cell| usize::from(grid[cell]) % modulus).collect();
        (1..remainders.len()).all(|at| !remainders[(at + 1).saturating_sub(modulus)..at].contains(&remainders[at]))
    },
    figures: |line, rules| vec![rules.stroke(&line.cells, 0.24, 0x66_D2_C8)],
    ..RuleKind::PLAIN
};
