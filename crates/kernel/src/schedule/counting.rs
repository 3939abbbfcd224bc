//! A count needs no order, so while one tree has nodes enough, they stay in their lanes over a common stack.

use super::{each, read_solution};
use crate::round::wide::{self, Lanes};
use crate::tree::Tree;
use crate::vector::Vector;

/// A tree is taken to abound, and no lane waits for the rules to stall, when solutions lead dead ends by this many.
const ABUNDANCE: u64 = 8;

/// Returns the rounds that are left.
#[inline(always)]
pub(super) fn count_on_all_lanes<V: Vector>(cpu: V, lanes: &mut Lanes, tree: &mut Tree, mut rounds: usize) -> usize {
    let (all, limit) = (u32::MAX >> (32 - V::LANES), tree.goal.limit());
    let (mut free, mut solved, mut dead) = (all, 0, 0);
    while rounds > 0 && tree.found.count < limit && tree.open.len() >= free.count_ones() as usize {
        rounds -= 1;
        let kept = tree.open.len() - free.count_ones() as usize;
        for (lane, frame) in each(free).zip(&tree.open[kept..]) {
            lanes.frames[lane] = *frame;
        }
        tree.open.truncate(kept);
        let verdicts = wide::round(cpu, lanes, tree.kind, tree.goal);
        for lane in each(if solved > dead + ABUNDANCE { verdicts.open() & all } else { verdicts.stalled }) {
            lanes.branch(lane, &mut tree.open);
        }
        if let Some(lane) = each(verdicts.solved).next() {
            read_solution(cpu, &lanes.frames[lane], &mut tree.found.solution);
        }
        solved += u64::from(verdicts.solved.count_ones());
        dead += u64::from((verdicts.dead & all).count_ones());
        tree.found.count = limit.min(tree.found.count + u64::from(verdicts.solved.count_ones()));
        free = (verdicts.dead | verdicts.solved) & all;
    }
    tree.open.extend(each(all & !free).map(|lane| lanes.frames[lane]));
    tree.open.truncate(if tree.found.count == limit { 0 } else { usize::MAX });
    rounds
}
