//! Real links, whose rules are inferred from drawings and prose, each figure beside its target.

use crate::Bench;
use crate::programs::Job;
use crate::table::{Table, figure};
use anyhow::Result;
use serde_json::{Value, json};
use std::collections::BTreeMap;
use std::process::Command;
use std::time::Instant;

const TARGET: &str =
    "Of the standard ones with a solution, 90% are to be right, and none wrong, in 20 ms in the median.";

#[derive(Default)]
struct Tally {
    outcomes: BTreeMap<String, usize>,
    milliseconds: Vec<f64>,
}

pub fn run(bench: &Bench) -> Result<()> {
    let Some(path) = &bench.options.links else { return Ok(()) };
    let mut tallies = BTreeMap::<String, Tally>::new();
    for line in std::fs::read_to_string(path)?.lines() {
        let record: Value = serde_json::from_str(line)?;
        let kind = record["kind"].as_str().or(record["form"].as_str()).unwrap_or("links");
        let stored = record["grid_solution"].as_str().or(record["solution"].as_str()).map(str::trim);
        let link = record["puzzle"].as_str().unwrap_or_default();
        let mut runs = vec![(if stored.is_some() { "solution stored" } else { "no solution" }, link.to_owned())];
        if stored.is_some() {
            runs.push(("solution hidden", without_solution(ask(bench, "convert", link)?).to_string()));
        }
        for (name, text) in runs {
            let (tally, start) = (tallies.entry(format!("{kind}, {name}")).or_default(), Instant::now());
            let result = &ask(bench, "solve", &text)?["result"];
            tally.milliseconds.push(1e3 * start.elapsed().as_secs_f64());
            let outcome = match (result["solution"].as_str(), stored) {
                (Some(found), Some(stored)) if !agrees(found, stored) => "wrong",
                (Some(_), _) => "solved",
                (None, _) => {
                    result["status"].as_str().filter(|it| ["unsure", "unknown"].contains(it)).unwrap_or("other")
                }
            };
            *tally.outcomes.entry(outcome.to_owned()).or_default() += 1;
        }
    }
    let outcomes = ["solved", "wrong", "unsure", "unknown", "other"];
    let title = format!("Links under `solve`, a process for each, on one thread. {TARGET}");
    let table = Table::start(&title, ["links", "number"].into_iter().chain(outcomes).chain(["median ms"]));
    for (name, Tally { outcomes: counts, mut milliseconds }) in tallies {
        milliseconds.sort_by(f64::total_cmp);
        let counts = outcomes.map(|outcome| counts.get(outcome).unwrap_or(&0).to_string());
        let median = figure(milliseconds[milliseconds.len() / 2]);
        table.row([name, milliseconds.len().to_string()].into_iter().chain(counts).chain([median]));
    }
    Ok(())
}

/// A failure is a result here, so the exit status is not tested.
fn ask(bench: &Bench, command: &str, text: &str) -> Result<Value> {
    let program = &bench.programs.ninefold(Job::Check, 1).command[0];
    let options = ["--format", "json", "--threads", "1", "--timeout", "10"];
    let output = Command::new(program).arg(command).args(options).arg(bench.write("input", text)?).output()?;
    Ok(serde_json::from_slice(&output.stdout)?)
}

/// The rules that were inferred with its help go too, so that they are inferred again.
fn without_solution(mut record: Value) -> Value {
    record["solution"] = Value::Null;
    if record["imported_with"].is_object() {
        record["imported_with"]["solution"] = json!("");
    }
    if let Some(rules) = record.get_mut("constraints").and_then(Value::as_array_mut) {
        rules.retain(|rule| rule["inferred"] != true);
    }
    record
}

/// A stored solution may leave cells open.
fn agrees(found: &str, stored: &str) -> bool {
    found.len() == stored.len() && found.chars().zip(stored.chars()).all(|(a, b)| a == b || ".?".contains(b))
}
