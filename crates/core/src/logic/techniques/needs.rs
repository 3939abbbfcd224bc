//! Which steps of a path some others rest on. A player need not hear of the rest.

use super::Position;
use crate::grid::bits;
use crate::logic::step::Ground;
use crate::logic::{Candidate, Step};

/// Keeps the steps that are goals, and those that took away a candidate whose absence a kept step relies on.
pub(super) fn only_needed(start: &Position, steps: Vec<Step>, is_goal: impl Fn(usize, &Step) -> bool) -> Vec<Step> {
    let (plan, size) = (&start.plan, start.plan.size);
    let index = |candidate: Candidate| candidate.cell * size + candidate.digit_index();
    let mut is_kept: Vec<bool> = steps.iter().enumerate().map(|(at, step)| is_goal(at, step)).collect();
    // For each candidate: the step that removed it, and the first placed goal that would have done so anyway.
    let [mut remover, mut cover] = [(); 2].map(|()| vec![usize::MAX; start.masks.len() * size]);
    let mut position = start.clone();
    for (at, step) in steps.iter().enumerate() {
        position.apply_and_tell(step, |removed| remover[index(removed)] = at);
        for &placed in step.placements().iter().filter(|_| is_kept[at]) {
            let own = bits(start.masks[placed.cell]).map(|digit| Candidate::at(placed.cell, digit));
            let peers = plan.sight[placed.cell].iter().map(|cell| Candidate { cell, ..placed });
            own.chain(peers).for_each(|gone| cover[index(gone)] = cover[index(gone)].min(at));
        }
    }
    for (at, step) in steps.iter().enumerate().rev() {
        for ground in if is_kept[at] { &step.grounds[..] } else { &[] } {
            let mut need = |candidate: usize| {
                if remover[candidate] < at && cover[candidate] >= at {
                    is_kept[remover[candidate]] = true;
                }
            };
            match *ground {
                Ground::Cell(cell) => (cell * size..(cell + 1) * size).for_each(need),
                Ground::Places { house, digit } => {
                    plan.houses[house].cells.iter().for_each(|cell| need(cell * size + digit))
                }
                Ground::Everything => (0..remover.len()).for_each(need),
            }
        }
    }
    steps.into_iter().zip(is_kept).filter_map(|(step, is_kept)| is_kept.then_some(step)).collect()
}
