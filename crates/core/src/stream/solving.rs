//! The answers of `solve`, `count` and `candidates`, and help with a puzzle that fails.

use super::job::JobKind;
use super::reorder::ChunkWriter;
use super::respond::{Answerer, report};
use crate::grid::{PuzzleRef, clashing_cells};
use crate::read::{InputError, ProblemKind, RecordRef};
use crate::solve::diagnosis::Diagnosis;
use crate::solve::questions::{true_candidates, two_solutions};
use crate::solve::{Estimate, Failure, Outcome, Question, TimedOut};
use crate::write::{Answer, Detail, Format, Place, Status};
use std::ops::ControlFlow;

impl Answerer<'_> {
    #[inline]
    pub(super) fn solve<'a>(&self, record: RecordRef<'_>, puzzle: PuzzleRef<'_>, outcome: Outcome<'a>) -> Answer<'a> {
        let mut answer = match Question::solution(puzzle, outcome) {
            Ok(solution) => Answer::good(Status::Solved, Detail::Solution(solution)),
            Err(failure) => return self.failed(record, puzzle, &failure),
        };
        let may_have_others = self.job.kind == JobKind::Solve(Question::ANY) && !record.is_confirmed();
        if self.job.format == Format::Pretty && may_have_others && two_solutions(&self.worker, puzzle).is_some() {
            answer.message = Some("the puzzle has other solutions too".to_owned());
        }
        answer
    }

    pub(super) fn answer_with<'a>(
        &self,
        record: RecordRef<'_>,
        puzzle: PuzzleRef<'_>,
        detail: Result<Detail<'a>, Failure>,
    ) -> Answer<'a> {
        detail.map_or_else(|failure| self.failed(record, puzzle, &failure), |it| Answer::good(Status::Solved, it))
    }

    /// The answer for a puzzle that fails. If the format can show it, this includes help in finding the mistake.
    pub(super) fn failed(&self, record: RecordRef<'_>, puzzle: PuzzleRef<'_>, failure: &Failure) -> Answer<'static> {
        let mut message = failure.to_string();
        if matches!(failure, Failure::Conflict(_)) && record.is_unseparated() {
            message += "; with nothing between the grids, a row lost from an earlier one may be the cause";
        }
        if *failure == Failure::Multiple && self.job.kind == JobKind::Solve(Question::ANY) {
            message +=
                "; the text that came with it may state a rule that was not read; --as-read gives a solution anyway";
        }
        let help = match failure {
            _ if !self.job.format.shows_help() || self.job.is_filter() => None,
            Failure::Conflict(_) => Some(Detail::Clashing(clashing_cells(puzzle))),
            Failure::Unsolvable => Some(Detail::Unsolvable(Box::new(Diagnosis::of_unsolvable(&self.worker, puzzle)))),
            Failure::Multiple => two_solutions(&self.worker, puzzle)
                .map(|two| Detail::Multiple(Box::new((two, Diagnosis::of_multiple(&self.worker, puzzle))))),
            Failure::Unsure(_) | Failure::Unknown | Failure::OutOfSteps(_) | Failure::Unsupported(_) => None,
        };
        Answer { detail: help.unwrap_or(Detail::None), ..Answer::failed(Status::of(failure), message) }
    }

    pub(super) fn count(puzzle: PuzzleRef<'_>, question: Question, outcome: Outcome<'_>) -> Answer<'static> {
        match question.count(outcome) {
            Ok(count) if count.solutions == 0 => {
                Answer { detail: Detail::Count(count), ..Answer::of_failure(&Failure::of_no_solution(puzzle)) }
            }
            Ok(count) => Answer::good(Status::Solved, Detail::Count(count)),
            Err(failure) => Answer::of_failure(&failure),
        }
    }

    pub(super) fn estimate(&self, puzzle: PuzzleRef<'_>, outcome: Outcome<'_>) -> Answer<'static> {
        let answer = if outcome.count == 0 {
            Answer::of_failure(&Failure::of_no_solution(puzzle))
        } else {
            Answer::good(Status::Solved, Detail::None)
        };
        let estimate = Estimate::new(&self.worker, puzzle, outcome);
        estimate
            .map_or_else(|failure| Answer::of_failure(&failure), |it| Answer { detail: Detail::Estimate(it), ..answer })
    }

    pub(super) fn candidates(
        &self,
        record: RecordRef<'_>,
        puzzle: PuzzleRef<'_>,
        outcome: Outcome<'_>,
    ) -> Answer<'static> {
        self.answer_with(record, puzzle, true_candidates(&self.worker, puzzle, outcome).map(Detail::Candidates))
    }

    pub(super) fn list_solutions(
        &mut self,
        record: RecordRef<'_>,
        puzzle: PuzzleRef<'_>,
        limit: u64,
        mut place: Place,
        out: &mut ChunkWriter<'_, '_>,
    ) {
        let worker = self.worker;
        let mut listed = 0;
        let search = worker.each_solution(puzzle, |solution| {
            if listed == limit && limit > 0 {
                let cause = format!("there are more solutions than the limit of {limit}; raise --limit to see them");
                report(&mut out.chunk, ProblemKind::Record, record, InputError::new(cause));
                return ControlFlow::Break(());
            }
            self.write(record, &Answer::good(Status::Solved, Detail::Solution(solution)), place, &mut out.chunk);
            listed += 1;
            place = Place::SamePuzzle;
            out.flush_if_large()
        });
        let failure = match search {
            Ok(()) if listed > 0 => return out.chunk.summary.add_records(Status::Solved, 1),
            Ok(()) => Failure::of_no_solution(puzzle),
            Err(TimedOut) => Failure::Unknown,
        };
        let answer = self.failed(record, puzzle, &failure);
        self.finish(record, answer, place, &mut out.chunk);
    }
}
