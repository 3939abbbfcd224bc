//! Looking for the puzzles on which the search does worst.

use super::microseconds_each;
use crate::Bench;
use crate::programs::Job;
use crate::puzzles::{Random, equivalents, seeded, to_digits, to_line};
use crate::sets::{self, search_alone};
use crate::table::{Table, figure};
use anyhow::Result;
use ninefold_kernel::{Backend, Digits, Goal, Search};
use rand::RngExt;
use std::time::{Duration, Instant};

const TRAPS: &str = include_str!("../../../crates/core/tests/solve/traps.txt");
/// Each blank beyond these makes the way down to any solution about this much longer.
const USUAL_BLANKS: usize = 60;
const ROUNDS_FOR_A_BLANK: usize = 5;
const EQUIVALENTS: usize = 1000;
/// The length of a climb, for each of the runs that were asked for.
const CLIMB: Duration = Duration::from_millis(500);
/// Now and then a climb steps down to this share of its height, to get off a small peak.
const STEP_DOWN: f64 = 0.9;

pub fn run(bench: &Bench) -> Result<()> {
    let title = "Sparse puzzles under `check`, in microseconds: the mean of 1000 equivalents, and the puzzle alone.\n\
                 Each is followed by the worst that hill-climbing from it found.";
    let table = Table::start(title, [&format!("{:81}", "puzzle"), "mean", "alone"]);
    let (search, random) = (&mut Search::new(Backend::best()), &mut seeded(bench.options.seed));
    let traps = sets::parse(String::new(), TRAPS)?.puzzles;
    for start in traps.iter().map(|trap| to_digits(trap)).chain([[0; 81]]) {
        for puzzle in [start, climb(start, CLIMB * bench.options.runs, search, random)] {
            let puzzles = equivalents(&[to_line(&puzzle)], EQUIVALENTS, bench.options.seed);
            let runs = bench.race(Job::Check, &puzzles, &[bench.programs.ninefold(Job::Check, 1)])?;
            let mean = runs[0].map_or(f64::NAN, |run| microseconds_each(run.seconds, &puzzles));
            let mut time_alone = || {
                let start = Instant::now();
                search_alone(&puzzle, Goal::Count(2), search);
                start.elapsed()
            };
            let alone = (0..bench.options.runs).map(|_| time_alone()).min().unwrap_or_default();
            table.row([to_line(&puzzle), figure(mean), figure(1e6 * alone.as_secs_f64())]);
        }
    }
    Ok(())
}

/// The height of a puzzle is its rounds, which unlike its time have no noise. Less is counted for blanks, and
/// a climb from a puzzle with no solution stays among such, or every climb would end at a nearly empty grid.
fn climb(start: Digits, time: Duration, search: &mut Search, random: &mut Random) -> Digits {
    let is_unsolvable = search_alone(&start, Goal::First, search).0.count == 0;
    let mut height = |puzzle: &Digits| {
        let (found, rounds) = search_alone(puzzle, Goal::Count(2), search);
        let blanks = puzzle.iter().filter(|&&digit| digit == 0).count();
        match found.count {
            0 => rounds,
            _ if is_unsolvable => 0,
            _ => rounds.saturating_sub(ROUNDS_FOR_A_BLANK * blanks.saturating_sub(USUAL_BLANKS)),
        }
    };
    let mut here = (height(&start), start);
    let (mut peak, began) = (here, Instant::now());
    while began.elapsed() < time {
        let puzzle = mutate(here.1, random);
        let next = (height(&puzzle), puzzle);
        if next.0 >= here.0 || (next.0 as f64 >= STEP_DOWN * here.0 as f64 && random.random_ratio(1, 10)) {
            here = next;
            peak = peak.max(here);
        }
    }
    peak.1
}

/// Adds a given, takes one away, or both, once or twice.
fn mutate(mut puzzle: Digits, random: &mut Random) -> Digits {
    for _ in 0..random.random_range(1..=2) {
        let givens: Vec<usize> = (0..81).filter(|&cell| puzzle[cell] != 0).collect();
        let kind = random.random_range(0..3);
        if kind != 0 && !givens.is_empty() {
            puzzle[givens[random.random_range(0..givens.len())]] = 0;
        }
        if kind != 1 {
            puzzle[random.random_range(0..81)] = random.random_range(1..=9);
        }
    }
    puzzle
}
