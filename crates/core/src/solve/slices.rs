//! The methods of [`Solver`] for many puzzles at once, which share them out among the threads.

use super::single::{ask_alone, to_solution};
use super::{Count, Failure, Outcome, Question, Results, Solver, ThreadPool, Worker, lock};
use crate::grid::{Grid, Puzzle, PuzzleRef, Solution};
use ninefold_kernel::Puzzles;
use std::ops::RangeInclusive;
use std::sync::Mutex;

/// How many puzzles a thread takes at a time. Fewer would not repay the cost of starting the thread.
const SHARES: RangeInclusive<usize> = 64..=4096;

const ABOVE_NINE: Failure = Failure::Unsupported("a cell holds a number above 9");
/// Takes the place of a puzzle with a number above 9 in a batch. Its givens clash, so its search ends at once.
const CLASHING: Grid = Grid([1; 81]);

impl Solver {
    /// [`Solver::solve`] for each puzzle, several times faster than one by one.
    pub fn solve_many(&self, puzzles: &[Puzzle]) -> Vec<Result<Solution, Failure>> {
        self.ask_many(puzzles, SHARES, Question::ANY, to_solution)
    }

    /// [`Solver::check`] for each puzzle.
    pub fn check_many(&self, puzzles: &[Puzzle]) -> Vec<Result<Solution, Failure>> {
        self.ask_many(puzzles, SHARES, Question::UNIQUE, to_solution)
    }

    /// [`Solver::count`] for each puzzle.
    pub fn count_many(&self, puzzles: &[Puzzle], limit: u64) -> Vec<Result<Count, Failure>> {
        let question = Question::how_many(limit);
        self.ask_many(puzzles, SHARES, question, |_, _, found| question.count(found))
    }

    /// [`Solver::solve_many`] for classic puzzles kept as plain digits, with 0 for a blank. It allocates no answers:
    /// `store` puts each into the slot at its puzzle's index, on any of the threads.
    ///
    /// A puzzle with a number above 9 gets [`Failure::Unsupported`]. A puzzle without a slot is skipped, and so are
    /// those that have not been started when the solver is interrupted.
    ///
    /// ```
    /// # use ninefold_core::Solver;
    /// let (puzzles, mut solutions) = ([[0; 81], [10; 81]], [[0; 81]; 2]);
    /// Solver::new().solve_into(&puzzles, &mut solutions, |slot, answer| {
    ///     *slot = answer.map_or([0; 81], |solution| *solution.digits());
    /// });
    /// assert_eq!(solutions.map(|digits| digits[..9].iter().sum::<u8>()), [45, 0]);
    /// ```
    pub fn solve_into<T: Send>(
        &self,
        puzzles: &[[u8; 81]],
        slots: &mut [T],
        store: impl Fn(&mut T, Result<Grid, Failure>) + Sync,
    ) {
        self.ask_into(puzzles, slots, Question::ANY, store);
    }

    /// As [`Solver::solve_into`], with the answers of [`Solver::check`].
    pub fn check_into<T: Send>(
        &self,
        puzzles: &[[u8; 81]],
        slots: &mut [T],
        store: impl Fn(&mut T, Result<Grid, Failure>) + Sync,
    ) {
        self.ask_into(puzzles, slots, Question::UNIQUE, store);
    }

    pub(crate) fn ask_many<T: Clone + Send>(
        &self,
        puzzles: &[Puzzle],
        shares: RangeInclusive<usize>,
        question: Question,
        read: impl Fn(&Worker<'_>, PuzzleRef<'_>, Outcome<'_>) -> Result<T, Failure> + Sync,
    ) -> Vec<Result<T, Failure>> {
        // A puzzle that is not classic takes as long as a whole share of classic ones.
        let is_slow = puzzles.first().is_some_and(|first| first.as_ref().classic().is_none());
        let read = &read;
        self.share_out(puzzles, if is_slow { 1..=16 } else { shares }, || {
            let (mut givens, mut masks) = (Vec::new(), Vec::new());
            let (mut of_givens, mut of_masks) = (Results::default(), Results::default());
            move |worker: &Worker<'_>, puzzles: &[Puzzle], answers: &mut [Result<T, Failure>]| {
                givens.clear();
                masks.clear();
                for puzzle in puzzles {
                    match puzzle.as_ref() {
                        PuzzleRef::Givens(digits) => givens.push(*digits),
                        PuzzleRef::Pencilmarks(candidates) => masks.push(*candidates),
                        PuzzleRef::General(_) => {}
                    }
                }
                // The batch has one question, so use the one that most of its puzzles need. The others are asked
                // singly.
                let shared =
                    question.for_record(2 * puzzles.iter().filter(|it| it.has_unread_text).count() > puzzles.len());
                let mut of_givens = worker.ask_all(Puzzles::Givens(&givens), shared, &mut of_givens).iter();
                let mut of_masks = worker.ask_all(Puzzles::Candidates(&masks), shared, &mut of_masks).iter();
                for (puzzle, answer) in puzzles.iter().zip(answers) {
                    let found = match puzzle.as_ref() {
                        PuzzleRef::Givens(_) => of_givens.next(),
                        PuzzleRef::Pencilmarks(_) => of_masks.next(),
                        PuzzleRef::General(_) => None,
                    };
                    *answer = match found {
                        Some(found) if question.for_record(puzzle.has_unread_text) == shared => {
                            read(worker, puzzle.as_ref(), found.into())
                        }
                        _ => ask_alone(worker, puzzle, question, read),
                    };
                }
            }
        })
    }

    fn ask_into<T: Send>(
        &self,
        puzzles: &[[u8; 81]],
        slots: &mut [T],
        question: Question,
        store: impl Fn(&mut T, Result<Grid, Failure>) + Sync,
    ) {
        let store = &store;
        self.fill(puzzles, slots, SHARES, || {
            let (mut givens, mut results) = (Vec::new(), Results::default());
            move |worker: &Worker<'_>, puzzles: &[[u8; 81]], slots: &mut [T]| {
                givens.clear();
                givens.extend(puzzles.iter().map(|&digits| Grid::from_digits(digits).unwrap_or(CLASHING).0));
                let found = worker.ask_all(Puzzles::Givens(&givens), question, &mut results);
                for (((puzzle, givens), found), slot) in puzzles.iter().zip(&givens).zip(found).zip(slots) {
                    let answer = if found.count == 0 && puzzle != givens {
                        Err(ABOVE_NINE)
                    } else {
                        Question::solution(PuzzleRef::Givens(givens), found.into()).map(|_| Grid(found.solution))
                    };
                    store(slot, answer);
                }
            }
        });
    }

    /// Like [`Solver::fill`], but returns the answers in a new vector.
    pub(crate) fn share_out<I: Sync, T: Clone + Send, F: FnMut(&Worker<'_>, &[I], &mut [Result<T, Failure>])>(
        &self,
        items: &[I],
        shares: RangeInclusive<usize>,
        start: impl Fn() -> F + Sync,
    ) -> Vec<Result<T, Failure>> {
        let mut answers = vec![Err(Failure::Unknown); items.len()];
        self.fill(items, &mut answers, shares, start);
        answers
    }

    /// Shares the items among the threads. Each thread calls `start` once, to get the function that answers its shares.
    fn fill<I: Sync, T: Send, F: FnMut(&Worker<'_>, &[I], &mut [T])>(
        &self,
        items: &[I],
        answers: &mut [T],
        shares: RangeInclusive<usize>,
        start: impl Fn() -> F + Sync,
    ) {
        let pool = self.pool();
        // Several shares for each thread let them finish together, but the kernel is quicker with large ones.
        let share = items.len().div_ceil(pool.threads() * pool.threads().min(4)).clamp(*shares.start(), *shares.end());
        let shares = Mutex::new(items.chunks(share).zip(answers.chunks_mut(share)));
        let next_share = || if self.is_interrupted() { None } else { lock(&shares).next() };
        ThreadPool::run_on_threads(pool.threads().min(items.len().div_ceil(share)).saturating_sub(1), || {
            let (worker, _busy, mut answer) = (Worker::new(self, &pool), pool.mark_busy(), start());
            while let Some((items, answers)) = next_share() {
                answer(&worker, items, answers);
            }
        });
    }
}
