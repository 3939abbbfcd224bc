//! The general engine: a constraint solver for any size and any rules. Classic 9x9 puzzles go to the kernel instead.
//!
//! It knows no rule by name. Every rule is lowered to a few primitives: cells that differ, tables over two cells, sums
//! and automata. A *node* of the search is the set of candidates of every cell.
//!
//! | module | job |
//! |---|---|
//! | `layout`, `implied`, `constraints`, `model` | compile the rules into peers, houses and constraints |
//! | `narrow` | searches one node at a time, with clause learning |
//! | `wide` | searches hundreds of nodes at once, on all cores |
//! | `combined` | starts with the narrow search, and adds the wide one if the puzzle takes long |
//! | `symmetry` | skips solutions that differ only by relabelling digits |
//! | `kempe` | derives a second solution from the first |
//! | `clock`, `context`, `mask`, `random` | small types that the searches share |

mod clock;
mod combined;
mod constraints;
mod context;
mod implied;
mod kempe;
mod layout;
mod mask;
mod model;
mod narrow;
mod random;
mod symmetry;
#[cfg(test)]
mod tests;
mod wide;

pub(crate) use clock::{Clock, TimedOut};
pub(crate) use constraints::sets_with_sum;
pub(crate) use context::{Executor, Hardware, Start};
pub(crate) use implied::AreaSum;
pub(crate) use mask::{Mask, digit_of, is_single, lowest_candidate};
pub(crate) use model::Model;
pub(crate) use narrow::{Extremes, NarrowSearch, Paths, Progress, narrow_masks, propagated};
pub(crate) use random::Lcg;
pub(crate) use symmetry::Symmetry;

use crate::grid::Rules;
use combined::CombinedSearch;
use context::Visit;
use std::cell::Cell;
use std::ops::ControlFlow;
use std::sync::Arc;

const IMAGES_BETWEEN_CLOCK_READINGS: u64 = 256;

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

/// Calls `visit` with each solution once, until it breaks. The order depends on the puzzle alone.
pub(crate) fn each_solution(
    model: &Model,
    start: Start<'_>,
    hardware: Hardware<'_>,
    clock: &mut Clock,
    visit: Visit<'_>,
) -> Result<(), TimedOut> {
    let symmetry = Symmetry::of(model, start.masks);
    let Some((symmetry, ordered)) = symmetry.and_then(|it| Some((it, it.ordered(model)?))) else {
        return CombinedSearch::new(model, start, hardware).run(clock, visit);
    };
    let (mut outcome, mut shown) = (Ok(()), 0_u64);
    CombinedSearch::new(&ordered, start, hardware).run(clock, &mut |solution, clock| {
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
