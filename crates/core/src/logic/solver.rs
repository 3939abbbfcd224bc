//! The library's ways in.

use super::{
    ClassicPosition, Difficulty, Game, Grade, Hint, HintScope, Level, Order, Position, Rating, Reach, Resources,
    Setting, Step, se,
};
use crate::grid::{Puzzle, PuzzleRef};
use crate::solve::{Failure, Outcome, Question, Solver, TimedOut, Worker};

pub(crate) const NOT_RATED: Failure = Failure::Unsupported("the scale of ratings is for classic 9x9 puzzles only");

/// The way from a puzzle towards its solution.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Explanation {
    /// Each applies to the position that those before it leave.
    pub steps: Vec<Step>,
    /// False if the techniques ran out before the grid was full.
    pub complete: bool,
}

/// Logic, for puzzles with exactly one solution. Any other gets the [`Failure`] that [`Solver::check`] gives.
///
/// ```
/// use ninefold_core::{Level, Order, Solver, Technique};
///
/// let puzzle = "1.....7.47..9.5..........98....1.64.4.3.2.8.7.16.7....82..........8.6..16.7.....9".parse()?;
/// let grade = Solver::new().rate(&puzzle)?;
/// assert_eq!(grade.to_string(), "2.0/1.2/1.2");
/// assert_eq!((grade.level, grade.technique), (Level::Easy, Some(Technique::DirectHiddenPair)));
///
/// let explanation = Solver::new().explain(&puzzle, Order::Player)?;
/// assert!(explanation.complete);
/// assert!(explanation.steps[0].to_string().starts_with("Hidden single: r"));
///
/// assert_eq!(Solver::new().difficulty(&puzzle)?.to_string(), "easy (naked-single)");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
impl Solver {
    /// The grade on the scale of Sudoku Explainer. Above 11 it may take seconds.
    pub fn rate(&self, puzzle: &Puzzle) -> Result<Grade, Failure> {
        self.ask(puzzle, Question::UNIQUE, rate_in_full)
    }

    /// [`Solver::rate`] for each puzzle, on all threads.
    pub fn rate_many(&self, puzzles: &[Puzzle]) -> Vec<Result<Grade, Failure>> {
        self.ask_many(puzzles, 1..=16, Question::UNIQUE, rate_in_full)
    }

    /// The level and the hardest technique of [`Order::Player`], for any size and rules.
    pub fn difficulty(&self, puzzle: &Puzzle) -> Result<Difficulty, Failure> {
        self.ask(puzzle, Question::UNIQUE, difficulty)
    }

    /// A number that grows with the time that a person takes, for any size and rules. It is below 100 for a
    /// beginner's puzzle, and the same on every machine.
    pub fn effort(&self, puzzle: &Puzzle) -> Result<u32, Failure> {
        self.ask(puzzle, Question::UNIQUE, effort)
    }

    /// Every step from the puzzle to its solution, or to a position in which no technique applies.
    /// Beyond classic 9x9, [`Order::Se`] is [`Failure::Unsupported`].
    pub fn explain(&self, puzzle: &Puzzle, order: Order) -> Result<Explanation, Failure> {
        self.ask(puzzle, Question::UNIQUE, |worker, puzzle, outcome| Ok(explain(worker, puzzle, outcome, order)?.0))
    }

    /// The next step from a player's position. With the `original` puzzle, any mistake is found and told first.
    /// A puzzle from a picture is its own original, and its [entries](Puzzle::entries) are the position.
    pub fn hint(&self, position: &Puzzle, original: Option<&Puzzle>, order: Order) -> Result<Hint, Failure> {
        self.advise(position, original, HintScope::Next(order))
    }

    /// As [`Solver::hint`], but with every step of [`Order::Player`] that is open.
    pub fn all_hints(&self, position: &Puzzle, original: Option<&Puzzle>) -> Result<Hint, Failure> {
        self.advise(position, original, HintScope::All)
    }

    fn advise(&self, position: &Puzzle, original: Option<&Puzzle>, scope: HintScope) -> Result<Hint, Failure> {
        self.with_worker(|worker| {
            let (puzzle, original) = match original {
                Some(original) => (position.as_read(), Some(worker.confirmed(original.as_ref())?)),
                None => (worker.confirmed(position.as_ref())?, None),
            };
            let original = original.as_ref().map(Puzzle::as_ref);
            let game = Game { puzzle: puzzle.as_ref(), original, entries: position.entries(), marks: None };
            let (position, original) = game.position(worker);
            Ok(super::hint(worker, position.as_ref(), original.as_ref().map(Puzzle::as_ref), scope)?.0)
        })
    }
}

fn rate_in_full(worker: &Worker<'_>, puzzle: PuzzleRef<'_>, outcome: Outcome<'_>) -> Result<Grade, Failure> {
    let grade = rate(worker, puzzle, outcome, Rating::BEYOND)?.unwrap_or_default();
    Ok(Grade { level: level(worker, puzzle)?, ..grade })
}

/// The ratings without the [`level`], or `None` above `most`. `outcome` is that of a search for two solutions.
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
    let (resources, masks) = (Resources { clock: &worker.start_clock(), pool: worker.pool }, puzzle.masks());
    let (start, (steps, complete)) = match classic.map(ClassicPosition::of_puzzle) {
        Some(position) => {
            (Position::new(puzzle, position.digits().to_vec(), &masks), se::explain(position, resources)?)
        }
        None => {
            let start = Position::of_puzzle(puzzle);
            let way = Reach::ALL.solve(&start, Setting { resources, unique: Some(&masks) })?;
            (start, way)
        }
    };
    Ok((Explanation { steps, complete }, start))
}

/// The level of a proper puzzle's [`difficulty`]. It spends no time on the techniques of the last.
pub(crate) fn level(worker: &Worker<'_>, puzzle: PuzzleRef<'_>) -> Result<Level, Failure> {
    Ok(level_up_to(puzzle, Level::Extreme, Resources { clock: &worker.start_clock(), pool: worker.pool })?)
}

/// The same, but [`Level::Extreme`] for any above `most`.
pub(crate) fn level_up_to(puzzle: PuzzleRef<'_>, most: Level, resources: Resources<'_>) -> Result<Level, TimedOut> {
    let (reach, setting) =
        (Reach::of_level(most.min(Level::Expert)), Setting { resources, unique: Some(&puzzle.masks()) });
    Ok(Difficulty::of(&reach.solve(&Position::of_puzzle(puzzle), setting)?).level)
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
        Setting { resources, unique: Some(&puzzle.masks()) },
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
    let setting = Setting { resources, unique: Some(&puzzle.masks()) };
    Ok(Difficulty::of(&Reach::ALL.solve(&Position::of_puzzle(puzzle), setting)?))
}
