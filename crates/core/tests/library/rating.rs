//! `ladder.txt` has puzzles of our own, and the steps that SukakuExplainer 1.18.1 takes with the 1.2.1 techniques.

use crate::naive::Naive;
use crate::{puzzle, seeded, solver};
use ninefold_core::{Candidate, Failure, Generator, Order, Puzzle, Solver, Step, Technique};
use proptest::prelude::*;

struct Rung {
    puzzle: Puzzle,
    grade: &'static str,
    /// The rating and the effects of each.
    steps: Vec<(String, Vec<String>)>,
}

fn ladder() -> Vec<Rung> {
    let mut rungs = Vec::new();
    for line in include_str!("ladder.txt").lines() {
        match line.split_whitespace().collect::<Vec<_>>()[..] {
            [givens, grade] => rungs.push(Rung { puzzle: puzzle(givens), grade, steps: Vec::new() }),
            [rating, _, effects] => {
                rungs
                    .last_mut()
                    .unwrap()
                    .steps
                    .push((rating.to_owned(), sorted(effects.split(',').map(str::to_owned))));
            }
            _ => panic!("{line}"),
        }
    }
    rungs
}

fn sorted(effects: impl Iterator<Item = String>) -> Vec<String> {
    let mut effects: Vec<_> = effects.collect();
    effects.sort();
    effects
}

fn as_recorded(step: &Step) -> (String, Vec<String>) {
    let tell = |sign: char| move |it: &Candidate| format!("r{}c{}{sign}{}", it.cell / 9 + 1, it.cell % 9 + 1, it.digit);
    let effects = step.placements().iter().map(tell('=')).chain(step.removals().iter().map(tell('-')));
    (step.rating().to_string(), sorted(effects))
}

fn assert_sound(puzzle: &Puzzle, order: Order) -> Vec<Step> {
    let (steps, mut grid) = (solver().explain(puzzle, order).unwrap().steps, puzzle.givens());
    steps.iter().flat_map(Step::placements).for_each(|placed| grid[placed.cell] = placed.digit);
    assert!(Naive::of(puzzle).is_solution(&grid), "{puzzle}");
    for step in &steps {
        assert!(step.placements().iter().all(|it| grid[it.cell] == it.digit), "{puzzle}: {step}");
        assert!(step.removals().iter().all(|it| grid[it.cell] != it.digit), "{puzzle}: {step}");
        assert!(!step.evidence().is_empty() && step.placements().len() + step.removals().len() > 0, "{step}");
        if step.technique() >= Technique::XCycle {
            let json: serde_json::Value = step.to_json().parse().unwrap();
            let items = |list: &serde_json::Value| list.as_array().unwrap().clone();
            let mut links = items(&json["chains"]).into_iter().flat_map(|chain| items(&chain).into_iter().zip(0..));
            assert!(
                links.all(|(link, at)| items(&link["premises"]).iter().all(|it| it.as_u64().unwrap() < at)),
                "{step}"
            );
        }
    }
    steps
}

#[test]
fn every_step_is_that_of_the_reference() {
    for rung in ladder() {
        let steps: Vec<_> = assert_sound(&rung.puzzle, Order::Se).iter().map(as_recorded).collect();
        assert_eq!(steps, rung.steps, "{}", rung.puzzle);
    }
}

#[test]
fn grades_are_those_of_the_reference_on_any_threads() {
    let (puzzles, expected): (Vec<_>, Vec<_>) = ladder().into_iter().map(|rung| (rung.puzzle, rung.grade)).unzip();
    for threads in [1, 3] {
        let grades = Solver::new().threads(threads).timeout(None).rate_many(&puzzles);
        assert_eq!(grades.into_iter().map(|grade| grade.unwrap().to_string()).collect::<Vec<_>>(), expected);
    }
}

/// Sudoku Explainer 1.2.1 itself misses a step in each of these, and rates it higher than the reference does.
#[test]
fn uniqueness_steps_are_not_missed() {
    for line in include_str!("uniqueness.txt").lines() {
        let fields: Vec<_> = line.split(' ').collect();
        assert_eq!(solver().rate(&puzzle(fields[0])).unwrap().to_string(), fields[1], "{line}");
    }
}

proptest! {
    #![proptest_config(seeded(30))]

    #[test]
    fn no_step_places_a_wrong_digit_or_removes_a_true_one(seed: u64) {
        for made in Generator::new(solver(), seed).take(8).unwrap() {
            assert_sound(&made.puzzle, Order::Se);
            assert_sound(&made.puzzle, Order::Player);
        }
    }
}

/// The puzzle is Arto Inkala's "AI Escargot".
#[test]
fn nested_chains_are_sound() {
    let escargot = puzzle("1....7.9..3..2...8..96..5....53..9...1..8...26....4...3......1..4......7..7...3..");
    let steps = assert_sound(&escargot, Order::Se);
    assert!(steps.iter().any(|step| step.technique() == Technique::NestedChains));
}

#[test]
fn only_a_proper_classic_puzzle_has_a_rating() {
    assert_eq!(solver().rate(&puzzle(&".".repeat(81))), Err(Failure::Multiple));
    assert!(matches!(solver().rate(&puzzle(&format!("11{}", ".".repeat(79)))), Err(Failure::Conflict(_))));
    assert!(matches!(solver().rate(&puzzle(".42........1..4.")), Err(Failure::Unsupported(_))));
}
