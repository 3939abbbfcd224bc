//! Hints: checks a player's position for mistakes, and then finds the next step.

use super::techniques::HintSearch;
use super::{
    Candidate, ClassicPosition, FinderContext, NOT_RATED, Order, Position, Rating, Resources, Step, se, techniques,
};
use crate::grid::{Classic, Notation, PuzzleRef, Symbols, lone_rank};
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
    /// None of the techniques applies. Only an explanation ends so; a hint [reveals](super::Technique::Revealed) a
    /// digit instead.
    Stuck,
    /// For a position without pencilmarks: the removals that the next placement needs, and then the placement.
    Steps(Vec<Step>),
    /// Every step that could be taken now, the easiest first.
    Open(Vec<Step>),
}

impl Hint {
    /// Its steps, if it has any.
    pub fn steps(&self) -> &[Step] {
        match self {
            Self::Step(step) => std::slice::from_ref(step),
            Self::Steps(steps) | Self::Open(steps) => steps,
            Self::Mistakes(_) | Self::Finished | Self::Stuck => &[],
        }
    }
}

/// The places where a player's position disagrees with the solution.
#[derive(Clone, Debug, PartialEq)]
pub struct Mistakes {
    /// Entries that are not in the solution.
    pub wrong: Vec<Candidate>,
    /// Digits of the solution that are missing from their cell's candidates.
    pub removed: Vec<Candidate>,
    pub(super) notation: Notation,
}

/// Whether a player asks for the next step, or for every step that is possible.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum HintScope {
    Next(Order),
    All,
}

/// Returns the hint, and the position that it is about. `original` is the puzzle that the player began with, if known.
pub(crate) fn hint(
    worker: &Worker<'_>,
    player: PuzzleRef<'_>,
    original: Option<PuzzleRef<'_>>,
    scope: HintScope,
) -> Result<(Hint, Position), Failure> {
    let (puzzle, worker) = (original.unwrap_or(player), &worker.for_one_puzzle());
    let [own_rules, rules] = [player, puzzle].map(|it| it.rules().without_marks());
    let is_same_board =
        Notation::new(&own_rules.geometry, Symbols::Digits) == Notation::new(&rules.geometry, Symbols::Digits);
    let is_bare =
        own_rules.list.is_empty() && own_rules.geometry.regions.is_none() && own_rules.unusual_box().is_none();
    if !is_same_board || (own_rules != rules && !is_bare) {
        return Err(Failure::Unsupported("the position and the original puzzle differ in size or rules"));
    }
    if scope == HintScope::Next(Order::Se) && puzzle.classic().is_none() {
        return Err(NOT_RATED);
    }
    let of_digits_alone = || player.with_digits(&player.digits(), |placed| worker.only_solution(placed));
    let are_marks_unchecked = original.is_none() && matches!(player, PuzzleRef::Pencilmarks(_));
    // If the placed digits have a solution and the pencilmarks have none, the pencilmarks are at fault.
    let solution = match worker.only_solution(puzzle) {
        Err(failure) if are_marks_unchecked => of_digits_alone().map_err(|_| failure),
        solution => solution,
    }?;
    let digits = player.digits();
    let mut masks = player.masks();
    for (mask, marks) in masks.iter_mut().zip(player.rules().marks()) {
        *mask &= marks;
    }
    if let Some(mistakes) = mistakes(&digits, &masks, &solution, puzzle.notation()) {
        return Ok((Hint::Mistakes(mistakes), Position::new(puzzle, digits.into_owned(), &masks)));
    }
    // A position need not repeat the givens.
    let mut placed = player.masks();
    for masks in [&mut masks, &mut placed] {
        for (mask, allowed) in masks.iter_mut().zip(puzzle.masks()) {
            *mask &= allowed;
        }
    }
    let digits = placed.iter().map(|&mask| lone_rank(mask));
    let position = Position::new(puzzle, digits.collect(), &masks);
    let resources = Resources { clock: &worker.start_clock(), pool: worker.pool };
    let next = HintSearch { start: &position, solution: &solution, context: FinderContext { resources, unique: None } };
    let mut steps = match scope {
        _ if position.is_full() => return Ok((Hint::Finished, position)),
        HintScope::Next(Order::Se) => {
            let position =
                ClassicPosition::of_player(Classic::Pencilmarks(&std::array::from_fn(|cell| masks[cell] as u16)));
            se::next_step(&position, Rating::BEYOND, resources)?.into_iter().collect()
        }
        _ => {
            let is_wider = are_marks_unchecked && of_digits_alone().is_ok();
            let unique = if is_wider { player.with_digits(&player.digits(), |it| it.masks()) } else { puzzle.masks() };
            let context = FinderContext { resources, unique: Some(&unique) };
            let has_marks = matches!(player, PuzzleRef::Pencilmarks(_)) || own_rules != **player.rules();
            match scope {
                HintScope::Next(_) => HintSearch { context, ..next }.steps(has_marks)?,
                HintScope::All => techniques::open_steps(&position, context)?,
            }
        }
    };
    if steps.is_empty() {
        steps.extend(next.reveal()?);
    }
    let hint = match steps.len() {
        _ if scope == HintScope::All => Hint::Open(steps),
        1 => Hint::Step(Box::new(steps.remove(0))),
        _ => Hint::Steps(steps),
    };
    Ok((hint, position))
}

fn mistakes(digits: &[u8], masks: &[u32], solution: &[u8], notation: Notation) -> Option<Mistakes> {
    let (mut wrong, mut removed) = (Vec::new(), Vec::new());
    for (cell, (&mask, &digit)) in masks.iter().zip(solution).enumerate() {
        match digits[cell] {
            0 if mask >> (digit - 1) & 1 == 0 => removed.push(Candidate { cell, digit }),
            entry if entry != 0 && entry != digit => wrong.push(Candidate { cell, digit: entry }),
            _ => {}
        }
    }
    (!wrong.is_empty() || !removed.is_empty()).then_some(Mistakes { wrong, removed, notation })
}
