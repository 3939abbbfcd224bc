use crate::grid::Symbols;
use crate::logic::{Order, Rating, Wish};
use crate::make::{Minimizing, Symmetry};
use crate::solve::Question;
use crate::solve::textbook::Walk;
use crate::write::{EarlierResults, Shape};

/// What a [`Stream`](crate::Stream) does with each puzzle. A limit of 0 is no limit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Task(pub(super) Kind);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Kind {
    Solve(Question),
    SolveAll { limit: u64 },
    Check { minimal: bool, scores: bool },
    Count(Question),
    Estimate,
    Candidates,
    Convert(Option<Symbols>),
    Rate { most: Rating, has_fallback: bool },
    Difficulty,
    Explain(Order),
    Hint { wish: Wish, is_nudge: bool },
    Minimize(Minimizing),
    Canon,
    Key,
    Filter { dedupes: bool },
    Shuffle { copies: u64, seed: u64 },
    Trace(Walk),
    Totals(Walk),
}

impl Task {
    /// Writes the first solution.
    pub fn solve() -> Self {
        Self(Kind::Solve(Question::ANY))
    }

    /// Writes the solution, and fails a puzzle that has several.
    pub fn solve_unique() -> Self {
        Self(Kind::Solve(Question::UNIQUE))
    }

    /// Writes up to `limit` solutions.
    pub fn solve_all(limit: u64) -> Self {
        Self(Kind::SolveAll { limit })
    }

    /// Writes a verdict, and tests any solution that is claimed.
    pub fn check() -> Self {
        Self(Kind::Check { minimal: false, scores: false })
    }

    /// As [`Task::check`], and fails a puzzle that has a given it does not need.
    pub fn check_minimal() -> Self {
        Self(Kind::Check { minimal: true, scores: false })
    }

    /// Writes the number of solutions, up to `limit`.
    pub fn count(limit: u64) -> Self {
        Self(Kind::Count(Question::how_many(limit)))
    }

    /// Writes an estimate of the number of solutions, and its standard error. Fewer than 10,000 are counted.
    pub fn estimate() -> Self {
        Self(Kind::Estimate)
    }

    /// Writes the digits that each cell has in some solution.
    pub fn candidates() -> Self {
        Self(Kind::Candidates)
    }

    /// Writes the puzzle itself.
    pub fn convert() -> Self {
        Self(Kind::Convert(None))
    }

    /// Writes the puzzle in these symbols.
    pub fn convert_to(symbols: Symbols) -> Self {
        Self(Kind::Convert(Some(symbols)))
    }

    /// Writes the puzzle and its grade, or beyond classic 9x9 its [difficulty](Task::difficulty).
    pub fn rate() -> Self {
        Self(Kind::Rate { most: Rating::BEYOND, has_fallback: true })
    }

    /// Writes a classic puzzle and its grade, but stops at a step above `most`, and says only that.
    pub fn rate_up_to(most: Rating) -> Self {
        Self(Kind::Rate { most, has_fallback: false })
    }

    /// Writes the puzzle, its level for a player, and its hardest technique.
    pub fn difficulty() -> Self {
        Self(Kind::Difficulty)
    }

    /// Writes every step to the solution.
    pub fn explain(order: Order) -> Self {
        Self(Kind::Explain(order))
    }

    /// Writes the next step, or the player's mistakes. See [`Stream::original`](crate::Stream::original).
    pub fn hint(order: Order) -> Self {
        Self(Kind::Hint { wish: Wish::Next(order), is_nudge: false })
    }

    /// As [`Task::hint`], but with every step of [`Order::Player`] that is open.
    pub fn all_hints() -> Self {
        Self(Kind::Hint { wish: Wish::All, is_nudge: false })
    }

    /// Makes a task of hints name each technique and where to look, without the result. It leaves any other as it is.
    #[must_use]
    pub fn nudging(self) -> Self {
        if let Kind::Hint { wish, .. } = self.0 { Self(Kind::Hint { wish, is_nudge: true }) } else { self }
    }

    /// Writes the puzzle without the givens that it does not need.
    pub fn minimize() -> Self {
        Self(Kind::Minimize(Minimizing::default()))
    }

    /// As [`Task::minimize`], for puzzles with this symmetry, which they keep. With a seed, givens are tried in
    /// a random order, which depends on it and the record's place alone.
    pub fn minimize_with(symmetry: Symmetry, seed: Option<u64>) -> Self {
        Self(Kind::Minimize(Minimizing { symmetry, seed }))
    }

    /// Writes the canonical form.
    pub fn canon() -> Self {
        Self(Kind::Canon)
    }

    /// Writes the canonical form as a result, beside the record's own puzzle.
    pub fn canon_key() -> Self {
        Self(Kind::Key)
    }

    /// Writes only the records that are not [excluded](crate::Stream::exclude).
    pub fn filter() -> Self {
        Self(Kind::Filter { dedupes: false })
    }

    /// As [`Task::filter`], and writes only the first record of each class of equivalent puzzles.
    pub fn dedupe() -> Self {
        Self(Kind::Filter { dedupes: true })
    }

    /// Writes `copies` random equivalents, which depend on the seed and the record's place alone.
    pub fn shuffle(copies: u64, seed: u64) -> Self {
        Self(Kind::Shuffle { copies, seed })
    }

    /// Writes the [`Trace`](crate::Trace) of the solver's engine up to its first solution, or `max_steps` placements and undos.
    /// The output is JSON in [`Format::Json`](crate::Format::Json), and indented text in any other.
    pub fn trace(max_steps: u64) -> Self {
        Self(Kind::Trace(Walk { max_steps, all: false }))
    }

    /// As [`Task::trace`], but goes on after each solution.
    pub fn trace_all(max_steps: u64) -> Self {
        Self(Kind::Trace(Walk { max_steps, all: true }))
    }

    /// Makes a trace write only its [`Totals`](crate::Totals), in any format for words. It leaves any other task as it is.
    #[must_use]
    pub fn summing(self) -> Self {
        if let Kind::Trace(walk) = self.0 { Self(Kind::Totals(walk)) } else { self }
    }

    pub(super) fn shape(self) -> Shape {
        match self.0 {
            Kind::Solve(_) => Shape::Solution,
            Kind::Trace(_) => Shape::Moves,
            Kind::Totals(_) => Shape::Totals,
            Kind::SolveAll { .. } => Shape::Solutions,
            Kind::Check { scores: true, .. } => Shape::Score,
            Kind::Check { .. } => Shape::Verdict,
            Kind::Count(_) => Shape::Count,
            Kind::Estimate => Shape::Estimate,
            Kind::Candidates => Shape::Candidates,
            Kind::Convert(_) | Kind::Minimize(_) | Kind::Canon | Kind::Filter { .. } | Kind::Shuffle { .. } => {
                Shape::Puzzle
            }
            Kind::Key => Shape::Key,
            Kind::Rate { .. } => Shape::Grade,
            Kind::Explain(_) => Shape::Steps,
            Kind::Difficulty => Shape::Difficulty,
            Kind::Hint { wish: Wish::All, .. } => Shape::Hints,
            Kind::Hint { .. } => Shape::Hint,
        }
    }

    pub(super) fn earlier_results(self) -> EarlierResults {
        match self.0 {
            Kind::Convert(None) | Kind::Filter { .. } => EarlierResults::Kept,
            _ => EarlierResults::Dropped,
        }
    }

    /// Whether one classic puzzle may well take as long as starting a thread.
    pub(super) fn is_slow(self) -> bool {
        matches!(
            self.0,
            Kind::Rate { .. }
                | Kind::Explain(_)
                | Kind::Difficulty
                | Kind::Hint { .. }
                | Kind::Trace(_)
                | Kind::Totals(_)
                | Kind::Estimate
                | Kind::Candidates
        )
    }
}
