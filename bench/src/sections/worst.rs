//! Looking for the puzzles on which the search does worst.

use super::microseconds_each;
use crate::Bench;
use crate::programs::Job;
use crate::puzzles::{Random, equivalents, seeded, to_digits, to_line};
use crate::sets;
use crate::table::{Table, figure};
use anyhow::Result;
use ninefold_core::{Failure, Grid, Puzzle, Solution, Solver};
use ninefold_kernel::{Backend, Digits, Goal, Puzzles, Search, Tree};
use rand::RngExt;
use std::time::{Duration, Instant};

const TRAPS: &str = include_str!("../../../crates/core/tests/solve/traps.txt");
/// Each blank beyond these makes the way down to any solution about this much longer.
const USUAL_BLANKS: usize = 60;
const ROUNDS_FOR_A_BLANK: usize = 5;
const MOST_ROUNDS: usize = 400;
const EQUIVALENTS: usize = 1000;
/// The length of a climb, for each of the runs that were asked for.
const CLIMB: Duration = Duration::from_secs(1);
/// Now and then a climb steps down to this share of its height, to get off a small peak.
const STEP_DOWN: f64 = 0.9;

pub fn run(bench: &Bench) -> Result<()> {
    let title = "Sparse puzzles, in microseconds: the mean of 1000 equivalents under `check`, and the puzzle alone.\n\
                 Each is followed by the worst that hill-climbing from it found.";
    let table = Table::start(title, [&format!("{:81}", "puzzle"), "mean", "alone"]);
    let (search, random) = (&mut Search::new(Backend::best()), &mut seeded(bench.options.seed));
    let traps = sets::parse(String::new(), TRAPS)?.puzzles;
    for start in traps.iter().map(|trap| to_digits(trap)).chain([[0; 81]]) {
        for puzzle in [start, climb(start, CLIMB * bench.options.runs, search, random)] {
            let puzzles = equivalents(&[to_line(&puzzle)], EQUIVALENTS, bench.options.seed);
            let runs = bench.race(Job::Check, &puzzles, &[bench.programs.ninefold(Job::Check, 1)])?;
            let mean = runs[0].map_or(f64::NAN, |run| microseconds_each(run.seconds, &puzzles));
            table.row([to_line(&puzzle), figure(mean), figure(microseconds_alone(&puzzle, bench.options.runs))]);
        }
    }
    Ok(())
}

/// The least of some runs of the library's `solve` or `check`, whichever is slower.
fn microseconds_alone(puzzle: &Digits, runs: u32) -> f64 {
    let (solver, puzzle) = (Solver::new().threads(1), Grid::from_digits(*puzzle).unwrap_or(Grid::EMPTY).into());
    let time = |work: fn(&Solver, &Puzzle) -> Result<Solution, Failure>| {
        let once = |_| {
            let start = Instant::now();
            let _ = std::hint::black_box(work(&solver, &puzzle));
            1e6 * start.elapsed().as_secs_f64()
        };
        (0..runs).map(once).fold(f64::INFINITY, f64::min)
    };
    time(Solver::solve).max(time(Solver::check))
}

/// The height of a quick puzzle is its rounds, which unlike its time have no noise. Less is counted for blanks, or
/// every climb would end at a nearly empty grid. A slow puzzle is timed, as more than the kernel works on it.
fn climb(start: Digits, time: Duration, search: &mut Search, random: &mut Random) -> Digits {
    let mut height = |puzzle: &Digits| {
        let mut tree = Tree::new(Puzzles::Givens(&[*puzzle]), 0, Goal::Count(2));
        let finishes = |_: &usize| {
            search.advance(&mut tree, 1);
            tree.is_finished()
        };
        let blanks = puzzle.iter().filter(|&&digit| digit == 0).count();
        match (1..MOST_ROUNDS).find(finishes) {
            Some(rounds) if tree.take_found().count == 0 => rounds,
            Some(rounds) => rounds.saturating_sub(ROUNDS_FOR_A_BLANK * blanks.saturating_sub(USUAL_BLANKS)),
            None => MOST_ROUNDS + microseconds_alone(puzzle, 2) as usize,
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

/// Adds a given that clashes with none, takes one away, or both, once or twice.
fn mutate(mut puzzle: Digits, random: &mut Random) -> Digits {
    for _ in 0..random.random_range(1..=2) {
        let givens: Vec<usize> = (0..81).filter(|&cell| puzzle[cell] != 0).collect();
        let kind = random.random_range(0..3);
        if kind != 0 && !givens.is_empty() {
            puzzle[givens[random.random_range(0..givens.len())]] = 0;
        }
        if kind != 1 {
            let (cell, digit) = (random.random_range(0..81), random.random_range(1..=9));
            let houses = |cell: usize| [cell / 9, cell % 9, cell / 27 * 3 + cell % 9 / 3];
            let sees = |other: usize| houses(cell).into_iter().zip(houses(other)).any(|(own, other)| own == other);
            if !(0..81).any(|other| puzzle[other] == digit && sees(other)) {
                puzzle[cell] = digit;
            }
        }
    }
    puzzle
}
