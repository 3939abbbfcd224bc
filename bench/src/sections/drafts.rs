//! What a setter waits for: puzzles that have lost clues or have a wrong one, and a search for the slowest of them.

use super::{name_of, records_in};
use crate::Bench;
use crate::programs::Job;
use crate::puzzles::{Random, seeded};
use crate::table::{Table, figure};
use anyhow::Result;
use ninefold_core::{Failure, Puzzle, Solver};
use rand::RngExt;
use rand::seq::IndexedRandom;
use serde_json::Value;
use std::time::{Duration, Instant};

const DRAFTS: usize = 1000;
const GENERATED: [&str; 9] =
    ["killer", "jigsaw", "thermo", "arrow", "kropki", "sandwich", "x", "windoku", "antiknight"];
/// A draft has lost one of these shares of its clues.
const LOSSES: [f64; 4] = [0.03, 0.1, 0.3, 0.6];
/// A puzzle that is slower than this as published says nothing about drafts.
const SLOWEST_SOURCE: Duration = Duration::from_millis(100);
const LIMIT: Duration = Duration::from_secs(10);
/// So many of the slowest drafts are climbed from, each this long for each of the runs that were asked for.
const CLIMBS: usize = 3;
const CLIMB: Duration = Duration::from_secs(2);

/// Its time in milliseconds, and its record.
type Timed = (f64, Value);

pub fn run(bench: &Bench) -> Result<()> {
    let mut sources = vec![("generated".to_owned(), generated(bench)?)];
    for path in &bench.options.variants {
        let puzzles = records_in(path)?.into_iter().filter_map(|record| record["puzzle"].as_str()?.parse().ok());
        sources.push((name_of(path), puzzles.collect()));
    }
    let title = format!("{DRAFTS} drafts from each source, in milliseconds. A search is given up after {LIMIT:?}.");
    let table = Table::start(&title, ["source and job", "drafts", "median", "slowest", "after climbing"]);
    let (random, mut peaks) = (&mut seeded(bench.options.seed), Vec::new());
    for (name, puzzles) in sources {
        let is_quick = |puzzle: &&Puzzle| solver(SLOWEST_SOURCE).check(puzzle).is_ok();
        let records = puzzles.iter().filter(is_quick).map(|puzzle| serde_json::from_str(&puzzle.to_json()));
        let records: Vec<Value> = records.collect::<Result<_, _>>()?;
        let (mut checked, mut listed) = (Vec::new(), Vec::new());
        while checked.len() < DRAFTS
            && let Some(record) = records.choose(random)
        {
            let draft = draft_of(record.clone(), random);
            let Some((time, has_several)) = check(&draft) else { continue };
            if has_several {
                listed.extend(timed(&draft, Solver::candidates).map(|(time, _)| (time, draft.clone())));
            }
            checked.push((time, draft));
        }
        for (job, drafts) in [("check", &mut checked), ("candidates", &mut listed)] {
            drafts.sort_by(|a, b| b.0.total_cmp(&a.0));
            let Some(median) = drafts.get(drafts.len() / 2) else { continue };
            let starts = drafts.iter().take(if job == "check" { CLIMBS } else { 0 });
            let climbs = starts.map(|start| climb(start.clone(), CLIMB * bench.options.runs, random));
            let peak = climbs.max_by(|a, b| a.0.total_cmp(&b.0));
            let height = peak.as_ref().map_or("-".to_owned(), |peak| figure(peak.0));
            table.row([
                format!("{name}, {job}"),
                drafts.len().to_string(),
                figure(median.0),
                figure(drafts[0].0),
                height,
            ]);
            peaks.push(peak.unwrap_or_else(|| drafts[0].clone()).1);
        }
    }
    println!("\nThe slowest of each row:\n");
    peaks.iter().for_each(|peak| println!("{peak}"));
    known_stalls(bench)
}

fn generated(bench: &Bench) -> Result<Vec<Puzzle>> {
    let (nothing, mut puzzles) = (bench.write("input", "")?, Vec::new());
    for variant in GENERATED {
        let maker = bench
            .programs
            .ninefold(Job::Generate(20), 1)
            .with("--difficulty expert --symmetry none --variant")
            .with(variant);
        for line in bench.output_of(&maker, &nothing)?.unwrap_or_default().lines() {
            puzzles.push(line.parse()?);
        }
    }
    Ok(puzzles)
}

fn known_stalls(bench: &Bench) -> Result<()> {
    let Some(path) = &bench.options.stalls else { return Ok(()) };
    let table = Table::start("Drafts that are known to be slow, in milliseconds.", ["draft", "check", "answer"]);
    for (record, number) in records_in(path)?.iter().zip(1..) {
        let Some((time, outcome)) = timed(record, Solver::check) else { anyhow::bail!("cannot read draft {number}") };
        let answer = outcome.map_or_else(|failure| failure.to_string(), |_| "one solution".to_owned());
        table.row([format!("{number}: {}", record["note"].as_str().unwrap_or_default()), figure(time), answer]);
    }
    Ok(())
}

fn solver(limit: Duration) -> Solver {
    Solver::new().threads(1).timeout(Some(limit))
}

/// `None` if the record is refused, as a sum that its cells cannot make is.
fn timed<T>(record: &Value, job: fn(&Solver, &Puzzle) -> Result<T, Failure>) -> Option<(f64, Result<T, Failure>)> {
    let (puzzle, start) = (record.to_string().parse::<Puzzle>().ok()?.as_read(), Instant::now());
    let outcome = job(&solver(LIMIT), &puzzle);
    Some((1e3 * start.elapsed().as_secs_f64(), outcome))
}

/// Its time, and whether it has several solutions.
fn check(record: &Value) -> Option<(f64, bool)> {
    timed(record, Solver::check).map(|(time, outcome)| (time, matches!(outcome, Err(Failure::Multiple))))
}

fn draft_of(mut record: Value, random: &mut Random) -> Value {
    let is_wrong = random.random_bool(0.5);
    if is_wrong {
        make_one_wrong(&mut record, random);
    }
    if !is_wrong || random.random_bool(0.5) {
        drop_clues(&mut record, LOSSES[random.random_range(0..LOSSES.len())], random);
    }
    record
}

fn drop_clues(record: &mut Value, share: f64, random: &mut Random) {
    let line = record["puzzle"].as_str().unwrap_or_default().chars();
    record["puzzle"] = line.map(|cell| if random.random_bool(share) { '.' } else { cell }).collect::<String>().into();
    for key in ["cages", "constraints"] {
        if let Some(clues) = record.get_mut(key).and_then(Value::as_array_mut) {
            clues.retain(|_| !random.random_bool(share));
        }
    }
}

/// Changes a number by one, or a given to the digit of another.
fn make_one_wrong(record: &mut Value, random: &mut Random) {
    let mut line: Vec<char> = record["puzzle"].as_str().unwrap_or_default().chars().collect();
    let givens: Vec<usize> = (0..line.len()).filter(|&cell| line[cell] != '.').collect();
    let mut numbers = Vec::new();
    for (list, key) in [("cages", "sum"), ("constraints", "value")] {
        let clues = record[list].as_array().into_iter().flatten().enumerate();
        numbers.extend(clues.filter_map(|(at, clue)| Some((list, at, key, clue[key].as_i64()?))));
    }
    let chosen = random.random_range(0..(numbers.len() + givens.len()).max(1));
    if let Some(&(list, at, key, number)) = numbers.get(chosen) {
        record[list][at][key] = (number + if random.random_bool(0.5) { 1 } else { -1 }).into();
    } else if let Some(&other) = givens.choose(random) {
        line[givens[chosen - numbers.len()]] = line[other];
        record["puzzle"] = String::from_iter(line).into();
    }
}

/// Keeps each small change that makes `check` slower.
fn climb(mut peak: Timed, time: Duration, random: &mut Random) -> Timed {
    let began = Instant::now();
    while began.elapsed() < time {
        let mut draft = peak.1.clone();
        if random.random_bool(0.5) {
            make_one_wrong(&mut draft, random);
        } else {
            drop_clues(&mut draft, LOSSES[0], random);
        }
        if let Some((time, _)) = check(&draft).filter(|&(time, _)| time > peak.0 && draft != peak.1) {
            peak = (time, draft);
        }
    }
    peak
}
