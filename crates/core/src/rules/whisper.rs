//! Whisper lines: neighbours on the line differ by at least the rule's value. On a 9x9 grid the default is 5, which
//! makes a German whisper.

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
        let mut figures = vec![rules.stroke(&line.cells, 0.24, 0x67_F0_67)];
        if line.value() != rules.size().div_ceil(2) {
            let centre = rules.centre(&line.cells[..2]);
            figures.push(Figure::Label { centre, text: line.value().to_string(), height: 0.26 });
        }
        figures
    },
    generator: Some(ClueGenerator { name: "whisper", clues: Clues::Lines(&WHISPER, 8) }),
    ..RuleKind::PLAIN
};
