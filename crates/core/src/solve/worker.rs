//! One thread's means of searching, whichever the engine.

use super::textbook::{self, Move};
use super::{Crew, Engine, Question, Solver, TimedOut};
use crate::grid::{Digits, PuzzleRef};
use ninefold_kernel::{Found, Goal, Puzzles, Search, Tree};
use std::cell::RefCell;
use std::ops::ControlFlow;
use std::time::{Duration, Instant};

const TEXTBOOK_MOVES_BETWEEN_CLOCK_READINGS: u64 = 1 << 12;
const ROUNDS_BETWEEN_DELIVERIES: usize = 16;

/// The time limit of one puzzle.
pub(crate) struct Clock {
    deadline: Option<Instant>,
}

impl Clock {
    pub(crate) fn start(limit: Option<Duration>) -> Self {
        Self { deadline: limit.and_then(|limit| Instant::now().checked_add(limit)) }
    }

    pub(crate) fn check(&self) -> Result<(), TimedOut> {
        if self.deadline.is_some_and(|deadline| Instant::now() >= deadline) { Err(TimedOut) } else { Ok(()) }
    }

    /// Runs `deliver` off the clock: a slow reader of our output is not the puzzle's fault.
    pub(crate) fn paused<T>(&mut self, deliver: impl FnOnce() -> T) -> T {
        let Some(deadline) = self.deadline else { return deliver() };
        let start = Instant::now();
        let result = deliver();
        self.deadline = deadline.checked_add(start.elapsed());
        result
    }
}

/// Room for results that is used again and again.
#[derive(Default)]
pub(crate) struct Results(Vec<Found>);

thread_local! {
    /// Setting up the lanes for every call would double the time of an easy puzzle.
    static SEARCH: RefCell<Option<Search>> = const { RefCell::new(None) };
}

#[derive(Clone, Copy)]
pub(crate) struct Worker<'a> {
    solver: &'a Solver,
    crew: &'a Crew,
}

impl<'a> Worker<'a> {
    pub(crate) fn new(solver: &'a Solver, crew: &'a Crew) -> Self {
        Self { solver, crew }
    }

    pub(crate) fn engine(&self) -> Engine {
        self.solver.engine
    }

    pub(crate) fn start_clock(&self) -> Clock {
        Clock::start(self.solver.timeout)
    }

    fn with_search<T>(&self, work: impl FnOnce(&mut Search) -> T) -> T {
        let backend = self.solver.simd.0;
        let kept = SEARCH.try_with(RefCell::take).ok().flatten();
        let fitting = kept.filter(|search| search.backend().name() == backend.name());
        let mut search = fitting.unwrap_or_else(|| Search::new(backend));
        let result = work(&mut search);
        // This fails only while the thread is ending, when there is no use in keeping it.
        let _ = SEARCH.try_with(|kept| kept.replace(Some(search)));
        result
    }

    pub(crate) fn ask(&self, puzzle: PuzzleRef<'_>, question: Question) -> Found {
        let mut found = [Found::NONE];
        self.search(puzzle.for_kernel(), question, &mut found);
        found[0]
    }

    /// Each result is at its puzzle's index, in the slice that is returned.
    pub(crate) fn ask_all<'r>(
        &self,
        puzzles: Puzzles<'_>,
        question: Question,
        results: &'r mut Results,
    ) -> &'r [Found] {
        if results.0.len() < puzzles.len() {
            results.0.resize(puzzles.len(), Found::NONE);
        }
        let results = &mut results.0[..puzzles.len()];
        if !results.is_empty() {
            self.search(puzzles, question, results);
        }
        results
    }

    fn search(&self, puzzles: Puzzles<'_>, Question(goal): Question, results: &mut [Found]) {
        match self.solver.engine {
            Engine::Auto => self.with_search(|search| {
                let backend = search.backend();
                let mut slow = |tree| self.crew.finish(tree, backend, &self.start_clock()).unwrap_or(TimedOut::FOUND);
                search.run(puzzles, goal, results, &mut slow);
            }),
            Engine::Backtrack => {
                for (index, found) in results.iter_mut().enumerate() {
                    let puzzle = match puzzles {
                        Puzzles::Givens(givens) => PuzzleRef::Givens(&givens[index]),
                        Puzzles::Candidates(masks) => PuzzleRef::Pencilmarks(&masks[index]),
                    };
                    *found = self.count_by_textbook(puzzle, goal).unwrap_or(TimedOut::FOUND);
                }
            }
        }
    }

    fn count_by_textbook(&self, puzzle: PuzzleRef<'_>, goal: Goal) -> Result<Found, TimedOut> {
        let mut found = Found::NONE;
        self.each_solution(puzzle, |solution| {
            found = Found { count: found.count + 1, solution: *solution };
            if found.count == goal.limit() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        })?;
        Ok(found)
    }

    /// Shows `visit` the solutions in the engine's order, until it says to stop.
    pub(crate) fn each_solution(
        &self,
        puzzle: PuzzleRef<'_>,
        mut visit: impl FnMut(&Digits) -> ControlFlow<()>,
    ) -> Result<(), TimedOut> {
        if self.solver.engine == Engine::Backtrack {
            return self.each_move(puzzle, |made, clock| match made {
                Move::Solved { grid, .. } => clock.paused(|| visit(grid.digits())),
                Move::Place { .. } | Move::Undo { .. } => ControlFlow::Continue(()),
            });
        }
        let mut clock = self.start_clock();
        let mut tree = Tree::new(puzzle.for_kernel(), 0, Goal::First);
        let mut solutions = Vec::new();
        while !tree.is_finished() {
            clock.check()?;
            self.with_search(|search| search.enumerate(&mut tree, ROUNDS_BETWEEN_DELIVERIES, &mut solutions));
            if clock.paused(|| solutions.drain(..).try_for_each(|solution| visit(&solution))).is_break() {
                break;
            }
        }
        Ok(())
    }

    /// Runs the textbook search within the time limit.
    pub(crate) fn each_move(
        &self,
        puzzle: PuzzleRef<'_>,
        mut observe: impl FnMut(Move<'_>, &mut Clock) -> ControlFlow<()>,
    ) -> Result<(), TimedOut> {
        let mut clock = self.start_clock();
        let mut moves = 0u64;
        let ending = textbook::backtrack(puzzle, &mut |made| {
            moves += 1;
            if moves.is_multiple_of(TEXTBOOK_MOVES_BETWEEN_CLOCK_READINGS) && clock.check().is_err() {
                return ControlFlow::Break(Err(TimedOut));
            }
            observe(made, &mut clock).map_break(Ok)
        });
        ending.break_value().unwrap_or(Ok(()))
    }
}
