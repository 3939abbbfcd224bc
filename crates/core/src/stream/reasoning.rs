//! The answers of `rate`, `explain` and `hint`.

use super::OnlyFilter;
use super::reorder::Chunk;
use super::respond::{Answerer, invalid, report};
use crate::grid::{Puzzle, PuzzleRef};
use crate::logic::{self, Game, Grade, HintScope, Level, Order, Rating, Resources};
use crate::read::{InputError, ProblemKind, RecordRef};
use crate::solve::{Failure, Outcome, Question};
use crate::write::{Answer, Detail, ExplanationAnswer, Format, HintAnswer, Status};

impl Answerer<'_> {
    pub(super) fn rate(
        &self,
        record: RecordRef<'_>,
        puzzle: PuzzleRef<'_>,
        outcome: Outcome<'_>,
        most: Rating,
    ) -> Answer<'static> {
        let detail = logic::rate(&self.worker, puzzle, outcome, most).and_then(|grade| match grade {
            Some(grade) if self.is_on_a_line() => Ok(Detail::Grade(grade, None)),
            Some(grade) => {
                let grade = Grade { level: logic::level(&self.worker, puzzle)?, ..grade };
                Ok(Detail::Grade(grade, self.effort(puzzle, outcome)?))
            }
            None => Ok(Detail::Above(most)),
        });
        self.answer_with(record, puzzle, detail)
    }

    /// Whether the format gives a rating as one line, which shows neither the effort nor a level beside the numbers.
    fn is_on_a_line(&self) -> bool {
        matches!(self.job.format, Format::Line | Format::Grid | Format::Same)
    }

    fn effort(&self, puzzle: PuzzleRef<'_>, outcome: Outcome<'_>) -> Result<Option<u32>, Failure> {
        if self.is_on_a_line() {
            return Ok(None);
        }
        Ok(Some(logic::effort(&self.worker, puzzle, outcome)?))
    }

    /// The level, for `rate --only`. It skips the rating, and does not distinguish levels above those that are kept.
    pub(super) fn level(&self, record: RecordRef<'_>, puzzle: PuzzleRef<'_>, outcome: Outcome<'_>) -> Answer<'static> {
        let most = self.job.only.as_ref().map_or(Level::Extreme, OnlyFilter::highest_level);
        let resources = Resources { clock: &self.worker.start_clock(), pool: self.worker.pool };
        let level = Question::solution(puzzle, outcome).and_then(|_| Ok(logic::level_up_to(puzzle, most, resources)?));
        self.answer_with(record, puzzle, level.map(Detail::Level))
    }

    pub(super) fn difficulty(
        &self,
        record: RecordRef<'_>,
        puzzle: PuzzleRef<'_>,
        outcome: Outcome<'_>,
    ) -> Answer<'static> {
        let detail = logic::difficulty(&self.worker, puzzle, outcome)
            .and_then(|difficulty| Ok(Detail::Difficulty(difficulty, self.effort(puzzle, outcome)?)));
        self.answer_with(record, puzzle, detail)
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
                let detail = Detail::Explanation(Box::new(ExplanationAnswer {
                    explanation,
                    start,
                    language,
                    keys: self.job.step_keys,
                }));
                if is_enough {
                    return Answer::good(Status::Solved, detail);
                }
                Answer {
                    detail,
                    ..Answer::failed(Status::Unknown, "no known technique gives a further step".to_owned())
                }
            }
            Err(failure) => self.failed(record, puzzle, &failure),
        }
    }

    pub(super) fn hint(
        &self,
        record: RecordRef<'_>,
        position: PuzzleRef<'_>,
        scope: HintScope,
        is_nudge: bool,
        chunk: &mut Chunk,
    ) -> Answer<'static> {
        if let Some(cells @ [_, ..]) = record.with_source().map(PuzzleRef::doubtful) {
            let warning = format!("the picture is not clear in {}", position.notation().cells(cells));
            report(chunk, ProblemKind::Warning, record, InputError::new(warning + "; any entry there is left out"));
        }
        let (entries, marks) = match (record.entries(), record.marks()) {
            (Ok(entries), Ok(marks)) => (entries, marks),
            (Err(error), _) | (_, Err(error)) => return invalid(&error),
        };
        let marked = record.marked_givens().map(PuzzleRef::Givens);
        let original = self.job.original.as_ref().map(Puzzle::as_ref);
        let original = original.or_else(|| marked.filter(|&givens| self.worker.only_solution(givens).is_ok()));
        let game = Game { puzzle: position, original, entries: entries.as_deref(), marks: marks.as_ref() };
        let (position, original) = game.position(&self.worker);
        match logic::hint(&self.worker, position.as_ref(), original.as_ref().map(Puzzle::as_ref), scope) {
            Ok((hint, position)) => {
                let hinted =
                    HintAnswer { hint, position, language: self.job.language, is_nudge, keys: self.job.step_keys };
                Answer::good(Status::Solved, Detail::Hint(Box::new(hinted)))
            }
            Err(failure) if original.is_some() => Answer::of_failure(&failure),
            Err(failure) => {
                let mut answer = self.failed(record, position.as_ref(), &failure);
                if matches!(answer.status, Status::Conflict | Status::Unsolvable)
                    && let Some(message) = &mut answer.message
                {
                    *message += "; to find a wrong entry, give the starting puzzle with --original";
                }
                answer
            }
        }
    }
}
