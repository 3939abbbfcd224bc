//! Puzzles that have broken other solvers, or sent a search astray.

use crate::cases::{candidates_of, seeded};
use crate::oracle::is_solution;
use crate::puzzles::equivalent;
use crate::solvers;
use ninefold_core::{Engine, Failure, Grid, Puzzle, Solution, Solver};
use std::time::Duration;

/// From Peter Norvig's essay "Solving Every Sudoku Puzzle", as is the next.
const NORVIG_IMPOSSIBLE: &str = ".....5.8....6.1.43..........1.5........1.6...3.......553.....61........4.........";
pub(crate) const NORVIG_MANY: &str =
    ".....6....59.....82....8....45........3........6..3.54...325..6..................";
const SIX_SOLUTIONS: &str = "92..8.65.6..2.43..3..5.9.72.7.953.......7.......6..5....142..3.....31..6.6.7..1..";

const VERDICTS: [(&str, &str); 6] = [
    ("11...............................................................................", "conflict"),
    (".99..5.1.85.4....2432......1...69.83.9.....6.62.71...9......1945....4.37.4.3..6..", "conflict"),
    (NORVIG_IMPOSSIBLE, "unsolvable"),
    (NORVIG_MANY, "multiple"),
    (SIX_SOLUTIONS, "multiple"),
    ("..............3.85..1.2.......5.7.....4...1...9.......5......73..2.1........4...9", "unique"),
];

fn verdict(answer: &Result<Solution, Failure>) -> &'static str {
    match answer {
        Ok(_) => "unique",
        Err(Failure::Conflict(_)) => "conflict",
        Err(Failure::Unsolvable) => "unsolvable",
        Err(Failure::Multiple) => "multiple",
        Err(_) => "unknown",
    }
}

#[test]
fn verdicts_hold_for_every_equivalent() {
    let traps = include_str!("traps.txt").lines().map(|line| line.split_once(' ').unwrap());
    let rng = &mut seeded(2);
    for (text, expected) in traps.chain(VERDICTS) {
        let grid: Grid = text.parse().unwrap();
        let grids: Vec<Grid> = [grid].into_iter().chain((0..40).map(|_| equivalent(grid, rng))).collect();
        let puzzles: Vec<Puzzle> = grids.iter().copied().map(Puzzle::from).collect();
        for solver in solvers() {
            let answers = solver.check_many(&puzzles).into_iter().zip(solver.solve_many(&puzzles));
            for (grid, (checked, solved)) in grids.iter().zip(answers) {
                assert_eq!(verdict(&checked), expected, "{grid}");
                let is_solved = solved.is_ok_and(|found| is_solution(&candidates_of(grid.digits()), found.digits()));
                assert_eq!(is_solved, matches!(expected, "unique" | "multiple"), "{grid}");
            }
        }
    }
}

#[test]
fn a_count_says_whether_it_is_complete() {
    let puzzle = SIX_SOLUTIONS.parse().unwrap();
    let counts = [0, 5, 6, 7].map(|limit| Solver::new().count(&puzzle, limit).unwrap().to_string());
    assert_eq!(counts, ["6", "5+", "6+", "6"]);
}

#[test]
fn a_conflict_names_its_cells() {
    let failure = Solver::new().solve(&VERDICTS[1].0.parse().unwrap()).unwrap_err();
    assert_eq!(failure.to_string(), "two 9s in row 1: r1c2 and r1c3");
}

#[test]
fn a_search_without_end_is_given_up_and_costs_no_neighbour() {
    let solver = Solver::new().timeout(Some(Duration::from_millis(200)));
    let puzzles = [SIX_SOLUTIONS.parse().unwrap(), Grid::EMPTY.into(), SIX_SOLUTIONS.parse().unwrap()];
    let counts: Vec<_> = solver.count_many(&puzzles, 0).into_iter().map(|count| count.map(|it| it.solutions)).collect();
    assert_eq!(counts, [Ok(6), Err(Failure::Unknown), Ok(6)]);
    assert_eq!(solver.engine(Engine::Backtrack).solve(&NORVIG_IMPOSSIBLE.parse().unwrap()), Err(Failure::Unknown));
}
