//! From the textbook search to the lanes: what each idea saves on the same puzzles.

use super::microseconds_each;
use crate::Bench;
use crate::programs::{Entrant, Job};
use crate::puzzles::{equivalents, to_digits};
use crate::table::{Table, figure};
use anyhow::{Context, Result};

/// A set is cut to this many puzzles, since reading order needs up to minutes for one.
const PUZZLES: usize = 100;
/// The fast rungs get this many equivalents of each puzzle, so that starting the process counts for little.
const REPEATS: usize = 2000;

pub fn run(bench: &Bench) -> Result<()> {
    for set in bench.ordinary_sets()? {
        let lines = &set.puzzles[..PUZZLES.min(set.puzzles.len())];
        let (puzzles, many) = (lines.join("\n") + "\n", equivalents(lines, REPEATS * lines.len(), bench.options.seed));
        let title = format!("The ladder, on the first {} puzzles of {}: means for a puzzle.", lines.len(), set.name);
        let table = Table::start(&title, ["rung", "placements", "µs"]);
        let solver = bench.programs.ninefold(Job::Solve, 1).with("--timeout 0");

        let engines = ["backtrack", "mrv", "dlx"];
        let mut slow = engines.map(|engine| solver.clone().with("--engine").with(engine).named(engine)).to_vec();
        slow.push(bench.programs.judge());
        let mut tries = Vec::new();
        for engine in engines {
            tries.push(Some(placements(bench, engine, &puzzles)?));
        }
        print_rows(bench, &table, &puzzles, &slow, &[&tries[..], &[None]].concat())?;

        let guesses = lines.iter().map(|line| ninefold_kernel::guesses_tried(&to_digits(line))).sum::<u64>();
        let fast = [bench.programs.one_at_a_time().named("propagation"), solver.named("lanes")];
        print_rows(bench, &table, &many, &fast, &[Some(guesses as f64 / lines.len() as f64); 2])?;
    }
    Ok(())
}

fn print_rows(bench: &Bench, table: &Table, puzzles: &str, entrants: &[Entrant], tries: &[Option<f64>]) -> Result<()> {
    for ((entrant, run), tries) in entrants.iter().zip(bench.race(Job::Solve, puzzles, entrants)?).zip(tries) {
        let time = microseconds_each(run.context("a rung has declined")?.seconds, puzzles);
        table.row([entrant.name.clone(), tries.map_or("-".to_owned(), figure), figure(time)]);
    }
    Ok(())
}

fn placements(bench: &Bench, engine: &str, puzzles: &str) -> Result<f64> {
    let counter = bench.programs.ninefold_by_default(Job::Totals).with("--timeout 0 --engine").with(engine);
    let records = bench.output_of(&counter, &bench.write("input", puzzles)?)?.unwrap_or_default();
    let mut total = 0.0;
    for record in records.lines() {
        let record: serde_json::Value = serde_json::from_str(record)?;
        total += record["result"]["placements"].as_f64().context("a record has no placements")?;
    }
    Ok(total / puzzles.lines().count() as f64)
}
