//! The answers of `trace`. Its moves are written while the search goes on.

use super::reorder::ChunkWriter;
use super::respond::Answerer;
use crate::grid::PuzzleRef;
use crate::read::RecordRef;
use crate::solve::Failure;
use crate::solve::textbook::TraceOptions;
use crate::write::{Answer, Detail, Place, Status, TraceWriter};
use std::ops::ControlFlow;

impl Answerer<'_> {
    pub(super) fn trace(
        &self,
        record: RecordRef<'_>,
        puzzle: PuzzleRef<'_>,
        options: TraceOptions,
        place: Place,
        out: &mut ChunkWriter<'_, '_>,
    ) {
        let mut writer = TraceWriter::start(&mut out.chunk.bytes, record, self.header, place);
        let (ending, totals) =
            options.take(puzzle, self.worker.engine(), self.worker.start_clock(), |made, trace, clock| {
                writer.write_move(&mut out.chunk.bytes, made, trace);
                clock.paused(|| out.flush_if_large())
            });
        let answer = self.reworded_for_caller(answer_of(&ending));
        writer.finish(&mut out.chunk.bytes, &answer, totals);
        out.chunk.summary.loses_input |= !self.job.format.is_json();
        self.count_and_report(record, answer, &mut out.chunk);
    }

    pub(super) fn totals(&self, puzzle: PuzzleRef<'_>, options: TraceOptions) -> Answer<'static> {
        let (engine, clock) = (self.worker.engine(), self.worker.start_clock());
        let (ending, totals) = options.take(puzzle, engine, clock, |_, _, _| ControlFlow::Continue(()));
        let Answer { status, message, .. } = answer_of(&ending);
        let is_refused = matches!(ending, Err(Failure::Unsupported(_)));
        Answer { message, ..Answer::good(status, if is_refused { Detail::None } else { Detail::Totals(totals) }) }
    }
}

fn answer_of(ending: &Result<Vec<u8>, Failure>) -> Answer<'_> {
    ending.as_ref().map_or_else(Answer::of_failure, |solution| Answer::good(Status::Solved, Detail::Solution(solution)))
}
