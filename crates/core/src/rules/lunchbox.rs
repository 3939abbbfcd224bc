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
    holds: |rule, _, grid| are_different(&rule.cells, grid) && filling(&rule.digits(grid)) == rule.value(),
    figures: |rule, rules| {
        vec![
            rules.stroke(&rule.cells, 0.4, 0xF0_DC_BE),
            Figure::Cage { cells: rule.cells.clone(), label: format!("({})", rule.value()) },
        ]
    },
    ..RuleKind::PLAIN
};

/// The sum of the digits that stand between the lowest and the highest.
pub(super) fn filling(digits: &[usize]) -> usize {
    let is_crust = |digit: &usize| [digits.iter().min(), digits.iter().max()].contains(&Some(digit));
    digits.split(is_crust).nth(1).map_or(0, |filling| filling.iter().sum())
}

/// A new lowest digit makes a filling of all that came after the highest so far, and the other way round.
pub(super) fn lower(rule: &Rule, out: &mut Primitives) {
    // Small numbers make a state that is quick to look up. No digits add up to the largest.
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
