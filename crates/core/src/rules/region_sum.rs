use crate::grid::{FPuzzles, Iss, Kind, Rule, Rules, Shape};

/// Each run is compared with this many after it. More than one only helps the search.
const REACH: usize = 4;

pub(super) static REGION_SUM: Kind = Kind {
    name: "region-sum",
    words: "Each part of a blue line between the walls of boxes has the same sum.",
    shape: Shape::Line(1),
    fpuzzles: FPuzzles::Lines("regionsumline"),
    iss: Iss::Cells("RegionSumLine"),
    lower: |line, rules, out| {
        let runs = runs(line, rules);
        for (at, run) in runs.iter().enumerate() {
            runs[at + 1..].iter().take(REACH).for_each(|other| out.equal_sums(run, other));
        }
    },
    holds: |line, rules, grid| {
        let sums: Vec<usize> = runs(line, rules).iter().map(|run| run.iter().map(|&cell| usize::from(grid[cell])).sum()).collect();
        sums.iter().all(|&sum| sum == sums[0])
    },
    figures: |line, rules| vec![rules.stroke(&line.cells, 0.24, 0x8C_C8_FF)],
    ..Kind::PLAIN
};

fn runs<'a>(line: &'a Rule, rules: &Rules) -> Vec<&'a [usize]> {
    line.cells.chunk_by(|&a, &b| rules.region_of(a) == rules.region_of(b)).collect()
}
