//! Shapes that hold the same digits. A rule's cells are several parts of equal length, one after the other.

use super::nested::ALL_OF;
use crate::grid::{Colour, Figure, Rule, RuleKind, Rules, Shape, Values};
use rustc_hash::FxHashMap;

const TINTS: [Colour; 8] =
    [0xD2_E6_FF, 0xFF_E1_C8, 0xD7_F5_D2, 0xF5_D7_F0, 0xFA_F5_AA, 0xAF_EB_E6, 0xFF_B9_B9, 0xC8_BE_FA];
/// Finding a rule's family reads all the other rules. With more rules than this, each gets a tint of its own instead.
const MOST_RULES: usize = 500;

pub(super) static CLONE: RuleKind = RuleKind {
    name: "clone",
    words: "Shapes shaded in the same colour hold the same digits in the same places.",
    shape: Shape::Line(2),
    objection: |rule, _| (rule.cells.len() % 2 == 1).then(|| "needs two halves of equal length".to_owned()),
    lower: |rule, _, out| {
        let (one, other) = rule.cells.split_at(rule.cells.len() / 2);
        for (&a, &b) in one.iter().zip(other) {
            out.pair(a, b, |a, b| a == b);
        }
    },
    holds: |rule, _, grid| rule.digits(grid)[..rule.cells.len() / 2] == rule.digits(grid)[rule.cells.len() / 2..],
    figures: |rule, rules| tinted(rule, rules, 1.0),
    ..RuleKind::PLAIN
};

/// The rule's value is the number of parts.
pub(super) static SAME_DIGITS: RuleKind = RuleKind {
    name: "same-digits",
    words: "Groups of small squares of the same colour hold the same digits, in any order.",
    shape: Shape::Line(2),
    values: Values::Optional(|_| 2),
    objection: |rule, rules| {
        let fits = rule.value() > 1
            && rule.cells.len().is_multiple_of(rule.value())
            && rule.cells.len() / rule.value() <= 3 * rules.size();
        (!fits).then(|| "needs two or more parts of equal length, none longer than three rows".to_owned())
    },
    lower: |rule, rules, out| {
        let length = rule.cells.len() / rule.value();
        for two in rule.cells.windows(2 * length).step_by(length) {
            out.equal_sums(&two[..length], &two[length..]);
            if length == 1 {
                continue;
            }
            // For each digit, a machine counts it up in the first part, and down again in the second.
            for counted in rules.geometry.digits() {
                let count = |times: usize, place: usize, digit: usize| {
                    let is_it = usize::from(digit == counted);
                    if place < length { Some(times + is_it) } else { times.checked_sub(is_it) }
                };
                out.machine(two, 0, count, |times| times == 0);
            }
        }
    },
    holds: |rule, _, grid| {
        let length = rule.cells.len() / rule.value();
        let mut digits = rule.digits(grid);
        for part in digits.chunks_mut(length) {
            part.sort_unstable();
        }
        digits.chunks(length).all(|part| *part == digits[..length])
    },
    figures: |rule, rules| tinted(rule, rules, 0.7),
    ..RuleKind::PLAIN
};

/// A square in each of the rule's cells, in the tint of its family.
fn tinted(rule: &Rule, rules: &Rules, side: f32) -> Vec<Figure> {
    let mut all = Vec::new();
    gather(&rules.list, rule.kind, &mut all);
    let own = all.iter().position(|&other| other == rule).unwrap_or(all.len());
    rules.squares(&rule.cells, side, tint(if all.len() > MOST_RULES { own } else { family_of(own, &all) }))
}

/// Collects the rules of one kind that we draw. An inferred rule is left out, since the setter's own colours show it.
fn gather<'a>(list: &'a [Rule], kind: &RuleKind, all: &mut Vec<&'a Rule>) {
    for rule in list.iter().filter(|rule| !rule.is_inferred) {
        if rule.kind == kind {
            all.push(rule);
        } else if rule.kind == &ALL_OF {
            gather(rule.inner(), kind, all);
        }
    }
}

/// The number of the family of `all[own]`, from 0. Rules that share a shape, directly or through others, are one
/// family, and get one tint. The families are found by union-find.
fn family_of(own: usize, all: &[&Rule]) -> usize {
    // Each rule points to an earlier one of its family, and the first to itself.
    let mut earlier = Vec::from_iter(0..all.len());
    let first = |earlier: &mut [usize], mut at: usize| {
        while earlier[at] != at {
            (earlier[at], at) = (earlier[earlier[at]], earlier[at]);
        }
        at
    };
    let mut owners = FxHashMap::<Vec<usize>, usize>::default();
    let mut shape = Vec::new();
    for (at, other) in all.iter().enumerate() {
        // A clone has two parts, and no value.
        for part in other.cells.chunks(other.cells.len() / other.value().max(2)) {
            part.clone_into(&mut shape);
            shape.sort_unstable();
            if let Some(&owner) = owners.get(&shape) {
                let (one, other) = (first(&mut earlier, owner), first(&mut earlier, at));
                earlier[one.max(other)] = one.min(other);
            } else {
                owners.insert(shape.clone(), at);
            }
        }
    }
    let own = if own < all.len() { first(&mut earlier, own) } else { own };
    (0..own).filter(|&at| earlier[at] == at).count()
}

/// The tint of a family. After [`TINTS`] come computed pale colours, whose channels have different prime periods so
/// that the colours do not repeat.
fn tint(number: usize) -> Colour {
    let channel = |step: usize, period: usize| 250 - (number * step % period) as u8;
    TINTS.get(number).copied().unwrap_or(u32::from_be_bytes([0, channel(68, 83), channel(53, 79), channel(49, 89)]))
}
