//! Never answer another puzzle.
//!
//! A lost rule nearly always shows in one way: the puzzle as read has no single solution, or not the stored one.

use super::{Engine, Failure, Outcome, Question, Worker};
use crate::grid::{Puzzle, PuzzleRef};

/// A puzzle that has passed the test, without what was unread.
pub(crate) struct Confirmed {
    pub(crate) puzzle: Puzzle,
    solution: Vec<u8>,
}

impl Confirmed {
    /// One solution and no other answers every [`Question`].
    pub(crate) fn outcome(&self) -> Outcome<'_> {
        Outcome { count: 1, solution: &self.solution }
    }
}

impl Question {
    /// Any solution will do only for a record that was read whole.
    #[inline]
    pub(crate) fn for_record(self, has_unread_text: bool) -> Self {
        if has_unread_text && self == Self::ANY { Self::UNIQUE } else { self }
    }
}

impl Worker<'_> {
    /// Tests another program's puzzle, whose prose or drawings may be rules. `None` for any other, which needs no test.
    #[inline]
    pub(crate) fn confirm(&self, puzzle: PuzzleRef<'_>) -> Result<Option<Confirmed>, Failure> {
        let Some(unread) = puzzle.unread() else { return Ok(None) };
        let (as_read, solver) = (Puzzle::without_unread(puzzle), self.solver.clone().engine(Engine::Auto));
        let finding = match Worker::new(&solver, self.crew).only_solution(as_read.as_ref()) {
            Ok(solution) if unread.solution(puzzle.rules()).is_none_or(|stored| stored == solution) => {
                return Ok(Some(Confirmed { puzzle: as_read, solution }));
            }
            Ok(_) => "the puzzle has another solution than the one stored with it".to_owned(),
            Err(Failure::Unknown) => return Err(Failure::Unknown),
            Err(Failure::Conflict(clash)) => format!("the puzzle has {clash}"),
            Err(failure) => failure.to_string(),
        };
        Err(Failure::Unsure(format!("as read, {finding}; {unread}; --as-read answers it without that")))
    }

    /// The puzzle itself, if it needs no test or passes it.
    pub(crate) fn confirmed(&self, puzzle: PuzzleRef<'_>) -> Result<Puzzle, Failure> {
        Ok(self.confirm(puzzle)?.map_or_else(|| Puzzle::of(puzzle), |confirmed| confirmed.puzzle))
    }

    /// For work that answers nothing. A plain grid is quick to test, and once it passes any format can hold it.
    pub(crate) fn confirm_if_plain(&self, puzzle: PuzzleRef<'_>) -> Option<Confirmed> {
        let is_plain = puzzle.unread().is_some() && Puzzle::without_unread(puzzle).rules().fits_line();
        if is_plain { self.confirm(puzzle).ok().flatten() } else { None }
    }
}
