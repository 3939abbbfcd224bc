//! The verdict of `check` on a puzzle, and on any solution that is claimed for it.

use super::reorder::Chunk;
use super::respond::Answerer;
use crate::grid::PuzzleRef;
use crate::read::{ClaimedSolution, RecordRef};
use crate::solve::questions::redundant_parts;
use crate::solve::{Failure, Outcome, Question, TimedOut};
use crate::write::{Answer, AnswerShape, Detail, Score, Status};

impl Answerer<'_> {
    #[inline]
    pub(super) fn check<'f>(
        &self,
        record: RecordRef<'_>,
        puzzle: PuzzleRef<'_>,
        found: Outcome<'f>,
        claim: Option<&ClaimedSolution>,
        minimal: bool,
        chunk: &mut Chunk,
    ) -> Answer<'f> {
        chunk.summary.add_givens(puzzle.count_givens());
        let is_scored = self.job.kind.shape() == AnswerShape::Score;
        let verdict = Question::solution(puzzle, found);
        let (Some(claim), Ok(_) | Err(Failure::Multiple)) = (claim, &verdict) else {
            return self.judge(record, puzzle, verdict, minimal);
        };
        let solution = verdict.as_ref().ok().copied();
        // A record may claim several solutions, and all are tested. An answer from `--answers` replaces them all.
        let is_own_claim = record.claim().is_some_and(|own| std::ptr::eq(own, claim));
        let further = if is_own_claim { record.claims().get(1..).unwrap_or_default() } else { &[] };
        let is_the_solution = |claim: &ClaimedSolution| solution.is_some() && claim.digits() == solution;
        let why = std::iter::once(claim)
            .chain(further)
            .filter(|claim| !is_the_solution(claim))
            .find_map(|claim| claim.why_wrong(puzzle));
        let score = if is_scored { score(puzzle, claim, solution, why.is_none()) } else { None };
        let answer = match why {
            Some(why) => Answer {
                detail: solution.map_or(Detail::None, Detail::Solution),
                ..Answer::failed(Status::WrongSolution, why)
            },
            None => {
                chunk.summary.right_claims += 1;
                self.judge(record, puzzle, verdict, minimal)
            }
        };
        Answer { score, ..answer }
    }

    /// The verdict on the puzzle itself.
    #[inline]
    fn judge<'f>(
        &self,
        record: RecordRef<'_>,
        puzzle: PuzzleRef<'_>,
        verdict: Result<&'f [u8], Failure>,
        minimal: bool,
    ) -> Answer<'f> {
        let solution = match verdict {
            Ok(solution) => solution,
            Err(failure) => return self.failed(record, puzzle, &failure),
        };
        if !minimal {
            return Answer::good(Status::Unique, Detail::Solution(solution));
        }
        match redundant_parts(&self.worker, puzzle, solution) {
            Err(TimedOut) => self.failed(record, puzzle, &Failure::Unknown),
            Ok((parts, _)) if parts.is_empty() => Answer::good(Status::Unique, Detail::Solution(solution)),
            Ok((parts, is_cut_short)) => {
                let message = parts.redundant_words(puzzle.notation(), is_cut_short, "; ");
                let detail = Detail::Redundant { parts: Box::new(parts), is_cut_short, solution };
                Answer { detail, ..Answer::failed(Status::NotMinimal, message) }
            }
        }
    }
}

/// Counts the cells that a claimed solution has right. Returns `None` for a wrong grid if the puzzle has several
/// solutions, since there is then nothing to compare it with.
fn score(
    puzzle: PuzzleRef<'_>,
    claim: &ClaimedSolution,
    only_solution: Option<&[u8]>,
    is_right: bool,
) -> Option<Score> {
    let (givens, claimed) = (puzzle.digits(), claim.digits().unwrap_or_default());
    let solution = if is_right || claimed.is_empty() { claimed } else { only_solution? };
    let mut score = Score { right_cells: 0, right_blanks: 0, blanks: 0 };
    for (cell, &given) in givens.iter().enumerate() {
        let is_right = claimed.len() == givens.len() && claimed[cell] == solution[cell];
        score.right_cells += u16::from(is_right);
        score.right_blanks += u16::from(is_right && given == 0);
        score.blanks += u16::from(given == 0);
    }
    Some(score)
}
