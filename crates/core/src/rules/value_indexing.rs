//! Value indexing. If the second cell of the line holds N, then the cell N steps after it repeats the first cell's
//! digit.

use crate::grid::{RuleKind, Shape, WHITE, arrowhead};

const VIOLET: u32 = 0x96_64_DC;

pub(super) static VALUE_INDEXING: RuleKind = RuleKind {
    name: "value-indexing",
    words: "The digit in a violet circle appears again along its arrow. The cell after the circle tells how \
        many cells further on.",
    shape: Shape::Line(3),
    is_costly: true,
    lower: |line, _, out| {
        // The state is the first cell's digit, and the number of steps until it must appear again.
        let step = |(wanted, steps): (usize, usize), place: usize, digit: usize| match (place, steps) {
            (0, _) => Some((digit, 0)),
            (1, _) => (digit > 0).then_some((wanted, digit)),
            (_, 0) => Some((0, 0)),
            (_, 1) => (digit == wanted).then_some((0, 0)),
            _ => Some((wanted, steps - 1)),
        };
        out.machine(&line.cells, (0, 0), step, |(_, steps)| steps == 0);
    },
    holds: |line, _, grid| {
        let digits = line.digits(grid);
        digits[1] > 0 && digits.get(1 + digits[1]) == Some(&digits[0])
    },
    figures: |line, rules| {
        let [before, tip] = [2, 1].map(|back| rules.centre(&[line.cells[line.cells.len() - back]]));
        vec![
            rules.stroke(&line.cells, 0.05, VIOLET),
            arrowhead(before, tip, 0.25, VIOLET),
            rules.disc(&line.cells[..1], 0.4, [WHITE, VIOLET]),
        ]
    },
    ..RuleKind::PLAIN
};
