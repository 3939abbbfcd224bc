//! The long diagonals as houses: both, as in Sudoku X, or only one.

use crate::grid::{HouseKind, Rule, RuleKind, Rules};

pub(super) static X: RuleKind = RuleKind {
    name: "x",
    words: "Both long diagonals hold every digit.",
    objection: needs_square,
    sets: |_, rules| falling(rules).into_iter().zip(rising(rules)).flat_map(<[_; 2]>::from).collect(),
    ..RuleKind::PLAIN
};

pub(super) static FALLING: RuleKind = RuleKind {
    name: "falling-diagonal",
    words: "The diagonal from the top left holds every digit.",
    objection: needs_square,
    sets: |_, rules| falling(rules),
    ..RuleKind::PLAIN
};

pub(super) static RISING: RuleKind = RuleKind {
    name: "rising-diagonal",
    words: "The diagonal from the bottom left holds every digit.",
    objection: needs_square,
    sets: |_, rules| rising(rules),
    ..RuleKind::PLAIN
};

fn needs_square(_: &Rule, rules: &Rules) -> Option<String> {
    let [rows, columns] = rules.outline().sides();
    (rows != columns).then(|| format!("needs a square grid, and this one is {rows}x{columns}"))
}

fn falling(rules: &Rules) -> Vec<(HouseKind, Vec<usize>)> {
    rules.sets_in_each_grid(HouseKind::Diagonal, &|row, column| (row == column).then_some(0))
}

fn rising(rules: &Rules) -> Vec<(HouseKind, Vec<usize>)> {
    let last = rules.outline().sides()[0] - 1;
    rules.sets_in_each_grid(HouseKind::Diagonal, &|row, column| (row + column == last).then_some(0))
}
