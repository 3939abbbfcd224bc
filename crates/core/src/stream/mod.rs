//! A job done for every record of a reader: in order, on all cores, in constant memory.
//!
//! Each thread reads a block, searches it and writes out its answers, so a block never leaves its core.
//! A thread that waits for input holds no block, and so every answer owed is written meanwhile.

mod answers;
mod audit;
mod documents;
mod feed;
mod generated;
mod job;
mod making;
mod order;
mod reasoning;
mod respond;
mod sieve;
mod solving;
mod summary;
mod trace;

pub use summary::{Event, Summary};

pub(crate) use documents::gather;
pub(crate) use job::{Job, JobKind};
pub(crate) use sieve::Sieve;
pub(crate) use summary::Observer;

use crate::read::{Block, Reader};
use crate::solve::{Solver, ThreadPool, Worker, lock};
use crate::write::Header;
use answers::Answers;
use feed::{Feed, lock_briefly};
use order::{Order, Outlet, Piece};
use respond::Responder;
use std::io::{self, Write};
use std::sync::atomic::Ordering::Relaxed;
use std::sync::{Arc, Mutex};

impl Job {
    /// `answers` has the claimed solutions, if they are not the records' own.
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
        let (mut summary, bytes_read) = (Summary::default(), Arc::clone(&reader.bytes_read));
        let mut deliver = |piece: &Piece| {
            output.write_all(&piece.bytes)?;
            output.flush()?;
            piece.problems.iter().for_each(|problem| observe(Event::Problem(problem)));
            summary.add(&piece.summary);
            observe(Event::Progress { records: summary.records(), bytes: bytes_read.load(Relaxed) });
            Ok(())
        };

        let (pool, header) = (solver.pool(), Header::new(self.format, self.earlier_results(&reader.setting)));
        let is_slow = self.kind.is_slow() || solver.is_slow();
        let feed = Mutex::new(Feed::new(reader, answers.map(Answers::new), &header, pool.threads(), is_slow));
        let order = Order::new(&mut deliver);
        let work = |most_blocks: usize| {
            let mut responder = Responder::new(Worker::new(solver, &pool), self, &header);
            // A hint takes a player's entries from a record's fields.
            let mut block = Block::new(self.format.needs_originals() || matches!(self.kind, JobKind::Hint { .. }));
            let mut outlet = Outlet::new(&order, &pool);
            let mut pace = None;
            for _ in (0..most_blocks).take_while(|_| !order.has_failed()) {
                let Some(ticket) = lock_briefly(&feed).next_block(&mut block, pace) else { break };
                let time = outlet.write_piece(ticket.sequence, |outlet| responder.respond(&block, &ticket, outlet));
                pace = Some((block.len(), time));
            }
        };
        // An input that fits in the first block is not worth a thread.
        work(1);
        if lock(&feed).has_more() {
            ThreadPool::run_on_threads(pool.threads() - 1, || work(usize::MAX));
        }
        order.finish()?;

        output.write_all(closing.as_bytes())?;
        output.flush()?;
        Ok(summary)
    }
}
