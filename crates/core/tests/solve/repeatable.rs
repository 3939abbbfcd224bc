//! An answer depends on the puzzle alone, even where there are many to choose from.

use crate::cases::{CASES, seeded};
use crate::known::NORVIG_MANY;
use crate::puzzles::equivalent;
use crate::solvers;
use ninefold_core::{Grid, Input, Puzzle, Reader, Rules, Solver, Stream, Task};
use rand::seq::SliceRandom;
use std::ops::ControlFlow;

const MANY: &str = "4....6....59.....82....8....456.......3.5......6..3.54...325..6.6...............1";

fn mixed_puzzles() -> Vec<Puzzle> {
    let rng = &mut seeded(3);
    let sparse = (0..200).map(|_| equivalent(NORVIG_MANY.parse().unwrap(), rng).into());
    sparse.chain(CASES.iter().map(|case| case.puzzle())).chain([Grid::EMPTY.into()]).collect()
}

fn streamed(solver: Solver, task: Task, puzzles: &[Puzzle]) -> String {
    let text: String = puzzles.iter().map(|puzzle| format!("{puzzle}\n")).collect();
    let mut output = Vec::new();
    Stream::new(solver, task).run(Reader::new([Input::text("", text)]), &mut output, |_| {}).unwrap();
    String::from_utf8(output).unwrap()
}

#[test]
fn on_any_back_end_with_any_threads_and_in_any_order() {
    let alone = |puzzle: Puzzle| (Solver::new().solve(&puzzle), puzzle);
    let mut expected: Vec<_> = mixed_puzzles().into_iter().map(alone).collect();
    let rng = &mut seeded(4);
    for solver in solvers().flat_map(|solver| [1, 2, 5].map(|threads| solver.clone().threads(threads))) {
        expected.shuffle(rng);
        let (answers, puzzles): (Vec<_>, Vec<_>) = expected.iter().cloned().unzip();
        assert_eq!(solver.solve_many(&puzzles), answers, "{solver:?}");
        let output = streamed(solver, Task::solve(), &puzzles);
        assert_eq!(output.lines().count(), answers.len());
        for (line, answer) in output.lines().zip(&answers) {
            assert_eq!(line.parse::<Grid>().ok(), answer.as_ref().ok().and_then(|solution| solution.to_grid()));
        }
    }
}

#[test]
fn every_task_writes_the_same_bytes() {
    let puzzles = mixed_puzzles();
    for task in [
        Task::solve().with("all", true).unwrap().with("limit", 20).unwrap(),
        Task::check().with("minimal", true).unwrap(),
        Task::count(100),
    ] {
        let expected = streamed(Solver::new().threads(1), task.clone(), &puzzles);
        for solver in solvers() {
            assert!(streamed(solver.clone().threads(3), task.clone(), &puzzles) == expected, "{task:?} on {solver:?}");
        }
    }
}

#[test]
fn a_long_count_that_is_split_among_threads_loses_nothing() {
    let puzzle: Puzzle = MANY.parse().unwrap();
    let mut listed = 0;
    let tally = |_| {
        listed += 1;
        ControlFlow::Continue(())
    };
    Solver::new().for_each_solution(&puzzle, tally).unwrap();
    assert!(listed > 100_000, "{listed} solutions would be counted before any thread is started");
    for solver in solvers() {
        assert_eq!(solver.threads(4).count(&puzzle, 0).unwrap().solutions, listed);
    }
    // In a full batch the slow puzzle is taken from its own lane, not from the shared ones.
    let batch: Vec<Puzzle> = [puzzle].into_iter().chain(vec![Grid::EMPTY.into(); 32]).collect();
    let counts = Solver::new().threads(3).count_many(&batch, listed + 1);
    assert_eq!(counts[0].as_ref().map(|count| count.solutions), Ok(listed));
    assert!(counts[1..].iter().all(|count| count.as_ref().is_ok_and(|count| count.solutions == listed + 1)));
}

/// With one given gone, a trap often has solutions behind a large subtree that has none, and which is pruned.
#[test]
fn pruning_loses_no_solution_and_changes_no_answer() {
    let rng = &mut seeded(5);
    let mut puzzles: Vec<Puzzle> = Vec::new();
    for trap in include_str!("traps.txt").lines().rev().take(2).map(|line| &line[..81]) {
        for (at, _) in trap.match_indices(|symbol| symbol != '.') {
            let loosened = format!("{}.{}", &trap[..at], &trap[at + 1..]).parse().unwrap();
            puzzles.extend((0..6).map(|_| Puzzle::from(equivalent(loosened, rng))));
        }
    }
    // A cage over a whole row says nothing new, but takes a puzzle to the other engine.
    let caged = Rules::default().cage(45, &[0, 1, 2, 3, 4, 5, 6, 7, 8]).unwrap();
    let has_solution =
        |puzzle: &Puzzle| Solver::new().solve(&Puzzle::new(caged.clone(), &puzzle.givens()).unwrap()).is_ok();
    let one_by_one: Vec<_> = puzzles.iter().map(|puzzle| Solver::new().threads(1).solve(puzzle)).collect();
    assert!(puzzles.iter().zip(&one_by_one).all(|(puzzle, answer)| answer.is_ok() == has_solution(puzzle)));
    for solver in solvers() {
        assert_eq!(solver.threads(2).solve_many(&puzzles), one_by_one);
    }
}
