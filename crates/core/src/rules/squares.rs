//! Rules that divide the digits into three classes, and demand a digit of each class in every 2x2 square.

use super::entropic::third_of;
use crate::grid::{Primitives, RuleKind, Rules};

pub(super) static GLOBAL_ENTROPY: RuleKind = RuleKind {
    name: "global-entropy",
    words: "Every 2x2 square holds a low, a middle and a high digit (usually 1–3, 4–6 and 7–9).",
    lower: |_, rules, out| lower(rules, &|digit| third_of(digit, rules), out),
    holds: |_, rules, grid| holds(rules, &|digit| third_of(digit, rules), grid),
    ..RuleKind::PLAIN
};

pub(super) static MODULAR_SQUARES: RuleKind = RuleKind {
    name: "modular-squares",
    words: "In every 2x2 square, dividing the digits by 3 leaves each of the remainders 0, 1 and 2 at least once.",
    lower: |_, rules, out| lower(rules, &|digit| digit % 3, out),
    holds: |_, rules, grid| holds(rules, &|digit| digit % 3, grid),
    ..RuleKind::PLAIN
};

fn squares(rules: &Rules) -> impl Iterator<Item = [usize; 4]> {
    (0..rules.cell_count()).filter_map(|cell| rules.outline().square(cell))
}

fn lower(rules: &Rules, class_of: &dyn Fn(usize) -> usize, out: &mut Primitives) {
    for square in squares(rules) {
        out.machine(&square, 0, |met: usize, _, digit| Some(met | 1 << class_of(digit)), |met| met == 0b111);
    }
}

fn holds(rules: &Rules, class_of: &dyn Fn(usize) -> usize, grid: &[u8]) -> bool {
    squares(rules).all(|square| (0..3).all(|class| square.iter().any(|&cell| class_of(grid[cell].into()) == class)))
}
