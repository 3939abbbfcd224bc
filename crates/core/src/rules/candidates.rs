use crate::grid::{Figure, Kind, Shape, Values};

pub(crate) static CANDIDATES: Kind = Kind {
    name: "candidates",
    words: "A cell with small digits holds one of them.",
    shape: Shape::Set(1),
    values: Values::Digits,
    lower: |rule, _, out| rule.cells.iter().for_each(|&cell| out.allow(cell, |digit| rule.values.contains(&digit))),
    holds: |rule, _, grid| rule.digits(grid).iter().all(|digit| rule.values.contains(digit)),
    figures: |rule, rules| {
        let across = (rules.size - 1).isqrt() + 1;
        let label = |cell: usize, digit: usize| {
            let (centre, place) = (rules.centre(&[cell]), [(digit - 1) % across, (digit - 1) / across]);
            let centre = [0, 1].map(|axis| centre[axis] + 0.84 * ((place[axis] as f32 + 0.5) / across as f32 - 0.5));
            Figure::Label { centre, text: digit.to_string(), height: 0.75 / across as f32 }
        };
        rule.cells.iter().flat_map(|&cell| rule.values.iter().map(move |&digit| label(cell, digit))).collect()
    },
    ..Kind::PLAIN
};
