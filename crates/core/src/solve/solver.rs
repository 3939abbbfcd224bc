//! The settings of a [`Solver`]. Its methods for solving are in `single` and `slices`.

use super::{Engine, Simd, ThreadPool};
use ninefold_kernel::Backend;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::Duration;

/// Solves, checks and counts: one puzzle, a slice, or a [`Stream`](crate::Stream).
///
/// An answer depends only on the puzzle and the engine. The number of threads, the vector instructions and the other
/// puzzles in a batch do not affect it.
///
/// ```
/// use ninefold_core::{Failure, Grid, Puzzle, Solver};
///
/// let solver = Solver::new().threads(1);
/// let empty = Puzzle::from(Grid::EMPTY);
/// assert!(solver.solve(&empty).is_ok());
/// assert_eq!(solver.check(&empty), Err(Failure::Multiple));
/// assert_eq!(solver.count(&empty, 500)?.to_string(), "500+");
/// # Ok::<(), Failure>(())
/// ```
#[derive(Clone, Debug)]
pub struct Solver {
    pub(super) simd: Simd,
    pub(super) engine: Engine,
    pub(crate) timeout: Option<Duration>,
    pub(crate) interrupt: Option<Arc<AtomicBool>>,
    pub(super) threads: usize,
}

impl Default for Solver {
    fn default() -> Self {
        Self::new()
    }
}

impl Solver {
    /// A solver that uses all cores and the fastest instructions, and gives a puzzle at most a minute.
    pub fn new() -> Self {
        Self {
            simd: Simd(Backend::best()),
            engine: Engine::Auto,
            timeout: Some(Duration::from_secs(60)),
            interrupt: None,
            threads: 0,
        }
    }

    /// The most threads to use at once, including the caller's. 0 means all cores.
    #[must_use]
    pub fn threads(self, threads: usize) -> Self {
        Self { threads, ..self }
    }

    /// The vector instructions to use.
    #[must_use]
    pub fn simd(self, simd: Simd) -> Self {
        Self { simd, ..self }
    }

    /// The algorithm to use.
    #[must_use]
    pub fn engine(self, engine: Engine) -> Self {
        Self { engine, ..self }
    }

    /// The time after which a puzzle is given up as [`Failure::Unknown`](crate::Failure::Unknown).
    /// `None` lifts the limit.
    #[must_use]
    pub fn timeout(self, timeout: Option<Duration>) -> Self {
        Self { timeout, ..self }
    }

    /// Once `flag` is set, from any thread, work soon stops. An unfinished puzzle gets
    /// [`Failure::Unknown`](crate::Failure::Unknown).
    #[must_use]
    pub fn interrupt(self, flag: Arc<AtomicBool>) -> Self {
        Self { interrupt: Some(flag), ..self }
    }

    pub(crate) fn backend(&self) -> Backend {
        self.simd.0
    }

    pub(crate) fn pool(&self) -> ThreadPool {
        ThreadPool::new(self.threads)
    }

    /// Whether it uses one of the textbook engines.
    pub(crate) fn is_slow(&self) -> bool {
        self.engine != Engine::Auto
    }

    pub(crate) fn is_interrupted(&self) -> bool {
        self.interrupt.as_ref().is_some_and(|flag| flag.load(Relaxed))
    }
}
