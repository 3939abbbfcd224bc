//! Empty and sparse grids under two or three rules for the whole grid, beside a SAT solver.

use crate::Bench;
use crate::puzzles::{Random, SYMBOLS, seeded};
use crate::table::{Table, figure};
use anyhow::{Context, Result, ensure};
use ninefold_core::{Failure, Puzzle, Solver};
use rand::RngExt;
use serde_json::json;
use std::time::{Duration, Instant};

const RULES: [&str; 6] = ["x", "windoku", "antiknight", "antiking", "disjoint", "non-consecutive"];
const SIZES: [usize; 6] = [9, 10, 12, 14, 15, 16];
/// A peer should give up after a second.
const LIMIT: Duration = Duration::from_millis(2100);
/// A grid is late if it takes longer than twice the peer's time and this many milliseconds.
const GRACE: f64 = 100.0;

/// Whether there is a solution, and the milliseconds that it took to tell. `None` if it was given up.
type Answer = Option<(bool, f64)>;

pub fn run(bench: &Bench) -> Result<()> {
    let title = "Empty and sparse grids under two or three global rules. The ratio is the peer's time over ours, as the\n\
                 geometric mean of the grids that both answer.";
    let table = Table::start(title, ["size", "grids", "answered", "by the peer", "ratio", "late"]);
    let (random, mut late) = (&mut seeded(bench.options.seed), Vec::new());
    for size in SIZES {
        let sets = (0_u32..1 << RULES.len()).filter(|set| matches!(set.count_ones(), 2 | 3));
        let grids: Vec<_> =
            sets.flat_map(|set| [0, size].map(|givens| grid(size, set, givens, random))).flatten().collect();
        let (mut answered, mut logarithms, was_late) = ([0, 0], Vec::new(), late.len());
        for record in &grids {
            let answers = [ours(&record.parse()?), of_peer(bench, record)?];
            (0..2).for_each(|at| answered[at] += usize::from(answers[at].is_some()));
            if let [Some(own), Some(peer)] = answers {
                ensure!(own.0 == peer.0, "the peer disagrees on {record}");
                logarithms.push((peer.1 / own.1).ln());
            }
            if answers[1].is_some_and(|peer| answers[0].is_none_or(|own| own.1 > 2.0 * peer.1 + GRACE)) {
                let [own, peer] = answers.map(|it| it.map_or("-".to_owned(), |it| figure(it.1)));
                late.push(format!("{own} ms against {peer}: {record}"));
            }
        }
        let ratio = (logarithms.iter().sum::<f64>() / logarithms.len() as f64).exp();
        let [name, count, own, peer] = [size, grids.len(), answered[0], answered[1]].map(|it| it.to_string());
        let ratio = if ratio.is_nan() { "-".to_owned() } else { figure(ratio) };
        table.row([name, count, own, peer, ratio, (late.len() - was_late).to_string()]);
    }
    late.iter().for_each(|line| println!("{line}"));
    Ok(())
}

/// With so many random givens that do not clash. `None` if a rule is not for this size.
fn grid(size: usize, set: u32, givens: usize, random: &mut Random) -> Option<String> {
    let rules = RULES.iter().enumerate().filter(|(at, _)| set >> at & 1 == 1);
    let rules: Vec<_> = rules.map(|(_, name)| json!({ "type": name })).collect();
    let record = |line: &[u8]| json!({ "puzzle": String::from_utf8_lossy(line), "constraints": rules }).to_string();
    let mut line = vec![b'.'; size * size];
    record(&line).parse::<Puzzle>().ok()?;
    while line.iter().filter(|&&cell| cell != b'.').count() < givens {
        let mut next = line.clone();
        next[random.random_range(0..size * size)] = SYMBOLS[random.random_range(0..size)];
        if record(&next).parse::<Puzzle>().is_ok_and(|puzzle| puzzle.clashes().is_empty()) {
            line = next;
        }
    }
    Some(record(&line))
}

fn ours(puzzle: &Puzzle) -> Answer {
    let start = Instant::now();
    let outcome = Solver::new().threads(1).timeout(Some(LIMIT)).solve(puzzle);
    (!matches!(outcome, Err(Failure::Unknown))).then(|| (outcome.is_ok(), 1e3 * start.elapsed().as_secs_f64()))
}

fn of_peer(bench: &Bench, record: &str) -> Result<Answer> {
    let input = bench.write("input", format!("{record}\n"))?;
    for peer in bench.programs.self_timed_peers("any") {
        if let Some(output) = bench.output_of(&peer, &input)? {
            let (count, time) = output.trim().split_once(' ').context("no time")?;
            return Ok(Some((count == "1", time.parse()?)));
        }
    }
    Ok(None)
}
