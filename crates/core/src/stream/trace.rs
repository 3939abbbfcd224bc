//! The answer of `trace`, which is written while the search goes on.

use super::order::Outlet;
use super::respond::{Answerer, invalid};
use crate::grid::PuzzleRef;
use crate::read::RecordRef;
use crate::solve::textbook::{self, Move};
use crate::solve::{Failure, TimedOut};
use crate::write::{Answer, Detail, Place, Status, TraceTotals, TraceWriter};
use std::ops::ControlFlow;

impl Answerer<'_> {
    pub(super) fn trace(
        &self,
        record: RecordRef<'_>,
        max_steps: u64,
        all: bool,
        place: Place,
        outlet: &mut Outlet<'_, '_>,
    ) {
        let mut writer = TraceWriter::start(&mut outlet.piece.bytes, record, self.job.format, place);
        let (mut totals, mut first, mut is_cut_short) = (TraceTotals::default(), None, false);
        let classic = record.puzzle().map(PuzzleRef::classic);
        let search = classic.map(|classic| {
            classic.map(|puzzle| {
                let ending = self.worker.each_move(puzzle, |made, clock| {
                    is_cut_short = !matches!(made, Move::Solved { .. })
                        && max_steps > 0
                        && totals.placements + totals.undos == max_steps;
                    match made {
                        _ if is_cut_short => return ControlFlow::Break(()),
                        Move::Place { .. } => totals.placements += 1,
                        Move::Undo { .. } => totals.undos += 1,
                        Move::Solved { grid, .. } => {
                            (totals.solutions, first) = (totals.solutions + 1, first.or(Some(*grid)))
                        }
                    }
                    writer.write_move(&mut outlet.piece.bytes, &made);
                    if first.is_some() && !all { ControlFlow::Break(()) } else { clock.paused(|| outlet.spill()) }
                });
                (puzzle.puzzle(), ending)
            })
        });
        let answer = match (search, &first) {
            (Err(flaw), _) => invalid(flaw),
            (Ok(None), _) => Answer::of_failure(&textbook::UNSUPPORTED),
            _ if is_cut_short => {
                Answer::failed(Status::Unknown, format!("stopped at step {max_steps}; raise --max-steps to go on"))
            }
            (Ok(Some((puzzle, Err(TimedOut)))), _) => self.failed(record, puzzle, &Failure::Unknown),
            (Ok(_), Some(solution)) => Answer::good(Status::Solved, Detail::Solution(solution.digits())),
            (Ok(Some((puzzle, _))), None) => Answer::of_failure(&Failure::of_no_solution(puzzle)),
        };
        totals.is_complete = match answer.status {
            Status::Solved => all,
            status => matches!(status, Status::Unsolvable | Status::Conflict),
        };
        writer.finish(&mut outlet.piece.bytes, &answer, totals);
        self.conclude(record, answer, &mut outlet.piece);
    }
}
