//! Counts the solutions of one large tree in the wide layout.
//!
//! The order of solutions does not matter for a count. So nodes stay in their lanes from round to round, and all lanes
//! share one stack, for as long as it has enough nodes to refill them.

use super::{read_solution, wide_lanes};
use crate::round::wide::{self, Lanes};
use crate::tree::Tree;
use crate::vector::Vector;

/// Once solutions outnumber dead ends by more than this, lanes guess without waiting for the rules to stall.
const LEAD_FOR_EARLY_GUESSES: u64 = 8;

/// Runs at most `rounds` rounds, and returns how many of them are left.
#[inline(always)]
pub(super) fn count_on_all_lanes<V: Vector>(cpu: V, lanes: &mut Lanes, tree: &mut Tree, mut rounds: usize) -> usize {
    let (all, limit) = (u32::MAX >> (32 - V::LANES), tree.goal.limit());
    let (mut free, mut solved, mut dead) = (all, 0, 0);
    while rounds > 0 && tree.found.count < limit && tree.open.len() >= free.count_ones() as usize {
        rounds -= 1;
        let kept = tree.open.len() - free.count_ones() as usize;
        for (lane, frame) in wide_lanes(free).zip(&tree.open[kept..]) {
            lanes.frames[lane] = *frame;
        }
        tree.open.truncate(kept);
        let verdicts = wide::round(cpu, lanes, tree.kind, tree.goal);
        for lane in
            wide_lanes(if solved > dead + LEAD_FOR_EARLY_GUESSES { verdicts.open() & all } else { verdicts.stalled })
        {
            lanes.branch(lane, &mut tree.open);
        }
        if let Some(lane) = wide_lanes(verdicts.solved).next() {
            read_solution(cpu, &lanes.frames[lane], &mut tree.found.solution);
        }
        solved += u64::from(verdicts.solved.count_ones());
        dead += u64::from((verdicts.dead & all).count_ones());
        tree.found.count = limit.min(tree.found.count + u64::from(verdicts.solved.count_ones()));
        free = (verdicts.dead | verdicts.solved) & all;
    }
    tree.open.extend(wide_lanes(all & !free).map(|lane| lanes.frames[lane]));
    tree.open.truncate(if tree.found.count == limit { 0 } else { usize::MAX });
    rounds
}
