//! Questions that take many searches: which givens and clues are redundant, and which candidates are true.

use super::parts::{Parts, Selection, has_negative_rule};
use super::{Failure, Outcome, Question, Results, TimedOut, Worker};
use crate::general::{Mask, Start, Symmetry, each_solution, model_of};
use crate::grid::{ALL_NINE, PuzzleRef, Rules, fault};
use ninefold_kernel::Puzzles;
use std::ops::ControlFlow;
use std::sync::Arc;

/// Listing up to this many solutions is quicker than running a search for each candidate.
const MOST_LISTED: usize = 1000;

/// The givens and clues that could each be removed alone and leave `solution` unique. The flag is true if time ran out
/// after some had been found, so that the list may be incomplete.
pub(crate) fn redundant_parts(
    worker: &Worker<'_>,
    puzzle: PuzzleRef<'_>,
    solution: &[u8],
) -> Result<(Selection, bool), TimedOut> {
    let (parts, worker, mut redundant) = (Parts::of(puzzle), &worker.for_one_puzzle(), Vec::new());
    let (masks, mut clock) = (puzzle.masks(), worker.start_clock());
    let (mut changed, results) = (Vec::new(), &mut Results::default());
    // A given is redundant if no solution has another digit in its cell. For a classic puzzle, ask that in one batch.
    if let Some(classic) = puzzle.classic() {
        changed.resize(parts.len(), classic.masks());
        for (part, masks) in changed.iter_mut().enumerate() {
            masks[parts.cells(part)[0]] ^= ALL_NINE;
        }
    }
    let in_batch = worker.ask_all(Puzzles::Candidates(&changed), Question::ANY, results);
    for part in 0..parts.len() {
        let can_go = if let Some(found) = in_batch.get(part) {
            TimedOut::check(found.into()).map(|found| found.count == 0)
        } else if part < parts.given_count {
            allows_another_digit(worker, puzzle, &masks, parts.cells(part)[0], &mut clock).map(|it| !it)
        } else {
            has_only_solution(worker, puzzle, parts.rules_without(&[part]), solution)
        };
        match can_go {
            Ok(true) => redundant.push(part),
            Ok(false) => {}
            Err(TimedOut) if redundant.is_empty() => return Err(TimedOut),
            Err(TimedOut) => return Ok((parts.select(&redundant), true)),
        }
    }
    Ok((parts.select(&redundant), false))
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

/// Whether the puzzle's givens, under these rules in place of its own, have this solution and no other.
pub(crate) fn has_only_solution(
    worker: &Worker<'_>,
    puzzle: PuzzleRef<'_>,
    rules: Arc<Rules>,
    solution: &[u8],
) -> Result<bool, TimedOut> {
    let mut clock = worker.start_clock();
    clock.check()?;
    let changed = puzzle.under(rules);
    let changed = PuzzleRef::General(&changed);
    if has_negative_rule(changed.rules()) && fault(changed, solution).is_some() {
        return Ok(false);
    }
    // Another solution is most often close to this one.
    let preferred: Vec<Mask> = solution.iter().map(|digit| 1 << (digit - 1)).collect();
    let (start, mut is_only) = (Start { masks: &changed.masks(), preferred: &preferred }, true);
    each_solution(&model_of(changed.rules()), start, worker.hardware(), &mut clock, &mut |found, _| {
        is_only = found == solution;
        if is_only { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
    })?;
    Ok(is_only)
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
        // Ask for a digit that this cell has not shown yet. Other cells try their unseen digits first too.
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
