//! Large counts, which multiply where the search would visit each solution.

use crate::cases::{CASES, seeded};
use crate::puzzles::equivalent;
use ninefold_core::{Failure, Grid, Puzzle, Solver};
use rand::seq::SliceRandom;
use std::ops::ControlFlow;
use std::time::Duration;

/// Products are used from 4,096 solutions on.
const MANY: u64 = 20_000;
const MOST_LISTED: u64 = 150_000;

fn listed(puzzle: &Puzzle) -> u64 {
    let mut count = 0;
    let tally = |_| {
        count += 1;
        if count < MOST_LISTED { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
    };
    Solver::new().for_each_solution(puzzle, tally).unwrap();
    count
}

#[test]
fn a_large_count_is_that_of_listing() {
    let rng = &mut seeded(11);
    let solutions = CASES.iter().filter_map(|case| case.solutions.first());
    for (number, solution) in solutions.step_by(5).take(24).enumerate() {
        // A puzzle is loosened by whole cells or by single candidates, anywhere or from one side.
        let mut steps: Vec<_> = (0..729).collect();
        steps.shuffle(rng);
        let mut steps: Vec<Vec<_>> = match number % 4 {
            0 => steps.into_iter().map(|at| vec![at]).collect(),
            _ => steps.into_iter().filter(|at| at % 9 == 0).map(|at| (at..at + 9).collect()).collect(),
        };
        steps.sort_by_key(|step| [0, 0, step[0] / 243, step[0] / 27 % 3][number % 4]);
        let mut allowed: Vec<bool> = (0..729).map(|at| usize::from(solution[at / 9]) == at % 9 + 1).collect();
        let mut loosened = steps.into_iter().map(|step| {
            step.into_iter().for_each(|at| allowed[at] = true);
            let digits = |cell| (0..9).filter(|at| allowed[9 * cell + at]).map(|at| 1 << at).sum();
            Puzzle::from_candidates(std::array::from_fn(digits))
        });
        let puzzle = loosened.find(|puzzle| !Solver::new().count(puzzle, MANY).unwrap().complete).unwrap();
        let expected = listed(&puzzle);
        for (threads, limit) in [(1, MOST_LISTED), (3, MOST_LISTED), (2, 40_000)] {
            let count = Solver::new().threads(threads).count(&puzzle, limit).unwrap();
            assert_eq!((count.solutions, count.complete), (expected.min(limit), expected < limit), "{puzzle}");
        }
    }
}

/// Felgenhauer and Jarvis counted 108,374,976 ways to finish this band, each standing for 72.
#[test]
fn the_completions_of_a_band_are_as_published() {
    let band: Grid = format!("{:.<81}", "123456789456789123789123456").parse().unwrap();
    let puzzle = equivalent(band, &mut seeded(12)).into();
    assert_eq!(Solver::new().count(&puzzle, 0).unwrap().solutions, 72 * 108_374_976);
}

#[test]
fn a_count_with_no_limit_still_heeds_the_clock() {
    let solver = Solver::new().timeout(Some(Duration::from_millis(200)));
    assert_eq!(solver.count(&Grid::EMPTY.into(), 0), Err(Failure::Unknown));
}
