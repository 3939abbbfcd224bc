//! Equality cages: different digits, with as many odd as even, and as many low as high.

use super::distinct::needs_enough_digits;
use crate::grid::{Figure, HouseKind, RuleKind, Shape, are_different};

pub(super) static EQUALITY_CAGE: RuleKind = RuleKind {
    name: "equality-cage",
    words: "In a cage marked ½, half the digits are odd and half even, and half are low and half high. They all \
        differ, and none is the middle digit (usually 5).",
    shape: Shape::Set(2),
    is_costly: true,
    objection: needs_enough_digits,
    sets: |rule, _| vec![(HouseKind::Line, rule.cells.clone())],
    lower: |cage, rules, out| {
        let twice_the_middle = rules.geometry.lowest_digit + rules.geometry.highest_digit();
        out.filling(&cage.cells, &|digits| {
            let (low, high) = digits.split_at(digits.len() / 2);
            let is_split = 2 * low[low.len() - 1] < twice_the_middle && twice_the_middle < 2 * high[0];
            is_split && 2 * digits.iter().map(|digit| digit % 2).sum::<usize>() == digits.len()
        });
    },
    holds: |cage, rules, grid| {
        let digits = cage.digits(grid);
        let (lowest, highest) = rules.geometry.digits().into_inner();
        let is_half =
            |test: &dyn Fn(usize) -> bool| 2 * digits.iter().filter(|&&digit| test(digit)).count() == digits.len();
        are_different(&cage.cells, grid)
            && is_half(&|digit| digit % 2 == 1)
            && is_half(&|digit| digit - lowest < highest - digit)
            && is_half(&|digit| digit - lowest > highest - digit)
    },
    figures: |cage, _| vec![Figure::Cage { cells: cage.cells.clone(), label: "½".to_owned() }],
    ..RuleKind::PLAIN
};
