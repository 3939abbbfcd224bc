//! Hidden skyscrapers: with digits as the heights of buildings, the clue is the first one that a taller one hides.

use crate::grid::{Figure, RuleKind, Shape, Values};

pub(super) static HIDDEN_SKYSCRAPER: RuleKind = RuleKind {
    name: "hidden-skyscraper",
    words: "A clue on a blue square is the first digit, reading from that side, that is lower than the digit before \
        it.",
    shape: Shape::Outside,
    values: Values::Required,
    lower: |clue, _, out| {
        // The state is the previous digit until the clue's digit is reached, and `MET` after that.
        const MET: usize = usize::MAX;
        let step = |before: usize, _, digit: usize| match (before, digit == clue.value()) {
            (MET, is_clue) => (!is_clue).then_some(MET),
            (_, true) => (digit < before).then_some(MET),
            (_, false) => (digit >= before).then_some(digit),
        };
        out.machine(&clue.cells, 0, step, |state| state == MET);
    },
    holds: |clue, _, grid| {
        clue.digits(grid).windows(2).find(|two| two[1] < two[0]).is_some_and(|two| two[1] == clue.value())
    },
    figures: |clue, rules| {
        vec![Figure::Square { centre: rules.outside(clue), side: 0.7, colour: 0xBE_DC_FF }, rules.outside_clue(clue)]
    },
    ..RuleKind::PLAIN
};
