//! The answers of `rate`, `explain` and `hint`.

use super::respond::Answerer;
use crate::grid::{Puzzle, PuzzleRef};
use crate::logic::{self, Hint, Order, Rating};
use crate::read::RecordRef;
use crate::solve::Outcome;
use crate::write::{Answer, Detail, Status};

impl Answerer<'_> {
    pub(super) fn rate(
        &self,
        record: RecordRef<'_>,
        puzzle: PuzzleRef<'_>,
        outcome: Option<Outcome<'_>>,
        most: Rating,
    ) -> Answer<'static> {
        match logic::rate(&self.worker, puzzle, outcome, most) {
            Ok(grade) => Answer::good(Status::Solved, grade.map_or(Detail::Above(most), Detail::Grade)),
            Err(failure) => self.failed(record, puzzle, &failure),
        }
    }

    pub(super) fn explain(
        &self,
        record: RecordRef<'_>,
        puzzle: PuzzleRef<'_>,
        outcome: Outcome<'_>,
        order: Order,
    ) -> Answer<'static> {
        match logic::explain(&self.worker, puzzle, outcome, order) {
            Ok(way) => reasoned(puzzle, way.0.complete, Detail::Explanation(Box::new(way))),
            Err(failure) => self.failed(record, puzzle, &failure),
        }
    }

    pub(super) fn hint(&self, record: RecordRef<'_>, position: PuzzleRef<'_>, order: Order) -> Answer<'static> {
        let marked = || {
            record.marked_givens().map(PuzzleRef::Givens).filter(|&givens| self.worker.only_solution(givens).is_ok())
        };
        let original = self.job.original.as_ref().map(Puzzle::as_ref).or_else(marked);
        match logic::hint(&self.worker, position, original, order) {
            Ok(hint) => reasoned(original.unwrap_or(position), hint.0 != Hint::Stuck, Detail::Hint(Box::new(hint))),
            Err(failure) if original.is_some() => Answer::of_failure(&failure),
            Err(failure) => {
                let mut answer = self.failed(record, position, &failure);
                if matches!(answer.status, Status::Conflict | Status::Unsolvable) {
                    answer.message.iter_mut().for_each(|it| *it += "; with --original, a wrong entry is named");
                }
                answer
            }
        }
    }
}

fn reasoned(puzzle: PuzzleRef<'_>, is_enough: bool, detail: Detail<'static>) -> Answer<'static> {
    let message = match puzzle.classic() {
        _ if is_enough => return Answer::good(Status::Solved, detail),
        Some(_) => "the techniques of the scale have run out",
        None if puzzle.rules().constraints().next().is_some() => {
            "singles, locked candidates and subsets have run out, and constraints are used only where they make cells differ"
        }
        None if !puzzle.rules().outlines().is_empty() => {
            "singles, locked candidates and subsets have run out, and the sums of cages are not used"
        }
        None => "singles, locked candidates and subsets have run out, and beyond classic 9x9 no others are used",
    };
    Answer { detail, ..Answer::failed(Status::Unknown, message.to_owned()) }
}
