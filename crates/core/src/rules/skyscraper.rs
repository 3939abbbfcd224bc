use crate::grid::{Figure, RuleKind, Shape, Values};

pub(super) static SKYSCRAPER: RuleKind = RuleKind {
    name: "skyscraper",
    words: "A clue on a grey square counts the digits, reading from that side, that are higher than every digit before \
        them.",
    shape: Shape::Outside,
    values: Values::Required,
    lower: |clue, rules, out| {
        // The digits differ, so the highest so far is no less than their number. A 0 is too flat to be seen.
        let step = |(highest, seen): (usize, usize), place: usize, digit: usize| {
            let (height, digit) = (digit, rules.geometry.rank(digit));
            (digit != highest && highest.max(digit) > place)
                .then(|| (highest.max(digit), seen + usize::from(digit > highest && height > 0)))
        };
        out.machine(&clue.cells, (0, 0), step, |(_, seen)| seen == clue.value());
    },
    holds: |clue, _, grid| {
        let digits = clue.digits(grid);
        (0..digits.len()).filter(|&at| digits[at] > 0 && digits[..at].iter().all(|&before| before < digits[at])).count()
            == clue.value()
    },
    figures: |clue, rules| {
        let centre = rules.outside(clue);
        vec![Figure::Square { centre, side: 0.7, colour: 0xE6_E6_E6 }, rules.outside_clue(clue)]
    },
    ..RuleKind::PLAIN
};
