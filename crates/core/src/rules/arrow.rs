//! Arrows. The rule's value is the number of cells in the bulb, which come first; the rest are the shaft. A bulb of two
//! or three cells is drawn as a pill, and read as one number.

use crate::grid::{
    ClueGenerator, Clues, DARK_GREY, Figure, Rule, RuleKind, Rules, Shape, Values, WHITE, arrowhead, towards,
};

pub(super) static ARROW: RuleKind = RuleKind {
    name: "arrow",
    words: "The digits on an arrow add up to the number in its circle.",
    shape: Shape::Line(2),
    values: Values::Optional(|_| 1),
    objection,
    lower: |arrow, _, out| {
        let (bulb, shaft) = arrow.cells.split_at(arrow.value());
        let bulb = bulb.iter().rev().copied().zip([-1, -10, -100]);
        out.weighted_sum(bulb.chain(shaft.iter().map(|&cell| (cell, 1))), 0);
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

fn objection(arrow: &Rule, rules: &Rules) -> Option<String> {
    let bulb = arrow.value();
    if bulb > 1 && rules.geometry.highest_digit() > 9 {
        Some("has a bulb of several cells, which needs digits below 10".to_owned())
    } else if !(1..=3).contains(&bulb) || bulb >= arrow.cells.len() {
        Some("needs a bulb of 1 to 3 cells, and a shaft".to_owned())
    } else {
        None
    }
}

fn figures(arrow: &Rule, rules: &Rules) -> Vec<Figure> {
    let (bulb, shaft) = arrow.cells.split_at(arrow.value());
    let mut points: Vec<_> =
        [rules.outline().nearest(bulb, shaft[0])].iter().chain(shaft).map(|&cell| rules.centre(&[cell])).collect();
    let [before, tip] = [points[shaft.len() - 1], points[shaft.len()]];
    points[0] = towards(points[0], points[1], 0.1);
    // The last cell is repeated so that a bulb of one cell is a stroke of no length, which is drawn as a disc.
    let pill = [bulb, &bulb[bulb.len() - 1..]].concat();
    let shaft = Figure::Stroke { points, width: 0.045, colour: DARK_GREY };
    vec![
        shaft,
        arrowhead(before, tip, 0.25, DARK_GREY),
        rules.stroke(&pill, 0.84, DARK_GREY),
        rules.stroke(&pill, 0.76, WHITE),
    ]
}
