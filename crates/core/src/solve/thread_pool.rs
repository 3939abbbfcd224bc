//! Bringing idle cores to bear on one slow puzzle.

use super::{Clock, TimedOut, rescue};
use crate::general::Helpers;
use ninefold_kernel::{Backend, Found, Goal, Search, Tree};
use std::num::NonZeroUsize;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::{Mutex, MutexGuard, OnceLock, PoisonError};
use std::time::Duration;
use web_time::Instant;

/// More threads than this would only cost memory.
const MAX_THREADS: usize = 256;
/// Between shifts the results are gathered, and cores are borrowed afresh.
const FIRST_SHIFT: Duration = Duration::from_millis(1);
const LONGEST_SHIFT: Duration = Duration::from_millis(16);
const ROUNDS_BETWEEN_CLOCK_READINGS: usize = 128;
/// Subtrees vary wildly in size, so each thread needs several to choose from.
const TREES_PER_THREAD: usize = 8;
/// After a rescue, this many rounds show whether the search is lost again.
const ROUNDS_AFTER_A_RESCUE: usize = 24;
const MOST_RESCUES: usize = 32;

/// A panic in another thread reaches the caller when that thread is joined, so poison tells nothing new.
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
    count: usize,
}

impl Drop for Cores<'_> {
    fn drop(&mut self) {
        self.pool.busy.fetch_sub(self.count, Relaxed);
    }
}

impl ThreadPool {
    /// 0 stands for all cores.
    pub(crate) fn new(threads: usize) -> Self {
        Self { wanted: threads, busy: AtomicUsize::new(0) }
    }

    /// This spares a lone easy puzzle the two atomic operations of clocking in and out.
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

    fn borrow_idle(&self) -> Cores<'_> {
        let threads = self.threads();
        let busy = self.busy.fetch_max(threads, Relaxed);
        Cores { pool: self, count: threads.saturating_sub(busy) }
    }

    /// Runs `work` here and on `helpers` more threads, or as many as the system grants.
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

    /// Finishes a search, with the result that one thread alone would reach. The caller must be clocked in.
    pub(crate) fn finish(&self, tree: Tree, backend: Backend, clock: &Clock) -> Result<Found, TimedOut> {
        let goal = tree.goal();
        let mut trees = vec![tree];
        let mut total = Found::NONE;
        let mut shift = FIRST_SHIFT;
        loop {
            let before = total.count;
            gather(&mut trees, goal, &mut total);
            if total.count < before + 2 {
                rescue_earliest(&mut trees, backend, shift.as_millis() as u64);
                gather(&mut trees, goal, &mut total);
            }
            if trees.is_empty() {
                return Ok(total);
            }
            clock.check()?;
            let helpers = self.borrow_idle();
            if helpers.count > 0 {
                split(&mut trees, TREES_PER_THREAD * (helpers.count + 1));
            }
            let end = Instant::now() + shift;
            let helpers_needed = helpers.count.min(trees.len() - 1);
            let waiting = Mutex::new(trees.iter_mut());
            let next_tree = || lock(&waiting).next();
            Self::run_on_threads(helpers_needed, || {
                let mut search = Search::new(backend);
                while let Some(tree) = next_tree() {
                    while !tree.is_finished() {
                        search.advance(tree, ROUNDS_BETWEEN_CLOCK_READINGS);
                        if Instant::now() >= end {
                            return;
                        }
                    }
                }
            });
            shift = LONGEST_SHIFT.min(2 * shift);
        }
    }
}

impl Helpers for ThreadPool {
    fn share(&self, most: usize, work: &(dyn Fn() + Sync)) {
        let idle = self.borrow_idle();
        Self::run_on_threads(idle.count.min(most), work);
    }
}

/// Prunes the trees in order, for as long as that works.
fn rescue_earliest(trees: &mut [Tree], backend: Backend, milliseconds: u64) {
    let mut search = None;
    for _ in 0..MOST_RESCUES {
        let Some(tree) = trees.iter_mut().find(|tree| !tree.is_finished()) else { return };
        if !rescue::prune(tree, backend, milliseconds) {
            return;
        }
        if !tree.is_finished() {
            search.get_or_insert_with(|| Search::new(backend)).advance(tree, ROUNDS_AFTER_A_RESCUE);
        }
    }
}

/// Splits the trees, keeping them in order, until there are `wanted` or none will split.
fn split(trees: &mut Vec<Tree>, wanted: usize) {
    let mut at = 0;
    while at < trees.len() && trees.len() < wanted {
        match trees[at].split() {
            Some(later) => trees.insert(at + 1, later),
            None => at += 1,
        }
    }
}

/// Adds the trees' finds to `total`, and drops the trees that can no longer change it.
fn gather(trees: &mut Vec<Tree>, goal: Goal, total: &mut Found) {
    for at in 0..trees.len() {
        let found = trees[at].take_found();
        if found.count == 0 {
            continue;
        }
        let Goal::Count(limit) = goal else {
            *total = found;
            trees.truncate(at + 1);
            break;
        };
        *total = Found { count: limit.min(total.count.saturating_add(found.count)), ..found };
        if total.count == limit {
            trees.clear();
            break;
        }
    }
    trees.retain(|tree| !tree.is_finished());
}
