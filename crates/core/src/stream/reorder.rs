//! A reorder buffer, which writes the threads' output in the order of the input.
//!
//! Each block has a sequence number, and its output is a [`Chunk`]. A thread that finishes early parks its chunk in the
//! buffer, and goes on to another block. The thread whose turn it is writes its own chunk, and then every parked chunk
//! that follows on. If too much is parked, threads wait, which bounds the memory.

use super::Summary;
use crate::read::Problem;
use crate::solve::{Cores, ThreadPool, lock};
use std::collections::BTreeMap;
use std::io;
use std::ops::ControlFlow;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Condvar, Mutex, MutexGuard, PoisonError};

/// A chunk that grows past this size waits for its turn and is written early, since one puzzle's output has no bound.
const LARGEST_CHUNK: usize = 512 << 10;
/// The most bytes of finished chunks that may be parked behind a slow block.
const MOST_PARKED: usize = 4 << 20;
/// Up to this many emptied chunks are kept, so that their memory is used again.
const MOST_SPARE: usize = 8;

/// The output, the messages and the totals of one block.
#[derive(Default)]
pub(super) struct Chunk {
    pub(super) bytes: Vec<u8>,
    pub(super) problems: Vec<Problem>,
    pub(super) summary: Summary,
}

impl Chunk {
    /// A rough estimate of its memory, in bytes.
    fn memory(&self) -> usize {
        1024 + self.bytes.capacity() + 256 * self.problems.capacity()
    }
}

type Deliver<'a> = &'a mut (dyn FnMut(&Chunk) -> io::Result<()> + Send);

#[derive(Default)]
struct Queue {
    /// The sequence number of the chunk that is to be written next.
    turn: u64,
    parked: BTreeMap<u64, Chunk>,
    parked_memory: usize,
    spare: Vec<Chunk>,
    waiting_threads: usize,
}

pub(super) struct ReorderBuffer<'a> {
    queue: Mutex<Queue>,
    turn_passed: Condvar,
    /// The function that writes a chunk. After a failure, the error is kept here instead.
    sink: Mutex<io::Result<Deliver<'a>>>,
    has_failed: AtomicBool,
}

impl<'a> ReorderBuffer<'a> {
    pub(super) fn new(deliver: Deliver<'a>) -> Self {
        Self {
            queue: Mutex::default(),
            turn_passed: Condvar::new(),
            sink: Mutex::new(Ok(deliver)),
            has_failed: AtomicBool::new(false),
        }
    }

    pub(super) fn has_failed(&self) -> bool {
        self.has_failed.load(Relaxed)
    }

    pub(super) fn finish(self) -> io::Result<()> {
        self.sink.into_inner().unwrap_or_else(PoisonError::into_inner).map(|_| ())
    }

    /// Waits until it is the turn of `sequence`, or until `may_go_on`, or until writing has failed.
    fn wait(&self, sequence: u64, may_go_on: impl Fn(&Queue) -> bool) -> MutexGuard<'_, Queue> {
        let mut queue = lock(&self.queue);
        while queue.turn != sequence && !may_go_on(&queue) && !self.has_failed() {
            queue.waiting_threads += 1;
            queue = self.turn_passed.wait(queue).unwrap_or_else(PoisonError::into_inner);
            queue.waiting_threads -= 1;
        }
        queue
    }

    /// Writes and empties a chunk whose turn has come.
    fn write(&self, chunk: &mut Chunk) {
        let mut sink = lock(&self.sink);
        if let Ok(deliver) = &mut *sink
            && let Err(error) = deliver(chunk)
        {
            *sink = Err(error);
            self.fail();
        }
        chunk.bytes.clear();
        chunk.problems.clear();
        chunk.summary = Summary::default();
    }

    fn fail(&self) {
        let _queue = lock(&self.queue);
        self.has_failed.store(true, Relaxed);
        self.turn_passed.notify_all();
    }

    /// Hands in a finished chunk. If its turn has come, it is written, along with the parked chunks that follow it.
    /// Otherwise it is parked.
    fn hand_in(&self, sequence: u64, chunk: &mut Chunk) {
        let mut queue = self.wait(sequence, |queue| queue.parked_memory < MOST_PARKED);
        if queue.turn != sequence {
            queue.parked_memory += chunk.memory();
            let empty = queue.spare.pop().unwrap_or_default();
            queue.parked.insert(sequence, std::mem::replace(chunk, empty));
            return;
        }
        loop {
            drop(queue);
            self.write(chunk);
            queue = lock(&self.queue);
            queue.turn += 1;
            if queue.waiting_threads > 0 {
                self.turn_passed.notify_all();
            }
            let turn = queue.turn;
            let Some(next) = queue.parked.remove(&turn) else { return };
            queue.parked_memory -= next.memory();
            queue.spare.push(std::mem::replace(chunk, next));
            queue.spare.truncate(MOST_SPARE);
        }
    }
}

/// One thread's handle on the reorder buffer, with the chunk that it is filling. The pool counts the thread as busy
/// only while it fills a chunk, and not while it waits.
pub(super) struct ChunkWriter<'a, 'b> {
    pub(super) chunk: Chunk,
    buffer: &'a ReorderBuffer<'b>,
    pool: &'a ThreadPool,
    busy: Option<Cores<'a>>,
    sequence: u64,
}

impl<'a, 'b> ChunkWriter<'a, 'b> {
    pub(super) fn new(buffer: &'a ReorderBuffer<'b>, pool: &'a ThreadPool) -> Self {
        Self { chunk: Chunk::default(), buffer, pool, busy: None, sequence: 0 }
    }

    /// Lets `fill` make the chunk for one block, and hands it in. Returns the time that `fill` took.
    pub(super) fn write_chunk(&mut self, sequence: u64, fill: impl FnOnce(&mut Self)) -> std::time::Duration {
        let start = web_time::Instant::now();
        (self.sequence, self.busy) = (sequence, Some(self.pool.mark_busy()));
        fill(self);
        self.busy = None;
        let time = start.elapsed();
        self.buffer.hand_in(sequence, &mut self.chunk);
        time
    }

    /// Waits until all earlier chunks have been written.
    pub(super) fn wait_for_turn(&mut self) {
        self.busy = None;
        drop(self.buffer.wait(self.sequence, |_| false));
        self.busy = Some(self.pool.mark_busy());
    }

    /// Writes the chunk so far, if it has grown large. Returns `Break` if the output has failed.
    #[inline]
    pub(super) fn flush_if_large(&mut self) -> ControlFlow<()> {
        if self.chunk.bytes.len() >= LARGEST_CHUNK {
            self.wait_for_turn();
            self.buffer.write(&mut self.chunk);
        }
        if self.buffer.has_failed() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    }
}

impl Drop for ChunkWriter<'_, '_> {
    /// A panic in the caller's writer must not leave the other threads waiting for this one's turn.
    fn drop(&mut self) {
        if std::thread::panicking() {
            self.buffer.fail();
        }
    }
}
