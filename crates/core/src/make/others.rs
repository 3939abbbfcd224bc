//! One puzzle of another size, with further rules, or for the players' scale.

use super::aim::Aim;
use super::filling::{Filler, Filling};
use super::givens::Givens;
use super::setter::{Design, Setter};
use super::singles::Singles;
use super::symmetry::Orbit;
use super::{Generated, Generator, Random, regions};
use crate::grid::{General, Puzzle, PuzzleRef, Rules, Solution, Symbols};
use crate::logic::Resources;
use crate::solve::{Clock, TimedOut, Worker};
use std::sync::Arc;

/// `None` if the rules have no solution at all.
pub(super) fn round(
    request: &Generator,
    aim: Option<Aim>,
    worker: &Worker<'_>,
    mut rules: Rules,
    orbits: &[Orbit],
    clock: &Clock,
    random: &mut Random,
) -> Result<Option<Vec<Generated>>, TimedOut> {
    let (filler, resources) = (Filler { backend: worker.backend(), clock }, Resources { clock, pool: worker.pool });
    let mut solution = match filler.fill(&rules, random)? {
        Filling::Found(solution) => solution,
        Filling::Impossible if !request.is_jigsaw => return Ok(None),
        Filling::Impossible | Filling::GivenUp => return Ok(Some(Vec::new())),
    };
    let images = &request.symmetry.unwrap_or_default().images(&rules.outline()).unwrap_or_default();
    if request.is_jigsaw {
        regions::stir(&mut rules, &mut solution, images, filler, random)?;
    }
    let design = match aim.filter(|_| request.has_clues()) {
        Some(aim) => Setter { request, aim, board: &rules, images, resources, filler, random }.run(solution)?,
        None => Some(Design { rules: Arc::new(rules), solution, needs_givens: true }),
    };
    let Some(Design { rules, solution, needs_givens }) = design else { return Ok(Some(Vec::new())) };
    let givens = Givens { rules: &rules, solution: &solution, orbits, worker, clock };
    let digits = if needs_givens { givens.choose(request, aim, random)? } else { Some(vec![0; solution.len()]) };
    let Some(digits) = digits else { return Ok(Some(Vec::new())) };
    let general = General { rules, digits, symbols: Symbols::Digits };
    let (General { rules, digits, .. }, puzzle) = (&general, PuzzleRef::General(&general));
    if !request.givens.contains(&puzzle.count_givens())
        || (request.never_hangs(rules) && !Singles::new(rules).never_hang(digits))
        || (request.layout.is_some() && grids_stand_alone(worker, rules, digits))
    {
        return Ok(Some(Vec::new()));
    }
    let aim = aim.filter(|aim| aim.is_exact);
    let difficulty = aim.map(|aim| aim.judge(puzzle, resources)).transpose()?.flatten();
    let solution = Solution::of(puzzle, &solution);
    let made = Generated { puzzle: Puzzle::of(puzzle), solution, grade: None, difficulty, effort: None };
    Ok(Some(Vec::from_iter((aim.is_some() == difficulty.is_some()).then_some(made))))
}

/// Whether each of the overlapping grids has only one solution, by its own givens.
fn grids_stand_alone(worker: &Worker<'_>, rules: &Rules, digits: &[u8]) -> bool {
    let stands_alone = |cells: &Vec<usize>| {
        worker.only_solution(PuzzleRef::Givens(&std::array::from_fn(|at| digits[cells[at]]))).is_ok()
    };
    rules.outline().grids().iter().all(stands_alone)
}
