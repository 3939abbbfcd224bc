//! Finishes a kernel search that is taking unusually long, in two ways.
//!
//! The tree is split among the idle cores. The pieces are kept in order, so the first solution is the one that a single
//! thread would find.
//!
//! The tree is also pruned. In a sparse puzzle, a few digits may contradict each other while the kernel tries every way
//! to place the others. The general engine guesses where it has met dead ends, so it finds such a contradiction at
//! once. Only nodes without a solution are dropped, so no answer depends on when this happens.

use super::{Clock, ThreadPool, TimedOut, lock};
use crate::general::{self, Mask, Progress};
use crate::grid::PuzzleRef;
use ninefold_kernel::{Backend, Found, Goal, Search, Tree};
use std::sync::Mutex;
use std::time::Duration;
use web_time::Instant;

/// The threads work in time slices, which double up to a limit. Between slices the results are gathered, and idle cores
/// are borrowed again.
const FIRST_TIME_SLICE: Duration = Duration::from_millis(1);
const LONGEST_TIME_SLICE: Duration = Duration::from_millis(16);
const ROUNDS_BETWEEN_CLOCK_READINGS: usize = 128;
/// Subtrees vary wildly in size, so each thread needs several to choose from.
const TREES_PER_THREAD: usize = 8;
/// After pruning, the kernel runs this many rounds to see whether it gets stuck again.
const ROUNDS_AFTER_PRUNING: usize = 24;
const MOST_PRUNINGS: usize = 32;

/// Finishes a search on all idle cores, with the result that one thread alone would reach. The calling thread must
/// already count as busy.
pub(super) fn finish(pool: &ThreadPool, tree: Tree, backend: Backend, clock: &Clock) -> Result<Found, TimedOut> {
    let goal = tree.goal();
    let mut trees = vec![tree];
    let mut total = Found::NONE;
    let mut time_slice = FIRST_TIME_SLICE;
    loop {
        let before = total.count;
        gather(&mut trees, goal, &mut total);
        if total.count < before + 2 {
            prune_earliest(&mut trees, backend, time_slice.as_millis() as u64);
            gather(&mut trees, goal, &mut total);
        }
        if trees.is_empty() {
            return Ok(total);
        }
        clock.check()?;
        let helpers = pool.borrow_idle();
        if helpers.count > 0 {
            split(&mut trees, TREES_PER_THREAD * (helpers.count + 1));
        }
        let end = Instant::now() + time_slice;
        let helpers_needed = helpers.count.min(trees.len() - 1);
        let waiting = Mutex::new(trees.iter_mut());
        let next_tree = || lock(&waiting).next();
        ThreadPool::run_on_threads(helpers_needed, || {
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
        time_slice = LONGEST_TIME_SLICE.min(2 * time_slice);
    }
}

/// Drops the earliest nodes of a tree if the general engine proves that they have no solution. Returns whether it
/// dropped any. The effort is in proportion to `milliseconds`, the time that the kernel works between two calls.
pub(super) fn prune(tree: &mut Tree, backend: Backend, milliseconds: u64) -> bool {
    // Givens that take this long are nearly always stuck in a dead subtree, whereas pencilmarks are often just hard.
    let guesses = milliseconds * if tree.is_of_givens() { 400 } else { 16 };
    let model = general::model_of(PuzzleRef::Givens(&[0; 81]).rules());
    tree.prune(|masks| {
        let mut search = general::NarrowSearch::new(&model, &masks.map(Mask::from), backend);
        matches!(search.advance(guesses), Progress::Exhausted)
    })
}

/// Prunes the trees in order, for as long as that works.
fn prune_earliest(trees: &mut [Tree], backend: Backend, milliseconds: u64) {
    let mut search = None;
    for _ in 0..MOST_PRUNINGS {
        let Some(tree) = trees.iter_mut().find(|tree| !tree.is_finished()) else { return };
        if !prune(tree, backend, milliseconds) {
            return;
        }
        if !tree.is_finished() {
            search.get_or_insert_with(|| Search::new(backend)).advance(tree, ROUNDS_AFTER_PRUNING);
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

/// Adds the solutions that the trees have found to `total`, and drops the trees that cannot change it any more.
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
