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
        out.along(&line.unrolled(line.value()), line.value() - 1, |a, b| !a.abs_diff(b).is_multiple_of(line.value()))
    },
    holds: |line, _, grid| {
        let rests: Vec<_> =
            line.unrolled(line.value()).iter().map(|&cell| usize::from(grid[cell]) % line.value()).collect();
        (1..rests.len()).all(|at| !rests[(at + 1).saturating_sub(line.value())..at].contains(&rests[at]))
    },
    figures: |line, rules| vec![rules.stroke(&line.cells, 0.24, 0x66_D2_C8)],
    ..RuleKind::PLAIN
};
