//! Overlapping grids, and setters' own rules, each beside its target.

use crate::Bench;
use crate::programs::Job;
use crate::table::{Table, figure};
use anyhow::{Result, ensure};
use serde_json::{Value, json};
use std::collections::BTreeMap;
use std::process::Command;
use std::time::Instant;

const SAMURAI_MICROSECONDS: f64 = 400.0;
const SAMURAI_A_SECOND: f64 = 5.0;
const SECONDS_OF_MAKING: f64 = 5.0;
const SECONDS_FOR_A_SETTERS_PUZZLE: u32 = 20;

pub fn run(bench: &Bench) -> Result<()> {
    overlapping(bench)?;
    making(bench)?;
    setters(bench)
}

fn overlapping(bench: &Bench) -> Result<()> {
    let text = match &bench.options.overlapping {
        Some(path) => std::fs::read_to_string(path)?,
        None => {
            let maker = bench.programs.ninefold_by_default(Job::Generate(20)).with("--layout samurai --format json");
            bench.output_of(&maker, &bench.write("nothing", "")?)?.unwrap_or_default()
        }
    };
    let mut by_layout = BTreeMap::<String, String>::new();
    for line in text.lines() {
        let layout = serde_json::from_str::<Value>(line)?["layout"].as_str().unwrap_or("other").to_owned();
        *by_layout.entry(layout).or_default() += &format!("{line}\n");
    }
    let table =
        Table::start("Overlapping grids under `check`, on one core.", ["layout", "puzzles", "mean µs", "target"]);
    for (layout, records) in by_layout {
        // `check` also tests each record's `solution`.
        let (input, count) = (bench.write("input", &records)?, records.lines().count());
        let checker = bench.programs.ninefold(Job::Check, 1);
        let verdicts = bench.output_of(&checker, &input)?.unwrap_or_default();
        ensure!(
            verdicts.lines().filter(|&verdict| verdict == "unique").count() == count,
            "a wrong verdict on a {layout}"
        );
        let seconds = bench.alternate(&[(&checker, &input)])?[0].seconds;
        let target = if layout == "samurai" { figure(SAMURAI_MICROSECONDS) } else { "-".to_owned() };
        table.row([layout, count.to_string(), figure(1e6 * seconds / count as f64), target]);
    }
    Ok(())
}

fn making(bench: &Bench) -> Result<()> {
    let table = Table::start("`generate --layout samurai`, on one core.", ["level", "puzzles a second", "target"]);
    for level in ["easy", "medium", "hard"] {
        let options = format!("--layout samurai --difficulty {level} --time-limit {SECONDS_OF_MAKING}");
        let maker = bench.programs.ninefold(Job::Generate(1_000_000), 1).with(&options);
        let made = bench.output_of(&maker, &bench.write("nothing", "")?)?.unwrap_or_default().lines().count();
        let target = if level == "medium" { figure(SAMURAI_A_SECOND) } else { "-".to_owned() };
        table.row([level.to_owned(), figure(made as f64 / SECONDS_OF_MAKING), target]);
    }
    Ok(())
}

fn setters(bench: &Bench) -> Result<()> {
    let Some(path) = &bench.options.setters else { return Ok(()) };
    let checker = bench.programs.ninefold(Job::Check, 1).with(&format!("--timeout {SECONDS_FOR_A_SETTERS_PUZZLE}"));
    let (mut times, mut refused, mut unfinished, mut differing) = (Vec::new(), 0, 0, Vec::new());
    for line in std::fs::read_to_string(path)?.lines() {
        let record: Value = serde_json::from_str(line)?;
        let Some(count) = record["count"].as_u64() else { continue };
        let input = bench.write("input", json!({"puzzle": record["puzzle"]}).to_string())?;
        // A refusal is a result here, so the exit status is not tested.
        let start = Instant::now();
        let output = Command::new(&checker.command[0]).args(&checker.command[1..]).arg(input).output()?;
        match str::from_utf8(&output.stdout)?.trim() {
            "invalid" => refused += 1,
            "unknown" => unfinished += 1,
            verdict if verdict == ["unsolvable", "unique", "multiple"][count.min(2) as usize] => {
                times.push(1e3 * start.elapsed().as_secs_f64());
            }
            verdict => differing.push(format!("{} is {verdict}, and its count is {count}.", record["name"])),
        }
    }
    times.sort_by(f64::total_cmp);
    let title =
        format!("Setters' puzzles under `check`, on one thread, with {SECONDS_FOR_A_SETTERS_PUZZLE} s for each.");
    let table = Table::start(&title, ["agree", "differ", "unfinished", "refused", "median ms", "slowest ms"]);
    let counts = [times.len(), differing.len(), unfinished, refused].map(|count| count.to_string());
    let spans = [times.get(times.len() / 2), times.last()].map(|ms| figure(ms.copied().unwrap_or(0.0)));
    table.row(counts.into_iter().chain(spans));
    differing.iter().for_each(|line| println!("{line}"));
    Ok(())
}
