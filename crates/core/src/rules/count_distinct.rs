//! The first cell's digit is the number of different digits in the other cells.

use crate::grid::{Figure, RuleKind, Shape, WHITE};

const PINK: u32 = 0xF0_6E_B4;

pub(super) static COUNT_DISTINCT: RuleKind = RuleKind {
    name: "count-distinct",
    words: "The digit in a pink circle tells how many different digits are in the cage marked # that is joined to it.",
    shape: Shape::Line(2),
    is_costly: true,
    lower: |rule, _, out| {
        // The machine reads the counting cell last. Its state has a bit for each digit seen so far.
        let last = rule.cells.len() - 1;
        let mut cells = rule.cells.clone();
        cells.rotate_left(1);
        let step = |seen: usize, place: usize, digit: usize| {
            if place < last { Some(seen | 1 << digit) } else { (seen.count_ones() as usize == digit).then_some(0) }
        };
        out.machine(&cells, 0, step, |_| true);
    },
    holds: |rule, _, grid| {
        let digits = rule.digits(grid);
        (1..digits.len()).filter(|&at| !digits[1..at].contains(&digits[at])).count() == digits[0]
    },
    figures: |rule, rules| {
        let (counter, counted) = (rule.cells[0], &rule.cells[1..]);
        let tie = rules.stroke(&[counter, rules.outline().nearest(counted, counter)], 0.05, PINK);
        vec![
            tie,
            rules.disc(&[counter], 0.4, [WHITE, PINK]),
            Figure::Cage { cells: counted.to_vec(), label: "#".to_owned() },
        ]
    },
    ..RuleKind::PLAIN
};
