//! What to tell a player next.

use super::path::{Means, next_step};
use super::{Candidate, Order, Position, Rating, Sheet, Step, any_rules};
use crate::grid::{Classic, Notation, PuzzleRef};
use crate::solve::{Failure, Worker};

/// The answer to a player's position. It prints as a few sentences.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Hint {
    /// The next step.
    Step(Box<Step>),
    /// The player has gone wrong.
    Mistakes(Mistakes),
    /// The grid is full, and right.
    Finished,
    /// The position is right, but none of the techniques applies.
    Stuck,
}

/// Where a position has left the way to the solution.
#[derive(Clone, Debug, PartialEq)]
pub struct Mistakes {
    /// Entries that are not in the solution.
    pub wrong: Vec<Candidate>,
    /// Digits of the solution that are missing from their cell's candidates.
    pub removed: Vec<Candidate>,
    pub(super) notation: Notation,
}

/// The hint, and the position that it speaks of. `original` is the puzzle that the player began with, if known.
pub(crate) fn hint(
    worker: &Worker<'_>,
    player: PuzzleRef<'_>,
    original: Option<PuzzleRef<'_>>,
    order: Order,
) -> Result<(Hint, Sheet), Failure> {
    let (puzzle, worker) = (original.unwrap_or(player), &worker.for_one_puzzle());
    if puzzle.rules().size != player.rules().size || (puzzle.rules() != player.rules() && !player.rules().fits_line()) {
        return Err(Failure::Unsupported("the position and the original puzzle differ in size or rules"));
    }
    let solution = worker.only_solution(puzzle).or_else(|failure| match (original, player) {
        // If the placed digits have a solution and the pencilmarks have none, the pencilmarks are at fault.
        (None, PuzzleRef::Pencilmarks(_)) => {
            player.with_digits(&player.digits(), |placed| worker.only_solution(placed)).map_err(|_| failure)
        }
        _ => Err(failure),
    })?;
    let mut masks = player.masks();
    if let Some(mistakes) = mistakes(&masks, &solution, puzzle.notation()) {
        return Ok((Hint::Mistakes(mistakes), Sheet::new(puzzle, &masks)));
    }
    // A position need not repeat the givens.
    masks.iter_mut().zip(puzzle.masks()).for_each(|(mask, allowed)| *mask &= allowed);
    let sheet = Sheet::new(puzzle, &masks);
    let step = match puzzle.classic() {
        _ if sheet.is_full() => return Ok((Hint::Finished, sheet)),
        Some(_) => {
            let position = Position::of_player(Classic::Pencilmarks(&std::array::from_fn(|cell| masks[cell] as u16)));
            next_step(&position, order, Rating::BEYOND, Means { clock: &worker.start_clock(), crew: worker.crew })?
        }
        None => any_rules::next_step(&sheet),
    };
    Ok((step.map_or(Hint::Stuck, |step| Hint::Step(Box::new(step))), sheet))
}

fn mistakes(masks: &[u32], solution: &[u8], notation: Notation) -> Option<Mistakes> {
    let (mut wrong, mut removed) = (Vec::new(), Vec::new());
    for (cell, (&mask, &digit)) in masks.iter().zip(solution).enumerate() {
        match mask {
            _ if mask >> (digit - 1) & 1 == 1 => {}
            _ if mask.is_power_of_two() => wrong.push(Candidate::at(cell, mask.ilog2() as usize)),
            _ => removed.push(Candidate { cell, digit }),
        }
    }
    (!wrong.is_empty() || !removed.is_empty()).then_some(Mistakes { wrong, removed, notation })
}
