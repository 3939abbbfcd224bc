use crate::solve::Question;
use crate::write::Shape;

/// What a [`Stream`](crate::Stream) does with each puzzle. A limit of 0 is no limit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Task(pub(super) Kind);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Kind {
    Solve(Question),
    SolveAll { limit: u64 },
    Check { minimal: bool },
    Count(Question),
    Convert,
    Trace { max_steps: u64, all: bool },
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
        Self(Kind::Check { minimal: false })
    }

    /// As [`Task::check`], and fails a puzzle that has a given it does not need.
    pub fn check_minimal() -> Self {
        Self(Kind::Check { minimal: true })
    }

    /// Writes the number of solutions, up to `limit`.
    pub fn count(limit: u64) -> Self {
        Self(Kind::Count(Question::how_many(limit)))
    }

    /// Writes the puzzle itself.
    pub fn convert() -> Self {
        Self(Kind::Convert)
    }

    /// Writes the textbook search up to its first solution, or `max_steps` placements and undos.
    /// The output is JSON in [`Format::Json`](crate::Format::Json), and indented text in any other.
    pub fn trace(max_steps: u64) -> Self {
        Self(Kind::Trace { max_steps, all: false })
    }

    /// As [`Task::trace`], but goes on after each solution.
    pub fn trace_all(max_steps: u64) -> Self {
        Self(Kind::Trace { max_steps, all: true })
    }

    pub(super) fn shape(self) -> Shape {
        match self.0 {
            Kind::Solve(_) | Kind::Trace { .. } => Shape::Solution,
            Kind::SolveAll { .. } => Shape::Solutions,
            Kind::Check { .. } => Shape::Verdict,
            Kind::Count(_) => Shape::Count,
            Kind::Convert => Shape::Puzzle,
        }
    }
}
