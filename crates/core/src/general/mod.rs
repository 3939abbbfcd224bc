//! The engine for any size and any rules. Classic 9x9 puzzles go to the kernel instead.
//!
//! | module | job |
//! |---|---|
//! | `layout`, `implied`, `model` | the rules as data: peers, the sums and houses that follow from them, constraints |
//! | `narrow` | search on one node at a time, which learns clauses |
//! | `wide` | search on hundreds of nodes at once, and on all cores |
//! | `growing` | the two together |
//! | `symmetry` | digits that a draft does not tell apart |
//! | `twin` | a second solution from a first |

mod clock;
mod growing;
mod implied;
mod layout;
mod model;
mod narrow;
mod random;
mod symmetry;
#[cfg(test)]
mod tests;
mod twin;
mod wide;

pub(crate) use clock::{Clock, TimedOut};
pub(crate) use implied::AreaSum;
pub(crate) use model::Model;
pub(crate) use narrow::{Extremes, Paths, Progress, Search, narrow_masks, sets_with_sum};
pub(crate) use random::Congruence;
pub(crate) use symmetry::Symmetry;

use crate::grid::Rules;
use growing::Growing;
use narrow::Board;
use ninefold_kernel::Backend;
use std::cell::Cell;
use std::ops::ControlFlow;
use std::sync::Arc;

const IMAGES_BETWEEN_CLOCK_READINGS: u64 = 256;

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

/// Where a search begins.
#[derive(Clone, Copy)]
pub(crate) struct Start<'a> {
    pub(crate) masks: &'a [Mask],
    /// The digits to try first in each cell. It may be empty.
    pub(crate) preferred: &'a [Mask],
}

impl<'a> Start<'a> {
    pub(crate) fn at(masks: &'a [Mask]) -> Self {
        Self { masks, preferred: &[] }
    }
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
    start: Start<'_>,
    hardware: Hardware<'_>,
    clock: &mut Clock,
    visit: Visit<'_>,
) -> Result<(), TimedOut> {
    let symmetry = Symmetry::of(model, start.masks);
    let Some((symmetry, ordered)) = symmetry.and_then(|it| Some((it, it.ordered(model)?))) else {
        return Growing::new(model, start, hardware).run(clock, visit);
    };
    let (mut outcome, mut shown) = (Ok(()), 0_u64);
    Growing::new(&ordered, start, hardware).run(clock, &mut |solution, clock| {
        symmetry.each_image(solution, &mut |image| {
            shown += 1;
            if shown.is_multiple_of(IMAGES_BETWEEN_CLOCK_READINGS) {
                outcome = clock.check();
            }
            if outcome.is_ok() { visit(image, clock) } else { ControlFlow::Break(()) }
        })
    })?;
    outcome
}

/// Bit 0 stands for the lowest digit.
pub(crate) type Mask = u32;

#[inline]
pub(crate) fn is_single(mask: Mask) -> bool {
    mask & mask.wrapping_sub(1) == 0
}

#[inline]
pub(crate) fn lowest_candidate(mask: Mask) -> Mask {
    mask & mask.wrapping_neg()
}

#[inline]
pub(crate) fn digit_of(mask: Mask) -> usize {
    mask.trailing_zeros() as usize + 1
}
