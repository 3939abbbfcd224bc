//! The answers of `rate`, `explain` and `hint`.

use super::respond::Answerer;
use crate::grid::{Puzzle, PuzzleRef};
use crate::logic::{self, Hint, Order, Rating, Wish};
use crate::read::RecordRef;
use crate::solve::Outcome;
use crate::write::{Advice, Answer, Detail, Lesson, Status};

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

    pub(super) fn difficulty(
        &self,
        record: RecordRef<'_>,
        puzzle: PuzzleRef<'_>,
        outcome: Outcome<'_>,
    ) -> Answer<'static> {
        match logic::difficulty(&self.worker, puzzle, outcome) {
            Ok(difficulty) => Answer::good(Status::Solved, Detail::Difficulty(difficulty)),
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
            Ok((explanation, start)) => {
                let (is_enough, language) = (explanation.complete, self.job.language);
                reasoned(is_enough, Detail::Explanation(Box::new(Lesson { explanation, start, language })))
            }
            Err(failure) => self.failed(record, puzzle, &failure),
        }
    }

    pub(super) fn hint(
        &self,
        record: RecordRef<'_>,
        position: PuzzleRef<'_>,
        wish: Wish,
        is_nudge: bool,
    ) -> Answer<'static> {
        let marked = || {
            record.marked_givens().map(PuzzleRef::Givens).filter(|&givens| self.worker.only_solution(givens).is_ok())
        };
        let original = self.job.original.as_ref().map(Puzzle::as_ref).or_else(marked);
        match logic::hint(&self.worker, position, original, wish) {
            Ok((hint, sheet)) => reasoned(
                hint != Hint::Stuck,
                Detail::Hint(Box::new(Advice { hint, sheet, language: self.job.language, is_nudge })),
            ),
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

fn reasoned(is_enough: bool, detail: Detail<'static>) -> Answer<'static> {
    if is_enough {
        return Answer::good(Status::Solved, detail);
    }
    Answer { detail, ..Answer::failed(Status::Unknown, "the techniques have run out".to_owned()) }
}
