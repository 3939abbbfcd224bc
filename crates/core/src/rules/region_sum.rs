use super::windoku::needs_regions;
use crate::grid::{Kind, Rule, Rules, Shape};

/// Each run is compared with this many after it. More than one only helps the search.
pub(super) const REACH: usize = 4;

pub(super) static REGION_SUM: Kind = Kind {
    name: "region-sum",
    words: "Each part of a blue line between the walls of boxes has the same sum.",
    shape: Shape::Line(1),
    objection: needs_regions,
    lower: |line, rules, out| {
        let runs = runs(line, rules);
        for (at, run) in runs.iter().enumerate() {
            runs[at + 1..].iter().take(REACH).for_each(|other| out.equal_sums(run, other));
        }
    },
    holds: |line, rules, grid| {
        let sums: Vec<usize> =
            runs(line, rules).iter().map(|run| run.iter().map(|&cell| usize::from(grid[cell])).sum()).collect();
        sums.iter().all(|&sum| sum == sums[0])
    },
    figures: |line, rules| vec![rules.stroke(&line.cells, 0.24, 0x8C_C8_FF)],
    ..Kind::PLAIN
};

fn runs(line: &Rule, rules: &Rules) -> Vec<Vec<usize>> {
    let are_together = |&a: &usize, &b: &usize| rules.geometry.region_of(a) == rules.geometry.region_of(b);
    let mut cells = line.ring().unwrap_or(&line.cells).to_vec();
    if line.ring().is_some() {
        // A loop may start within a run, so it is read from its first wall.
        let first_run = cells.iter().take_while(|cell| are_together(cell, &line.cells[0])).count();
        cells.rotate_left(first_run);
    }
    cells.chunk_by(are_together).map(<[usize]>::to_vec).collect()
}
