use super::questions::true_candidates;
use super::{Count, Estimate, Failure, Outcome, Question, Simd, ThreadPool, Worker};
use crate::grid::{Puzzle, PuzzleRef, Solution, bits};
use ninefold_kernel::Backend;
use std::ops::ControlFlow;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::Duration;

named! {
    /// The algorithm that searches. All but the first are from the textbooks: slow, for any size with boxes and no
    /// further rule, and with moves that can be [traced](crate::Trace).
    #[derive(Default)]
    Engine {
        /// The fastest for the puzzle.
        #[default]
        Auto = "auto",
        /// Cell by cell in reading order. It finds solutions smallest first.
        Backtrack = "backtrack",
        /// The cell with the fewest candidates first.
        Mrv = "mrv",
        /// Knuth's Algorithm X, on dancing links.
        Dlx = "dlx",
    }
}

/// Solves, checks and counts: one puzzle, a slice, or a [`Stream`](crate::Stream).
///
/// An answer depends on the puzzle and the engine alone: not on threads, instructions or neighbours.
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
    threads: usize,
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

    /// The most threads to work at once, the caller's included. 0 stands for all cores.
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

    /// The time after which a puzzle is given up as [`Failure::Unknown`]. `None` lifts the limit.
    #[must_use]
    pub fn timeout(self, timeout: Option<Duration>) -> Self {
        Self { timeout, ..self }
    }

    /// Once `flag` is set, from any thread, work soon stops, and what is unfinished is [`Failure::Unknown`].
    #[must_use]
    pub fn interrupt(self, flag: Arc<AtomicBool>) -> Self {
        Self { interrupt: Some(flag), ..self }
    }

    /// The first solution, whether or not there are others. But a puzzle that was parsed from a record with a label or
    /// other fields must have only one, since those may state a rule.
    pub fn solve(&self, puzzle: &Puzzle) -> Result<Solution, Failure> {
        self.ask(puzzle, Question::ANY, to_solution)
    }

    /// The solution, if there is exactly one.
    pub fn check(&self, puzzle: &Puzzle) -> Result<Solution, Failure> {
        self.ask(puzzle, Question::UNIQUE, to_solution)
    }

    /// The number of solutions, up to `limit`; 0 is no limit. Givens that clash have none.
    pub fn count(&self, puzzle: &Puzzle, limit: u64) -> Result<Count, Failure> {
        let question = Question::how_many(limit);
        self.ask(puzzle, question, |_, _, found| question.count(found))
    }

    /// An estimate of a number of solutions that is too large to count. Fewer than 10,000 are counted.
    pub fn estimate(&self, puzzle: &Puzzle) -> Result<Estimate, Failure> {
        self.ask(puzzle, Estimate::question(), Estimate::new)
    }

    /// For each cell, the digits that it has in some solution.
    pub fn candidates(&self, puzzle: &Puzzle) -> Result<Vec<Vec<u8>>, Failure> {
        let masks = self.ask(puzzle, Question::UNIQUE, true_candidates)?;
        Ok(masks.into_iter().map(|mask| bits(mask).map(|at| at as u8 + 1).collect()).collect())
    }

    /// Shows `visit` each solution until it breaks, starting with that of [`Solver::solve`].
    /// To have none is no failure.
    pub fn for_each_solution(
        &self,
        puzzle: &Puzzle,
        mut visit: impl FnMut(Solution) -> ControlFlow<()>,
    ) -> Result<(), Failure> {
        self.with_worker(|worker| {
            let puzzle = worker.confirmed(puzzle.as_ref())?;
            worker.admit(puzzle.as_ref())?;
            Ok(worker.each_solution(puzzle.as_ref(), |digits| visit(Solution::of(puzzle.as_ref(), digits)))?)
        })
    }

    pub(crate) fn backend(&self) -> Backend {
        self.simd.0
    }

    pub(crate) fn pool(&self) -> ThreadPool {
        ThreadPool::new(self.threads)
    }

    pub(crate) fn with_worker<T>(&self, work: impl FnOnce(&Worker<'_>) -> T) -> T {
        work(&Worker::new(self, &ThreadPool::with_caller_busy(self.threads)))
    }

    pub(crate) fn ask<T>(
        &self,
        puzzle: &Puzzle,
        question: Question,
        read: impl FnOnce(&Worker<'_>, PuzzleRef<'_>, Outcome<'_>) -> Result<T, Failure>,
    ) -> Result<T, Failure> {
        self.with_worker(|worker| ask_alone(worker, puzzle, question, read))
    }

    pub(crate) fn is_slow(&self) -> bool {
        self.engine != Engine::Auto
    }

    pub(crate) fn is_interrupted(&self) -> bool {
        self.interrupt.as_ref().is_some_and(|flag| flag.load(Relaxed))
    }
}

pub(super) fn ask_alone<T>(
    worker: &Worker<'_>,
    puzzle: &Puzzle,
    question: Question,
    read: impl FnOnce(&Worker<'_>, PuzzleRef<'_>, Outcome<'_>) -> Result<T, Failure>,
) -> Result<T, Failure> {
    let (puzzle, question) = (puzzle.as_ref(), question.for_record(puzzle.has_unread_text));
    let worker = &if puzzle.classic().is_some() { *worker } else { worker.for_one_puzzle() };
    let confirmed = worker.confirm(puzzle)?;
    let puzzle = confirmed.as_ref().map_or(puzzle, |confirmed| confirmed.puzzle.as_ref());
    if let Some(outcome) = confirmed.as_ref().and_then(|confirmed| confirmed.outcome()) {
        return read(worker, puzzle, outcome);
    }
    worker.admit(puzzle)?;
    worker.ask(puzzle, question, |outcome| read(worker, puzzle, outcome))
}

pub(super) fn to_solution(_: &Worker<'_>, puzzle: PuzzleRef<'_>, outcome: Outcome<'_>) -> Result<Solution, Failure> {
    Question::solution(puzzle, outcome).map(|digits| Solution::of(puzzle, digits))
}
