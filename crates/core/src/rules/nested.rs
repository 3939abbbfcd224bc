//! Rules that are made of others.

use crate::grid::{Primitives, Rule, RuleKind, Rules, Shape, Values};

pub(super) static ANY_OF: RuleKind = RuleKind {
    name: "any-of",
    words: "In the pale yellow cells, at least one of these holds: {}.",
    shape: Shape::Nested,
    values: Values::Rules,
    is_costly: true,
    lower,
    holds: |rule, rules, grid| rule.inner().iter().any(|inner| (inner.kind.holds)(inner, rules, grid)),
    // The inner rules are not drawn, since their drawings would say that every one of them holds.
    figures: |rule, rules| rules.squares(&rule.cells, 0.92, 0xFF_F5_C8),
    ..RuleKind::PLAIN
};

pub(super) static ALL_OF: RuleKind = RuleKind {
    name: "all-of",
    words: "All of these hold: {}.",
    shape: Shape::Nested,
    values: Values::Rules,
    is_costly: true,
    sets: |rule, rules| rule.inner().iter().flat_map(|inner| (inner.kind.sets)(inner, rules)).collect(),
    lower: |rule, rules, out| {
        for inner in rule.inner() {
            (inner.kind.lower)(inner, rules, out);
        }
    },
    holds: |rule, rules, grid| rule.inner().iter().all(|inner| (inner.kind.holds)(inner, rules, grid)),
    figures: |rule, rules| rule.inner().iter().flat_map(|inner| (inner.kind.figures)(inner, rules)).collect(),
    ..RuleKind::PLAIN
};

/// A branch's `sets` differ only if that branch holds, so they are lowered to pairs inside the branch.
fn lower(rule: &Rule, rules: &Rules, out: &mut Primitives) {
    let houses = rules.geometry.houses();
    let are_peers = |a: usize, b: usize| houses.iter().any(|(_, cells)| cells.contains(&a) && cells.contains(&b));
    out.any_of(rule.inner().len(), &are_peers, &|at, out| {
        let branch = &rule.inner()[at];
        (branch.kind.lower)(branch, rules, out);
        for (_, cells) in (branch.kind.sets)(branch, rules) {
            for (at, &a) in cells.iter().enumerate() {
                for &b in cells[..at].iter().filter(|&&b| !are_peers(a, b)) {
                    out.pair(a, b, |a, b| a != b);
                }
            }
        }
    });
}
