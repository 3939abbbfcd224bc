//! The general engine: large grids, and records with rules.

use super::peers::{UNITS, print_row, start_table};
use super::{microseconds_each, name_of};
use crate::Bench;
use crate::programs::Job;
use crate::puzzles::equivalents;
use crate::race::run_once;
use crate::table::{Table, figure};
use anyhow::Result;

/// Enough small grids that starting the process counts for little.
const FEWEST_CELLS: usize = 60_000;

pub fn run(bench: &Bench) -> Result<()> {
    let mut sets = Vec::new();
    for path in &bench.options.other {
        sets.push((name_of(path), std::fs::read_to_string(path)?));
    }
    if sets.is_empty() {
        for request in ["--box 4x4", "--variant killer"] {
            let maker = bench.programs.ninefold_by_default(Job::Generate(20)).with(request);
            sets.push((request.to_owned(), bench.output_of(&maker, &bench.write("nothing", "")?)?.unwrap_or_default()));
        }
    }
    let table = start_table(&format!("Other sizes and rules, on one core: {UNITS}."), &bench.entrants(Job::Solve));
    let mut slowest = Vec::new();
    for (name, text) in sets {
        let lines: Vec<String> = text.lines().map(str::to_owned).collect();
        let count = lines.len().max(FEWEST_CELLS / lines.first().map_or(1, String::len));
        let (job, puzzles) = if text.starts_with('{') {
            (Job::Check, text.clone())
        } else {
            (Job::Solve, equivalents(&lines, count, bench.options.seed))
        };
        let entrants = bench.entrants(job);
        let runs = bench.race(job, &puzzles, &entrants)?;
        print_row(&table, &format!("{name}, {}", job.words()), &entrants, &runs, microseconds_each(1.0, &puzzles));

        let mut most = 0.0;
        for line in text.lines().chain(puzzles.lines()) {
            most = run_once(&entrants[0], &bench.write("one", line)?)?.seconds.max(most);
        }
        slowest.push([name, figure(1e3 * most)]);
    }
    let table = Table::start("The slowest single puzzle, as given or as an equivalent.", ["set", "ms"]);
    slowest.into_iter().for_each(|row| table.row(row));
    Ok(())
}
