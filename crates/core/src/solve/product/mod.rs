//! Counting a great many solutions of a classic puzzle without visiting them.
//!
//! Once each box's digits are split among its columns, the three horizontal bands no longer affect each other, and
//! their counts multiply. `splits` lists what a box allows, and `plan` sums the products. Here a puzzle is cut into
//! parts whose tables fit in memory, and a part with too few solutions to pay for its tables goes to the kernel.

mod plan;
mod splits;

use super::{Clock, TimedOut, lock};
use crate::general::{self, Hardware, Mask};
use crate::grid::{Masks, PuzzleRef, bits, count};
use plan::Plan;
use std::sync::Mutex;
use std::time::Duration;
use web_time::Instant;

/// A puzzle comes here once the kernel has found this many solutions,
pub(super) const SAMPLE: u64 = 4096;
/// and only if at least this many are wanted.
pub(super) const LEAST_LIMIT: u64 = 8 * SAMPLE;

const MOST_FILLINGS: u64 = 20_000;
/// This bounds the memory of a plan.
const MOST_ENTRIES: usize = 1 << 20;
/// This bounds the time between two readings of the clock.
const MOST_WORK: f64 = 3e7;
/// What the kernel takes for a solution, in the steps of a plan.
const WORK_FOR_A_SOLUTION: f64 = 30.0;
/// Between shifts, idle cores are borrowed afresh.
const LONGEST_SHIFT: Duration = Duration::from_millis(50);

/// Counts the solutions of a part, up to a limit.
type Kernel<'a> = &'a (dyn Fn(&Masks, u64) -> Result<u64, TimedOut> + Sync);

enum Progress {
    Counted(u64),
    /// The part is too large, and is to be cut in this box.
    CutIn(usize),
}

/// The number of solutions, up to `limit`.
pub(super) fn count_solutions(
    masks: Masks,
    limit: u64,
    Hardware { backend, helpers }: Hardware<'_>,
    clock: &Clock,
    kernel: Kernel<'_>,
) -> Result<u64, TimedOut> {
    let (parts, total) = (Mutex::new(vec![masks]), Mutex::new(Ok(0u64)));
    let wanted = || lock(&total).ok().filter(|&total| total < limit).map(|total| limit - total);
    let next_part = || wanted().and_then(|wanted| Some((lock(&parts).pop()?, wanted)));
    let mut shift = Duration::ZERO;
    while let Some(spare) = wanted().and_then(|_| lock(&parts).len().checked_sub(1)) {
        let end = Instant::now() + shift;
        helpers.share(spare, &|| {
            let model = general::model_of(PuzzleRef::Givens(&[0; 81]).rules());
            while let Some((part, wanted)) = next_part() {
                let Some(part) = general::settled(&model, &part.map(Mask::from), backend) else { continue };
                let part = std::array::from_fn(|cell| part[cell] as u16);
                match advance(&part, wanted, clock, kernel) {
                    Ok(Progress::CutIn(in_box)) => lock(&parts).extend(cut(part, in_box)),
                    Ok(Progress::Counted(more)) => {
                        lock(&total).iter_mut().for_each(|sum| *sum = sum.saturating_add(more))
                    }
                    Err(TimedOut) => *lock(&total) = Err(TimedOut),
                }
                if Instant::now() >= end {
                    break;
                }
            }
        });
        shift = LONGEST_SHIFT.min(2 * shift + Duration::from_micros(100));
    }
    lock(&total).map(|total| total.min(limit))
}

fn advance(part: &Masks, wanted: u64, clock: &Clock, kernel: Kernel<'_>) -> Result<Progress, TimedOut> {
    clock.check()?;
    // Few solutions are sooner had from a small part.
    let (most_fillings, most_work) = (MOST_FILLINGS.min(3000 + wanted / 200), MOST_WORK.min(3e5 + 3.0 * wanted as f64));
    let mut fillings = Vec::new();
    for in_box in 0..9 {
        let Some(ways) = splits::fillings(part, in_box, most_fillings as usize) else {
            return Ok(Progress::CutIn(in_box));
        };
        fillings.push(ways);
    }
    let plan = std::cmp::min_by(Plan::new(&fillings, 0), Plan::new(&fillings, 1), |a, b| a.work.total_cmp(&b.work));
    let largest = (0..3).max_by_key(|&band| plan.entries[band]).unwrap_or_default();
    let fullest = plan.boxes[largest].into_iter().max_by_key(|&in_box| fillings[in_box].len()).unwrap_or_default();
    Ok(if plan.expected == 0.0 {
        Progress::Counted(0)
    } else if plan.work > WORK_FOR_A_SOLUTION * plan.expected {
        Progress::Counted(kernel(part, wanted)?)
    } else if plan.entries[largest] > MOST_ENTRIES || plan.work > most_work {
        Progress::CutIn(fullest)
    } else {
        Progress::Counted(plan.count(wanted, clock)?)
    })
}

/// A part for each candidate of the box's open cell that has fewest.
fn cut(part: Masks, in_box: usize) -> impl Iterator<Item = Masks> {
    let open = splits::cells_of(in_box).into_iter().filter(|&cell| count(part[cell]) > 1);
    let cell = open.min_by_key(|&cell| count(part[cell])).unwrap_or_default();
    bits(part[cell]).map(move |digit| {
        let mut child = part;
        child[cell] = 1 << digit;
        child
    })
}
