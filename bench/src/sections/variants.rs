//! Modern variants, beside a peer that times itself once it is warm.

use crate::Bench;
use crate::programs::{Entrant, Job};
use crate::race::run_once;
use crate::table::{Table, figure};
use anyhow::{Context, Result, ensure};
use serde_json::Value;

/// Puzzles whose stated time is less than this many milliseconds are timed together.
const QUICK: f64 = 100.0;

pub fn run(bench: &Bench) -> Result<()> {
    let Some(path) = &bench.options.variants else { return Ok(()) };
    let records: Vec<Value> =
        std::fs::read_to_string(path)?.lines().map(serde_json::from_str).collect::<Result<_, _>>()?;
    let (quick, slow): (Vec<_>, Vec<_>) =
        records.iter().partition(|it| it["iss_ms"].as_f64().is_some_and(|ms| ms < QUICK));
    let (slow, unfinished): (Vec<_>, Vec<_>) = slow.into_iter().partition(|it| it["iss_ms"].is_number());
    let headings = ["puzzles", "one thread", "peer", "ratio", "all cores", "verdict"];
    let table = Table::start("Variants under `check`, in milliseconds.", headings);
    let row = |name: &str, [ours, peer, shared]: [f64; 3], verdict: &str| {
        let known = |value: f64| if value.is_normal() { figure(value) } else { "-".to_owned() };
        table.row([name.to_owned(), known(ours), known(peer), known(peer / ours), known(shared), verdict.to_owned()]);
    };
    row(&format!("the {} quick ones", quick.len()), race(bench, &quick)?.0, "");
    let mut total = [0.0; 3];
    for record in slow.iter().chain(&unfinished) {
        let (times, verdict) = race(bench, &[record])?;
        row(record["name"].as_str().unwrap_or_default(), times, verdict.trim());
        if record["iss_ms"].is_number() {
            total = [0, 1, 2].map(|at| total[at] + times[at]);
        }
    }
    row(&format!("the {} slow ones", slow.len()), total, "");
    Ok(())
}

/// The least times of one thread, of the peer and of all cores; and the verdicts.
fn race(bench: &Bench, records: &[&Value]) -> Result<([f64; 3], String)> {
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
    let mut best = [f64::INFINITY; 3];
    for _ in 0..if counts.contains(&None) {
        0
    } else if is_stated {
        bench.options.runs
    } else {
        1
    } {
        for (at, entrant) in [(0, &ours), (2, &shared)] {
            best[at] = best[at].min(1e3 * run_once(entrant, &input)?.seconds);
        }
        for peer in bench.programs.self_timed_peers().filter(|_| is_stated) {
            best[1] = best[1].min(own_time(bench, &peer, &input, &counts)?);
        }
    }
    Ok((best, verdicts))
}

fn own_time(bench: &Bench, peer: &Entrant, input: &std::path::Path, counts: &[Option<usize>]) -> Result<f64> {
    let Some(output) = bench.output_of(peer, input)? else { return Ok(f64::INFINITY) };
    let lines: Vec<_> = output.lines().map(|line| line.split_once(' ')).collect::<Option<_>>().context("no time")?;
    ensure!(lines.iter().map(|line| line.0.parse().ok()).eq(counts.iter().copied()), "{} disagrees", peer.name);
    Ok(lines.iter().map(|line| line.1.parse::<f64>()).sum::<Result<_, _>>()?)
}
