//! The X and V signs between two cells, and the negative rule that applies to neighbours without a sign.

use crate::grid::{ClueGenerator, Clues, Figure, Rule, RuleKind, Rules, Shape, WHITE};

pub(super) static X_SIGN: RuleKind = RuleKind {
    name: "x-sign",
    words: "The digits beside an X add up to 10.",
    shape: Shape::Exactly(2),
    lower: |sign, _, out| out.sum(&sign.cells, 10),
    holds: |sign, _, grid| grid[sign.cells[0]] + grid[sign.cells[1]] == 10,
    figures: |sign, rules| figures(sign, rules, "X"),
    generator: Some(ClueGenerator { name: "xv", clues: Clues::Marks(clues_of_solution) }),
    ..RuleKind::PLAIN
};

pub(super) static V_SIGN: RuleKind = RuleKind {
    name: "v-sign",
    words: "The digits beside a V add up to 5.",
    shape: Shape::Exactly(2),
    lower: |sign, _, out| out.sum(&sign.cells, 5),
    holds: |sign, _, grid| grid[sign.cells[0]] + grid[sign.cells[1]] == 5,
    figures: |sign, rules| figures(sign, rules, "V"),
    ..RuleKind::PLAIN
};

pub(super) static NO_XV: RuleKind = RuleKind {
    name: "no-xv",
    words: "Cells that share an edge and have no X or V between them must not add up to 5 or 10.",
    lower: |_, rules, out| {
        for [a, b] in unmarked_pairs(rules) {
            out.pair(a, b, |a, b| a + b != 5 && a + b != 10);
        }
    },
    holds: |_, rules, grid| unmarked_pairs(rules).all(|[a, b]| !matches!(grid[a] + grid[b], 5 | 10)),
    ..RuleKind::PLAIN
};

fn unmarked_pairs(rules: &Rules) -> impl Iterator<Item = [usize; 2]> {
    rules.neighbours_without([&X_SIGN, &V_SIGN])
}

fn figures(sign: &Rule, rules: &Rules, letter: &str) -> Vec<Figure> {
    let centre = rules.place_on_wall(sign);
    vec![
        Figure::Disc { centre, radius: 0.16, fill: WHITE, outline: WHITE },
        Figure::Label { centre, text: letter.to_owned(), height: 0.34 },
    ]
}

/// Every sign that is true of a solution, and the negative rule.
fn clues_of_solution(rules: &Rules, solution: &[u8]) -> Vec<Rule> {
    let signs = rules.walls(solution).filter(|(_, [a, b])| matches!(a + b, 5 | 10));
    let signs = signs.map(|(cells, [a, b])| Rule::new(if a + b == 10 { &X_SIGN } else { &V_SIGN }, cells, []));
    signs.chain([Rule::new(&NO_XV, [], [])]).collect()
}
