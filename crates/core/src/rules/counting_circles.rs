use crate::grid::{Kind, Primitives, Rule, Rules, Shape, WHITE};

pub(super) static COUNTING_CIRCLES: Kind = Kind {
    name: "counting-circles",
    words: "A digit in a coloured ring tells how many rings of that colour hold that digit.",
    shape: Shape::Set(1),
    is_costly: true,
    lower,
    holds: |rule, _, grid| {
        let digits = rule.digits(grid);
        digits.iter().all(|digit| digits.iter().filter(|&other| other == digit).count() == *digit)
    },
    figures: |rule, rules| {
        let number = rules.of_kind(rule.kind).position(|other| other == rule).unwrap_or(0) % 4;
        let colour = [0x28_A0_50, 0xA0_3C_C8, 0xE6_8C_14, 0x14_A0_B4][number];
        rule.cells.iter().map(|&cell| rules.disc(&[cell], 0.43, [WHITE, colour])).collect()
    },
    ..Kind::PLAIN
};

fn lower(rule: &Rule, rules: &Rules, out: &mut Primitives) {
    for counted in rules.geometry.digits() {
        let step = |times: usize, _, digit| Some(times + usize::from(digit == counted)).filter(|&it| it <= counted);
        out.machine(&rule.cells, 0, step, |times| times == 0 || times == counted);
    }
    // It follows that the different digits add up to the number of circles, which rules most of them out early.
    if rules.size() <= 9 {
        let sum = |used: usize| crate::grid::bits(used as u32).sum::<usize>();
        let step = |used: usize, _, digit: usize| Some(used | 1 << digit).filter(|&it| sum(it) <= rule.cells.len());
        out.machine(&rule.cells, 0, step, |used| sum(used) == rule.cells.len());
    }
}
