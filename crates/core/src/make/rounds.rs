//! Runs the generator on all threads.
//!
//! The puzzles of round `n` depend only on the request and on `n`. Each thread takes the next number, runs that round,
//! and waits for its turn to hand the puzzles to the caller. So the output is the same with any number of threads.

use super::{Classes, GenerateError, Generated, Generator, Random, classic, general_round, ramp};
use crate::grid::Rules;
use crate::logic::Resources;
use crate::solve::{Clock, ThreadPool, Worker, lock};
use std::ops::ControlFlow;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};
use std::sync::{Arc, Condvar, Mutex, PoisonError};
use std::time::Duration;
use web_time::Instant;

/// The number of puzzles to plan for if the caller does not say. It is few enough to make in a moment.
const USUAL_COUNT: u64 = 1024;

/// On a board of at most this many cells, rounds soon try all that there is.
const TINY_BOARD: usize = 25;
/// On such a board, a request is refused if its first so many rounds bring no puzzle.
const ROUNDS_ON_A_TINY_BOARD: u64 = 3000;
const ROUNDS_ON_A_TINY_BOARD_WITH_CLUES: u64 = 80;

type Visit<'a> = &'a mut (dyn FnMut(Generated) -> ControlFlow<()> + Send);

struct Shared<'a> {
    visit: Visit<'a>,
    /// How many more rounds may bring nothing. There is no limit once one has brought a puzzle.
    rounds_left: Option<u64>,
    /// The round whose puzzles are handed out next.
    turn: u64,
    /// The puzzles that have been handed out. They are kept only for a pattern, where equivalent ones are likely.
    classes: Classes,
    /// When the time allowed began: at the start or, without a time limit, at the last puzzle.
    since: Instant,
    ending: Option<Result<(), GenerateError>>,
}

/// Stops and wakes the other threads when one thread ends, even by a panic.
struct StopOnDrop<'a, T>(&'a AtomicBool, &'a Mutex<T>, &'a Condvar);

impl<T> Drop for StopOnDrop<'_, T> {
    fn drop(&mut self) {
        let _shared = lock(self.1);
        self.0.store(true, Relaxed);
        self.2.notify_all();
    }
}

impl Generator {
    /// Shows `visit` each puzzle as it is found, until it breaks. It may be called on any of the threads.
    pub fn for_each(&self, visit: impl FnMut(Generated) -> ControlFlow<()> + Send) -> Result<(), GenerateError> {
        self.for_each_expecting(USUAL_COUNT, visit)
    }

    /// [`Generator::for_each`] for a `visit` that will break after about `count`. That changes only the speed.
    pub(super) fn for_each_expecting(
        &self,
        count: u64,
        mut visit: impl FnMut(Generated) -> ControlFlow<()> + Send,
    ) -> Result<(), GenerateError> {
        match self.ramp {
            Some(levels) => self.check().and_then(|_| ramp::run(self, levels, count, &mut visit)),
            None => self.in_rounds(count, &mut visit),
        }
    }

    pub(super) fn in_rounds(&self, count: u64, visit: Visit<'_>) -> Result<(), GenerateError> {
        let (request, rules) = self.resolved()?;
        request.run(&rules, count, visit)
    }

    fn run(&self, rules: &Rules, count: u64, visit: Visit<'_>) -> Result<(), GenerateError> {
        let (seed_key, target) = (self.seed_key(rules), self.target(rules)?);
        let orbits = self.symmetry.unwrap_or_default().orbits(&rules.outline()).unwrap_or_default();
        let pool = self.solver.pool();
        let limit = self.time_limit.or(self.solver.timeout).unwrap_or(Duration::MAX);
        let patience = if self.has_clues() { ROUNDS_ON_A_TINY_BOARD_WITH_CLUES } else { ROUNDS_ON_A_TINY_BOARD };
        let rounds_left = if rules.cell_count() <= TINY_BOARD { Some(patience) } else { None };
        let shared = Mutex::new(Shared {
            visit,
            rounds_left,
            turn: 0,
            classes: Classes::new(),
            since: Instant::now(),
            ending: None,
        });
        let next = AtomicU64::new(0);
        let is_over = Arc::new(AtomicBool::new(false));
        let turn_passed = Condvar::new();
        let is_classic = self.is_classic(rules) && target.is_none();
        let span =
            if is_classic && self.takes_any_minimal() { classic::rounds_together(count, pool.threads()) } else { 1 };

        // A round that ran out of time starts again if another thread's puzzle has since reset the timeout.
        let finish_round = |worker: &Worker<'_>, number: u64| loop {
            let left = limit.checked_sub(lock(&shared).since.elapsed())?;
            let clock = &Clock::start(Some(left), self.solver.interrupt.iter().chain([&is_over]).cloned());
            clock.check().ok()?;
            let random_of = |number| Random::for_purpose(self.seed, number, &seed_key);
            let mut random = random_of(number);
            let made = if is_classic {
                let round = classic::Round { request: self, worker, clock, orbits: &orbits, random };
                match self.pattern {
                    Some(pattern) => round.local_search(pattern, number == 0).map(Some),
                    None if span > 1 => round.run_together((number..number + span).map(random_of)).map(Some),
                    None => round.run().map(Some),
                }
            } else {
                general_round::round(self, target, worker, rules.clone(), &orbits, clock, &mut random)
            };
            let graded = |made: Generated| made.graded(self, Resources { clock, pool: worker.pool });
            if let Ok(made) = made.and_then(|made| made.map(|all| all.into_iter().map(graded).collect()).transpose()) {
                return Some(made);
            }
        };
        ThreadPool::run_on_threads(pool.threads() - 1, || {
            let (worker, _busy) = (Worker::new(&self.solver, &pool), pool.mark_busy());
            let _stop = StopOnDrop(&is_over, &shared, &turn_passed);
            loop {
                let number = next.fetch_add(span, Relaxed);
                let Some(made) = finish_round(&worker, number) else { return };
                let is_waiting = |shared: &mut Shared<'_>| shared.turn != number && !is_over.load(Relaxed);
                let mut shared =
                    turn_passed.wait_while(lock(&shared), is_waiting).unwrap_or_else(PoisonError::into_inner);
                if shared.turn != number || self.hand_out(made, &mut shared).is_break() {
                    return;
                }
                shared.turn += span;
                turn_passed.notify_all();
            }
        });
        let is_timed = self.time_limit.is_some() || self.solver.is_interrupted();
        let error = if is_timed { GenerateError::TimeLimit } else { GenerateError::NothingNew };
        lock(&shared).ending.take().unwrap_or(Err(error))
    }

    fn hand_out(&self, made: Option<Vec<Generated>>, shared: &mut Shared<'_>) -> ControlFlow<()> {
        let Some(mut made) = made else {
            shared.ending =
                Some(Err(GenerateError::Impossible("no grid of this size can satisfy all these rules".to_owned())));
            return ControlFlow::Break(());
        };
        if self.pattern.is_some() {
            made.retain(|made| made.puzzle.to_grid().is_some_and(|grid| shared.classes.insert(&grid)));
        }
        let has_new = !made.is_empty();
        shared.rounds_left = if has_new { None } else { shared.rounds_left.map(|left| left - 1) };
        if shared.rounds_left == Some(0) {
            let why = "a long search found no such puzzle, and a grid this small may have none; try a larger size";
            shared.ending = Some(Err(GenerateError::Impossible(why.to_owned())));
            return ControlFlow::Break(());
        }
        let flow = made.into_iter().map(|made| made.in_symbols(self.symbols)).try_for_each(&mut shared.visit);
        shared.ending = flow.break_value().map(Ok);
        if has_new && self.time_limit.is_none() {
            shared.since = Instant::now();
        }
        flow
    }
}
