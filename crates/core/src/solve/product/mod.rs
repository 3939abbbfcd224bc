//! Counts a great many solutions of a classic puzzle without visiting them.
//!
//! Once it is fixed which three digits each box has in each of its columns, the three horizontal bands do not affect
//! each other, so their counts multiply. The total is the sum of that product over all such *splits* of the boxes.
//! `splits` lists the ways to fill a box, and `plan` builds the tables and adds up the products.
//!
//! This file cuts a puzzle into parts whose tables fit in memory. A part with too few solutions to repay the cost of
//! its tables goes to the kernel.

mod plan;
mod splits;

use super::{Clock, TimedOut, lock};
use crate::general::{self, Hardware, Mask};
use crate::grid::{Masks, PuzzleRef, bits, count};
use plan::Plan;
use std::sync::Mutex;
use std::time::Duration;
use web_time::Instant;

/// A puzzle is counted this way only after the kernel has found this many solutions.
pub(super) const SAMPLE: u64 = 4096;
/// A count with a lower limit is left to the kernel.
pub(super) const LEAST_LIMIT: u64 = 8 * SAMPLE;

/// A part is cut if one of its boxes can be filled in more ways than this.
const MOST_FILLINGS: u64 = 20_000;
/// This bounds the memory of a plan.
const MOST_ENTRIES: usize = 1 << 20;
/// This bounds the time between two readings of the clock.
const MOST_WORK: f64 = 3e7;
/// What the kernel takes to find one solution, in the units of [`Plan::work`].
const WORK_FOR_A_SOLUTION: f64 = 30.0;
/// The threads work in time slices of at most this length. Between slices, idle cores are borrowed again.
const LONGEST_TIME_SLICE: Duration = Duration::from_millis(50);

/// Counts the solutions of a part, up to a limit.
type Kernel<'a> = &'a (dyn Fn(&Masks, u64) -> Result<u64, TimedOut> + Sync);

enum PartResult {
    Counted(u64),
    /// The part is too large, and is to be cut in this box.
    CutIn(usize),
}

/// The number of solutions, up to `limit`.
pub(super) fn count_solutions(
    masks: Masks,
    limit: u64,
    Hardware { backend, executor }: Hardware<'_>,
    clock: &Clock,
    kernel: Kernel<'_>,
) -> Result<u64, TimedOut> {
    let (parts, total) = (Mutex::new(vec![masks]), Mutex::new(Ok(0u64)));
    let wanted = || lock(&total).ok().filter(|&total| total < limit).map(|total| limit - total);
    let next_part = || wanted().and_then(|wanted| Some((lock(&parts).pop()?, wanted)));
    let mut time_slice = Duration::ZERO;
    while let Some(spare) = wanted().and_then(|_| lock(&parts).len().checked_sub(1)) {
        let end = Instant::now() + time_slice;
        executor.share(spare, &|| {
            let model = general::model_of(PuzzleRef::Givens(&[0; 81]).rules());
            while let Some((part, wanted)) = next_part() {
                let Some(part) = general::propagated(&model, &part.map(Mask::from), backend) else { continue };
                let part = std::array::from_fn(|cell| part[cell] as u16);
                match count_or_cut(&part, wanted, clock, kernel) {
                    Ok(PartResult::CutIn(in_box)) => lock(&parts).extend(cut(part, in_box)),
                    Ok(PartResult::Counted(more)) => {
                        if let Ok(sum) = &mut *lock(&total) {
                            *sum = sum.saturating_add(more);
                        }
                    }
                    Err(TimedOut) => *lock(&total) = Err(TimedOut),
                }
                if Instant::now() >= end {
                    break;
                }
            }
        });
        time_slice = LONGEST_TIME_SLICE.min(2 * time_slice + Duration::from_micros(100));
    }
    lock(&total).map(|total| total.min(limit))
}

fn count_or_cut(part: &Masks, wanted: u64, clock: &Clock, kernel: Kernel<'_>) -> Result<PartResult, TimedOut> {
    clock.check()?;
    // If few solutions are wanted, a smaller part delivers them sooner.
    let (most_fillings, most_work) = (MOST_FILLINGS.min(3000 + wanted / 200), MOST_WORK.min(3e5 + 3.0 * wanted as f64));
    let mut fillings = Vec::new();
    for in_box in 0..9 {
        let Some(ways) = splits::fillings(part, in_box, most_fillings as usize) else {
            return Ok(PartResult::CutIn(in_box));
        };
        fillings.push(ways);
    }
    let plan = std::cmp::min_by(Plan::new(&fillings, 0), Plan::new(&fillings, 1), |a, b| a.work.total_cmp(&b.work));
    let largest = (0..3).max_by_key(|&band| plan.entries[band]).unwrap_or_default();
    let fullest = plan.boxes[largest].into_iter().max_by_key(|&in_box| fillings[in_box].len()).unwrap_or_default();
    Ok(if plan.expected == 0.0 {
        PartResult::Counted(0)
    } else if plan.work > WORK_FOR_A_SOLUTION * plan.expected {
        PartResult::Counted(kernel(part, wanted)?)
    } else if plan.entries[largest] > MOST_ENTRIES || plan.work > most_work {
        PartResult::CutIn(fullest)
    } else {
        PartResult::Counted(plan.count(wanted, clock)?)
    })
}

/// Cuts a part at the box's unsolved cell with the fewest candidates, into one part for each candidate.
fn cut(part: Masks, in_box: usize) -> impl Iterator<Item = Masks> {
    let open = splits::cells_of(in_box).into_iter().filter(|&cell| count(part[cell]) > 1);
    let cell = open.min_by_key(|&cell| count(part[cell])).unwrap_or_default();
    bits(part[cell]).map(move |digit| {
        let mut child = part;
        child[cell] = 1 << digit;
        child
    })
}
