//! What reading costs.

use super::microseconds_each;
use crate::Bench;
use crate::programs::Job;
use crate::puzzles::equivalents;
use crate::table::{Table, figure};
use anyhow::{Result, ensure};

const ROWS: usize = 1_000_000;
/// A million puzzles that are slower than this would take long, and show nothing of the reading.
const SLOWEST_MICROSECONDS: f64 = 1.0;

pub fn reading(bench: &Bench) -> Result<()> {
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
