//! Runs searches on one thread, and picks the engine for each.
//!
//! Classic 9x9 puzzles go to the kernel, and all others to the general engine, unless a textbook engine was asked for.
//! A kernel search that takes long is passed on: to `slow_tree`, to `product` for a large count, or to the general
//! engine for pencilmarks.

use super::textbook::{self, Move, Trace};
use super::{Clock, Engine, Failure, Outcome, Question, Solver, ThreadPool, TimedOut, product, slow_tree};
use crate::general::{self, Hardware, Mask, Start};
use crate::grid::{Classic, PuzzleRef, Rules};
use ninefold_kernel::{Backend, Found, Goal, Masks, Puzzles, Search, Tree};
use std::cell::RefCell;
use std::ops::ControlFlow;
use std::sync::Arc;
use std::time::Duration;
use web_time::Instant;

/// While listing solutions, the kernel pauses after this many rounds to hand over those that it has found.
const ROUNDS_BETWEEN_DELIVERIES: usize = 16;
const EMPTY_DELIVERIES_BEFORE_PRUNING: u64 = 32;

/// A buffer for the results of a batch, which can be reused from one batch to the next.
#[derive(Default)]
pub(crate) struct Results(Vec<Found>);

thread_local! {
    /// Setting up the lanes for every call would double the time of an easy puzzle.
    static SEARCH: RefCell<Option<Search>> = const { RefCell::new(None) };
}

#[derive(Clone, Copy)]
pub(crate) struct Worker<'a> {
    pub(super) solver: &'a Solver,
    pub(crate) pool: &'a ThreadPool,
    /// When work on the current puzzle began, if all its searches are to share one time limit.
    began: Option<Instant>,
}

impl<'a> Worker<'a> {
    pub(crate) fn new(solver: &'a Solver, pool: &'a ThreadPool) -> Self {
        Self { solver, pool, began: None }
    }

    pub(crate) fn engine(&self) -> Engine {
        self.solver.engine
    }

    pub(crate) fn backend(&self) -> Backend {
        self.solver.backend()
    }

    /// A worker whose searches share one time limit, which starts now. This is not the default, since reading the time
    /// for every puzzle of a batch would cost too much.
    pub(crate) fn for_one_puzzle(&self) -> Self {
        Self { began: self.began.or_else(|| Some(Instant::now())), ..*self }
    }

    pub(crate) fn start_clock(&self) -> Clock {
        let spent = self.began.map_or(Duration::ZERO, |began| began.elapsed());
        Clock::start(self.solver.timeout.map(|limit| limit.saturating_sub(spent)), self.solver.interrupt.clone())
    }

    fn with_search<T>(&self, work: impl FnOnce(&mut Search) -> T) -> T {
        let backend = self.backend();
        let kept = SEARCH.try_with(RefCell::take).ok().flatten();
        let fitting = kept.filter(|search| search.backend().name() == backend.name());
        let mut search = fitting.unwrap_or_else(|| Search::new(backend));
        let result = work(&mut search);
        // This fails only while the thread is ending, when there is no use in keeping it.
        let _ = SEARCH.try_with(|kept| kept.replace(Some(search)));
        result
    }

    /// Answers a question about one puzzle, and passes the outcome to `read`.
    #[inline]
    pub(crate) fn ask<T>(&self, puzzle: PuzzleRef<'_>, question: Question, read: impl FnOnce(Outcome<'_>) -> T) -> T {
        let marks = puzzle.classic_candidates();
        let Some(classic) = puzzle.classic().or(marks.as_deref().map(Classic::Pencilmarks)) else {
            let (count, solution) = self.count_one_by_one(puzzle, question.0);
            return read(Outcome { count, solution: &solution });
        };
        let mut found = [Found::NONE];
        self.search(classic.for_kernel(), question, &mut found);
        read((&found[0]).into())
    }

    /// The solution of a puzzle that must have exactly one.
    pub(crate) fn only_solution(&self, puzzle: PuzzleRef<'_>) -> Result<Vec<u8>, Failure> {
        self.ask(puzzle, Question::UNIQUE, |outcome| Question::solution(puzzle, outcome).map(<[u8]>::to_vec))
    }

    /// Answers a question about a batch of classic puzzles. Each result is at its puzzle's index.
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
        let puzzle_at = |index: usize| match puzzles {
            Puzzles::Givens(givens) => PuzzleRef::Givens(&givens[index]),
            Puzzles::Candidates(masks) => PuzzleRef::Pencilmarks(&masks[index]),
        };
        if self.solver.is_slow() {
            for (index, found) in results.iter_mut().enumerate() {
                let (count, solution) = self.count_one_by_one(puzzle_at(index), goal);
                *found = Found { count, solution: solution.try_into().unwrap_or(Found::NONE.solution) };
            }
        } else if let (Puzzles::Candidates(all), ..=2) = (puzzles, goal.limit()) {
            self.with_search(|search| search.run(puzzles, goal, results, &mut |_| TimedOut::FOUND));
            for (masks, found) in all.iter().zip(results).filter(|it| it.1.count == TimedOut::FOUND.count) {
                *found = self.for_one_puzzle().finish_pencilmarks(masks, goal);
            }
        } else if goal.limit() < product::LEAST_LIMIT {
            self.run_kernel(puzzles, goal, results);
        } else {
            self.run_kernel(puzzles, Goal::Count(product::SAMPLE), results);
            for (index, found) in results.iter_mut().enumerate().filter(|(_, found)| found.count == product::SAMPLE) {
                let count = self.for_one_puzzle().count_by_products(&puzzle_at(index).masks(), goal.limit());
                found.count = count.unwrap_or(TimedOut::FOUND.count);
            }
        }
    }

    /// Solves pencilmarks that took too long in the kernel. The general engine is several times faster on those, since
    /// it learns where to guess. If there are several solutions, the kernel must still pick the first, or the answer
    /// would depend on how soon the back end gave up.
    fn finish_pencilmarks(&self, masks: &Masks, goal: Goal) -> Found {
        let (puzzle, mut found) = (PuzzleRef::Pencilmarks(masks), Found::NONE);
        let (model, clock) = (general::model_of(puzzle.rules()), &mut self.start_clock());
        let search =
            general::each_solution(&model, Start::at(&puzzle.masks()), self.hardware(), clock, &mut |solution, _| {
                found.solution.copy_from_slice(solution);
                found.count += 1;
                if found.count < 2 { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
            });
        if found.count == 2 && goal == Goal::First {
            self.run_kernel(Puzzles::Candidates(&[*masks]), goal, std::slice::from_mut(&mut found));
            return found;
        }
        search.map_or(TimedOut::FOUND, |()| Found { count: found.count.min(goal.limit()), ..found })
    }

    pub(super) fn run_kernel(&self, puzzles: Puzzles<'_>, goal: Goal, results: &mut [Found]) {
        let mut slow =
            |tree| slow_tree::finish(self.pool, tree, self.backend(), &self.start_clock()).unwrap_or(TimedOut::FOUND);
        self.with_search(|search| search.run(puzzles, goal, results, &mut slow));
    }

    fn count_by_products(&self, masks: &[Mask], limit: u64) -> Result<u64, TimedOut> {
        let masks = std::array::from_fn(|cell| masks[cell] as u16);
        product::count_solutions(masks, limit, self.hardware(), &self.start_clock(), &|part, limit| {
            let mut found = [Found::NONE];
            self.run_kernel(Puzzles::Candidates(&[*part]), Goal::Count(limit), &mut found);
            Ok(TimedOut::check((&found[0]).into())?.count)
        })
    }

    /// Counts solutions by visiting each. Returns the count and the first solution.
    fn count_one_by_one(&self, puzzle: PuzzleRef<'_>, goal: Goal) -> (u64, Vec<u8>) {
        let (mut count, mut first) = (0, Vec::new());
        let search = self.each_solution(puzzle, |solution| {
            if count == 0 {
                first.extend_from_slice(solution);
            }
            count += 1;
            if count == goal.limit() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        });
        (search.map_or(TimedOut::FOUND.count, |()| count), first)
    }

    pub(super) fn hardware(&self) -> Hardware<'a> {
        Hardware { backend: self.backend(), executor: self.pool }
    }

    /// Any solution of the rules among these candidates.
    pub(crate) fn solve_masks(
        &self,
        rules: &Arc<Rules>,
        masks: &[Mask],
        clock: &mut Clock,
    ) -> Result<Option<Vec<u8>>, TimedOut> {
        clock.check()?;
        if let Some(marks) = rules.classic_candidates(masks) {
            let read =
                |outcome: Outcome<'_>| Ok((TimedOut::check(outcome)?.count > 0).then(|| outcome.solution.to_vec()));
            return self.ask(PuzzleRef::Pencilmarks(&marks), Question::ANY, read);
        }
        let mut found = None;
        general::each_solution(
            &general::model_of(rules),
            Start::at(masks),
            self.hardware(),
            clock,
            &mut |solution, _| {
                found = Some(solution.to_vec());
                ControlFlow::Break(())
            },
        )?;
        Ok(found)
    }

    /// Calls `note` with some solutions, and returns whether there was any. Most of the time goes into finding the
    /// first, so the search continues for half as long again to collect more. Which ones it finds depends on the
    /// machine.
    pub(crate) fn some_solutions(
        &self,
        rules: &Arc<Rules>,
        start: Start<'_>,
        clock: &Clock,
        mut note: impl FnMut(&[u8]),
    ) -> Result<bool, TimedOut> {
        clock.check()?;
        let clock = &mut clock.clone();
        if rules.classic_candidates(start.masks).is_some() {
            return Ok(self.solve_masks(rules, start.masks, clock)?.inspect(|found| note(found)).is_some());
        }
        let (began, mut has_found) = (Instant::now(), false);
        let search =
            general::each_solution(&general::model_of(rules), start, self.hardware(), clock, &mut |solution, clock| {
                if !std::mem::replace(&mut has_found, true) {
                    clock.end_within(began.elapsed() / 2);
                }
                note(solution);
                if clock.check().is_ok() { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
            });
        if has_found { Ok(true) } else { search.map(|()| false) }
    }

    /// Fails if a textbook engine was asked for and cannot handle this puzzle.
    pub(crate) fn admit(&self, puzzle: PuzzleRef<'_>) -> Result<(), Failure> {
        if self.solver.is_slow() { textbook::admit(puzzle) } else { Ok(()) }
    }

    /// Calls `visit` with each solution in the engine's order, until it breaks.
    pub(crate) fn each_solution(
        &self,
        puzzle: PuzzleRef<'_>,
        mut visit: impl FnMut(&[u8]) -> ControlFlow<()>,
    ) -> Result<(), TimedOut> {
        if self.solver.is_slow() {
            // The puzzle was admitted, so this fails only if its givens leave no solution.
            let Ok(mut trace) = Trace::of(puzzle, self.solver.engine) else { return Ok(()) };
            return trace.run(self.start_clock(), |made, trace, clock| match made {
                Move::Solution => clock.paused(|| visit(trace.digits())),
                Move::Place { .. } | Move::Undo { .. } => ControlFlow::Continue(()),
            });
        }
        let marks = puzzle.classic_candidates();
        let Some(puzzle) = puzzle.classic().or(marks.as_deref().map(Classic::Pencilmarks)) else {
            let (model, clock) = (general::model_of(puzzle.rules()), &mut self.start_clock());
            let visit = &mut |found: &[u8], clock: &mut Clock| clock.paused(|| visit(found));
            return general::each_solution(&model, Start::at(&puzzle.masks()), self.hardware(), clock, visit);
        };
        let mut clock = self.start_clock();
        let mut tree = Tree::new(puzzle.for_kernel(), 0, Goal::First);
        let (mut solutions, mut empty) = (Vec::new(), 0_u64);
        while !tree.is_finished() {
            clock.check()?;
            self.with_search(|search| search.enumerate(&mut tree, ROUNDS_BETWEEN_DELIVERIES, &mut solutions));
            empty = if solutions.is_empty() { empty + 1 } else { 0 };
            if empty > 0 && empty.is_multiple_of(EMPTY_DELIVERIES_BEFORE_PRUNING) {
                slow_tree::prune(&mut tree, self.backend(), 1);
            }
            if clock.paused(|| solutions.drain(..).try_for_each(|solution| visit(&solution))).is_break() {
                break;
            }
        }
        Ok(())
    }
}
