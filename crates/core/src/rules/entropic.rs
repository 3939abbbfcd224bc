use crate::grid::{RuleKind, Rules, Shape};

pub(super) static ENTROPIC: RuleKind = RuleKind {
    name: "entropic",
    words: "Every run of three cells along a peach line holds a low, a middle and a high digit (usually 1–3, 4–6 and \
        7–9).",
    shape: Shape::Line(2),
    lower: |line, rules, out| out.along(&line.unrolled(3), 2, |a, b| band(a, rules) != band(b, rules)),
    holds: |line, rules, grid| {
        let bands: Vec<_> = line.unrolled(3).iter().map(|&cell| band(grid[cell].into(), rules)).collect();
        (1..bands.len()).all(|at| !bands[at.saturating_sub(2)..at].contains(&bands[at]))
    },
    figures: |line, rules| vec![rules.stroke(&line.cells, 0.24, 0xFF_C8_96)],
    ..RuleKind::PLAIN
};

/// The outer bands have a third of the digits each, to the nearest.
pub(super) fn band(digit: usize, rules: &Rules) -> usize {
    let (rank, outer) = (rules.geometry.rank(digit), (rules.size() + 1) / 3);
    usize::from(rank > outer) + usize::from(rank > rules.size() - outer)
}
