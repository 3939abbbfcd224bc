//! Questions about a puzzle's givens. Each is a batch of searches, one a given, which fills the lanes.

use super::{Question, Results, TimedOut, Worker};
use crate::grid::{Cell, CellSet, DigitSet, Digits, PuzzleRef};
use ninefold_kernel::Puzzles;
use std::ops::ControlFlow;

/// The givens that another digit could replace, in some solution.
///
/// In a puzzle with one solution these are the givens that it needs. In one with none, they are those
/// whose removal alone would make it solvable.
pub(crate) fn replaceable_givens(worker: &Worker<'_>, puzzle: PuzzleRef<'_>) -> Result<CellSet, TimedOut> {
    let masks = puzzle.masks();
    let givens = given_cells(puzzle);
    let with_another_digit = |cell: Cell| {
        let mut changed = masks;
        changed[cell.index()] ^= DigitSet::ALL.0;
        changed
    };
    let changed: Vec<_> = givens.iter().map(with_another_digit).collect();
    let mut results = Results::default();
    let mut replaceable = CellSet::EMPTY;
    for (cell, found) in givens.iter().zip(worker.ask_all(Puzzles::Candidates(&changed), Question::ANY, &mut results)) {
        if TimedOut::check(found)?.count > 0 {
            replaceable.insert(cell);
        }
    }
    Ok(replaceable)
}

/// The givens of a proper puzzle of which any one could go, and leave it proper.
pub(crate) fn redundant_givens(worker: &Worker<'_>, puzzle: PuzzleRef<'_>) -> Result<CellSet, TimedOut> {
    let needed = replaceable_givens(worker, puzzle)?;
    Ok(given_cells(puzzle).iter().filter(|&cell| !needed.contains(cell)).collect())
}

fn given_cells(puzzle: PuzzleRef<'_>) -> CellSet {
    Cell::all().filter(|&cell| puzzle.candidates(cell).len() == 1).collect()
}

/// The first two solutions, if they are found in time.
pub(crate) fn two_solutions(worker: &Worker<'_>, puzzle: PuzzleRef<'_>) -> Option<[Digits; 2]> {
    let mut solutions = Vec::new();
    let search = worker.each_solution(puzzle, |solution| {
        solutions.push(*solution);
        if solutions.len() == 2 { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    });
    search.ok().and_then(|()| solutions.try_into().ok())
}
