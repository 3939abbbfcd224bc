//! Entropic lines. Three cells in succession hold a digit of each third exactly if any two cells that are one or two
//! steps apart are in different thirds, so the rule lowers to pairs.

use crate::grid::{RuleKind, Rules, Shape};

pub(super) static ENTROPIC: RuleKind = RuleKind {
    name: "entropic",
    words: "Every run of three cells along a peach line holds a low, a middle and a high digit (usually 1–3, 4–6 and \
        7–9).",
    shape: Shape::Line(2),
    lower: |line, rules, out| out.along(&line.unrolled(3), 2, |a, b| third_of(a, rules) != third_of(b, rules)),
    holds: |line, rules, grid| {
        let thirds: Vec<_> = line.unrolled(3).iter().map(|&cell| third_of(grid[cell].into(), rules)).collect();
        (1..thirds.len()).all(|at| !thirds[at.saturating_sub(2)..at].contains(&thirds[at]))
    },
    figures: |line, rules| vec![rules.stroke(&line.cells, 0.24, 0xFF_C8_96)],
    ..RuleKind::PLAIN
};

/// 0 for a low digit, 1 for a middle one and 2 for a high one. The low and the high each have a third of the digits,
/// rounded to the nearest.
pub(super) fn third_of(digit: usize, rules: &Rules) -> usize {
    let rank = rules.geometry.rank(digit);
    let outer = (rules.size() + 1) / 3;
    usize::from(rank > outer) + usize::from(rank > rules.size() - outer)
}
