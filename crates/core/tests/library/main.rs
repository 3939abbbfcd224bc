//! Rating, explaining, generating, printing, and other sizes and rules, through the public interface.

mod any_rule;
mod boards;
mod book;
mod camera;
mod canon;
mod chains;
mod constraints;
mod drafts;
mod games;
mod generating;
mod hints;
mod iss;
mod limits;
mod loops;
mod mistakes;
mod naive;
mod overlapping;
mod own_words;
mod photos;
mod pictures;
mod players;
mod printing;
mod published;
mod rating;
mod requests;
mod rules;
mod screen;
mod setter_said;
mod sized_forms;
mod small_canon;
mod step_words;
mod sudokumaker;
mod sudokupad;
mod textbook;
mod unsure;

use ninefold_core::{Layout, Puzzle, Rule, Rules, Solver};
use proptest::test_runner::{Config, RngSeed};

fn solver() -> Solver {
    Solver::new().threads(1).timeout(None)
}

fn puzzle(text: &str) -> Puzzle {
    text.parse().unwrap()
}

/// With only the givens that it needs, and all its clues.
fn with_fewest_givens(full: &Puzzle) -> Puzzle {
    Puzzle::new(full.rules().clone(), &solver().minimize(full).unwrap().givens()).unwrap()
}

fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(9), failure_persistence: None, ..Config::default() }
}
