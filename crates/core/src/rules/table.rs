//! A setter's own rule over two cells at a time, stated as a list of the ordered pairs of digits that they may hold.

use crate::grid::{Colour, Figure, HouseKind, Primitives, Rule, RuleKind, Rules, Shape, Values};

const ORANGE: Colour = 0xFF_A5_46;
/// With more digits than this, [`lower_as_sets`] might have too many sets to list.
const LARGEST_FOR_SETS: usize = 10;

pub(super) static TABLE: RuleKind = RuleKind {
    name: "table",
    words: "Starting from the dot of a thin orange line, each digit and the next form one of these pairs: {}.",
    shape: Shape::Line(2),
    values: Values::Pairs,
    lower: |rule, _, out| lower(rule, 1, out),
    holds: |rule, _, grid| rule.digits(grid).windows(2).all(|two| rule.values().chunks(2).any(|pair| pair == two)),
    figures: |rule, rules| thin_line_with_dot(&rule.cells, rules, ORANGE),
    ..RuleKind::PLAIN
};

pub(super) static ALL_PAIRS: RuleKind = RuleKind {
    name: "all-pairs",
    words: "Starting from the dot of a thin brown line, each digit forms one of these pairs with every later digit: \
        {}.",
    shape: Shape::Set(2),
    values: Values::Pairs,
    is_costly: true,
    sets: |rule, _| if allows_equal_digits(rule) { Vec::new() } else { vec![(HouseKind::Line, rule.cells.clone())] },
    lower: |rule, rules, out| {
        lower(rule, rule.cells.len(), out);
        if !allows_equal_digits(rule) {
            let partners = partners(rule);
            lower_as_sets(&rule.cells, rules, &|a, b| (partners[a] >> b | partners[b] >> a) & 1 == 1, out);
        }
    },
    holds: |rule, _, grid| {
        let digits = rule.digits(grid);
        let is_listed = |first: usize, second: usize| rule.values().chunks(2).any(|pair| pair == [first, second]);
        (0..digits.len()).all(|at| digits[..at].iter().all(|&earlier| is_listed(earlier, digits[at])))
    },
    figures: |rule, rules| thin_line_with_dot(&rule.cells, rules, 0xC0_94_6C),
    ..RuleKind::PLAIN
};

/// Whether some pair has one digit twice.
fn allows_equal_digits(rule: &Rule) -> bool {
    rule.values().chunks_exact(2).any(|pair| pair[0] == pair[1])
}

/// For each digit, a mask of the digits that may come after it.
fn partners(rule: &Rule) -> [u32; 32] {
    let mut partners = [0; 32];
    for pair in rule.values().chunks_exact(2) {
        partners[pair[0]] |= 1 << pair[1];
    }
    partners
}

/// For cells that differ, lists the sets of digits in which every two go together. This is redundant, but shows what
/// pairs alone do not: that some digit is in every such set, or in none.
pub(super) fn lower_as_sets(
    cells: &[usize],
    rules: &Rules,
    go_together: &dyn Fn(usize, usize) -> bool,
    out: &mut Primitives,
) {
    if (3..=rules.size()).contains(&cells.len()) && rules.size() <= LARGEST_FOR_SETS {
        out.filling(cells, &|digits| {
            (0..digits.len()).all(|at| digits[..at].iter().all(|&low| go_together(low, digits[at])))
        });
    }
}

fn lower(rule: &Rule, reach: usize, out: &mut Primitives) {
    let partners = partners(rule);
    out.along(&rule.cells, reach, |a, b| partners[a] >> b & 1 == 1);
}

/// A thin line, with a dot where it starts.
pub(super) fn thin_line_with_dot(cells: &[usize], rules: &Rules, colour: Colour) -> Vec<Figure> {
    let Some(start) = cells.first().map(|&first| [first; 2]) else { return Vec::new() };
    vec![rules.stroke(cells, 0.08, colour), rules.stroke(&start, 0.3, colour)]
}
