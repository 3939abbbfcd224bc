//! One thread's means of searching, whichever the engine.

use super::textbook::{self, Move, Trace};
use super::{Clock, Engine, Failure, Outcome, Question, Solver, ThreadPool, TimedOut, product, rescue};
use crate::general::{self, Hardware, Mask, Start};
use crate::grid::{Classic, PuzzleRef, Rules};
use ninefold_kernel::{Backend, Found, Goal, Masks, Puzzles, Search, Tree};
use std::cell::RefCell;
use std::ops::ControlFlow;
use std::sync::Arc;
use std::time::Duration;
use web_time::Instant;

const ROUNDS_BETWEEN_DELIVERIES: usize = 16;
const EMPTY_DELIVERIES_BEFORE_A_RESCUE: u64 = 32;

/// Room for results that is used again and again.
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
    /// When work on the puzzle in hand began, if all its searches are to share one time limit.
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

    /// A worker whose searches share the time limit of one puzzle.
    /// Reading the time costs too much for every puzzle of a batch.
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

    /// Lends `read` what the search finds.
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

    /// On pencilmarks that outlast a lane, the general search is several times the faster, as it learns where to
    /// guess. But of several solutions the first must be the kernel's, however soon a back end hands over.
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
        let mut slow = |tree| self.pool.finish(tree, self.backend(), &self.start_clock()).unwrap_or(TimedOut::FOUND);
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

    /// The count, and the first solution.
    fn count_one_by_one(&self, puzzle: PuzzleRef<'_>, goal: Goal) -> (u64, Vec<u8>) {
        let (mut count, mut first) = (0, Vec::new());
        let search = self.each_solution(puzzle, |solution| {
            first.extend_from_slice(if count == 0 { solution } else { &[] });
            count += 1;
            if count == goal.limit() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        });
        (search.map_or(TimedOut::FOUND.count, |()| count), first)
    }

    pub(super) fn hardware(&self) -> Hardware<'a> {
        Hardware { backend: self.backend(), helpers: self.pool }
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

    /// Shows `note` a solution, unless there is none, and those that follow within half as long again: most of the time
    /// goes into finding the first. So which it shows depends on the machine.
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

    /// Refuses what the engine that was asked for cannot do.
    pub(crate) fn admit(&self, puzzle: PuzzleRef<'_>) -> Result<(), Failure> {
        if self.solver.is_slow() { textbook::admit(puzzle) } else { Ok(()) }
    }

    /// Shows `visit` the solutions in the engine's order, until it says to stop.
    pub(crate) fn each_solution(
        &self,
        puzzle: PuzzleRef<'_>,
        mut visit: impl FnMut(&[u8]) -> ControlFlow<()>,
    ) -> Result<(), TimedOut> {
        if self.solver.is_slow() {
            // Once a puzzle is admitted, only its givens can be against it.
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
            if empty > 0 && empty.is_multiple_of(EMPTY_DELIVERIES_BEFORE_A_RESCUE) {
                rescue::prune(&mut tree, self.backend(), 1);
            }
            if clock.paused(|| solutions.drain(..).try_for_each(|solution| visit(&solution))).is_break() {
                break;
            }
        }
        Ok(())
    }
}
