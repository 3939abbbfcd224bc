//! Between lines and lockout lines. The two ends set a range, and the other cells must lie inside it or outside it.

use crate::grid::{DARK_GREY, Primitives, Rule, RuleKind, Shape, Values};

pub(super) static BETWEEN: RuleKind = RuleKind {
    name: "between",
    words: "Each digit on a line between two grey circles is higher than one circle's digit and lower than the \
        other's.",
    shape: Shape::Line(2),
    lower: |line, _, out| lower(line, out, 0, |low, high, digit| low < digit && digit < high),
    holds: |line, _, grid| {
        let digits = line.digits(grid);
        let [first, inner @ .., last] = &digits[..] else { return true };
        inner.iter().all(|digit| first.min(last) < digit && digit < first.max(last))
    },
    figures: |line, rules| rules.line_between_circles(&line.cells, DARK_GREY),
    ..RuleKind::PLAIN
};

pub(super) static LOCKOUT: RuleKind = RuleKind {
    name: "lockout",
    words: "The blue circles at the ends of a line differ by at least {}, and each other digit on the line is higher \
        than both or lower than both.",
    shape: Shape::Line(2),
    values: Values::Optional(|size| size / 2),
    lower: |line, _, out| lower(line, out, line.value(), |low, high, digit| digit < low || high < digit),
    holds: |line, _, grid| {
        let digits = line.digits(grid);
        let [first, inner @ .., last] = &digits[..] else { return true };
        let range = first.min(last)..=first.max(last);
        first.abs_diff(*last) >= line.value() && !inner.iter().any(|digit| range.contains(&digit))
    },
    figures: |line, rules| rules.line_between_circles(&line.cells, 0x50_78_E6),
    ..RuleKind::PLAIN
};

/// The machine reads both ends first, which must differ by at least `gap`. Its state is then the lower and the higher
/// end, against which `fits` tests each other digit.
fn lower(line: &Rule, out: &mut Primitives, gap: usize, fits: fn(usize, usize, usize) -> bool) {
    let mut cells = line.cells.clone();
    cells.rotate_right(1);
    let step = |(low, high): (usize, usize), place: usize, digit: usize| match place {
        0 => Some((digit, digit)),
        1 => (low.abs_diff(digit) >= gap).then(|| (low.min(digit), high.max(digit))),
        _ => fits(low, high, digit).then_some((low, high)),
    };
    out.machine(&cells, (0, 0), step, |_| true);
}
