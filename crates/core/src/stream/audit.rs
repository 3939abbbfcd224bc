//! The answer of `check`.

use super::claim::fault;
use super::order::Piece;
use super::respond::Answerer;
use crate::grid::PuzzleRef;
use crate::read::{Claim, RecordRef};
use crate::solve::questions::redundant_givens;
use crate::solve::{Failure, Outcome, Question, TimedOut};
use crate::write::{Answer, Detail, Status};

impl Answerer<'_> {
    #[inline]
    pub(super) fn check<'f>(
        &self,
        record: RecordRef<'_>,
        puzzle: PuzzleRef<'_>,
        found: Outcome<'f>,
        claim: Option<&Claim>,
        minimal: bool,
        piece: &mut Piece,
    ) -> Answer<'f> {
        piece.summary.add_givens(puzzle.count_givens());
        let verdict = Question::solution(puzzle, found);
        if let (Ok(_) | Err(Failure::Multiple), Some(claim)) = (&verdict, claim) {
            let solution = verdict.as_ref().ok().copied();
            if let Some(why) = why_wrong(puzzle, claim, solution) {
                return Answer {
                    detail: solution.map_or(Detail::None, Detail::Solution),
                    ..Answer::failed(Status::WrongSolution, why)
                };
            }
            piece.summary.right_claims += 1;
        }
        let solution = match verdict {
            Ok(solution) => solution,
            Err(failure) => return self.failed(record, puzzle, &failure),
        };
        match minimal.then(|| redundant_givens(&self.worker, puzzle)) {
            Some(Err(TimedOut)) => self.failed(record, puzzle, &Failure::Unknown),
            Some(Ok(cells)) if !cells.is_empty() => {
                let message = format!("any one of these givens could go: {}", puzzle.notation().cells(&cells));
                Answer { detail: Detail::Redundant(cells, solution), ..Answer::failed(Status::NotMinimal, message) }
            }
            Some(Ok(_)) | None => Answer::good(Status::Unique, Detail::Solution(solution)),
        }
    }
}

#[inline]
fn why_wrong(puzzle: PuzzleRef<'_>, claim: &Claim, only_solution: Option<&[u8]>) -> Option<String> {
    match (claim, claim.digits()) {
        (Claim::Unreadable(cause), _) => Some(format!("the claimed solution is not a grid: {cause}")),
        (Claim::Wrong(why), _) => Some(why.clone()),
        (_, claimed) if claimed == only_solution => None,
        (_, claimed) => fault(puzzle, claimed?).map(|fault| format!("the claimed solution {fault}")),
    }
}
