//! The methods of [`Solver`] for rating, explaining and hints.

use super::{Difficulty, Explanation, Game, Grade, Hint, HintScope, Order, Rating};
use super::{difficulty, effort, explain, level, rate};
use crate::grid::{Puzzle, PuzzleRef};
use crate::solve::{Failure, Outcome, Question, Solver, Worker};

/// Rating, explaining and hints. These need a puzzle with exactly one solution; any other gets the [`Failure`] that
/// [`Solver::check`] gives.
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

    /// The next step from a player's position. If the `original` puzzle is given, any mistake is reported instead.
    /// A puzzle from a picture is its own original, and its [entries](Puzzle::entries) are the position.
    pub fn hint(&self, position: &Puzzle, original: Option<&Puzzle>, order: Order) -> Result<Hint, Failure> {
        self.advise(position, original, HintScope::Next(order))
    }

    /// As [`Solver::hint`], but lists every step of [`Order::Player`] that could be taken next.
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
