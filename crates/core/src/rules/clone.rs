//! The cells are several parts of equal length, one after the other, which hold the same digits.

use crate::grid::{Colour, Figure, Kind, Rule, Rules, Shape, Values};

const TINTS: [Colour; 4] = [0xD2_E6_FF, 0xFF_E1_C8, 0xD7_F5_D2, 0xF5_D7_F0];

pub(super) static CLONE: Kind = Kind {
    name: "clone",
    words: "Shapes of one tint hold the same digits in the same places.",
    shape: Shape::Line(2),
    objection: |rule, _| (rule.cells.len() % 2 == 1).then(|| "needs two halves of equal length".to_owned()),
    lower: |rule, _, out| {
        let (one, other) = rule.cells.split_at(rule.cells.len() / 2);
        one.iter().zip(other).for_each(|(&a, &b)| out.pair(a, b, |a, b| a == b));
    },
    holds: |rule, _, grid| rule.digits(grid)[..rule.cells.len() / 2] == rule.digits(grid)[rule.cells.len() / 2..],
    figures: |rule, rules| tinted(rule, rules, 1.0),
    ..Kind::PLAIN
};

/// The value is the number of parts.
pub(super) static SAME_DIGITS: Kind = Kind {
    name: "same-digits",
    words: "Groups of small squares of one tint hold the same digits, in any order.",
    shape: Shape::Line(2),
    values: Values::Optional(|_| 2),
    objection: |rule, rules| {
        let is_even = rule.value() > 1
            && rule.cells.len().is_multiple_of(rule.value())
            && rule.cells.len() / rule.value() <= 3 * rules.size();
        (!is_even).then(|| "needs two or more parts of equal length, none longer than three rows".to_owned())
    },
    lower: |rule, rules, out| {
        let length = rule.cells.len() / rule.value();
        for two in rule.cells.windows(2 * length).step_by(length) {
            out.equal_sums(&two[..length], &two[length..]);
            for counted in rules.geometry.digits().filter(|_| length > 1) {
                let count = |times: usize, place: usize, digit: usize| {
                    let is_it = usize::from(digit == counted);
                    if place < length { Some(times + is_it) } else { times.checked_sub(is_it) }
                };
                out.machine(two, 0, count, |times| times == 0);
            }
        }
    },
    holds: |rule, _, grid| {
        let (mut digits, length) = (rule.digits(grid), rule.cells.len() / rule.value());
        digits.chunks_mut(length).for_each(<[usize]>::sort_unstable);
        digits.chunks(length).all(|part| *part == digits[..length])
    },
    figures: |rule, rules| tinted(rule, rules, 0.7),
    ..Kind::PLAIN
};

fn tinted(rule: &Rule, rules: &Rules, side: f32) -> Vec<Figure> {
    let number = rules.of_kind(rule.kind).position(|other| other == rule).unwrap_or(0);
    rules.squares(&rule.cells, side, TINTS[number % TINTS.len()])
}
