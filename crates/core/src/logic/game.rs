//! Turns a saved game (a puzzle with a player's entries and pencilmarks) into the position that hints are about.

use super::{Hint, HintScope, Order, Position, Step, explain, hint};
use crate::grid::{General, Puzzle, PuzzleRef};
use crate::read::PlayerMarks;
use crate::solve::{Failure, Question, Worker};

/// A game in progress, as it was read from a record.
#[derive(Clone, Copy)]
pub(crate) struct Game<'a> {
    /// The puzzle in the record. If there are no entries or marks, it is also the position.
    pub(crate) puzzle: PuzzleRef<'a>,
    /// The puzzle that the player began with, if that is known from elsewhere. It has one solution.
    pub(crate) original: Option<PuzzleRef<'a>>,
    pub(crate) entries: Option<&'a [u8]>,
    pub(crate) marks: Option<&'a PlayerMarks>,
}

impl Game<'_> {
    /// Returns the player's position, and the puzzle to check it against for mistakes, if one is known.
    pub(crate) fn position(self, worker: &Worker<'_>) -> (Puzzle, Option<Puzzle>) {
        let entries = self.entries.filter(|entries| entries.iter().any(|&entry| entry != 0));
        let mut start = Puzzle::without_source(self.puzzle);
        if entries.is_none() && self.marks.is_none() {
            return (start, self.original.map(Puzzle::of));
        }
        if let Some(marks) = self.marks.filter(|marks| marks.is_the_puzzle) {
            let digits = self.with_hidden_digits(worker, marks).unwrap_or_else(|| marks.digits.clone());
            let unmarked = start.as_ref().under(start.rules().without_marks());
            start = Puzzle::of(PuzzleRef::General(&General { digits, ..unmarked }));
        }
        let mut position = Puzzle::with_entries(start.as_ref(), entries.unwrap_or(&start.givens()));
        if let Some(marks) = self.marks {
            let placed = Puzzle::with_entries(position.as_ref(), &marks.digits);
            let rules = placed.rules().clone().with_marks(&marks.masks, &placed.givens());
            position = Puzzle::of(PuzzleRef::General(&placed.as_ref().under(rules)));
        }
        let own = || worker.only_solution(start.as_ref()).is_ok().then_some(start);
        (position, self.original.map(Puzzle::of).or_else(own))
    }

    /// Finds digits for the filled cells, which the JSON key `pencilmarks` shows only as empty lists. Any digits will
    /// do that leave the listed candidates as they are. Returns `None` if the solution's digits do not: the empty lists
    /// are then cells that the player has not marked.
    fn with_hidden_digits(self, worker: &Worker<'_>, marks: &PlayerMarks) -> Option<Vec<u8>> {
        let puzzle = self.original.unwrap_or(self.puzzle);
        if !marks.may_hide_digits || puzzle.rules().cell_count() != marks.masks.len() {
            return None;
        }
        let solution = worker.ask(puzzle, Question::ANY, |found| Question::solution(puzzle, found).map(<[u8]>::to_vec));
        let mut digits = solution.ok()?;
        for (cell, peers) in puzzle.rules().peers().iter().enumerate() {
            if marks.masks[cell] != 0 {
                digits[cell] = 0;
            } else if peers.iter().any(|&peer| marks.masks[peer] >> (digits[cell] - 1) & 1 == 1) {
                return None;
            }
        }
        Some(digits)
    }

    /// Looks for a step among all that `hint` and `explain` give, and returns it with the position before it.
    pub(crate) fn find_step(
        self,
        worker: &Worker<'_>,
        is_wanted: &dyn Fn(&Step) -> bool,
    ) -> Result<Option<(Step, Position)>, Failure> {
        let (position, original) = self.position(worker);
        let among = |steps: &[Step], mut position: Position, are_in_turn: bool| {
            let at = steps.iter().position(is_wanted)?;
            if are_in_turn {
                for step in &steps[..at] {
                    position.apply(step);
                }
            }
            Some((steps[at].clone(), position))
        };
        let in_hint = |scope| {
            let (hint, start) = hint(worker, position.as_ref(), original.as_ref().map(Puzzle::as_ref), scope)?;
            Ok(among(hint.steps(), start, !matches!(hint, Hint::Open(_))))
        };
        let in_explanation = |order| {
            let explained = worker.ask(self.puzzle, Question::UNIQUE, |it| explain(worker, self.puzzle, it, order));
            explained.ok().and_then(|(explanation, start)| among(&explanation.steps, start, true))
        };
        let found: Result<_, Failure> = in_hint(HintScope::Next(Order::Player));
        Ok(found?
            .or_else(|| in_explanation(Order::Player))
            .or_else(|| in_hint(HintScope::All).ok().flatten())
            .or_else(|| in_hint(HintScope::Next(Order::Se)).ok().flatten())
            .or_else(|| in_explanation(Order::Se)))
    }
}
