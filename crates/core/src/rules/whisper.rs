use crate::grid::{ClueGenerator, Clues, Figure, RuleKind, Shape, Values};

pub(super) static WHISPER: RuleKind = RuleKind {
    name: "whisper",
    words: "Neighbours on a green line differ by at least {}.",
    shape: Shape::Line(2),
    values: Values::Optional(|size| size.div_ceil(2)),
    lower: |line, _, out| out.along(&line.cells, 1, |a, b| a.abs_diff(b) >= line.value()),
    holds: |line, _, grid| {
        line.digits(grid).windows(2).all(|two| two[0].max(two[1]) - two[0].min(two[1]) >= line.value())
    },
    figures: |line, rules| {
        let number =
            Figure::Label { centre: rules.centre(&line.cells[..2]), text: line.value().to_string(), height: 0.26 };
        let is_unusual = line.value() != rules.size().div_ceil(2);
        [rules.stroke(&line.cells, 0.24, 0x67_F0_67)].into_iter().chain(is_unusual.then_some(number)).collect()
    },
    generator: Some(ClueGenerator { name: "whisper", clues: Clues::Lines(&WHISPER, 8) }),
    ..RuleKind::PLAIN
};
