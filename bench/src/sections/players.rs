//! How far the players' techniques go, how fast, and how fast puzzles of each level are made.

use super::name_of;
use crate::Bench;
use crate::programs::{Entrant, Job};
use crate::race::run_once;
use crate::table::{Table, figure};
use anyhow::{Result, ensure};
use serde_json::Value;

const BANDS: [(&str, usize); 2] = [("--rating 6.5..7.4", 1000), ("--rating 7.5..9.0", 500)];
const KINDS: [&str; 8] = [
    "--size 6",
    "--size 16",
    "--variant x",
    "--variant jigsaw",
    "--variant killer",
    "--variant thermo",
    "--variant arrow",
    "--variant kropki",
];
const LEVELS: [&str; 5] = ["easy", "medium", "hard", "expert", "extreme"];
const SINGLES: [&str; 3] = ["full-house", "hidden-single", "naked-single"];
const SECONDS_OF_MAKING: f64 = 5.0;

pub fn run(bench: &Bench) -> Result<()> {
    let headings = ["set", "proper", "explained", "unbranched", "other steps", "mean ms", "median ms", "levels"];
    let table = Table::start("`explain` on one core, with a process for each puzzle.", headings);
    let nothing = bench.write("nothing", "")?;
    for (request, count) in BANDS {
        let maker = bench.programs.ninefold_by_default(Job::Generate(count)).with(request);
        table.row(row(bench, request, &bench.output_of(&maker, &nothing)?.unwrap_or_default())?);
    }
    for path in &bench.options.explained {
        table.row(row(bench, &name_of(path), &std::fs::read_to_string(path)?)?);
    }

    let table = Table::start(
        "Puzzles a second, on one core. For a variant the target is 5.",
        ["request"].iter().chain(&LEVELS[..3]),
    );
    for kind in KINDS {
        let mut row = vec![kind.to_owned()];
        for level in &LEVELS[..3] {
            let options = format!("{kind} --difficulty {level} --time-limit {SECONDS_OF_MAKING}");
            let maker = bench.programs.ninefold(Job::Generate(10_000_000), 1).with(&options);
            let made = bench.output_of(&maker, &nothing)?.unwrap_or_default().lines().count();
            row.push(figure(made as f64 / SECONDS_OF_MAKING));
        }
        table.row(row);
    }
    Ok(())
}

fn results(bench: &Bench, entrant: Entrant, puzzles: &str) -> Result<Vec<Value>> {
    let output = bench.output_of(&entrant.with("--format json"), &bench.write("input", puzzles)?)?.unwrap_or_default();
    output.lines().map(|line| Ok(serde_json::from_str::<Value>(line)?["result"].take())).collect()
}

fn list<'a>(object: &'a Value, key: &str) -> &'a [Value] {
    object[key].as_array().map_or(&[], Vec::as_slice)
}

fn is_sound(step: &Value, solution: &str) -> bool {
    let is_true = |it: &Value| {
        let symbol = it["cell"].as_u64().and_then(|cell| solution.chars().nth(cell as usize));
        symbol.and_then(|it| it.to_digit(26)).map(u64::from) == it["digit"].as_u64()
    };
    list(step, "placements").iter().all(is_true) && !list(step, "removals").iter().any(is_true)
}

fn median(mut values: Vec<f64>) -> f64 {
    values.sort_by(f64::total_cmp);
    values.get(values.len() / 2).copied().unwrap_or(f64::NAN)
}

fn row(bench: &Bench, name: &str, puzzles: &str) -> Result<[String; 8]> {
    let verdicts = results(bench, bench.programs.ninefold_by_default(Job::Check), puzzles)?;
    let explain = bench.programs.ninefold(Job::Explain, 1);
    let (mut seconds, mut other_steps, mut levels) = (Vec::new(), Vec::new(), [0; LEVELS.len()]);
    let proper: Vec<_> = puzzles.lines().zip(&verdicts).filter(|it| it.1["status"] == "unique").collect();
    for (puzzle, verdict) in &proper {
        let way = &results(bench, explain.clone(), puzzle)?[0];
        let (steps, solution) = (list(way, "steps"), verdict["solution"].as_str().unwrap_or_default());
        ensure!(steps.iter().all(|step| is_sound(step, solution)), "a wrong step in {puzzle}");
        seconds.push(run_once(&explain, &bench.write("input", puzzle)?)?.seconds);
        if way["status"] == "solved" {
            let level = |step: &Value| LEVELS.iter().position(|&level| step["level"] == level);
            levels[steps.iter().filter_map(level).max().unwrap_or(0)] += 1;
            let is_single = |step: &&Value| SINGLES.iter().any(|&name| step["technique"] == name);
            other_steps.push((steps.len() - steps.iter().filter(is_single).count()) as f64);
        }
    }
    let explained = other_steps.len();
    Ok([
        name.to_owned(),
        proper.len().to_string(),
        explained.to_string(),
        // Only the last level has steps that branch.
        (explained - levels[LEVELS.len() - 1]).to_string(),
        median(other_steps).to_string(),
        figure(1e3 * seconds.iter().sum::<f64>() / seconds.len() as f64),
        figure(1e3 * median(seconds)),
        levels.map(|count| count.to_string()).join("/"),
    ])
}
