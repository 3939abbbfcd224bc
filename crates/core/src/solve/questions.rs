//! Questions about a puzzle's givens. For a classic one each is a batch of searches, which fills the lanes.

use super::{Failure, Outcome, Question, Results, TimedOut, Worker};
use crate::general::{Mask, Start, Symmetry, model_of};
use crate::grid::{ALL_NINE, PuzzleRef};
use ninefold_kernel::Puzzles;
use std::ops::ControlFlow;

/// A draft with fewer solutions is quicker to list than to ask about each candidate.
const MOST_LISTED: usize = 1000;

/// The givens that another digit could replace, in some solution.
///
/// In a puzzle with one solution these are the givens that it needs. In one with none, they are those
/// whose removal alone would make it solvable.
pub(crate) fn replaceable_givens(worker: &Worker<'_>, puzzle: PuzzleRef<'_>) -> Result<Vec<usize>, TimedOut> {
    let (givens, worker) = (given_cells(puzzle), &worker.for_one_puzzle());
    let answers: Result<Vec<bool>, TimedOut> = if let Some(classic) = puzzle.classic() {
        let with_another_digit = |&cell: &usize| {
            let mut changed = classic.masks();
            changed[cell] ^= ALL_NINE;
            changed
        };
        let (changed, results): (Vec<_>, _) =
            (givens.iter().map(with_another_digit).collect(), &mut Results::default());
        let found = worker.ask_all(Puzzles::Candidates(&changed), Question::ANY, results);
        found.iter().map(|found| Ok(TimedOut::check(found.into())?.count > 0)).collect()
    } else {
        let (masks, mut clock) = (puzzle.masks(), worker.start_clock());
        givens.iter().map(|&cell| allows_another_digit(worker, puzzle, &masks, cell, &mut clock)).collect()
    };
    Ok(givens.iter().zip(answers?).filter_map(|(&cell, is_replaceable)| is_replaceable.then_some(cell)).collect())
}

/// Whether `masks`, under the puzzle's rules, have a solution with any other digit in `cell`.
pub(crate) fn allows_another_digit(
    worker: &Worker<'_>,
    puzzle: PuzzleRef<'_>,
    masks: &[Mask],
    cell: usize,
    clock: &mut super::Clock,
) -> Result<bool, TimedOut> {
    let mut changed = masks.to_vec();
    changed[cell] ^= (1 << puzzle.rules().size()) - 1;
    Ok(worker.solve_masks(puzzle.rules(), &changed, clock)?.is_some())
}

/// The givens of a proper puzzle of which any one could go, and leave it proper.
pub(crate) fn redundant_givens(worker: &Worker<'_>, puzzle: PuzzleRef<'_>) -> Result<Vec<usize>, TimedOut> {
    let needed = replaceable_givens(worker, puzzle)?;
    Ok(given_cells(puzzle).into_iter().filter(|cell| !needed.contains(cell)).collect())
}

pub(crate) fn given_cells(puzzle: PuzzleRef<'_>) -> Vec<usize> {
    puzzle.digits().iter().enumerate().filter_map(|(cell, &digit)| (digit != 0).then_some(cell)).collect()
}

/// The first two solutions, if they are found in time.
pub(crate) fn two_solutions(worker: &Worker<'_>, puzzle: PuzzleRef<'_>) -> Option<[Vec<u8>; 2]> {
    let mut solutions = Vec::new();
    let search = worker.each_solution(puzzle, |solution| {
        solutions.push(solution.to_vec());
        if solutions.len() == 2 { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    });
    search.ok().and_then(|()| solutions.try_into().ok())
}

/// For each cell, the digits that it has in some solution. `first` is the answer to [`Question::UNIQUE`].
pub(crate) fn true_candidates(
    worker: &Worker<'_>,
    puzzle: PuzzleRef<'_>,
    first: Outcome<'_>,
) -> Result<Vec<Mask>, Failure> {
    match Question::solution(puzzle, first) {
        Err(Failure::Multiple) => {}
        only => return Ok(only?.iter().map(|digit| 1 << (digit - 1)).collect()),
    }
    let worker = worker.for_one_puzzle();
    let (mut possible, clock) = (puzzle.masks(), worker.start_clock());
    let (mut found, mut listed) = (vec![0; possible.len()], 0);
    let symmetry = Symmetry::of(&model_of(puzzle.rules()), &possible);
    let note = |found: &mut [Mask], solution: &[u8]| {
        for (mask, own) in found.iter_mut().zip(solution.iter().map(|digit| 1 << (digit - 1))) {
            *mask |= symmetry.map_or(own, |symmetry| symmetry.images_of(own));
        }
    };
    worker.each_solution(puzzle, |solution| {
        note(&mut found, solution);
        listed += 1;
        if listed < MOST_LISTED { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
    })?;
    if listed < MOST_LISTED {
        return Ok(found);
    }
    for cell in 0..found.len() {
        // Each solution shows many digits, and each refutation speeds up the next.
        while possible[cell] != found[cell] {
            let preferred: Vec<Mask> = found.iter().map(|mask| !mask).collect();
            let (mut masks, shown) = (possible.clone(), found[cell]);
            masks[cell] ^= shown;
            let start = Start { masks: &masks, preferred: &preferred };
            if !worker.some_solutions(puzzle.rules(), start, &clock, |solution| note(&mut found, solution))? {
                possible[cell] = shown;
            }
        }
    }
    Ok(found)
}
