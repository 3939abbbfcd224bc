//! Quadruples: a circle on a corner lists digits that the four cells around it must hold, as often as they are listed.

use crate::grid::{BLACK, Figure, Rule, RuleKind, Rules, Shape, Values, WHITE};

pub(super) static QUADRUPLE: RuleKind = RuleKind {
    name: "quadruple",
    words: "The digits listed in a circle must all appear in the four cells around it.",
    shape: Shape::Exactly(4),
    values: Values::Digits,
    objection: |rule, _| (rule.values().len() > 4).then(|| "has more than four digits".to_owned()),
    lower: |rule, _, out| {
        // The state has a bit for each listed digit that has been found.
        let meet = |met: u8, _, digit| {
            let unmet = (0..rule.values().len()).find(|&at| rule.values()[at] == digit && met >> at & 1 == 0);
            Some(unmet.map_or(met, |at| met | 1 << at))
        };
        out.machine(&rule.cells, 0, meet, |met| met.count_ones() as usize == rule.values().len());
    },
    holds: |rule, _, grid| {
        let times = |digits: &[usize], digit: usize| digits.iter().filter(|&&it| it == digit).count();
        rule.values().iter().all(|&digit| times(&rule.digits(grid), digit) >= times(rule.values(), digit))
    },
    figures,
    ..RuleKind::PLAIN
};

fn figures(rule: &Rule, rules: &Rules) -> Vec<Figure> {
    let [x, y] = rules.centre(&rule.cells);
    let rows = rule.values().len().div_ceil(2) as f32;
    let row = |(at, digits): (usize, &[usize])| {
        let text = digits.iter().map(usize::to_string).collect::<Vec<_>>().join(" ");
        Figure::Label { centre: [x, y + 0.22 * (at as f32 + 0.5 - rows / 2.0)], text, height: 0.23 }
    };
    let mut figures = vec![rules.disc(&rule.cells, 0.3, [WHITE, BLACK])];
    figures.extend(rule.values().chunks(2).enumerate().map(row));
    figures
}
