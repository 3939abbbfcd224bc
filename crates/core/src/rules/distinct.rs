//! Cells that only have to differ: an extra region, or a cage without a sum.

use crate::grid::{Figure, HouseKind, Rule, RuleKind, Rules, Shape};

pub(crate) static DISTINCT: RuleKind = RuleKind {
    name: "distinct",
    words: "Digits must not repeat in a shaded region, or in a cage without a sum.",
    shape: Shape::Set(1),
    objection: needs_enough_digits,
    sets: |rule, _| vec![(HouseKind::Extra, rule.cells.clone())],
    figures: |rule, rules| {
        let is_house = rule.cells.len() == rules.size();
        let mut figures = if is_house { rules.squares(&rule.cells, 1.0, 0xE6_E6_E6) } else { Vec::new() };
        figures.push(Figure::Cage { cells: rule.cells.clone(), label: String::new() });
        figures
    },
    ..RuleKind::PLAIN
};

pub(super) fn needs_enough_digits(rule: &Rule, rules: &Rules) -> Option<String> {
    (rule.cell_set().len() > rules.size()).then(|| "has more cells than there are digits".to_owned())
}
