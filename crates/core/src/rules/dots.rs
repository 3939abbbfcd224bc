//! Kropki dots, and the negative rules that apply to neighbours without a dot.

use crate::grid::{BLACK, ClueGenerator, Clues, Colour, Figure, Rule, RuleKind, Rules, Shape, Values, WHITE};

pub(super) static WHITE_DOT: RuleKind = RuleKind {
    name: "white-dot",
    words: "The digits beside a white dot differ by {}.",
    shape: Shape::Exactly(2),
    values: Values::Optional(|_| 1),
    lower: |dot, _, out| out.along(&dot.cells, 1, |a, b| a.abs_diff(b) == dot.value()),
    holds: |dot, _, grid| matches!(dot.digits(grid)[..], [a, b] if a + dot.value() == b || b + dot.value() == a),
    figures: |dot, rules| figures(dot, rules, WHITE, 1),
    generator: Some(ClueGenerator { name: "kropki", clues: Clues::Marks(clues_of_solution) }),
    ..RuleKind::PLAIN
};

pub(super) static BLACK_DOT: RuleKind = RuleKind {
    name: "black-dot",
    words: "Of the two digits beside a black dot, one is {} times the other.",
    shape: Shape::Exactly(2),
    values: Values::Optional(|_| 2),
    lower: |dot, _, out| out.along(&dot.cells, 1, |a, b| a.max(b) == a.min(b) * dot.value()),
    holds: |dot, _, grid| matches!(dot.digits(grid)[..], [a, b] if a * dot.value() == b || b * dot.value() == a),
    figures: |dot, rules| figures(dot, rules, BLACK, 2),
    ..RuleKind::PLAIN
};

pub(super) static NO_WHITE_DOTS: RuleKind = RuleKind {
    name: "no-white-dots",
    words: "Cells that share an edge and have no dot between them must not contain consecutive digits.",
    lower: |_, rules, out| {
        for [a, b] in undotted(rules) {
            out.pair(a, b, |a, b| a.abs_diff(b) != 1);
        }
    },
    holds: |_, rules, grid| undotted(rules).all(|[a, b]| grid[a] + 1 != grid[b] && grid[b] + 1 != grid[a]),
    ..RuleKind::PLAIN
};

pub(super) static NO_BLACK_DOTS: RuleKind = RuleKind {
    name: "no-black-dots",
    words: "Cells that share an edge and have no dot between them must not hold digits in the ratio of a black dot \
        (usually one double the other).",
    lower: |_, rules, out| {
        let ratios = ratios(rules);
        for [a, b] in undotted(rules) {
            out.pair(a, b, |a, b| ratios.iter().all(|it| a.max(b) != a.min(b) * it));
        }
    },
    holds: |_, rules, grid| {
        let is_apart = |[a, b]: [usize; 2], ratio: &usize| a * ratio != b && b * ratio != a;
        let digits = |pair: [usize; 2]| pair.map(|cell| usize::from(grid[cell]));
        ratios(rules).iter().all(|ratio| undotted(rules).all(|pair| is_apart(digits(pair), ratio)))
    },
    ..RuleKind::PLAIN
};

pub(super) static NON_CONSECUTIVE: RuleKind = RuleKind {
    name: "non-consecutive",
    words: "Cells that share an edge must not contain consecutive digits.",
    lower: |_, rules, out| {
        for [a, b] in rules.outline().neighbours() {
            out.pair(a, b, |a, b| a.abs_diff(b) != 1);
        }
    },
    holds: |_, rules, grid| rules.outline().neighbours().all(|[a, b]| grid[a] + 1 != grid[b] && grid[b] + 1 != grid[a]),
    ..RuleKind::PLAIN
};

fn undotted(rules: &Rules) -> impl Iterator<Item = [usize; 2]> {
    rules.neighbours_without([&WHITE_DOT, &BLACK_DOT])
}

/// The ratios of the puzzle's black dots, or 2 if it has none.
fn ratios(rules: &Rules) -> Vec<usize> {
    let mut ratios: Vec<_> = rules.of_kind(&BLACK_DOT).map(Rule::value).collect();
    ratios.sort_unstable();
    ratios.dedup();
    if ratios.is_empty() { vec![2] } else { ratios }
}

/// The dot, with its value beside it unless that is the `usual` one.
fn figures(dot: &Rule, rules: &Rules, fill: Colour, usual: usize) -> Vec<Figure> {
    let [x, y] = rules.place_on_wall(dot);
    let mut figures = vec![Figure::Disc { centre: [x, y], radius: 0.12, fill, outline: BLACK }];
    if dot.value() != usual {
        let is_in_row = rules.outline().are_in_one_row(dot.cells[0], dot.cells[1]);
        let centre = if is_in_row { [x + 0.15, y - 0.25] } else { [x + 0.25, y - 0.15] };
        figures.push(Figure::Label { centre, text: dot.value().to_string(), height: 0.26 });
    }
    figures
}

/// Every dot that is true of a solution, and the two negative rules. The dot between 1 and 2 is white.
fn clues_of_solution(rules: &Rules, solution: &[u8]) -> Vec<Rule> {
    let mut clues = Vec::new();
    for (cells, [a, b]) in rules.walls(solution) {
        if a.abs_diff(b) == 1 {
            clues.push(Rule::new(&WHITE_DOT, cells, []));
        } else if a.max(b) == 2 * a.min(b) {
            clues.push(Rule::new(&BLACK_DOT, cells, []));
        }
    }
    clues.extend([&NO_WHITE_DOTS, &NO_BLACK_DOTS].map(|kind| Rule::new(kind, [], [])));
    clues
}
