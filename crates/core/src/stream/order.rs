//! Putting the threads' output back in the order of the input.

use super::Summary;
use crate::read::Problem;
use crate::solve::{Cores, ThreadPool, lock};
use std::collections::BTreeMap;
use std::io;
use std::ops::ControlFlow;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Condvar, Mutex, MutexGuard, PoisonError};

/// A piece that grows past this waits for its turn and is written, since one puzzle's output has no bound.
const LARGEST_PIECE: usize = 512 << 10;
/// Finished pieces of this many bytes in all may wait for a slow one.
const MOST_PARKED: usize = 4 << 20;
/// Emptied pieces are used again, up to this many.
const MOST_SPARE: usize = 8;

/// What comes of one block.
#[derive(Default)]
pub(super) struct Piece {
    pub(super) bytes: Vec<u8>,
    pub(super) problems: Vec<Problem>,
    pub(super) summary: Summary,
}

impl Piece {
    fn bulk(&self) -> usize {
        1024 + self.bytes.capacity() + 256 * self.problems.capacity()
    }
}

type Deliver<'a> = &'a mut (dyn FnMut(&Piece) -> io::Result<()> + Send);

#[derive(Default)]
struct Queue {
    /// The sequence number of the piece that is to be written next.
    turn: u64,
    parked: BTreeMap<u64, Piece>,
    parked_bulk: usize,
    spare: Vec<Piece>,
    waiting_threads: usize,
}

pub(super) struct Order<'a> {
    queue: Mutex<Queue>,
    turn_passed: Condvar,
    /// The first error takes the place of the means to write.
    sink: Mutex<io::Result<Deliver<'a>>>,
    has_failed: AtomicBool,
}

impl<'a> Order<'a> {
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

    /// Writes and empties a piece whose turn it is.
    fn write(&self, piece: &mut Piece) {
        let mut sink = lock(&self.sink);
        if let Ok(deliver) = &mut *sink
            && let Err(error) = deliver(piece)
        {
            *sink = Err(error);
            self.fail();
        }
        piece.bytes.clear();
        piece.problems.clear();
        piece.summary = Summary::default();
    }

    fn fail(&self) {
        let _queue = lock(&self.queue);
        self.has_failed.store(true, Relaxed);
        self.turn_passed.notify_all();
    }

    /// Leaves the piece for a later turn, or writes it and all that were waiting for it.
    fn hand_in(&self, sequence: u64, piece: &mut Piece) {
        let mut queue = self.wait(sequence, |queue| queue.parked_bulk < MOST_PARKED);
        if queue.turn != sequence {
            queue.parked_bulk += piece.bulk();
            let empty = queue.spare.pop().unwrap_or_default();
            queue.parked.insert(sequence, std::mem::replace(piece, empty));
            return;
        }
        loop {
            drop(queue);
            self.write(piece);
            queue = lock(&self.queue);
            queue.turn += 1;
            if queue.waiting_threads > 0 {
                self.turn_passed.notify_all();
            }
            let turn = queue.turn;
            let Some(next) = queue.parked.remove(&turn) else { return };
            queue.parked_bulk -= next.bulk();
            queue.spare.push(std::mem::replace(piece, next));
            queue.spare.truncate(MOST_SPARE);
        }
    }
}

/// One thread's way out. The thread counts as busy only while it fills a piece.
pub(super) struct Outlet<'a, 'b> {
    pub(super) piece: Piece,
    order: &'a Order<'b>,
    pool: &'a ThreadPool,
    busy: Option<Cores<'a>>,
    sequence: u64,
}

impl<'a, 'b> Outlet<'a, 'b> {
    pub(super) fn new(order: &'a Order<'b>, pool: &'a ThreadPool) -> Self {
        Self { piece: Piece::default(), order, pool, busy: None, sequence: 0 }
    }

    /// Returns the time that `fill` took.
    pub(super) fn write_piece(&mut self, sequence: u64, fill: impl FnOnce(&mut Self)) -> std::time::Duration {
        let start = web_time::Instant::now();
        (self.sequence, self.busy) = (sequence, Some(self.pool.mark_busy()));
        fill(self);
        self.busy = None;
        let time = start.elapsed();
        self.order.hand_in(sequence, &mut self.piece);
        time
    }

    /// Waits until all earlier pieces have been written.
    pub(super) fn wait_for_turn(&mut self) {
        self.busy = None;
        drop(self.order.wait(self.sequence, |_| false));
        self.busy = Some(self.pool.mark_busy());
    }

    /// Writes the piece so far, if it has grown large. Breaks if nothing more can be written.
    #[inline]
    pub(super) fn spill(&mut self) -> ControlFlow<()> {
        if self.piece.bytes.len() >= LARGEST_PIECE {
            self.wait_for_turn();
            self.order.write(&mut self.piece);
        }
        if self.order.has_failed() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    }
}

impl Drop for Outlet<'_, '_> {
    /// A panic in the caller's writer must not leave the other threads waiting for this one's turn.
    fn drop(&mut self) {
        if std::thread::panicking() {
            self.order.fail();
        }
    }
}
