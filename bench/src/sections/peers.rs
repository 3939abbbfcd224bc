//! Ninefold against the others.

use super::microseconds_each;
use crate::Bench;
use crate::chart::{self, Group};
use crate::launch::Run;
use crate::programs::{Entrant, Job};
use crate::puzzles::equivalents;
use crate::table::{Table, figure};
use anyhow::Result;

/// From Peter Norvig's essay "Solving Every Sudoku Puzzle".
const MANY_SOLUTIONS: &str = ".....6....59.....82....8....45........3........6..3.54...325..6..................\n";
const BATCHES: [usize; 3] = [10, 100, 1000];
const THINNED_PUZZLES: usize = 4;
const GIVENS_KEPT: [usize; 3] = [19, 15, 8];

pub(super) const UNITS: &str = "microseconds a puzzle, with each peer's time over the first column's in brackets";

pub(super) fn start_table(title: &str, entrants: &[Entrant]) -> Table {
    let names = entrants.iter().map(|entrant| format!("{:>1$}", entrant.name, if entrant.is_peer { 14 } else { 0 }));
    Table::start(title, ["work".to_owned()].into_iter().chain(names).chain(["peak MB, in that order".to_owned()]))
}

pub(super) fn print_row(table: &Table, label: &str, entrants: &[Entrant], runs: &[Option<Run>], scale: f64) {
    let ours = runs[0].map_or(f64::NAN, |run| run.seconds);
    let times = entrants.iter().zip(runs).map(|(entrant, run)| match run {
        Some(run) if entrant.is_peer => format!("{} ({:.1}x)", figure(scale * run.seconds), run.seconds / ours),
        Some(run) => figure(scale * run.seconds),
        None => "-".to_owned(),
    });
    let memory: Vec<_> =
        runs.iter().map(|run| run.map_or("-".to_owned(), |run| format!("{:.0}", run.megabytes))).collect();
    table.row([label.to_owned()].into_iter().chain(times).chain([memory.join(" ")]));
}

pub fn sets(bench: &Bench) -> Result<()> {
    let entrants = |job| bench.entrants_on_back_ends(job);
    let table = start_table(&format!("One thread on one core: {UNITS}."), &entrants(Job::Solve));
    let (charted, legend) = match bench.options.simd.first() {
        Some(simd) => (simd.as_str(), format!("ninefold ({simd})")),
        None => ("ninefold", "ninefold".to_owned()),
    };
    let mut groups = Vec::new();
    for set in &bench.sets {
        let jobs: &[Job] = if bench.is_proper(set)? { &[Job::Solve, Job::Check] } else { &[Job::Count(2)] };
        for &job in jobs {
            let (puzzles, entrants) = (bench.workload(set, job, 1.0)?, entrants(job));
            let runs = bench.race(job, &puzzles, &entrants)?;
            let (label, scale) = (format!("{}, {}", set.name, job.words()), microseconds_each(1.0, &puzzles));
            print_row(&table, &label, &entrants, &runs, scale);
            if job != Job::Check {
                let times = entrants.iter().zip(runs).map(|(it, run)| (it, run.map(|run| scale * run.seconds)));
                let (peers, ours): (Vec<_>, Vec<_>) = times.partition(|(it, _)| it.is_peer);
                let shown = ours.into_iter().find(|(it, _)| it.name == charted);
                let ours = (legend.clone(), shown.and_then(|(_, time)| time));
                let times = [ours].into_iter().chain(peers.into_iter().map(|(it, time)| (it.name.clone(), time)));
                groups.push(Group { label, times: times.collect() });
            }
        }
    }
    if let Some(path) = &bench.options.chart {
        svg::save(path, &chart::draw(&groups))?;
    }
    Ok(())
}

pub fn library(bench: &Bench) -> Result<()> {
    let lone = ("one puzzle at a time".to_owned(), bench.programs.one_at_a_time());
    let batches = BATCHES.map(|size| (format!("batches of {size}"), bench.programs.in_batches(size)));
    for (calls, ours) in [lone].into_iter().chain(batches) {
        let entrants = bench.on_back_ends(ours, Job::Solve, "");
        let table = start_table(&format!("The library, called with {calls}: {UNITS}."), &entrants);
        for set in bench.ordinary_sets()? {
            let puzzles = bench.workload(set, Job::Solve, 0.2)?;
            let runs = bench.race(Job::Solve, &puzzles, &entrants)?;
            print_row(&table, &set.name, &entrants, &runs, microseconds_each(1.0, &puzzles));
        }
    }
    Ok(())
}

pub fn counting(bench: &Bench) -> Result<()> {
    let job = Job::Count(10_000_000);
    let mut entrants = bench.entrants_on_back_ends(job);
    entrants.push(bench.programs.ninefold_by_default(job).named("all cores"));
    let table =
        start_table("Counting up to 10 million solutions: seconds, on one core unless it says otherwise.", &entrants);
    let mut works = vec![("Norvig's puzzle".to_owned(), MANY_SOLUTIONS.to_owned())];
    for set in bench.sets.iter().filter(|set| set.name == "minimal") {
        let puzzles = equivalents(&set.puzzles, THINNED_PUZZLES, bench.options.seed);
        works.extend(GIVENS_KEPT.map(|kept| {
            (
                format!("{THINNED_PUZZLES} of {kept} givens"),
                puzzles.lines().map(|puzzle| thinned(puzzle, kept) + "\n").collect(),
            )
        }));
    }
    for (label, puzzles) in works {
        print_row(&table, &label, &entrants, &bench.race(job, &puzzles, &entrants)?, 1.0);
    }
    Ok(())
}

/// The givens that are kept are spread over the grid, since 31 is prime to 81.
fn thinned(puzzle: &str, kept: usize) -> String {
    let givens: Vec<_> =
        (0..81).map(|at| at * 31 % 81).filter(|&cell| puzzle.as_bytes()[cell] != b'.').take(kept).collect();
    puzzle.char_indices().map(|(cell, symbol)| if givens.contains(&cell) { symbol } else { '.' }).collect()
}
