use super::region_sum::REACH;
use crate::grid::{Figure, Kind, Shape};

pub(super) static EQUAL_SUMS: Kind = Kind {
    name: "equal-sums",
    words: "Cages that are marked with = and the same letter have the same sum. Their digits may repeat.",
    shape: Shape::Parts(2),
    objection: |rule, _| rule.each_part().any(<[usize]>::is_empty).then(|| "has a part with no cells".to_owned()),
    lower: |rule, _, out| {
        let parts: Vec<_> = rule.each_part().collect();
        for (at, part) in parts.iter().enumerate() {
            parts[at + 1..].iter().take(REACH).for_each(|other| out.equal_sums(part, other));
        }
    },
    holds: |rule, _, grid| {
        let sum = |cells: &[usize]| cells.iter().map(|&cell| usize::from(grid[cell])).sum::<usize>();
        let sums: Vec<_> = rule.each_part().map(sum).collect();
        sums.iter().all(|&sum| sum == sums[0])
    },
    figures: |rule, rules| {
        let number = rules.of_kind(rule.kind).position(|other| other == rule).unwrap_or(0);
        let label = format!("={}", char::from(b'A' + (number % 26) as u8).to_string().repeat(1 + number / 26));
        rule.each_part().map(|cells| Figure::Cage { cells: cells.to_vec(), label: label.clone() }).collect()
    },
    ..Kind::PLAIN
};
