//! The part of a stream that one thread at a time must do: reading, and numbering the blocks.

use super::answers::Answers;
use crate::read::{Block, Claim, ProblemKind, Reader};
use crate::solve::lock;
use crate::write::Header;
use std::sync::{Mutex, MutexGuard};
use std::time::Duration;

/// Short enough that threads finish together and output flows; long enough that lanes are rarely idle.
const BLOCK_TIME: Duration = Duration::from_millis(10);
/// A first block may hold slow puzzles, and is done before any other thread starts.
const FIRST_BLOCK: usize = 8;
/// Blocks are whole multiples of this where they can be, since that is how many puzzles fill the widest plane.
const PLANE: usize = 512;
/// The kernel is quicker with larger blocks, but touching their memory costs more than a short input would gain. So
/// they grow by a plane for each so many records.
const RECORDS_FOR_A_PLANE: u64 = 4096;
const LARGEST_BLOCK: usize = 4096;
/// Where one record may take a thousand times as long as the last, a large block would keep one thread late.
const LARGEST_SLOW_BLOCK: usize = 8;
/// Many threads get smaller blocks, which keeps the memory of all together level.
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

/// A block's place in the stream.
#[derive(Default)]
pub(super) struct Ticket {
    pub(super) sequence: u64,
    pub(super) records_before: u64,
    /// Empty unless the answers come from an input of their own.
    pub(super) claims: Vec<Claim>,
}

pub(super) struct Feed<'a> {
    reader: Reader,
    answers: Option<Answers>,
    header: &'a Header,
    next: Ticket,
    block_size: usize,
    largest_block: usize,
}

impl<'a> Feed<'a> {
    pub(super) fn new(
        reader: Reader,
        answers: Option<Answers>,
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
            next: Ticket::default(),
            block_size: if is_slow { 1 } else { FIRST_BLOCK },
            largest_block,
        }
    }

    pub(super) fn has_more(&self) -> bool {
        self.reader.has_more() || self.answers.is_some()
    }

    /// `pace` is the size of the caller's last block, and the time that it took.
    pub(super) fn next_block(&mut self, block: &mut Block, pace: Option<(usize, Duration)>) -> Option<Ticket> {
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
        let after = Ticket {
            sequence: self.next.sequence + 1,
            records_before: self.next.records_before + block.len() as u64,
            claims: Vec::new(),
        };
        Some(std::mem::replace(&mut self.next, after))
    }

    fn check_columns(&mut self, block: &mut Block) {
        if block.records_before == 0
            && block.len() > 0
            && let Err(flaw) = self.header.admit(block.record(0))
        {
            self.reader.abandon_input();
            block.clear();
            block.report(ProblemKind::Input, flaw);
        }
    }
}
