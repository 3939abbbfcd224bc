//! Numbered rooms: the first digit of a row or column says at which position the clue's digit stands.

use crate::grid::{Figure, RuleKind, Shape, Values};

pub(super) static NUMBERED_ROOM: RuleKind = RuleKind {
    name: "numbered-room",
    words: "A clue on a yellow square is the Nth digit from that side, where N is the digit nearest the clue.",
    shape: Shape::Outside,
    values: Values::Required,
    lower: |clue, _, out| {
        // The state is the first digit. A house has no digit twice, so the clue's digit can stand nowhere else.
        let step = |first: usize, place: usize, digit: usize| {
            let first = if place == 0 { digit } else { first };
            ((1..=clue.cells.len()).contains(&first) && (place + 1 == first) == (digit == clue.value()))
                .then_some(first)
        };
        out.machine(&clue.cells, 0, step, |_| true);
    },
    holds: |clue, _, grid| {
        let digits = clue.digits(grid);
        digits[0] > 0 && digits.get(digits[0] - 1) == Some(&clue.value())
    },
    figures: |clue, rules| {
        vec![Figure::Square { centre: rules.outside(clue), side: 0.7, colour: 0xFF_EB_96 }, rules.outside_clue(clue)]
    },
    ..RuleKind::PLAIN
};
