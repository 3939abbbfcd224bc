//! One puzzle of another size or with further rules.

use super::symmetry::Orbit;
use super::v1::{self, Filling};
use super::{Generated, Generator, Random};
use crate::grid::{General, Puzzle, PuzzleRef, Rules, Solution, Symbols};
use crate::solve::{Clock, TimedOut};
use std::sync::Arc;

/// `None` if the rules have no solution at all.
pub(super) fn round(
    request: &Generator,
    mut rules: Rules,
    orbits: &[Orbit],
    clock: &Clock,
    random: &mut Random,
) -> Result<Option<Vec<Generated>>, TimedOut> {
    let solution = match v1::full_grid(request, &mut rules, clock, random)? {
        Filling::Found(solution) => solution,
        Filling::Impossible => return Ok(None),
        Filling::GivenUp => return Ok(Some(Vec::new())),
    };
    let digits = v1::thin(&rules, &solution, orbits, *request.givens.start(), clock, random)?;
    let puzzle = PuzzleRef::General(&General { rules: Arc::new(rules), digits, symbols: Symbols::Digits });
    let made = Generated { puzzle: Puzzle::of(puzzle), solution: Solution::of(puzzle, &solution), grade: None };
    Ok(Some(request.givens.contains(&puzzle.count_givens()).then_some(made).into_iter().collect()))
}
