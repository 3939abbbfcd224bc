//! Skyscrapers: with digits as the heights of buildings, the clue counts those that can be seen from its side.

use crate::grid::{Figure, RuleKind, Shape, Values};

pub(super) static SKYSCRAPER: RuleKind = RuleKind {
    name: "skyscraper",
    words: "A clue on a grey square counts the digits, reading from that side, that are higher than every digit before \
        them.",
    shape: Shape::Outside,
    values: Values::Required,
    lower: |clue, rules, out| {
        // The state is the highest rank so far, and the number of buildings seen. A 0 is too flat to be seen.
        let step = |(highest, seen): (usize, usize), place: usize, digit: usize| {
            let rank = rules.geometry.rank(digit);
            // The digits differ, so the highest rank is at least the number of cells read.
            if rank == highest || highest.max(rank) <= place {
                return None;
            }
            Some((highest.max(rank), seen + usize::from(rank > highest && digit > 0)))
        };
        out.machine(&clue.cells, (0, 0), step, |(_, seen)| seen == clue.value());
    },
    holds: |clue, _, grid| {
        let digits = clue.digits(grid);
        let is_seen = |&at: &usize| digits[at] > 0 && digits[..at].iter().all(|&before| before < digits[at]);
        (0..digits.len()).filter(is_seen).count() == clue.value()
    },
    figures: |clue, rules| {
        let centre = rules.outside(clue);
        vec![Figure::Square { centre, side: 0.7, colour: 0xE6_E6_E6 }, rules.outside_clue(clue)]
    },
    ..RuleKind::PLAIN
};
