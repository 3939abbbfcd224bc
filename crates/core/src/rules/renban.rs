use super::distinct::needs_enough_digits;
use crate::grid::{HouseKind, Invention, Kind, Rule, Shape, Sketch};

pub(super) static RENBAN: Kind = Kind {
    name: "renban",
    words: "A purple line holds consecutive digits, in any order.",
    shape: Shape::Line(1),
    objection: needs_enough_digits,
    sets: |line, _| vec![(HouseKind::Line, line.cell_set())],
    lower: |line, rules, out| {
        let (cells, count) = (line.cell_set(), line.cell_set().len());
        out.fillings.push((cells, (0..=rules.size() - count).map(|lowest| ((1 << count) - 1) << lowest).collect()));
    },
    holds: |line, _, grid| {
        let mut digits: Vec<_> = line.cell_set().iter().map(|&cell| grid[cell]).collect();
        digits.sort_unstable();
        digits.windows(2).all(|two| two[0] + 1 == two[1])
    },
    figures: |line, rules| vec![rules.stroke(&line.cells, 0.24, 0xF0_A0_F0)],
    invention: Some(Invention { name: "renban", has_lines: true, percent_kept: 4, clues: invent }),
    ..Kind::PLAIN
};

fn invent(sketch: &mut Sketch<'_>) -> Vec<Rule> {
    let may_grow = |digits: &[usize], _| (1..digits.len()).all(|at| !digits[..at].contains(&digits[at]));
    let is_whole = |digits: &[usize], _| digits.iter().all(|a| digits.iter().all(|b| a.abs_diff(*b) < digits.len()));
    // A line with every digit says only that they differ.
    Rule::of_lines(&RENBAN, sketch.lines(3..=(sketch.rules.size() - 1).min(5), may_grow, is_whole))
}
