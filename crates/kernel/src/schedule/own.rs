//! The wide layout's schedule for a batch with more puzzles than lanes: each puzzle has a lane of its own, and is
//! searched depth first.

use super::{Batch, ROUNDS_BETWEEN_INSPECTIONS, SolutionRate, Unfinished, read_solution, round_limit, wide_lanes};
use crate::frame::Frame;
use crate::round::wide::{self, Lanes};
use crate::tree::Tree;
use crate::vector::{MAX_LANES, Vector};

/// Runs the puzzles from `first` on, one in each lane, until there is none left to fill a lane that comes free.
#[inline(always)]
pub(super) fn own_lanes<V: Vector>(
    cpu: V,
    lanes: &mut Lanes,
    stacks: &mut [Vec<Frame>; MAX_LANES],
    batch: &mut Batch<'_>,
    first: usize,
    unfinished: &mut Unfinished,
) {
    let Batch { puzzles, goal, ref mut results, ref mut slow } = *batch;
    let all = u32::MAX >> (32 - V::LANES);
    let (limit, kind) = (goal.limit(), puzzles.kind());
    let mut solution_rate = SolutionRate::default();
    let (mut free, mut next) = (all, first);
    let (mut rounds, mut starts, mut indices) = (0, [0; MAX_LANES], [0; MAX_LANES]);
    loop {
        for lane in wide_lanes(free) {
            if next == results.len() {
                break;
            }
            puzzles.load(cpu, next, &mut lanes.frames[lane]);
            results[next].count = 0;
            (indices[lane], starts[lane]) = (next, rounds);
            free ^= 1 << lane;
            next += 1;
        }
        if free != 0 {
            break;
        }

        let verdicts = wide::round(cpu, lanes, kind, goal);
        // One loop for each verdict: a branch on each lane's verdict could not be predicted.
        for lane in wide_lanes(if solution_rate.is_high() { verdicts.open() & all } else { verdicts.stalled }) {
            lanes.branch(lane, &mut stacks[lane]);
        }
        for lane in wide_lanes(verdicts.solved) {
            let found = &mut results[indices[lane]];
            read_solution(cpu, &lanes.frames[lane], &mut found.solution);
            found.count += 1;
            solution_rate.note(found.count);
            let open = &mut stacks[lane];
            open.truncate(if found.count == limit { 0 } else { usize::MAX });
            free |= u32::from(open.is_empty()) << lane;
        }
        for lane in wide_lanes((verdicts.dead | verdicts.solved) & all & !free) {
            match stacks[lane].pop() {
                Some(frame) => lanes.frames[lane] = frame,
                None => free |= 1 << lane,
            }
        }

        rounds += 1;
        if rounds % ROUNDS_BETWEEN_INSPECTIONS == 0 {
            for lane in wide_lanes(all & !free) {
                let index = indices[lane];
                if rounds - starts[lane] < round_limit(kind, results[index].count, stacks[lane].len()) {
                    continue;
                }
                let mut open = std::mem::take(&mut stacks[lane]);
                open.push(lanes.frames[lane]);
                results[index] = slow(Tree { open, kind, goal, found: results[index] });
                free |= 1 << lane;
            }
        }
    }
    for lane in wide_lanes(all & !free) {
        let tree = unfinished.add(indices[lane], kind, goal);
        stacks[lane].push(lanes.frames[lane]);
        std::mem::swap(&mut tree.open, &mut stacks[lane]);
        tree.found = results[indices[lane]];
    }
}
