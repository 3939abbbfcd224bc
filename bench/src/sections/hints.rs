//! The first hint of published puzzles: how long it takes, and how many steps a player must read.

use super::{name_of, records_in};
use crate::Bench;
use crate::table::{Table, figure};
use anyhow::{Result, ensure};
use ninefold_core::{Candidate, Hint, Order, Puzzle, Solver, Technique};
use std::time::Instant;

pub fn run(bench: &Bench) -> Result<()> {
    let headings = ["puzzles", "hints", "median ms", "slowest", "most steps", "revealed"];
    let (table, solver) = (Table::start("The first hint.", headings), Solver::new().threads(1));
    for path in bench.options.links.iter().chain(&bench.options.variants) {
        let (mut times, mut most_steps, mut revealed) = (Vec::new(), 0, 0);
        for record in records_in(path)? {
            if record["kind"].as_str().is_some_and(|kind| kind != "puzzle") {
                continue;
            }
            let Some(puzzle) = record["puzzle"].as_str().and_then(|text| text.parse::<Puzzle>().ok()) else { continue };
            let Ok(solution) = solver.check(&puzzle) else { continue };
            let start = Instant::now();
            let hint = solver.hint(&puzzle, None, Order::Player);
            times.push(1e3 * start.elapsed().as_secs_f64());
            // One that runs out of time counts with that time.
            let steps = hint.as_ref().map_or(&[][..], Hint::steps);
            for step in steps {
                let is_true = |it: &Candidate| solution.digits()[it.cell] == it.digit;
                let is_right = step.placements().iter().all(is_true) && !step.removals().iter().any(is_true);
                ensure!(is_right, "a wrong step for {}: {step}", record["name"]);
                revealed += usize::from(step.technique() == Technique::Revealed);
            }
            most_steps = most_steps.max(steps.len());
        }
        times.sort_by(f64::total_cmp);
        if let Some(&slowest) = times.last() {
            let (count, median) = (times.len().to_string(), figure(times[times.len() / 2]));
            table.row([name_of(path), count, median, figure(slowest), most_steps.to_string(), revealed.to_string()]);
        }
    }
    Ok(())
}
