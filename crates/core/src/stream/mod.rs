//! Runs a job on every record of a reader, on all cores and in constant memory, and writes the answers in order.
//!
//! Records are handled in blocks. Each thread in turn takes a block from the shared reader (`feed`). It then solves the
//! block and formats the answers (`respond`) by itself, so the data stays in one core's cache. A reorder buffer
//! (`reorder`) writes the finished blocks in the order of the input.
//!
//! A thread that is waiting for input holds no unanswered block. So whenever the input pauses, all the answers so far
//! get written, and another program can talk to us over a pipe.

mod answers;
mod check;
mod documents;
mod feed;
mod filter;
mod generated;
mod job;
mod making;
mod reasoning;
mod reorder;
mod respond;
mod selection;
mod solving;
mod summary;
mod trace;

pub use summary::{Event, Summary};

pub(crate) use documents::gather;
pub(crate) use job::{Job, JobKind};
pub(crate) use selection::OnlyFilter;
pub(crate) use summary::Observer;

use crate::read::{Block, Reader};
use crate::solve::{Solver, ThreadPool, Worker, lock};
use crate::write::Header;
use answers::AnswerPairing;
use feed::{Feed, lock_briefly};
use reorder::{Chunk, ChunkWriter, ReorderBuffer};
use respond::BlockAnswerer;
use std::io::{self, Write};
use std::sync::atomic::Ordering::Relaxed;
use std::sync::{Arc, Mutex};

impl Job {
    /// Runs the job until the input ends. `answers` has the solutions for `check` to test, if they come from a separate
    /// input.
    pub(crate) fn run(
        &self,
        solver: &Solver,
        reader: Reader,
        answers: Option<Reader>,
        output: &mut (dyn Write + Send),
        observe: Observer<'_>,
    ) -> io::Result<Summary> {
        let [opening, closing] = self.format.frame();
        output.write_all(opening.as_bytes())?;
        let mut summary = Summary::default();
        let bytes_read = Arc::clone(&reader.bytes_read);
        let mut deliver = |chunk: &Chunk| {
            output.write_all(&chunk.bytes)?;
            output.flush()?;
            for problem in &chunk.problems {
                observe(Event::Problem(problem));
            }
            summary.add(&chunk.summary);
            observe(Event::Progress { records: summary.records(), bytes: bytes_read.load(Relaxed) });
            Ok(())
        };

        let pool = solver.pool();
        let header = Header::new(self.format, self.earlier_results(&reader.context));
        let is_slow = self.kind.is_slow() || solver.is_slow();
        let feed = Mutex::new(Feed::new(reader, answers.map(AnswerPairing::new), &header, pool.threads(), is_slow));
        let buffer = ReorderBuffer::new(&mut deliver);
        let work = |most_blocks: usize| {
            let mut answerer = BlockAnswerer::new(Worker::new(solver, &pool), self, &header);
            // A hint takes a player's entries from a record's fields.
            let mut block = Block::new(self.format.needs_originals() || matches!(self.kind, JobKind::Hint { .. }));
            let mut out = ChunkWriter::new(&buffer, &pool);
            let mut pace = None;
            for _ in (0..most_blocks).take_while(|_| !buffer.has_failed()) {
                let Some(info) = lock_briefly(&feed).next_block(&mut block, pace) else { break };
                let time = out.write_chunk(info.sequence, |out| answerer.respond(&block, &info, out));
                pace = Some((block.len(), time));
            }
        };
        // An input that fits in the first block is not worth a thread.
        work(1);
        if lock(&feed).has_more() {
            ThreadPool::run_on_threads(pool.threads() - 1, || work(usize::MAX));
        }
        buffer.finish()?;

        output.write_all(closing.as_bytes())?;
        output.flush()?;
        Ok(summary)
    }
}
