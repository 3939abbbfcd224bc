//! Cells that are greater or less than their neighbours.

use crate::grid::{BLACK, ClueGenerator, Clues, Figure, Rule, RuleKind, Rules, Shape, WHITE, arrowhead, towards};

pub(super) static GREATER_THAN: RuleKind = RuleKind {
    name: "greater-than",
    words: "A sign between two cells points to the smaller digit.",
    shape: Shape::Exactly(2),
    lower: |sign, _, out| out.along(&sign.cells, 1, |a, b| a > b),
    holds: |sign, _, grid| grid[sign.cells[0]] > grid[sign.cells[1]],
    figures: |sign, rules| {
        let centre = rules.place_on_wall(sign);
        let [greater, less] = [0, 1].map(|at| rules.centre(&sign.cells[at..=at]));
        let [from, tip] =
            [-0.5, 0.08].map(|share| [0, 1].map(|axis| centre[axis] + share * (less[axis] - greater[axis])));
        vec![Figure::Disc { centre, radius: 0.12, fill: WHITE, outline: WHITE }, arrowhead(from, tip, 0.2, BLACK)]
    },
    generator: Some(ClueGenerator { name: "greater-than", clues: Clues::Marks(clues_of_solution) }),
    ..RuleKind::PLAIN
};

pub(super) static MINIMUM: RuleKind = RuleKind {
    name: "minimum",
    words: "A cell with signs pointing inwards holds a smaller digit than the neighbour beyond each sign.",
    shape: Shape::Set(1),
    lower: |rule, rules, out| {
        for [own, other] in unmarked(rule, rules) {
            out.pair(own, other, |a, b| a < b);
        }
    },
    holds: |rule, rules, grid| unmarked(rule, rules).all(|[own, other]| grid[own] < grid[other]),
    figures: |rule, rules| shaded(rule, rules, |[own, other]| chevron(rules, other, own, 0.67)),
    ..RuleKind::PLAIN
};

pub(super) static MAXIMUM: RuleKind = RuleKind {
    name: "maximum",
    words: "A cell with signs pointing outwards holds a greater digit than the neighbour beyond each sign.",
    shape: Shape::Set(1),
    lower: |rule, rules, out| {
        for [own, other] in unmarked(rule, rules) {
            out.pair(own, other, |a, b| a > b);
        }
    },
    holds: |rule, rules, grid| unmarked(rule, rules).all(|[own, other]| grid[own] > grid[other]),
    figures: |rule, rules| shaded(rule, rules, |[own, other]| chevron(rules, own, other, 0.45)),
    ..RuleKind::PLAIN
};

/// Pairs each of the rule's cells with each neighbour that lacks the same mark.
fn unmarked(rule: &Rule, rules: &Rules) -> impl Iterator<Item = [usize; 2]> {
    let is_marked = move |cell: usize| rules.of_kind(rule.kind).chain([rule]).any(|other| other.cells.contains(&cell));
    let both_ways = rules.outline().neighbours().flat_map(|[a, b]| [[a, b], [b, a]]);
    both_ways.filter(move |&[own, other]| rule.cells.contains(&own) && !is_marked(other))
}

/// A sign that points to the smaller cell. Its tip lies `share` of the way from the greater cell's centre.
fn chevron(rules: &Rules, greater: usize, less: usize, share: f32) -> Figure {
    let from = rules.centre(&[greater]);
    arrowhead(from, towards(from, rules.centre(&[less]), share), 0.16, BLACK)
}

fn shaded(rule: &Rule, rules: &Rules, sign: impl Fn([usize; 2]) -> Figure) -> Vec<Figure> {
    rules.squares(&rule.cells, 1.0, 0xDC_DC_DC).into_iter().chain(unmarked(rule, rules).map(sign)).collect()
}

/// A sign on every wall within a region.
fn clues_of_solution(rules: &Rules, solution: &[u8]) -> Vec<Rule> {
    let inner = rules
        .walls(solution)
        .filter(|&([one, other], _)| rules.geometry.region_of(one) == rules.geometry.region_of(other));
    inner
        .map(|([one, other], [a, b])| Rule::new(&GREATER_THAN, if a > b { [one, other] } else { [other, one] }, []))
        .collect()
}
