//! Fewer puzzles than lanes share them, each putting in its earliest open nodes.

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
        let seated = deal(trees, &mut lanes.frames[..V::LANES], &mut owners);
        let verdicts = wide::round(cpu, lanes, trees[0].kind, trees[0].goal);
        let has = |lanes: u32, seat: usize| lanes >> seat & 1 == 1;

        // A solution is listed only when no open node comes before it. Others go back, to be seen again.
        let mut listed = 0;
        if let Some(solutions) = &mut solutions {
            while listed < seated && has(verdicts.dead | verdicts.solved, listed) {
                if has(verdicts.solved, listed) {
                    read_solution(cpu, &lanes.frames[listed], &mut trees[0].found.solution);
                    solutions.push(trees[0].found.solution);
                }
                listed += 1;
            }
        }
        // The latest nodes go back first, which keeps each stack in order.
        for seat in (listed..seated).rev() {
            let tree = &mut trees[usize::from(owners[seat])];
            if has(verdicts.dead, seat) {
                continue;
            }
            if has(verdicts.solved, seat) && solutions.is_none() {
                read_solution(cpu, &lanes.frames[seat], &mut tree.found.solution);
                tree.found.count = (tree.found.count + 1).min(tree.goal.limit());
                if tree.goal == Goal::First {
                    // Only an earlier node can better this solution.
                    tree.open.clear();
                }
                continue;
            }
            if has(verdicts.stalled, seat) {
                lanes.branch(seat, &mut tree.open);
            }
            tree.open.push(lanes.frames[seat]);
        }
        for tree in trees.iter_mut() {
            if tree.goal != Goal::First && tree.found.count == tree.goal.limit() {
                tree.open.clear();
            }
        }
    }
    rounds
}

/// Moves each tree's earliest nodes into its share of the seats. Returns how many seats were filled.
#[inline(always)]
fn deal(trees: &mut [Tree], seats: &mut [Frame], owners: &mut [u8; MAX_LANES]) -> usize {
    let (mut seated, tree_count) = (0, trees.len());
    for (owner, tree) in trees.iter_mut().enumerate() {
        let share = (seats.len() - seated) / (tree_count - owner);
        for _ in 0..share {
            let Some(frame) = tree.open.pop() else { break };
            (seats[seated], owners[seated]) = (frame, owner as u8);
            seated += 1;
        }
    }
    seated
}
