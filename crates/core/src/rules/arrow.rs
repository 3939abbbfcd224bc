//! The first cells are the bulb. With a value of 2 or 3 it is a pill of that many, read as one number.

use crate::grid::{
    ClueGenerator, Clues, DARK_GREY, Figure, Rule, RuleKind, Rules, Shape, Values, WHITE, arrowhead, towards,
};

pub(super) static ARROW: RuleKind = RuleKind {
    name: "arrow",
    words: "The digits on an arrow add up to the number in its circle.",
    shape: Shape::Line(2),
    values: Values::Optional(|_| 1),
    objection: |arrow, rules| match arrow.value() {
        2.. if rules.geometry.highest_digit() > 9 => Some("has a pill, which needs digits below 10".to_owned()),
        bulb => (!(1..=3).contains(&bulb) || bulb >= arrow.cells.len())
            .then(|| "needs a bulb of 1 to 3 cells, and a shaft".to_owned()),
    },
    lower: |arrow, _, out| {
        let (bulb, shaft) = arrow.cells.split_at(arrow.value());
        out.weighted_sum(bulb.iter().rev().copied().zip([-1, -10, -100]).chain(shaft.iter().map(|&cell| (cell, 1))), 0);
    },
    holds: |arrow, _, grid| {
        let digits = arrow.digits(grid);
        let (bulb, shaft) = digits.split_at(arrow.value());
        bulb.iter().fold(0, |number, digit| 10 * number + digit) == shaft.iter().sum::<usize>()
    },
    figures,
    generator: Some(ClueGenerator { name: "arrow", clues: Clues::Lines(&ARROW, 5) }),
    ..RuleKind::PLAIN
};

fn figures(arrow: &Rule, rules: &Rules) -> Vec<Figure> {
    let (bulb, shaft) = arrow.cells.split_at(arrow.value());
    let mut points: Vec<_> =
        [rules.outline().nearest(bulb, shaft[0])].iter().chain(shaft).map(|&cell| rules.centre(&[cell])).collect();
    let [before, tip] = [points[shaft.len() - 1], points[shaft.len()]];
    points[0] = towards(points[0], points[1], 0.1);
    // A stroke that goes nowhere is a disc.
    let pill = [bulb, &bulb[bulb.len() - 1..]].concat();
    let shaft = Figure::Stroke { points, width: 0.045, colour: DARK_GREY };
    vec![
        shaft,
        arrowhead(before, tip, 0.25, DARK_GREY),
        rules.stroke(&pill, 0.84, DARK_GREY),
        rules.stroke(&pill, 0.76, WHITE),
    ]
}
