//! One round of generating for another size, for further rules, or for a player's technique. It makes at most one
//! puzzle.
//!
//! It fills a grid, reshapes the regions of a jigsaw, lays any clues, chooses the givens, and checks the result.

use super::filling::{Filling, GridFiller};
use super::givens::GivensChooser;
use super::setter::{Design, Setter};
use super::singles::HiddenSingles;
use super::symmetry::Orbit;
use super::target::Target;
use super::{Generated, Generator, Random, regions};
use crate::grid::{General, Puzzle, PuzzleRef, Rules, Solution, Symbols};
use crate::logic::Resources;
use crate::solve::{Clock, TimedOut, Worker};
use std::sync::Arc;

/// Returns the puzzle, or an empty list if this round has failed. Returns `None` if the rules have no solution at all.
pub(super) fn round(
    request: &Generator,
    target: Option<Target>,
    worker: &Worker<'_>,
    mut rules: Rules,
    orbits: &[Orbit],
    clock: &Clock,
    random: &mut Random,
) -> Result<Option<Vec<Generated>>, TimedOut> {
    let filler = GridFiller { backend: worker.backend(), clock };
    let resources = Resources { clock, pool: worker.pool };
    let mut solution = match filler.fill(&rules, random)? {
        Filling::Found(solution) => solution,
        Filling::Impossible if !request.is_jigsaw => return Ok(None),
        Filling::Impossible | Filling::GivenUp => return Ok(Some(Vec::new())),
    };
    let images = &request.symmetry.unwrap_or_default().images(&rules.outline()).unwrap_or_default();
    if request.is_jigsaw {
        regions::scramble(&mut rules, &mut solution, images, filler, random)?;
    }
    let design = match target {
        Some(target) if request.has_clues() => {
            Setter { request, target, board: &rules, images, resources, filler, random }.run(solution)?
        }
        _ => Some(Design { rules: Arc::new(rules), solution, needs_givens: true }),
    };
    let Some(Design { rules, solution, needs_givens }) = design else { return Ok(Some(Vec::new())) };
    let givens = GivensChooser { rules: &rules, solution: &solution, orbits, worker, clock };
    let digits = if needs_givens { givens.choose(request, target, random)? } else { Some(vec![0; solution.len()]) };
    let Some(digits) = digits else { return Ok(Some(Vec::new())) };
    let general = General { rules, digits, symbols: Symbols::Digits };
    let (General { rules, digits, .. }, puzzle) = (&general, PuzzleRef::General(&general));
    if !request.givens.contains(&puzzle.count_givens())
        || (request.forbids_bottlenecks(rules) && !HiddenSingles::new(rules).solve_without_bottleneck(digits))
        || (request.layout.is_some() && grids_stand_alone(worker, rules, digits))
    {
        return Ok(Some(Vec::new()));
    }
    let mut difficulty = None;
    if let Some(target) = target.filter(|target| target.is_exact) {
        difficulty = target.judge(puzzle, resources)?;
        // A puzzle that misses an exact target is dropped.
        if difficulty.is_none() {
            return Ok(Some(Vec::new()));
        }
    }
    let solution = Solution::of(puzzle, &solution);
    let made = Generated { puzzle: Puzzle::of(puzzle), solution, grade: None, difficulty, effort: None };
    Ok(Some(vec![made]))
}

/// Whether each of the overlapping grids has only one solution, by its own givens.
fn grids_stand_alone(worker: &Worker<'_>, rules: &Rules, digits: &[u8]) -> bool {
    let stands_alone = |cells: &Vec<usize>| {
        worker.only_solution(PuzzleRef::Givens(&std::array::from_fn(|at| digits[cells[at]]))).is_ok()
    };
    rules.outline().grids().iter().all(stands_alone)
}
