//! Python's calls for building a data set, against the same work on the command line.

use crate::Bench;
use crate::programs::{Entrant, Job};
use crate::race::run_once;
use crate::table::{Table, figure};
use anyhow::{Context, Result, ensure};

const DRIVER: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/data_sets.py");

/// The driver's job and form, the command that does the same, and the number of puzzles.
const RACES: [(&str, &str, usize); 7] = [
    ("generate arrays", "generate --seed 1 --effort --format csv -n 5000", 5000),
    ("generate frame", "generate --seed 1 --effort --format csv -n 5000", 5000),
    ("shuffle arrays", "shuffle --seed 1 --format csv", 1_000_000),
    ("shuffle series", "shuffle --seed 1 --format csv", 1_000_000),
    ("explain compact", "explain --detail compact --format json", 5000),
    ("explain dicts", "explain --detail brief --format json", 5000),
    ("explain objects", "explain --format json", 5000),
];

pub fn run(bench: &Bench) -> Result<()> {
    let Some(interpreter) = &bench.options.python else {
        eprintln!("\nThe section on data sets is left out: it needs --python.");
        return Ok(());
    };
    let generator = bench.programs.ninefold_by_default(Job::Generate(1_000_000));
    let puzzles = bench.output_of(&generator, &bench.write("nothing", "")?)?.unwrap_or_default();
    let solver = bench.programs.ninefold_by_default(Job::Solve);
    let solutions = bench.output_of(&solver, &bench.write("puzzles", &puzzles)?)?.unwrap_or_default();
    let title = "Minimal puzzles on all cores, in microseconds each: one call in Python, and the whole command.";
    let table = Table::start(title, ["job", "Python", "command line", "ratio"]);
    for (job, arguments, count) in RACES {
        let rows = puzzles
            .lines()
            .zip(solutions.lines())
            .take(count)
            .map(|(puzzle, solution)| format!("{puzzle},{solution}\n"));
        let input = bench.write("table", "puzzle,solution\n".to_owned() + &rows.collect::<String>())?;
        let command_line = Entrant { command: solver.command[..1].to_vec(), ..solver.clone() }.with(arguments);
        let python = Entrant { command: vec![interpreter.display().to_string(), DRIVER.to_owned()], ..solver.clone() };
        let python = python.with(&format!("{job} {count}"));
        let expected = bench.output_of(&command_line, &input)?.unwrap_or_default();

        let [mut call, mut command] = [f64::INFINITY; 2];
        for _ in 0..bench.options.runs {
            let output = bench.output_of(&python, &input)?.unwrap_or_default();
            let (seconds, answers) = output.split_once('\n').context("--python needs ninefold and pandas installed")?;
            let pairs = answers.lines().rev().zip(expected.lines().rev());
            let agreeing = pairs.filter(|(answer, record)| answer.split('\t').all(|part| record.contains(part)));
            ensure!(agreeing.count() == count, "Python and the command line disagree on {job}");
            call = call.min(seconds.parse()?);
            command = command.min(run_once(&command_line, &input)?.seconds);
        }
        let times = [call, command].map(|seconds| figure(1e6 * seconds / count as f64));
        table.row([job.to_owned()].into_iter().chain(times).chain([format!("{:.2}", call / command)]));
    }
    Ok(())
}
