use crate::grid::{FPuzzles, Figure, Iss, Kind, Shape, Values, towards};

pub(super) static SKYSCRAPER: Kind = Kind {
    name: "skyscraper",
    words: "A clue on a square counts the digits that are higher than all before them, from its side.",
    shape: Shape::Outside,
    values: Values::Required,
    fpuzzles: FPuzzles::Outside("skyscraper"),
    iss: Iss::Outside("Skyscraper"),
    lower: |clue, rules, out| {
        // The digits differ, so the highest so far is no less than their number.
        let step = |(highest, seen): (usize, usize), place: usize, digit: usize| {
            (digit != highest && highest.max(digit) > place).then(|| (highest.max(digit), seen + usize::from(digit > highest)))
        };
        out.machine(&clue.cells, (0, 0), step, |state| state == (rules.size, clue.value()));
    },
    holds: |clue, _, grid| {
        let digits = clue.digits(grid);
        (0..digits.len()).filter(|&at| digits[..at].iter().all(|&before| before < digits[at])).count() == clue.value()
    },
    figures: |clue, rules| {
        let centre = towards(rules.centre(&clue.cells[..1]), rules.centre(&clue.cells[1..2]), -1.0);
        vec![Figure::Square { centre, side: 0.7, colour: 0xE6_E6_E6 }, rules.outside_clue(clue)]
    },
    ..Kind::PLAIN
};
