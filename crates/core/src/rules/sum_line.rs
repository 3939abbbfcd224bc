//! Sum lines, such as ten lines: the line can be cut into runs of cells that each add up to the rule's value.

use crate::grid::{Figure, Primitives, Rule, RuleKind, Shape, Values, towards};

pub(super) static SUM_LINE: RuleKind = RuleKind {
    name: "sum-line",
    words: "An olive line can be cut into sections that each add up to the number written on the line.",
    shape: Shape::Line(1),
    values: Values::Required,
    is_costly: true,
    objection: |line, _| (line.value() == 0).then(|| "needs a sum above 0".to_owned()),
    lower: |line, _, out| match line.as_loop() {
        // The start of a loop may lie anywhere within a run.
        Some(ring) => out.any_of(line.value(), &|_, _| false, &|before, out| lower(line, ring, before, out)),
        None => lower(line, &line.cells, 0, out),
    },
    holds: |line, _, grid| {
        let mut digits = line.digits(grid);
        let starts = if line.as_loop().is_some() { digits.pop().map_or(0, |_| digits.len()) } else { 1 };
        (0..starts).any(|_| {
            let ends: Vec<usize> = (1..=digits.len()).map(|end| digits[..end].iter().sum()).collect();
            digits.rotate_left(1);
            let total = ends[ends.len() - 1];
            total > 0 && (1..=total.div_ceil(line.value())).all(|runs| ends.contains(&(runs * line.value())))
        })
    },
    figures: |line, rules| {
        let [first, second] = [0, 1].map(|at| rules.centre(&[line.cells[at.min(line.cells.len() - 1)]]));
        let number =
            Figure::Label { centre: towards(first, second, 0.33), text: line.value().to_string(), height: 0.26 };
        vec![rules.stroke(&[&line.cells[..1], &line.cells].concat(), 0.3, 0xCD_D7_82), number]
    },
    ..RuleKind::PLAIN
};

/// The state is the sum of the current run, and whether any run is complete. On a loop, the first run starts with the
/// sum `before`, which the cells at the end must supply.
fn lower(line: &Rule, cells: &[usize], before: usize, out: &mut Primitives) {
    let step = |(run, has_cut): (usize, usize), _, digit: usize| match run + digit {
        sum if sum == line.value() => Some((0, 1)),
        sum => (sum < line.value()).then_some((sum, has_cut)),
    };
    out.machine(cells, (before, 0), step, |state| state == (before, 1));
}
