//! Cages in which some digits must appear a given number of times. Their other digits are free.

use crate::grid::{Figure, Primitives, Rule, RuleKind, Shape, Values};

pub(super) static CONTAINS: RuleKind = RuleKind {
    name: "contains",
    words: "A cage marked + holds each digit listed after that mark, at least as many times as it is listed.",
    shape: Shape::Set(1),
    values: Values::Digits,
    is_costly: true,
    lower: |rule, _, out| lower(&rule.cells, &tally(rule), false, out),
    holds: |rule, _, grid| tally(rule).iter().all(|&[count, digit]| times(rule, grid, digit) >= count),
    figures: |rule, _| cage(rule, "+"),
    ..RuleKind::PLAIN
};

pub(super) static CONTAINS_EXACTLY: RuleKind = RuleKind {
    name: "contains-exactly",
    words: "A cage marked ! holds each digit listed after that mark, exactly as many times as it is listed.",
    shape: Shape::Set(1),
    values: Values::Digits,
    is_costly: true,
    lower: |rule, _, out| lower(&rule.cells, &tally(rule), true, out),
    holds: |rule, _, grid| tally(rule).iter().all(|&[count, digit]| times(rule, grid, digit) == count),
    figures: |rule, _| cage(rule, "!"),
    ..RuleKind::PLAIN
};

pub(super) static LOOK_AND_SAY: RuleKind = RuleKind {
    name: "look-and-say",
    words: "Read a clue in quotes as a count and then a digit: “23” means that its cage holds exactly two 3s.",
    shape: Shape::Set(1),
    values: Values::Counts,
    is_costly: true,
    lower: |rule, _, out| lower(&rule.cells, rule.values().as_chunks().0, true, out),
    holds: |rule, _, grid| rule.values().chunks(2).all(|said| times(rule, grid, said[1]) == said[0]),
    figures: |rule, _| vec![Figure::Cage { cells: rule.cells.clone(), label: format!("“{}”", listed(rule)) }],
    ..RuleKind::PLAIN
};

/// One machine counts several digits at once if that takes no more states than this.
const MOST_STATES: usize = 256;

/// Each listed digit as `[count, digit]`, where the count is how often it is listed.
fn tally(rule: &Rule) -> Vec<[usize; 2]> {
    let mut digits = rule.values().to_vec();
    digits.sort_unstable();
    digits.chunk_by(|a, b| a == b).map(|run| [run.len(), run[0]]).collect()
}

fn times(rule: &Rule, grid: &[u8], digit: usize) -> usize {
    rule.digits(grid).iter().filter(|&&own| own == digit).count()
}

/// Adds machines that count digits. Each `[count, digit]` is the least number of times, or with `is_exact` the only
/// one.
fn lower(cells: &[usize], counts: &[[usize; 2]], is_exact: bool, out: &mut Primitives) {
    let states = counts.iter().fold(1, |states: usize, [count, _]| states.saturating_mul(count + 1));
    if states > MOST_STATES && counts.len() > 1 {
        for half in counts.chunks(counts.len().div_ceil(2)) {
            lower(cells, half, is_exact, out);
        }
        return;
    }
    // The state packs the counts so far into one mixed-radix number.
    let step = |mut state: usize, _, digit: usize| {
        let mut unit = 1;
        for &[count, counted] in counts {
            if digit == counted && state / unit % (count + 1) < count {
                state += unit;
            } else if digit == counted && is_exact {
                return None;
            }
            unit *= count + 1;
        }
        Some(state)
    };
    out.machine(cells, 0, step, |state| state == states - 1);
}

fn listed(rule: &Rule) -> String {
    let joint = if rule.values().iter().any(|&number| number > 9) { " " } else { "" };
    rule.values().iter().map(usize::to_string).collect::<Vec<_>>().join(joint)
}

fn cage(rule: &Rule, sign: &str) -> Vec<Figure> {
    vec![Figure::Cage { cells: rule.cells.clone(), label: format!("{sign}{}", listed(rule)) }]
}
