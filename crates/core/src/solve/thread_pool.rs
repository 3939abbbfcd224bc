//! Keeps count of the busy cores, so that a slow puzzle can borrow the idle ones.
//!
//! No threads are kept waiting. They are started for each piece of work, and end with it.

use crate::general::Executor;
use std::num::NonZeroUsize;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::{Mutex, MutexGuard, OnceLock, PoisonError};

/// More threads than this would only cost memory.
const MAX_THREADS: usize = 256;

/// Locks a mutex, and ignores poisoning: a panic in another thread reaches the caller anyway when that is joined.
pub(crate) fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

/// The cores that a job may use, and how many of them are at work.
pub(crate) struct ThreadPool {
    wanted: usize,
    busy: AtomicUsize,
}

/// Cores that count as busy until this is dropped.
pub(crate) struct Cores<'a> {
    pool: &'a ThreadPool,
    pub(super) count: usize,
}

impl Drop for Cores<'_> {
    fn drop(&mut self) {
        self.pool.busy.fetch_sub(self.count, Relaxed);
    }
}

impl ThreadPool {
    /// A pool of at most this many threads, where 0 means all cores.
    pub(crate) fn new(threads: usize) -> Self {
        Self { wanted: threads, busy: AtomicUsize::new(0) }
    }

    /// A pool in which the caller already counts as busy. That saves a single easy puzzle two atomic operations.
    pub(crate) fn with_caller_busy(threads: usize) -> Self {
        Self { wanted: threads, busy: AtomicUsize::new(1) }
    }

    pub(crate) fn threads(&self) -> usize {
        // Asking the system reads several files, which takes as long as a hundred puzzles.
        static ALL_CORES: OnceLock<usize> = OnceLock::new();
        let all_cores = || std::thread::available_parallelism().map_or(1, NonZeroUsize::get);
        match self.wanted {
            _ if cfg!(not(feature = "threads")) => 1,
            0 => *ALL_CORES.get_or_init(all_cores),
            wanted => wanted,
        }
        .min(MAX_THREADS)
    }

    /// Counts the calling thread as busy.
    pub(crate) fn mark_busy(&self) -> Cores<'_> {
        self.busy.fetch_add(1, Relaxed);
        Cores { pool: self, count: 1 }
    }

    pub(crate) fn has_idle_cores(&self) -> bool {
        self.busy.load(Relaxed) < self.threads()
    }

    /// Counts all idle cores as busy, for the caller to use.
    pub(super) fn borrow_idle(&self) -> Cores<'_> {
        let threads = self.threads();
        let busy = self.busy.fetch_max(threads, Relaxed);
        Cores { pool: self, count: threads.saturating_sub(busy) }
    }

    /// Runs `work` on this thread and on `helpers` more, or on as many as the system grants.
    pub(crate) fn run_on_threads(helpers: usize, work: impl Fn() + Sync) {
        if helpers == 0 {
            return work();
        }
        std::thread::scope(|scope| {
            for _ in 0..helpers {
                if std::thread::Builder::new().spawn_scoped(scope, &work).is_err() {
                    break;
                }
            }
            work();
        });
    }
}

impl Executor for ThreadPool {
    fn share(&self, most: usize, work: &(dyn Fn() + Sync)) {
        let idle = self.borrow_idle();
        Self::run_on_threads(idle.count.min(most), work);
    }
}
