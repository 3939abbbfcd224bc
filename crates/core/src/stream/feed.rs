//! The part of a stream that only one thread at a time can do: reading the next block, and numbering it.
//!
//! Blocks are sized by time. Each thread reports how long its last block took, and the next block is given as many
//! records as should take `BLOCK_TIME`.

use super::answers::AnswerPairing;
use crate::read::{Block, ClaimedSolution, ProblemKind, Reader};
use crate::solve::lock;
use crate::write::Header;
use std::sync::{Mutex, MutexGuard};
use std::time::Duration;

/// The time that a block should take. It is short enough that threads finish together and output keeps flowing, and
/// long enough that the kernel's SIMD lanes are rarely idle.
const BLOCK_TIME: Duration = Duration::from_millis(10);
/// The first block is small, since it may hold slow puzzles and is finished before any other thread starts.
const FIRST_BLOCK: usize = 8;
/// The number of puzzles that the kernel solves at once with its widest vectors. Where possible, a block is a multiple
/// of this.
const PLANE: usize = 512;
/// The kernel is quicker with larger blocks, but on a short input the cost of touching their memory outweighs the gain.
/// So the allowed size grows by one `PLANE` each time that this many records have been read.
const RECORDS_FOR_A_PLANE: u64 = 4096;
const LARGEST_BLOCK: usize = 4096;
/// In a slow job, one record may take a thousand times as long as another. A large block could then leave one thread
/// working long after the others have finished.
const LARGEST_SLOW_BLOCK: usize = 8;
/// The blocks of all threads together hold at most this many records, so memory does not grow with the threads.
const RECORDS_OF_ALL_THREADS: usize = 16384;

/// Reading a block takes less time than waking a thread, so one that finds the feed in use spins for this long.
const SPIN: Duration = Duration::from_micros(300);

pub(super) fn lock_briefly<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    let start = web_time::Instant::now();
    while start.elapsed() < SPIN {
        match mutex.try_lock() {
            Ok(guard) => return guard,
            Err(_) => std::thread::yield_now(),
        }
    }
    lock(mutex)
}

/// A block's position in the stream, and the separate answers that go with it.
#[derive(Default)]
pub(super) struct BlockInfo {
    pub(super) sequence: u64,
    pub(super) records_before: u64,
    /// The answer to each record from `check --answers`. Otherwise this is empty.
    pub(super) claims: Vec<ClaimedSolution>,
}

/// Hands out the blocks of the input.
pub(super) struct Feed<'a> {
    reader: Reader,
    answers: Option<AnswerPairing>,
    header: &'a Header,
    next: BlockInfo,
    block_size: usize,
    largest_block: usize,
}

impl<'a> Feed<'a> {
    pub(super) fn new(
        reader: Reader,
        answers: Option<AnswerPairing>,
        header: &'a Header,
        threads: usize,
        is_slow: bool,
    ) -> Self {
        let largest_block =
            if is_slow { LARGEST_SLOW_BLOCK } else { LARGEST_BLOCK }.min(RECORDS_OF_ALL_THREADS / threads);
        Self {
            reader,
            answers,
            header,
            next: BlockInfo::default(),
            block_size: if is_slow { 1 } else { FIRST_BLOCK },
            largest_block,
        }
    }

    pub(super) fn has_more(&self) -> bool {
        self.reader.has_more() || self.answers.is_some()
    }

    /// Reads the next block into `block`. `pace` is the size of the calling thread's last block, and the time that it
    /// took.
    pub(super) fn next_block(&mut self, block: &mut Block, pace: Option<(usize, Duration)>) -> Option<BlockInfo> {
        if let Some((records @ 1.., time)) = pace {
            let fitting = records as f64 * BLOCK_TIME.as_secs_f64() / time.as_secs_f64().max(1e-9);
            let earned = PLANE * (2 + (self.next.records_before / RECORDS_FOR_A_PLANE).min(64) as usize);
            let size = (fitting as usize).clamp(1, self.largest_block.min(8 * self.block_size).min(earned));
            self.block_size = if size < PLANE { size } else { size - size % PLANE };
        }
        if self.reader.read_block(block, self.block_size) {
            self.check_columns(block);
            if let Some(answers) = &mut self.answers {
                self.next.claims = answers.pair(block);
            }
        } else {
            self.answers.take()?.finish(block);
        }
        let after = BlockInfo {
            sequence: self.next.sequence + 1,
            records_before: self.next.records_before + block.len() as u64,
            claims: Vec::new(),
        };
        Some(std::mem::replace(&mut self.next, after))
    }

    /// Gives up on an input whose columns do not match those of the output.
    fn check_columns(&mut self, block: &mut Block) {
        if block.records_before == 0
            && block.len() > 0
            && let Err(error) = self.header.admit(block.record(0))
        {
            self.reader.abandon_input();
            block.clear();
            block.report(ProblemKind::Input, error);
        }
    }
}
