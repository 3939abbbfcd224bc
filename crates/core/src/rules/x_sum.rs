//! X-sums: the first digit of a row or column says how many digits, itself included, add up to the clue.

use crate::grid::{DARK_GREY, Figure, RuleKind, Shape, Values, WHITE};

pub(super) static X_SUM: RuleKind = RuleKind {
    name: "x-sum",
    words: "A circled clue is the sum of the first X digits from that side, where X is the digit nearest the clue.",
    shape: Shape::Outside,
    values: Values::Required,
    lower: |clue, _, out| {
        // The state is the first digit, and how much of the sum is still missing.
        let step = |(first, rest): (usize, usize), place: usize, digit: usize| match place {
            0 if digit == 0 || digit > clue.cells.len() => None,
            0 => Some((digit, rest.checked_sub(digit)?)),
            _ if place < first && digit == first => None,
            _ if place < first => Some((first, rest.checked_sub(digit)?)),
            _ => (rest == 0).then_some((0, 0)),
        };
        out.machine(&clue.cells, (0, clue.value()), step, |(_, rest)| rest == 0);
    },
    holds: |clue, _, grid| {
        let digits = clue.digits(grid);
        digits[0] > 0 && digits.get(..digits[0]).is_some_and(|first| first.iter().sum::<usize>() == clue.value())
    },
    figures: |clue, rules| {
        let centre = rules.outside(clue);
        vec![Figure::Disc { centre, radius: 0.4, fill: WHITE, outline: DARK_GREY }, rules.outside_clue(clue)]
    },
    ..RuleKind::PLAIN
};
