//! `solve_many` on a NumPy array, against the command line on a file.

use super::microseconds_each;
use crate::programs::{Entrant, Job};
use crate::puzzles::equivalents;
use crate::race::run_once;
use crate::table::{Table, figure};
use crate::{Bench, answers};
use anyhow::{Context, Result, ensure};

const DRIVER: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/solve_many.py");
const ROWS: usize = 1_000_000;
/// A million puzzles that are slower than this would take long, and show nothing of the bindings.
const SLOWEST_MICROSECONDS: f64 = 2.0;

pub fn run(bench: &Bench) -> Result<()> {
    let Some(interpreter) = &bench.options.python else {
        eprintln!("\nThe section on Python is left out: it needs --python.");
        return Ok(());
    };
    let command_line = bench.programs.ninefold_by_default(Job::Solve);
    let python =
        Entrant { command: vec![interpreter.display().to_string(), DRIVER.to_owned()], ..command_line.clone() };
    let title = "A million puzzles on all cores, in microseconds each: one call on an array, and the whole command.";
    let table = Table::start(title, ["set", "solve_many", "command line", "ratio"]);
    for set in bench.ordinary_sets()? {
        let sample = bench.workload(set, Job::Solve, 1.0)?;
        let seconds = run_once(&bench.programs.ninefold(Job::Solve, 1), &bench.write("sample", &sample)?)?.seconds;
        if microseconds_each(seconds, &sample) > SLOWEST_MICROSECONDS {
            continue;
        }
        let puzzles = equivalents(&set.puzzles, ROWS, bench.options.seed);
        let lines = bench.write("lines", &puzzles)?;
        let solutions = bench.output_of(&command_line, &lines)?.unwrap_or_default();
        answers::read(Job::Solve, &puzzles, &solutions)?;
        // Where the command line has a word, the array has zeros.
        let zeros = "0".repeat(81);
        let expected = || solutions.lines().map(|line| if line.len() == 81 { line } else { &zeros });

        let [mut call, mut command] = [f64::INFINITY; 2];
        for _ in 0..bench.options.runs {
            let output = bench.output_of(&python, &lines)?.unwrap_or_default();
            let (seconds, answers) = output.split_once('\n').context("--python needs ninefold and numpy installed")?;
            ensure!(answers.lines().eq(expected()), "solve_many and the command line disagree on {}", set.name);
            call = call.min(seconds.parse()?);
            command = command.min(run_once(&command_line, &lines)?.seconds);
        }
        let times = [call, command].map(|seconds| figure(microseconds_each(seconds, &puzzles)));
        table.row([set.name.clone()].into_iter().chain(times).chain([format!("{:.2}", call / command)]));
    }
    Ok(())
}
