//! A setter's own rule over two cells at a time: the pairs of digits that they may hold, in that order.

use crate::grid::{Colour, Figure, Kind, Primitives, Rule, Rules, Shape, Values};

const ORANGE: Colour = 0xFF_A5_46;

pub(super) static TABLE: Kind = Kind {
    name: "table",
    words: "From the dot on, each digit on a thin orange line and the next are one of these pairs: {}.",
    shape: Shape::Line(2),
    values: Values::Pairs,
    lower: |rule, _, out| lower(rule, 1, out),
    holds: |rule, _, grid| rule.digits(grid).windows(2).all(|two| rule.values().chunks(2).any(|pair| pair == two)),
    figures: |rule, rules| own_line(&rule.cells, rules, ORANGE),
    ..Kind::PLAIN
};

pub(super) static ALL_PAIRS: Kind = Kind {
    name: "all-pairs",
    words: "From the dot on, each digit on a thin brown line and every later one are one of these pairs: {}.",
    shape: Shape::Set(2),
    values: Values::Pairs,
    is_costly: true,
    lower: |rule, _, out| lower(rule, rule.cells.len(), out),
    holds: |rule, _, grid| {
        let digits = rule.digits(grid);
        let is_listed = |first: usize, second: usize| rule.values().chunks(2).any(|pair| pair == [first, second]);
        (0..digits.len()).all(|at| digits[..at].iter().all(|&earlier| is_listed(earlier, digits[at])))
    },
    figures: |rule, rules| own_line(&rule.cells, rules, 0xC0_94_6C),
    ..Kind::PLAIN
};

fn lower(rule: &Rule, reach: usize, out: &mut Primitives) {
    let mut partners = [0_u32; 32];
    rule.values().chunks_exact(2).for_each(|pair| partners[pair[0]] |= 1 << pair[1]);
    out.along(&rule.cells, reach, |a, b| partners[a] >> b & 1 == 1);
}

/// A thin line, with a dot where it starts.
pub(super) fn own_line(cells: &[usize], rules: &Rules, colour: Colour) -> Vec<Figure> {
    let start = [cells[0]; 2];
    vec![rules.stroke(cells, 0.08, colour), rules.stroke(&start, 0.3, colour)]
}
