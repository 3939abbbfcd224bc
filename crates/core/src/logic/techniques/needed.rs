//! Drops the steps of a solution that nothing depends on, so that a player is not shown them.
//!
//! This is a backward slice. A pass forwards notes which step removed each candidate. A pass backwards then keeps the
//! steps that removed a candidate from a dependency of a step that is kept.

use super::Position;
use crate::grid::bits;
use crate::logic::step::Dependency;
use crate::logic::{Candidate, Step};

/// Keeps the steps that are goals, and those that took away a candidate whose absence a kept step relies on.
pub(super) fn only_needed(start: &Position, steps: Vec<Step>, is_goal: impl Fn(usize, &Step) -> bool) -> Vec<Step> {
    let (structure, size) = (&start.structure, start.structure.size);
    let index = |candidate: Candidate| candidate.cell * size + candidate.digit_index();
    let mut is_kept: Vec<bool> = steps.iter().enumerate().map(|(at, step)| is_goal(at, step)).collect();
    // For each candidate: the step that removed it, and the first goal whose placement would have removed it anyway.
    let [mut remover, mut cover] = [(); 2].map(|()| vec![usize::MAX; start.masks.len() * size]);
    let mut position = start.clone();
    for (at, step) in steps.iter().enumerate() {
        position.apply_and_report(step, |removed| remover[index(removed)] = at);
        if !is_kept[at] {
            continue;
        }
        for &placed in step.placements() {
            let own = bits(start.masks[placed.cell]).map(|digit| Candidate::at(placed.cell, digit));
            let peers = structure.peers[placed.cell].iter().map(|cell| Candidate { cell, ..placed });
            for gone in own.chain(peers) {
                cover[index(gone)] = cover[index(gone)].min(at);
            }
        }
    }
    for (at, step) in steps.iter().enumerate().rev() {
        if !is_kept[at] {
            continue;
        }
        for dependency in &step.dependencies {
            let mut need = |candidate: usize| {
                if remover[candidate] < at && cover[candidate] >= at {
                    is_kept[remover[candidate]] = true;
                }
            };
            match *dependency {
                Dependency::Cell(cell) => (cell * size..(cell + 1) * size).for_each(need),
                Dependency::Places { house, digit } => {
                    structure.houses[house].cells.iter().for_each(|cell| need(cell * size + digit))
                }
                Dependency::Everything => (0..remover.len()).for_each(need),
            }
        }
    }
    steps.into_iter().zip(is_kept).filter_map(|(step, is_kept)| is_kept.then_some(step)).collect()
}
