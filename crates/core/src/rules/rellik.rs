//! Rellik cages, or anti-killer cages: different digits, of which no subset adds up to the clue.

use super::distinct::needs_enough_digits;
use crate::grid::{Figure, HouseKind, RuleKind, Shape, Values, are_different};

pub(super) static RELLIK: RuleKind = RuleKind {
    name: "rellik",
    words: "The digits in a cage marked ≠ all differ, and no digit or group of them adds up to the number after the \
        mark.",
    shape: Shape::Set(1),
    values: Values::Required,
    is_costly: true,
    objection: needs_enough_digits,
    sets: |rule, _| vec![(HouseKind::Line, rule.cells.clone())],
    lower: |cage, _, out| {
        out.filling(&cage.cells, &|digits| {
            let mut is_made = vec![false; digits.iter().sum::<usize>() + 1];
            for &digit in digits {
                for sum in (digit..is_made.len()).rev() {
                    is_made[sum] |= sum == digit || is_made[sum - digit];
                }
            }
            is_made.get(cage.value()) != Some(&true)
        });
    },
    holds: |cage, _, grid| {
        let mut sums = std::collections::BTreeSet::new();
        for digit in cage.digits(grid) {
            sums.extend(Vec::from_iter(sums.iter().chain([&0]).map(|sum| sum + digit)));
        }
        are_different(&cage.cells, grid) && !sums.contains(&cage.value())
    },
    figures: |cage, _| vec![Figure::Cage { cells: cage.cells.clone(), label: format!("≠{}", cage.value()) }],
    ..RuleKind::PLAIN
};
