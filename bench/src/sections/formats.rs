//! What reading costs.

use super::microseconds_each;
use super::scale::rows;
use crate::Bench;
use crate::programs::Job;
use crate::puzzles::equivalents;
use crate::table::{Table, figure};
use anyhow::{Context, Result, ensure};

const ROWS: usize = 1_000_000;
/// A million puzzles that are slower than this would take long, and show nothing of the reading.
const SLOWEST_MICROSECONDS: f64 = 1.0;
const GRIDS: usize = 200_000;
/// The keys of the narrower JSON record. The wider has ten times as many.
const KEYS: usize = 10_000;

pub fn reading(bench: &Bench) -> Result<()> {
    clean_lines(bench)?;
    grids_in_rows(bench)?;
    many_keys(bench)
}

fn clean_lines(bench: &Bench) -> Result<()> {
    let title = "A million puzzles on one core, in microseconds each. The bare loop knows only lines of 81.";
    let headings = ["set", "solve", "bare loop", "ratio", "check CSV", "check lines", "ratio"];
    let table = Table::start(title, headings);
    let (solve, check) = (bench.programs.ninefold(Job::Solve, 1), bench.programs.ninefold(Job::Check, 1));
    let bare = bench.programs.bare_loop();
    for set in bench.ordinary_sets()? {
        let sample = bench.workload(set, Job::Solve, 1.0)?;
        let seconds = crate::race::run_once(&solve, &bench.write("sample", &sample)?)?.seconds;
        if microseconds_each(seconds, &sample) > SLOWEST_MICROSECONDS {
            continue;
        }
        let puzzles = equivalents(&set.puzzles, ROWS, bench.options.seed);
        let lines = bench.write("lines", &puzzles)?;
        let solutions = bench.output_of(&solve, &lines)?.unwrap_or_default();
        ensure!(bench.output_of(&bare, &lines)?.is_some_and(|it| it == solutions), "the bare loop disagrees");
        let rows = puzzles.lines().zip(solutions.lines()).flat_map(|(puzzle, solution)| [puzzle, ",", solution, "\n"]);
        let csv = bench.write("csv", ["puzzle,solution\n"].into_iter().chain(rows).collect::<String>())?;
        ensure!(bench.output_of(&check, &csv)? == bench.output_of(&check, &lines)?, "the CSV gets other verdicts");

        let runs = bench.alternate(&[(&solve, &lines), (&bare, &lines), (&check, &csv), (&check, &lines)])?;
        let pairs = runs.chunks(2).flat_map(|pair| {
            let [first, second] = [0, 1].map(|at| microseconds_each(pair[at].seconds, &puzzles));
            [figure(first), figure(second), format!("{:.2}", first / second)]
        });
        table.row([set.name.clone()].into_iter().chain(pairs));
    }
    Ok(())
}

fn grids_in_rows(bench: &Bench) -> Result<()> {
    let sets = bench.ordinary_sets()?;
    let set = sets.first().context("there is no set of ordinary puzzles")?;
    let puzzles = equivalents(&set.puzzles, GRIDS, bench.options.seed);
    let title = "Grids in rows, converted to lines on one core, in microseconds each. The target is 1.5.";
    let table = Table::start(title, ["form", "time"]);
    let convert = bench.programs.ninefold(Job::Convert, 1);
    for (name, blank, between, after) in
        [("POJ 2676", "0", "", "\n"), ("HDU 1426", "?", " ", "\n\n"), ("CSV", "0", ",", "\n\n")]
    {
        let grid = |puzzle: &str| rows(&puzzle.replace('.', blank), between).join("\n") + after;
        let input = bench.write("rows", puzzles.lines().map(grid).collect::<String>())?;
        ensure!(bench.output_of(&convert, &input)?.is_some_and(|lines| lines == puzzles), "{name} is misread");
        let runs = bench.alternate(&[(&convert, &input)])?;
        table.row([name.to_owned(), figure(microseconds_each(runs[0].seconds, &puzzles))]);
    }
    Ok(())
}

fn many_keys(bench: &Bench) -> Result<()> {
    let table = Table::start("JSON to CSV, of ten records whose keys come in opposite orders.", ["keys", "seconds"]);
    let convert = bench.programs.ninefold(Job::Convert, 1).with("--format csv");
    for count in [KEYS, 10 * KEYS] {
        let record = |is_reversed: bool| {
            let key = |at: usize| format!(",\"k{}\":1", if is_reversed { count - 1 - at } else { at });
            format!("{{\"puzzle\":\"{}\"{}}}\n", ".".repeat(81), (0..count).map(key).collect::<String>())
        };
        let input = bench.write("keys", [false, true].map(record).concat().repeat(5))?;
        let run = bench.alternate(&[(&convert, &input)])?[0];
        ensure!(run.status == 0, "{count} keys gave status {}", run.status);
        table.row([count.to_string(), figure(run.seconds)]);
    }
    Ok(())
}
