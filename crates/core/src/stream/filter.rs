//! The filters, which keep some records unchanged and drop the rest: `--only`, `--dedupe` and `--exclude`.

use super::reorder::ChunkWriter;
use super::respond::{Answerer, invalid, report};
use crate::make::Compared;
use crate::read::{Block, InputError, ProblemKind, RecordRef};
use crate::solve::lock;
use crate::write::{Answer, Detail, Status};

impl Answerer<'_> {
    /// Writes the block's records that `--only` keeps. The first record of the output may need a header, so this must
    /// wait until all earlier blocks have been filtered.
    pub(super) fn write_kept(&mut self, block: &Block, out: &mut ChunkWriter<'_, '_>) {
        out.wait_for_turn();
        let mut filter_state = lock(&self.job.filter_state);
        filter_state.start(block);
        for index in (0..self.passing.len()).filter(|&index| self.passing[index]).collect::<Vec<_>>() {
            let record = block.record(index);
            let answer = self.unchanged(record, out);
            self.write(record, &answer, filter_state.take_place(), &mut out.chunk);
        }
        out.chunk.summary.loses_input |= self.passing.contains(&false);
        self.passing.clear();
    }

    fn unchanged(&self, record: RecordRef<'_>, out: &mut ChunkWriter<'_, '_>) -> Answer<'static> {
        match record.puzzle().map(|puzzle| self.job.format.objection(puzzle)) {
            Ok(None) => Answer::good(Status::Solved, Detail::Unchanged),
            Ok(Some(objection)) => {
                out.chunk.summary.errors += 1;
                report(&mut out.chunk, ProblemKind::Record, record, InputError::new(objection));
                Answer::failed(Status::Invalid, objection.to_owned())
            }
            Err(error) => Answer { detail: Detail::Unchanged, ..invalid(error) },
        }
    }

    /// Filters a block for `--dedupe` and `--exclude`. The threads find canonical forms in parallel, but take turns to
    /// decide what is dropped, so that the first of each set of equivalents is the one kept.
    pub(super) fn filter(&mut self, block: &Block, dedupes: bool, by: Compared, out: &mut ChunkWriter<'_, '_>) {
        let key_of = |index| match block.record(index).puzzle() {
            Ok(puzzle) => by.class(&self.worker, puzzle).map_err(|failure| Answer::of_failure(&failure)),
            Err(error) => Err(invalid(error)),
        };
        let keys: Vec<_> = (0..block.len()).map(key_of).collect();
        out.wait_for_turn();
        let mut filter_state = lock(&self.job.filter_state);
        filter_state.start(block);
        for (index, key) in keys.into_iter().enumerate() {
            let summary = &mut out.chunk.summary;
            let dropped = match &key {
                Ok(key) if self.job.excluded.0.contains(key) => &mut summary.excluded,
                Ok(key) if dedupes && !filter_state.classes.0.insert(*key) => &mut summary.duplicates,
                _ => {
                    let answer =
                        key.map_or_else(|failure| failure, |_| Answer::good(Status::Solved, Detail::Unchanged));
                    self.finish(block.record(index), answer, filter_state.take_place(), &mut out.chunk);
                    continue;
                }
            };
            *dropped += 1;
            summary.loses_input = true;
            summary.add_records(Status::Solved, 1);
        }
    }
}
