//! Killer cages: cells that differ, and add up to a given sum.

use crate::grid::{Figure, HouseKind, Rule, RuleKind, Rules, Shape, Values, are_different};

pub(crate) static CAGE: RuleKind = RuleKind {
    name: "cage",
    words: "The digits in a cage add up to the small number in its corner, and must not repeat.",
    shape: Shape::Set(0),
    values: Values::Required,
    objection,
    sets: |cage, _| vec![(HouseKind::Cage, cage.cells.clone())],
    lower: |cage, _, out| out.sum(&cage.cells, cage.value()),
    holds: |cage, _, grid| are_different(&cage.cells, grid) && cage.digits(grid).iter().sum::<usize>() == cage.value(),
    figures: |cage, _| vec![Figure::Cage { cells: cage.cells.clone(), label: cage.value().to_string() }],
    ..RuleKind::PLAIN
};

/// Refuses a cage whose cells cannot make its sum with different digits.
fn objection(cage: &Rule, rules: &Rules) -> Option<String> {
    let (size, count, sum) = (rules.size(), cage.cells.len(), cage.value());
    if !(1..=size).contains(&count) {
        return Some(format!("has {count} cells, where a cage has from 1 to {size}"));
    }
    let least = count * (count - 1) / 2 + count * rules.geometry.lowest_digit;
    let most = least + count * (size - count);
    let is_out_of_reach = !(least..=most).contains(&sum);
    is_out_of_reach.then(|| format!("has the sum {sum}, where its {count} cells can make from {least} to {most}"))
}
