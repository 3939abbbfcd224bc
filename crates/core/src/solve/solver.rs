use super::{Count, Crew, Failure, Question, Results, Simd, Worker, lock};
use crate::grid::{Grid, Puzzle, PuzzleRef, Solution};
use ninefold_kernel::{Backend, Found, Puzzles};
use std::ops::ControlFlow;
use std::sync::Mutex;
use std::time::Duration;

/// The most puzzles of a slice that a thread takes at a time.
const LARGEST_SHARE: usize = 1024;
/// Fewer than this many do not repay the start of a thread.
const SMALLEST_SHARE: usize = 64;

/// The algorithm that searches.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Engine {
    /// The fastest for the puzzle.
    #[default]
    Auto,
    /// Textbook backtracking, cell by cell. It is slow, and finds solutions smallest first.
    Backtrack,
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
    pub(super) timeout: Option<Duration>,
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
        Self { simd: Simd(Backend::best()), engine: Engine::Auto, timeout: Some(Duration::from_secs(60)), threads: 0 }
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

    /// The first solution, whether or not there are others.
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
        self.ask(puzzle, question, |_, found| question.count(found))
    }

    /// Shows `visit` each solution until it breaks, starting with that of [`Solver::solve`].
    /// The only failure is [`Failure::Unknown`].
    pub fn for_each_solution(
        &self,
        puzzle: &Puzzle,
        mut visit: impl FnMut(Solution) -> ControlFlow<()>,
    ) -> Result<(), Failure> {
        let crew = self.crew();
        Ok(Worker::new(self, &crew).each_solution(puzzle.as_ref(), |digits| visit(Solution(Grid(*digits))))?)
    }

    /// [`Solver::solve`] for each puzzle, several times faster than one by one.
    pub fn solve_many(&self, puzzles: &[Puzzle]) -> Vec<Result<Solution, Failure>> {
        self.ask_many(puzzles, Question::ANY, to_solution)
    }

    /// [`Solver::check`] for each puzzle.
    pub fn check_many(&self, puzzles: &[Puzzle]) -> Vec<Result<Solution, Failure>> {
        self.ask_many(puzzles, Question::UNIQUE, to_solution)
    }

    /// [`Solver::count`] for each puzzle.
    pub fn count_many(&self, puzzles: &[Puzzle], limit: u64) -> Vec<Result<Count, Failure>> {
        let question = Question::how_many(limit);
        self.ask_many(puzzles, question, |_, found| question.count(found))
    }

    pub(crate) fn crew(&self) -> Crew {
        Crew::new(self.threads)
    }

    fn ask<T>(&self, puzzle: &Puzzle, question: Question, read: impl FnOnce(PuzzleRef<'_>, &Found) -> T) -> T {
        let crew = self.crew();
        let _busy = crew.clock_in();
        read(puzzle.as_ref(), &Worker::new(self, &crew).ask(puzzle.as_ref(), question))
    }

    fn ask_many<T: Clone + Send>(
        &self,
        puzzles: &[Puzzle],
        question: Question,
        read: impl Fn(PuzzleRef<'_>, &Found) -> Result<T, Failure> + Sync,
    ) -> Vec<Result<T, Failure>> {
        let crew = self.crew();
        let share = (puzzles.len() / (4 * crew.threads())).clamp(SMALLEST_SHARE, LARGEST_SHARE);
        let mut answers = vec![Err(Failure::Unknown); puzzles.len()];
        let shares = Mutex::new(puzzles.chunks(share).zip(answers.chunks_mut(share)));
        let next_share = || lock(&shares).next();
        Crew::together(crew.threads().min(puzzles.len().div_ceil(share)).saturating_sub(1), || {
            let (worker, _busy) = (Worker::new(self, &crew), crew.clock_in());
            let (mut givens, mut masks) = (Vec::new(), Vec::new());
            let (mut of_givens, mut of_masks) = (Results::default(), Results::default());
            while let Some((puzzles, answers)) = next_share() {
                givens.clear();
                masks.clear();
                for puzzle in puzzles {
                    match puzzle.as_ref() {
                        PuzzleRef::Givens(digits) => givens.push(*digits),
                        PuzzleRef::Pencilmarks(candidates) => masks.push(*candidates),
                    }
                }
                let mut of_givens = worker.ask_all(Puzzles::Givens(&givens), question, &mut of_givens).iter();
                let mut of_masks = worker.ask_all(Puzzles::Candidates(&masks), question, &mut of_masks).iter();
                for (puzzle, answer) in puzzles.iter().map(Puzzle::as_ref).zip(answers) {
                    let of_its_kind =
                        if matches!(puzzle, PuzzleRef::Givens(_)) { &mut of_givens } else { &mut of_masks };
                    if let Some(found) = of_its_kind.next() {
                        *answer = read(puzzle, found);
                    }
                }
            }
        });
        answers
    }
}

fn to_solution(puzzle: PuzzleRef<'_>, found: &Found) -> Result<Solution, Failure> {
    Question::solution(puzzle, found).map(|digits| Solution(Grid(*digits)))
}
