//! Lunchboxes: a sandwich sum on any line of different digits, between whichever digits are its lowest and highest.

use super::distinct::needs_enough_digits;
use crate::grid::{Figure, HouseKind, Primitives, Rule, RuleKind, Shape, Values, are_different};

pub(super) static LUNCHBOX: RuleKind = RuleKind {
    name: "lunchbox",
    words: "The digits on a tan line all differ, and those placed between its lowest and highest digits add up to the \
        number in brackets.",
    shape: Shape::Set(2),
    values: Values::Required,
    is_costly: true,
    objection: needs_enough_digits,
    sets: |rule, _| vec![(HouseKind::Line, rule.cells.clone())],
    lower: |rule, _, out| lower(rule, out),
    holds: |rule, _, grid| are_different(&rule.cells, grid) && sandwiched_sum(&rule.digits(grid)) == rule.value(),
    figures: |rule, rules| {
        vec![
            rules.stroke(&rule.cells, 0.4, 0xF0_DC_BE),
            Figure::Cage { cells: rule.cells.clone(), label: format!("({})", rule.value()) },
        ]
    },
    ..RuleKind::PLAIN
};

/// The sum of the digits that stand between the lowest and the highest.
pub(super) fn sandwiched_sum(digits: &[usize]) -> usize {
    let is_extreme = |digit: &usize| [digits.iter().min(), digits.iter().max()].contains(&Some(digit));
    digits.split(is_extreme).nth(1).map_or(0, |between| between.iter().sum())
}

/// The machine's state has the lowest and the highest digit so far, the sum of the digits since each of them, and
/// whether the sum between the two is right. When a new lowest digit comes, the sum between is the sum since the
/// highest, and the other way round.
pub(super) fn lower(rule: &Rule, out: &mut Primitives) {
    // Sums are capped and kept in a `u16`, so that states are few and quick to hash. No line adds up to 1000.
    let sum = rule.value().min(1000) as u16;
    let add = |before: u16, digit: u16| (before + digit).min(sum + 1);
    let step = |(lowest, highest, after_lowest, after_highest, fits), place: usize, digit: usize| {
        let digit = digit as u16;
        if place == 0 {
            Some((digit, digit, 0, 0, false))
        } else if digit < lowest {
            Some((digit, highest, 0, add(after_highest, digit), after_highest == sum))
        } else if digit > highest {
            Some((lowest, digit, add(after_lowest, digit), 0, after_lowest == sum))
        } else {
            let is_new = digit != lowest && digit != highest;
            is_new.then(|| (lowest, highest, add(after_lowest, digit), add(after_highest, digit), fits))
        }
    };
    out.machine(&rule.cells, (0, 0, 0, 0, false), step, |(.., fits)| fits);
}
