//! The wide layout's schedule for fewer puzzles than lanes: in each round, every puzzle fills its share of the lanes
//! with its earliest open nodes.

use super::counting::count_on_all_lanes;
use super::read_solution;
use crate::Digits;
use crate::frame::Frame;
use crate::round::wide::{self, Lanes};
use crate::tree::{Goal, Tree};
use crate::vector::{MAX_LANES, Vector};

/// Shares the lanes among `trees`, of which there must be no more than lanes, until one of them is
/// finished or `rounds` have passed. Returns the rounds that are left.
///
/// With `solutions`, there must be one tree, and its solutions are added in order.
pub(super) fn share_lanes<V: Vector>(
    cpu: V,
    lanes: &mut Lanes,
    trees: &mut [Tree],
    rounds: usize,
    solutions: Option<&mut Vec<Digits>>,
) -> usize {
    out_of_line!(cpu, lanes => share(cpu, lanes, trees, rounds, solutions))
}

#[inline(always)]
fn share<V: Vector>(
    cpu: V,
    lanes: &mut Lanes,
    trees: &mut [Tree],
    mut rounds: usize,
    mut solutions: Option<&mut Vec<Digits>>,
) -> usize {
    while rounds > 0 && !trees.iter().any(Tree::is_finished) {
        if let ([tree], None) = (&mut *trees, &solutions)
            && tree.goal != Goal::First
            && tree.open.len() >= V::LANES
        {
            rounds = count_on_all_lanes(cpu, lanes, tree, rounds);
            continue;
        }
        rounds -= 1;
        let mut owners = [0; MAX_LANES];
        let occupied = fill_lanes(trees, &mut lanes.frames[..V::LANES], &mut owners);
        let verdicts = wide::round(cpu, lanes, trees[0].kind, trees[0].goal);
        let has = |lanes: u32, lane: usize| lanes >> lane & 1 == 1;

        // A solution is listed only when no open node comes before it. Others go back, to be seen again.
        let mut listed = 0;
        if let Some(solutions) = &mut solutions {
            while listed < occupied && has(verdicts.dead | verdicts.solved, listed) {
                if has(verdicts.solved, listed) {
                    read_solution(cpu, &lanes.frames[listed], &mut trees[0].found.solution);
                    solutions.push(trees[0].found.solution);
                }
                listed += 1;
            }
        }
        // The latest nodes go back first, which keeps each stack in order.
        for lane in (listed..occupied).rev() {
            let tree = &mut trees[usize::from(owners[lane])];
            if has(verdicts.dead, lane) {
                continue;
            }
            if has(verdicts.solved, lane) && solutions.is_none() {
                read_solution(cpu, &lanes.frames[lane], &mut tree.found.solution);
                tree.found.count = (tree.found.count + 1).min(tree.goal.limit());
                if tree.goal == Goal::First {
                    // Only an earlier node can replace this solution.
                    tree.open.clear();
                }
                continue;
            }
            if has(verdicts.stalled, lane) {
                lanes.branch(lane, &mut tree.open);
            }
            tree.open.push(lanes.frames[lane]);
        }
        for tree in trees.iter_mut() {
            if tree.goal != Goal::First && tree.found.count == tree.goal.limit() {
                tree.open.clear();
            }
        }
    }
    rounds
}

/// Moves each tree's earliest nodes into its share of the lanes. Returns how many lanes were filled.
#[inline(always)]
fn fill_lanes(trees: &mut [Tree], frames: &mut [Frame], owners: &mut [u8; MAX_LANES]) -> usize {
    let (mut occupied, tree_count) = (0, trees.len());
    for (owner, tree) in trees.iter_mut().enumerate() {
        let share = (frames.len() - occupied) / (tree_count - owner);
        for _ in 0..share {
            let Some(frame) = tree.open.pop() else { break };
            (frames[occupied], owners[occupied]) = (frame, owner as u8);
            occupied += 1;
        }
    }
    occupied
}
