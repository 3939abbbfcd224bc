//! Every back end, and the textbook engine, against the oracle.

use crate::cases::{AWKWARD_LENGTHS, CASES, Case, GIVENS_CASES, MOST_LISTED, has_clash};
use crate::oracle::is_solution;
use crate::solvers;
use ninefold_core::{Engine, Failure, Puzzle, Solution, Solver};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use std::ops::ControlFlow;

fn assert_answer(case: &Case, answer: &Result<Solution, Failure>, must_be_unique: bool) {
    let clashes = case.puzzle().to_grid().map(|grid| has_clash(grid.digits()));
    let is_right = match (answer, case.solutions.len()) {
        (Err(Failure::Conflict(_)), 0) => clashes != Some(false),
        (Err(Failure::Unsolvable), 0) => clashes != Some(true),
        (Err(Failure::Multiple), 2..) => must_be_unique,
        (Ok(solution), count @ 1..) => {
            is_solution(&case.candidates, solution.digits()) && (count == 1 || !must_be_unique)
        }
        _ => false,
    };
    assert!(is_right, "{answer:?} for {}, which has {} solutions", case.puzzle(), case.solutions.len());
}

fn assert_batch(solver: &Solver, cases: &[&Case], limit: usize) {
    let puzzles: Vec<Puzzle> = cases.iter().map(|case| case.puzzle()).collect();
    let (solved, checked) = (solver.solve_many(&puzzles), solver.check_many(&puzzles));
    let counted = solver.count_many(&puzzles, limit as u64);
    assert_eq!([solved.len(), checked.len(), counted.len()], [cases.len(); 3]);
    for (at, case) in cases.iter().enumerate() {
        assert_answer(case, &solved[at], false);
        assert_answer(case, &checked[at], true);
        let count = counted[at].clone().unwrap();
        let expected = (case.solutions.len().min(limit) as u64, case.solutions.len() < limit);
        assert_eq!((count.solutions, count.complete), expected, "{}", case.puzzle());
    }
}

fn listed(solver: &Solver, puzzle: &Puzzle) -> Vec<Vec<u8>> {
    let mut solutions = Vec::new();
    let list = |solution: Solution| {
        solutions.push(solution.digits().to_vec());
        ControlFlow::Continue(())
    };
    solver.for_each_solution(puzzle, list).unwrap();
    solutions
}

#[test]
fn the_cases_are_of_every_kind() {
    for cases in [&CASES[..GIVENS_CASES], &CASES[GIVENS_CASES..]] {
        for counts in [0..1, 1..2, 2..MOST_LISTED] {
            assert!(cases.iter().filter(|case| counts.contains(&case.solutions.len())).count() >= 10, "{counts:?}");
        }
    }
}

#[test]
fn batches_of_every_awkward_length() {
    for solver in solvers() {
        for length in AWKWARD_LENGTHS {
            for kind in [&CASES[..GIVENS_CASES], &CASES[GIVENS_CASES..]] {
                let cases: Vec<_> = kind.iter().cycle().skip(3 * length).take(length).collect();
                assert_batch(&solver, &cases, MOST_LISTED);
            }
        }
    }
}

#[test]
fn one_puzzle_at_a_time() {
    for solver in solvers() {
        for case in CASES.iter() {
            assert_answer(case, &solver.solve(&case.puzzle()), false);
            assert_answer(case, &solver.check(&case.puzzle()), true);
            let count = solver.count(&case.puzzle(), MOST_LISTED as u64).unwrap();
            assert_eq!(count.solutions, case.solutions.len() as u64, "{}", case.puzzle());
        }
    }
}

#[test]
fn enumeration_lists_each_solution_once_and_starts_with_that_of_solve() {
    for solver in solvers() {
        for case in CASES.iter().filter(|case| case.solutions.len() < MOST_LISTED) {
            let mut solutions = listed(&solver, &case.puzzle());
            let first = solver.solve(&case.puzzle()).ok();
            assert_eq!(solutions.first().map(Vec::as_slice), first.as_ref().map(Solution::digits));
            solutions.sort();
            assert_eq!(solutions, case.solutions, "{}", case.puzzle());
        }
    }
}

#[test]
fn the_textbook_engine_lists_solutions_smallest_first() {
    let solver = Solver::new().engine(Engine::Backtrack);
    // These two kinds have givens enough for it to be quick.
    let cases: Vec<_> = CASES[..GIVENS_CASES].chunks(10).flat_map(|kinds| &kinds[3..5]).collect();
    assert_batch(&solver, &cases, 5);
    for case in cases.iter().filter(|case| case.solutions.len() < MOST_LISTED) {
        assert_eq!(listed(&solver, &case.puzzle()), case.solutions, "{}", case.puzzle());
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 40,
        rng_seed: RngSeed::Fixed(9),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn any_mixture_of_puzzles_and_any_limit(
        picks in prop::collection::vec(any::<prop::sample::Index>(), 0..150),
        limit in 1..=MOST_LISTED,
        threads in 1..4usize,
    ) {
        let cases: Vec<_> = picks.iter().map(|pick| pick.get(&CASES)).collect();
        solvers().for_each(|solver| assert_batch(&solver.threads(threads), &cases, limit));
    }
}
