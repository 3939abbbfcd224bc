//! Sums in which digits may repeat: over any cells, or along a diagonal as in a little killer.

use crate::grid::{BLACK, Figure, Rule, RuleKind, Rules, Shape, Values, arrowhead, towards};

pub(super) static SUM: RuleKind = RuleKind {
    name: "sum",
    words: "The digits in a cage marked = add up to the number after that mark, and may repeat.",
    shape: Shape::Line(1),
    values: Values::Required,
    lower: |rule, _, out| out.sum(&rule.cells, rule.value()),
    holds: |rule, _, grid| rule.digits(grid).iter().sum::<usize>() == rule.value(),
    figures: |rule, _| vec![Figure::Cage { cells: rule.cell_set(), label: format!("={}", rule.value()) }],
    ..RuleKind::PLAIN
};

pub(super) static LITTLE_KILLER: RuleKind = RuleKind {
    name: "little-killer",
    words: "A number with an arrow, outside the grid, is the sum of the digits on the diagonal that it points along.",
    shape: Shape::Set(1),
    values: Values::Required,
    objection: |rule, rules| {
        let is_diagonal = rules.outline().direction_of(&rule.cells).is_some();
        (!is_diagonal).then(|| "must have a whole diagonal, in order from its clue".to_owned())
    },
    lower: SUM.lower,
    holds: SUM.holds,
    figures,
    ..RuleKind::PLAIN
};

fn figures(rule: &Rule, rules: &Rules) -> Vec<Figure> {
    let [down, across] = rules.outline().direction_of(&rule.cells).unwrap_or([1, 1]);
    let first = rules.centre(&rule.cells[..1]);
    let clue = [first[0] - across as f32, first[1] - down as f32];
    let [tail, tip] = [0.22, 0.43].map(|share| towards(clue, first, share));
    vec![
        Figure::Label { centre: towards(clue, first, -0.05), text: rule.value().to_string(), height: 0.4 },
        Figure::Stroke { points: vec![tail, tip], width: 0.045, colour: BLACK },
        arrowhead(tail, tip, 0.15, BLACK),
    ]
}
