//! A linear equation over the digits of some cells.

use crate::grid::{Figure, Payload, Rule, RuleKind, Shape, Values};

const LARGEST_COEFFICIENT: usize = 10_000;

pub(super) static WEIGHTED_SUM: RuleKind = RuleKind {
    name: "weighted-sum",
    words: "The digits obey the equation {}.",
    shape: Shape::Line(1),
    values: Values::Equation,
    objection: |rule, _| objection(rule),
    lower: |rule, _, out| {
        let (coefficients, total) = equation(rule);
        out.weighted_sum(rule.cells.iter().copied().zip(coefficients.iter().copied()), total);
    },
    holds: |rule, _, grid| {
        let (coefficients, total) = equation(rule);
        rule.digits(grid).iter().zip(coefficients).map(|(&digit, times)| digit as isize * times).sum::<isize>() == total
    },
    figures: |rule, _| vec![Figure::Cage { cells: rule.cell_set(), label: String::new() }],
    ..RuleKind::PLAIN
};

fn objection(rule: &Rule) -> Option<String> {
    let (coefficients, total) = equation(rule);
    if coefficients.len() != rule.cells.len() {
        return Some(format!("has {} coefficients for {} cells", coefficients.len(), rule.cells.len()));
    }
    let largest_sum = Rule::LARGEST_VALUE;
    if coefficients.iter().any(|it| it.unsigned_abs() > LARGEST_COEFFICIENT) || total.unsigned_abs() > largest_sum {
        return Some(format!(
            "is past the limit of {LARGEST_COEFFICIENT} for a coefficient, or {largest_sum} for a sum"
        ));
    }
    None
}

fn equation(rule: &Rule) -> (&[isize], isize) {
    if let Payload::Equation { coefficients, total } = &rule.payload { (coefficients, *total) } else { (&[], 0) }
}
