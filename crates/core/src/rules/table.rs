//! A rule of a setter's own over two cells: the pairs of digits that they may hold.

use crate::grid::{Kind, Shape, Values};

pub(super) static TABLE: Kind = Kind {
    name: "table",
    words: "Cells that a thin orange line joins obey the setter's own rule.",
    shape: Shape::Exactly(2),
    values: Values::Pairs,
    lower: |rule, _, out| out.along(&rule.cells, 1, |a, b| rule.values.as_chunks().0.contains(&[a, b])),
    holds: |rule, _, grid| rule.values.chunks(2).any(|pair| *pair == rule.digits(grid)),
    figures: |rule, rules| vec![rules.stroke(&rule.cells, 0.08, 0xFF_A5_46)],
    ..Kind::PLAIN
};
