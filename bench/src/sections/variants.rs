//! Modern variants, beside a peer that times itself once it is warm.

use super::{name_of, records_in};
use crate::Bench;
use crate::programs::{Entrant, Job};
use crate::race::run_once;
use crate::table::{Table, figure};
use anyhow::{Context, Result, ensure};
use ninefold_core::Puzzle;
use serde_json::Value;
use std::array::from_fn;
use std::path::Path;

/// Puzzles whose stated time is less than this many milliseconds are timed together.
const QUICK: f64 = 100.0;

/// Of one thread, the peer, the release and all cores.
type Times = [f64; 4];

pub fn run(bench: &Bench) -> Result<()> {
    bench.options.variants.iter().try_for_each(|path| compare(bench, path))
}

fn compare(bench: &Bench, path: &Path) -> Result<()> {
    let mut records = records_in(path)?;
    records.retain(|it| it["puzzle"].as_str().is_some_and(|text| text.parse::<Puzzle>().is_ok()));
    let stated =
        |record: &Value| record["count"].as_u64().and(record["iss_ms"].as_f64().or(record["iss_cpu_ms"].as_f64()));
    let (quick, slow): (Vec<_>, Vec<_>) = records.iter().partition(|it| stated(it).is_some_and(|ms| ms < QUICK));
    let (slow, unfinished): (Vec<_>, Vec<_>) = slow.into_iter().partition(|it| stated(it).is_some());
    let headings = ["puzzles", "one thread", "peer", "ratio", "release", "ratio", "all cores", "verdict"];
    let table = Table::start(&format!("{} under `check`, in milliseconds.", name_of(path)), headings);
    let row = |name: &str, [ours, peer, release, shared]: Times, verdict: &str| {
        let known = |value: f64| if value.is_normal() { figure(value) } else { "-".to_owned() };
        let figures = [ours, peer, peer / ours, release, release / ours, shared].map(known);
        table.row([name.to_owned()].into_iter().chain(figures).chain([verdict.to_owned()]));
    };
    let (of_quick, mut of_slow) = (race(bench, &quick)?.0, [0.0; 4]);
    row(&format!("the {} quick ones", quick.len()), of_quick, "");
    for record in slow.iter().chain(&unfinished) {
        let (times, verdict) = race(bench, &[record])?;
        row(record["name"].as_str().unwrap_or_default(), times, verdict.trim());
        if stated(record).is_some() {
            of_slow = from_fn(|at| of_slow[at] + times[at]);
        }
    }
    row(&format!("the {} slow ones", slow.len()), of_slow, "");
    row("the quick and the slow ones", from_fn(|at| of_quick[at] + of_slow[at]), "");
    Ok(())
}

/// The least times, and the verdicts.
fn race(bench: &Bench, records: &[&Value]) -> Result<(Times, String)> {
    let puzzles: String = records.iter().map(|it| format!("{}\n", it["puzzle"].as_str().unwrap_or_default())).collect();
    let (input, ours) = (bench.write("input", puzzles)?, bench.programs.ninefold(Job::Check, 1));
    let shared = bench.programs.ninefold_by_default(Job::Check);
    let verdicts = bench.output_of(&shared, &input)?.unwrap_or_default();
    let count_of = |verdict| ["unsolvable", "unique", "multiple"].iter().position(|&known| known == verdict);
    let counts: Vec<_> = verdicts.lines().map(count_of).collect();
    let is_stated = records.iter().all(|it| it["count"].is_number());
    ensure!(
        !is_stated || records.iter().map(|it| it["count"].as_u64().map(|it| it as usize)).eq(counts.clone()),
        "a wrong verdict"
    );
    let mut best = [f64::INFINITY; 4];
    if counts.contains(&None) {
        return Ok((best, verdicts));
    }
    let mut entrants = vec![(0, ours.clone()), (3, shared)];
    if is_stated && let Some(path) = &bench.options.release {
        entrants.push((2, ours.as_release(path)));
    }
    for _ in 0..if is_stated { bench.options.runs } else { 1 } {
        for (at, entrant) in &entrants {
            let run = run_once(entrant, &input)?;
            // A release refuses the rules that it does not know.
            if run.status < 2 {
                best[*at] = best[*at].min(1e3 * run.seconds);
            }
        }
        if is_stated {
            for peer in bench.programs.self_timed_peers("time") {
                best[1] = best[1].min(own_time(bench, &peer, &input, &counts)?);
            }
        }
    }
    Ok((best, verdicts))
}

fn own_time(bench: &Bench, peer: &Entrant, input: &Path, counts: &[Option<usize>]) -> Result<f64> {
    let Some(output) = bench.output_of(peer, input)? else { return Ok(f64::INFINITY) };
    let lines: Vec<_> = output.lines().map(|line| line.split_once(' ')).collect::<Option<_>>().context("no time")?;
    ensure!(lines.iter().map(|line| line.0.parse().ok()).eq(counts.iter().copied()), "{} disagrees", peer.name);
    Ok(lines.iter().map(|line| line.1.parse::<f64>()).sum::<Result<_, _>>()?)
}
