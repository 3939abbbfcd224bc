//! Several lists of cells that all have the same sum.

use crate::grid::{Figure, Primitives, RuleKind, Shape};

/// Each part is equated with this many later parts. One would be enough for the rule, but more help the search.
const REACH: usize = 4;

pub(super) static EQUAL_SUMS: RuleKind = RuleKind {
    name: "equal-sums",
    words: "Cages that are marked with = and the same letter have the same sum. Their digits may repeat.",
    shape: Shape::Parts(2),
    objection: |rule, _| rule.each_part().any(<[usize]>::is_empty).then(|| "has a part with no cells".to_owned()),
    lower: |rule, _, out| equate(rule.each_part(), out),
    holds: |rule, _, grid| have_one_sum(rule.each_part(), grid),
    figures: |rule, rules| {
        let number = rules.of_kind(rule.kind).position(|other| other == rule).unwrap_or(0);
        let label = format!("={}", char::from(b'A' + (number % 26) as u8).to_string().repeat(1 + number / 26));
        rule.each_part().map(|cells| Figure::Cage { cells: cells.to_vec(), label: label.clone() }).collect()
    },
    ..RuleKind::PLAIN
};

pub(super) fn equate<'a>(parts: impl Iterator<Item = &'a [usize]>, out: &mut Primitives) {
    let parts: Vec<_> = parts.collect();
    for (at, part) in parts.iter().enumerate() {
        for other in parts[at + 1..].iter().take(REACH) {
            out.equal_sums(part, other);
        }
    }
}

pub(super) fn have_one_sum<'a>(parts: impl Iterator<Item = &'a [usize]>, grid: &[u8]) -> bool {
    let sums: Vec<usize> = parts.map(|part| part.iter().map(|&cell| usize::from(grid[cell])).sum()).collect();
    sums.iter().all(|&sum| sum == sums[0])
}
