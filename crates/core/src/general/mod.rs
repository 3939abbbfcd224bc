//! The engine for any size and any rules. Classic 9x9 puzzles go to the kernel instead.
//!
//! | module | job |
//! |---|---|
//! | `layout`, `implied`, `model` | the rules as data: peers, the sums that follow from the stated ones, constraints |
//! | `board` | the candidates, and what must be looked at since they changed |
//! | `links`, `cage`, `sum`, `machine` | a propagator for each primitive |
//! | `search` | backtracking that learns which cells matter; it finishes most puzzles |
//! | `wide` | the same for hundreds of nodes at once and on all cores, for puzzles on which that stalls |
//! | `learning` | clause learning, for large grids on which it stalls |
//! | `path` | one random way down the tree, for estimates |

mod board;
mod cage;
mod clock;
mod implied;
mod layout;
mod learning;
mod links;
mod machine;
mod model;
mod path;
mod search;
mod sum;
#[cfg(test)]
mod tests;
mod wide;

pub(crate) use board::{Mask, digit_of, is_single, lowest_candidate};
pub(crate) use cage::sets_with_sum;
pub(crate) use clock::{Clock, TimedOut};
pub(crate) use implied::AreaSum;
pub(crate) use model::Model;
pub(crate) use path::Paths;
pub(crate) use search::{Progress, Search};
pub(crate) use sum::Extremes;

use crate::grid::Rules;
use board::Board;
use ninefold_kernel::Backend;
use std::cell::Cell;
use std::ops::ControlFlow;
use std::sync::Arc;

/// A search is begun afresh only while it has shown fewer solutions than this, since each must be remembered.
const MOST_SEEN: usize = 1000;
/// Above this size, and on overlapping grids, clause learning beats the wide search.
const LARGEST_FOR_WIDE: usize = 16;

/// Solutions that have been shown.
type Seen = std::collections::BTreeSet<Vec<u8>>;
type Visit<'a> = &'a mut dyn FnMut(&[u8], &mut Clock) -> ControlFlow<()>;

/// Cores that may be idle.
pub(crate) trait Helpers {
    /// Runs `work` on this thread, and on at most so many others.
    fn share(&self, most: usize, work: &(dyn Fn() + Sync));
}

/// What a search runs on. No answer depends on it.
#[derive(Clone, Copy)]
pub(crate) struct Hardware<'a> {
    pub(crate) backend: Backend,
    pub(crate) helpers: &'a dyn Helpers,
}

/// Most inputs keep their rules from one puzzle to the next, so each thread keeps its last model.
pub(crate) fn model_of(rules: &Arc<Rules>) -> Arc<Model> {
    thread_local! {
        static LAST: Cell<Option<(Arc<Rules>, Arc<Model>)>> = const { Cell::new(None) };
    }
    let kept = LAST.try_with(Cell::take).ok().flatten().filter(|(last, _)| last == rules);
    let model = kept.map_or_else(|| Arc::new(Model::new(rules)), |(_, model)| model);
    // This fails only while the thread is ending, when there is no use in keeping it.
    let _ = LAST.try_with(|last| last.set(Some((Arc::clone(rules), Arc::clone(&model)))));
    model
}

/// The candidates that the rules leave without a guess, unless they leave none.
pub(crate) fn settled(model: &Model, masks: &[Mask], backend: Backend) -> Option<Vec<Mask>> {
    Board::new(model, masks, backend).ok().map(|board| board.cells)
}

/// Shows `visit` each solution once, in an order that depends on the puzzle alone, until it breaks.
pub(crate) fn each_solution(
    model: &Model,
    masks: &[Mask],
    hardware: Hardware<'_>,
    clock: &mut Clock,
    visit: Visit<'_>,
) -> Result<(), TimedOut> {
    let (mut search, mut seen, mut may_hand_over) = (Search::new(model, masks, hardware.backend), Seen::new(), true);
    loop {
        match search.advance(patience(model), lowest_candidate) {
            Progress::Exhausted => return Ok(()),
            Progress::Solved(solution) if seen.contains(solution) => {}
            Progress::Solved(solution) => {
                if visit(solution, clock).is_break() {
                    return Ok(());
                } else if may_hand_over && seen.len() == MOST_SEEN {
                    (may_hand_over, seen) = (false, Seen::new());
                } else if may_hand_over {
                    seen.insert(solution.to_vec());
                }
            }
            Progress::Paused if std::mem::take(&mut may_hand_over) => {
                if hand_over(model, masks, hardware, &mut seen, clock, visit)?.is_break() {
                    return Ok(());
                }
            }
            Progress::Paused => {}
        }
        if search.is_due_for_clock() {
            clock.check()?;
        }
    }
}

/// A search that finds nothing in this many guesses has stalled. They take about as long as starting the wide one.
fn patience(model: &Model) -> u64 {
    match () {
        () if !model.primitives.machines.is_empty() || !model.primitives.disjunctions.is_empty() => 12,
        () if model.implied.len() > model.layout.size => 600,
        () if model.layout.has_several_grids() => model.layout.peers.len() as u64,
        () if model.layout.size > 9 => 200,
        () => 80,
    }
}

/// Starts again with a stronger engine. Breaks unless that leaves the plain search something to do.
fn hand_over(
    model: &Model,
    masks: &[Mask],
    hardware: Hardware<'_>,
    seen: &mut Seen,
    clock: &mut Clock,
    visit: Visit<'_>,
) -> Result<ControlFlow<()>, TimedOut> {
    let Some(masks) = settled(model, masks, hardware.backend) else { return Ok(ControlFlow::Break(())) };
    if (model.layout.size > LARGEST_FOR_WIDE || model.layout.has_several_grids()) && model.fits_clauses() {
        let mut learner = learning::Learner::new(model, masks, seen);
        while seen.len() < 2 * MOST_SEEN {
            let Some(solution) = learner.next_solution(clock)? else { return Ok(ControlFlow::Break(())) };
            if visit(&solution, clock).is_break() {
                return Ok(ControlFlow::Break(()));
            }
            seen.insert(solution);
        }
    } else if let Some(circuit) = wide::compile(model, &masks) {
        return wide::each_solution(&circuit, hardware, seen, clock, visit).map(ControlFlow::Break);
    }
    Ok(ControlFlow::Continue(()))
}
