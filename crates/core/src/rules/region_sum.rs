//! Region sum lines: the line has the same sum each time that it passes through a box or region.

use super::equal_sums::{equate, have_one_sum};
use super::windoku::needs_regions;
use crate::grid::{Rule, RuleKind, Rules, Shape};

pub(super) static REGION_SUM: RuleKind = RuleKind {
    name: "region-sum",
    words: "Box borders cut a blue line into parts, and the digits on each part have the same sum.",
    shape: Shape::Line(1),
    objection: needs_regions,
    lower: |line, rules, out| equate(runs(line, rules).iter().map(Vec::as_slice), out),
    holds: |line, rules, grid| have_one_sum(runs(line, rules).iter().map(Vec::as_slice), grid),
    figures: |line, rules| vec![rules.stroke(&line.cells, 0.24, 0x8C_C8_FF)],
    ..RuleKind::PLAIN
};

/// Cuts the line wherever it crosses into another box or region.
fn runs(line: &Rule, rules: &Rules) -> Vec<Vec<usize>> {
    let are_together = |&a: &usize, &b: &usize| rules.geometry.region_of(a) == rules.geometry.region_of(b);
    let mut cells = line.as_loop().unwrap_or(&line.cells).to_vec();
    if line.as_loop().is_some() {
        // A loop may start within a run, so it is read from its first wall.
        let first_run = cells.iter().take_while(|cell| are_together(cell, &line.cells[0])).count();
        cells.rotate_left(first_run);
    }
    cells.chunk_by(are_together).map(<[usize]>::to_vec).collect()
}
