//! The engine for any size and any rules. Classic 9x9 puzzles go to the kernel instead.
//!
//! | module | job |
//! |---|---|
//! | `model` | the rules as data: each cell's peers, and the constraints |
//! | `board` | the candidates, and what must be looked at since they changed |
//! | `house`, `links`, `cage`, `sum`, `linear`, `machine` | a propagator for each primitive |
//! | `implied` | the sums that follow from the stated ones |
//! | `search` | backtracking that learns which cells matter |
//! | `learning` | clause learning, for large grids on which that stalls |

mod board;
mod cage;
mod clock;
mod house;
mod implied;
mod learning;
mod linear;
mod links;
mod machine;
mod model;
mod search;
mod sum;

pub(crate) use board::{Mask, lowest_candidate};
pub(crate) use clock::{Clock, TimedOut};
pub(crate) use model::Model;
pub(crate) use search::{Progress, Search};

use crate::grid::Rules;
use board::{Board, Dead};
use std::cell::Cell;
use std::ops::ControlFlow;
use std::rc::Rc;
use std::sync::Arc;

/// A rule beyond "peers differ". It removes candidates or reports a dead end, and allocates nothing.
trait Constraint {
    fn cells(&self) -> &[usize];

    /// It is run again whenever one of these changes, by its own doing too unless it skips those changes.
    fn watched(&self) -> &[usize] {
        self.cells()
    }

    /// Must fail if all its cells are solved and break the rule.
    fn narrow(&self, board: &mut Board<'_>) -> Result<(), Dead>;
}

/// A search that finds nothing in this many guesses has stalled.
const PATIENCE: u64 = 200;
/// Each solution that clause learning must avoid is one more clause to keep.
const MOST_AVOIDED: usize = 1000;

/// Most inputs keep their rules from one puzzle to the next, so each thread keeps its last model.
pub(crate) fn model_of(rules: &Arc<Rules>) -> Rc<Model> {
    thread_local! {
        static LAST: Cell<Option<(Arc<Rules>, Rc<Model>)>> = const { Cell::new(None) };
    }
    let kept = LAST.try_with(Cell::take).ok().flatten().filter(|(last, _)| last == rules);
    let model = kept.map_or_else(|| Rc::new(Model::new(rules)), |(_, model)| model);
    // This fails only while the thread is ending, when there is no use in keeping it.
    let _ = LAST.try_with(|last| last.set(Some((Arc::clone(rules), Rc::clone(&model)))));
    model
}

/// Shows `visit` each solution once, in an order that depends on the puzzle alone, until it breaks.
pub(crate) fn each_solution(
    model: &Model,
    masks: &[Mask],
    clock: &mut Clock,
    mut visit: impl FnMut(&[u8], &mut Clock) -> ControlFlow<()>,
) -> Result<(), TimedOut> {
    let mut search = Search::new(model, masks);
    let mut may_hand_over = model.fits_clauses;
    let (mut by_search, mut by_clauses) = (Vec::new(), Vec::new());
    loop {
        match search.advance(PATIENCE, lowest_candidate) {
            Progress::Exhausted => return Ok(()),
            Progress::Solved(solution) if by_clauses.iter().any(|seen| seen == solution) => {}
            Progress::Solved(solution) => {
                may_hand_over &= by_search.len() < MOST_AVOIDED;
                by_search.extend(may_hand_over.then(|| solution.to_vec()));
                if visit(solution, clock).is_break() {
                    return Ok(());
                }
            }
            Progress::Paused if std::mem::take(&mut may_hand_over) => {
                let mut solver = learning::Learner::new(model, masks, &by_search);
                while by_clauses.len() < MOST_AVOIDED {
                    let Some(solution) = solver.next_solution(clock)? else { return Ok(()) };
                    if visit(&solution, clock).is_break() {
                        return Ok(());
                    }
                    by_clauses.push(solution);
                }
            }
            Progress::Paused => {}
        }
        if search.is_due_for_clock() {
            clock.check()?;
        }
    }
}
