//! Kropki's dots, and the rules that say where there is none.

use crate::grid::{BLACK, ClueGenerator, Clues, Colour, Figure, Rule, RuleKind, Rules, Shape, Values, WHITE, towards};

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
    lower: |_, rules, out| undotted(rules).for_each(|[a, b]| out.pair(a, b, |a, b| a.abs_diff(b) != 1)),
    holds: |_, rules, grid| undotted(rules).all(|[a, b]| grid[a] + 1 != grid[b] && grid[b] + 1 != grid[a]),
    ..RuleKind::PLAIN
};

pub(super) static NO_BLACK_DOTS: RuleKind = RuleKind {
    name: "no-black-dots",
    words: "Cells that share an edge and have no dot between them must not hold digits in the ratio of a black dot \
        (usually one double the other).",
    lower: |_, rules, out| {
        let ratios = ratios(rules);
        undotted(rules).for_each(|[a, b]| out.pair(a, b, |a, b| ratios.iter().all(|it| a.max(b) != a.min(b) * it)));
    },
    holds: |_, rules, grid| {
        let is_apart = |[a, b]: [usize; 2], ratio: &usize| a * ratio != b && b * ratio != a;
        ratios(rules)
            .iter()
            .all(|ratio| undotted(rules).all(|pair| is_apart(pair.map(|cell| grid[cell].into()), ratio)))
    },
    ..RuleKind::PLAIN
};

pub(super) static NON_CONSECUTIVE: RuleKind = RuleKind {
    name: "non-consecutive",
    words: "Cells that share an edge must not contain consecutive digits.",
    lower: |_, rules, out| rules.outline().neighbours().for_each(|[a, b]| out.pair(a, b, |a, b| a.abs_diff(b) != 1)),
    holds: |_, rules, grid| rules.outline().neighbours().all(|[a, b]| grid[a] + 1 != grid[b] && grid[b] + 1 != grid[a]),
    ..RuleKind::PLAIN
};

fn undotted(rules: &Rules) -> impl Iterator<Item = [usize; 2]> {
    rules.neighbours_without([&WHITE_DOT, &BLACK_DOT])
}

/// Those of the puzzle's black dots, or 2 if it has none.
fn ratios(rules: &Rules) -> Vec<usize> {
    let mut ratios: Vec<_> = rules.of_kind(&BLACK_DOT).map(Rule::value).collect();
    ratios.sort_unstable();
    ratios.dedup();
    if ratios.is_empty() { vec![2] } else { ratios }
}

fn figures(dot: &Rule, rules: &Rules, fill: Colour, usual: usize) -> Vec<Figure> {
    let [x, y] = rules.place_on_wall(dot);
    let [dx, dy] = towards(
        [0.0; 2],
        if rules.outline().are_in_one_row(dot.cells[0], dot.cells[1]) { [0.6, -1.0] } else { [1.0, -0.6] },
        0.25,
    );
    let number = Figure::Label { centre: [x + dx, y + dy], text: dot.value().to_string(), height: 0.26 };
    [Figure::Disc { centre: [x, y], radius: 0.12, fill, outline: BLACK }]
        .into_iter()
        .chain((dot.value() != usual).then_some(number))
        .collect()
}

/// Every dot is given. Between 1 and 2 it is white.
fn clues_of_solution(rules: &Rules, solution: &[u8]) -> Vec<Rule> {
    let dots = rules.walls(solution).filter_map(|(cells, [a, b])| match () {
        () if a.abs_diff(b) == 1 => Some(Rule::new(&WHITE_DOT, cells, [])),
        () => (a.max(b) == 2 * a.min(b)).then(|| Rule::new(&BLACK_DOT, cells, [])),
    });
    dots.chain([&NO_WHITE_DOTS, &NO_BLACK_DOTS].map(|kind| Rule::new(kind, [], []))).collect()
}
