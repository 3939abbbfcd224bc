//! What it costs to call the library from C.

use super::microseconds_each;
use crate::Bench;
use crate::programs::Job;
use crate::table::{Table, figure};
use anyhow::{Context, Result};

pub fn run(bench: &Bench) -> Result<()> {
    let entrants = [bench.programs.one_at_a_time(), bench.programs.c_example()?];
    let table = Table::start("One puzzle a call: µs, with reading and writing.", ["set", "Rust", "C", "C over Rust"]);
    for set in bench.ordinary_sets()? {
        let puzzles = bench.workload(set, Job::Solve, 0.3)?;
        let runs = bench.race(Job::Solve, &puzzles, &entrants)?;
        let [rust, c] = [0, 1].map(|at| runs[at].map(|run| microseconds_each(run.seconds, &puzzles)));
        let (rust, c) = rust.zip(c).context("a program has declined")?;
        table.row([set.name.clone(), figure(rust), figure(c), figure(c / rust)]);
    }
    Ok(())
}
