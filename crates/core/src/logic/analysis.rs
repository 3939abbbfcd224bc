//! Rates and explains a whole puzzle, for the library's methods, the commands and the generator.

use super::{
    ClassicPosition, Difficulty, FinderContext, Grade, Level, Order, Position, Rating, Resources, Step, TechniqueSet,
    se,
};
use crate::grid::PuzzleRef;
use crate::solve::{Failure, Outcome, Question, TimedOut, Worker};

pub(crate) const NOT_RATED: Failure =
    Failure::Unsupported("Sudoku Explainer's ratings and steps are for classic 9x9 puzzles only");

/// The steps that lead from a puzzle towards its solution.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Explanation {
    /// Each step applies to the position that the steps before it leave.
    pub steps: Vec<Step>,
    /// False if the techniques ran out before the grid was full.
    pub complete: bool,
}

/// The ratings without the [`level`], or `None` if the puzzle is rated above `most`. `outcome` is the result of a
/// search for two solutions.
pub(crate) fn rate(
    worker: &Worker<'_>,
    puzzle: PuzzleRef<'_>,
    outcome: Outcome<'_>,
    most: Rating,
) -> Result<Option<Grade>, Failure> {
    let classic = puzzle.classic().ok_or(NOT_RATED)?;
    Question::solution(puzzle, outcome)?;
    Ok(super::grade(
        ClassicPosition::of_puzzle(classic),
        most,
        Resources { clock: &worker.start_clock(), pool: worker.pool },
        |_| {},
    )?)
}

/// The explanation, and the position that it starts from.
pub(crate) fn explain(
    worker: &Worker<'_>,
    puzzle: PuzzleRef<'_>,
    outcome: Outcome<'_>,
    order: Order,
) -> Result<(Explanation, Position), Failure> {
    let classic = if order == Order::Se { Some(puzzle.classic().ok_or(NOT_RATED)?) } else { None };
    Question::solution(puzzle, outcome)?;
    let resources = Resources { clock: &worker.start_clock(), pool: worker.pool };
    let masks = puzzle.masks();
    let (start, (steps, complete)) = match classic.map(ClassicPosition::of_puzzle) {
        Some(position) => {
            (Position::new(puzzle, position.digits().to_vec(), &masks), se::explain(position, resources)?)
        }
        None => {
            let start = Position::of_puzzle(puzzle);
            let way = TechniqueSet::ALL.solve(&start, FinderContext { resources, unique: Some(&masks) })?;
            (start, way)
        }
    };
    Ok((Explanation { steps, complete }, start))
}

/// The level of a puzzle with one solution. This is quicker than [`difficulty`], as it skips the extreme techniques.
pub(crate) fn level(worker: &Worker<'_>, puzzle: PuzzleRef<'_>) -> Result<Level, Failure> {
    Ok(level_up_to(puzzle, Level::Extreme, Resources { clock: &worker.start_clock(), pool: worker.pool })?)
}

/// The level of a puzzle with one solution, or [`Level::Extreme`] if the level is above `most`.
pub(crate) fn level_up_to(puzzle: PuzzleRef<'_>, most: Level, resources: Resources<'_>) -> Result<Level, TimedOut> {
    let techniques = TechniqueSet::of_level(most.min(Level::Expert));
    let context = FinderContext { resources, unique: Some(&puzzle.masks()) };
    Ok(Difficulty::of(&techniques.solve(&Position::of_puzzle(puzzle), context)?).level)
}

pub(crate) fn effort(worker: &Worker<'_>, puzzle: PuzzleRef<'_>, outcome: Outcome<'_>) -> Result<u32, Failure> {
    let resources = Resources { clock: &worker.start_clock(), pool: worker.pool };
    Ok(effort_of_solved(puzzle, Question::solution(puzzle, outcome)?, resources)?)
}

pub(crate) fn effort_of_solved(
    puzzle: PuzzleRef<'_>,
    solution: &[u8],
    resources: Resources<'_>,
) -> Result<u32, TimedOut> {
    super::techniques::effort(
        Position::of_puzzle(puzzle),
        solution,
        FinderContext { resources, unique: Some(&puzzle.masks()) },
    )
}

pub(crate) fn difficulty(
    worker: &Worker<'_>,
    puzzle: PuzzleRef<'_>,
    outcome: Outcome<'_>,
) -> Result<Difficulty, Failure> {
    Question::solution(puzzle, outcome)?;
    Ok(difficulty_of_solved(puzzle, Resources { clock: &worker.start_clock(), pool: worker.pool })?)
}

pub(crate) fn difficulty_of_solved(puzzle: PuzzleRef<'_>, resources: Resources<'_>) -> Result<Difficulty, TimedOut> {
    let context = FinderContext { resources, unique: Some(&puzzle.masks()) };
    Ok(Difficulty::of(&TechniqueSet::ALL.solve(&Position::of_puzzle(puzzle), context)?))
}
