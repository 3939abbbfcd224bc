//! While there are puzzles enough, each owns a lane and walks its tree depth first.

use super::{Each, read_solution};
use crate::Puzzles;
use crate::round::wide::Lanes;
use crate::round::{Kind, Verdicts};
use crate::tree::{Found, Goal, Tree};
use crate::vector::{MAX_LANES, Vector};

/// A puzzle that owns its lane for this many rounds is handed to the caller.
const PATIENCE: usize = 1 << 14;
/// So are givens that have not shown two solutions by now, and may be lost. The hardest proper puzzles take a tenth.
const PATIENCE_WITH_GIVENS: usize = 2560;
/// A search with more open nodes than those puzzles have, bar one in a thousand, is given far less.
const DEEP: usize = 12;
const PATIENCE_WHEN_DEEP: usize = 256;
const ROUNDS_BETWEEN_INSPECTIONS: usize = 64;

/// Where solutions abound, nearly any guess leads to one, so waiting for the rules to stall is wasted. That
/// changes the tree, and so is only for counts. A batch goes by its last few dozen puzzles.
const MEMORY: i32 = 64;

/// Puzzles, and the place for their results.
pub(crate) struct Batch<'a> {
    pub(crate) puzzles: Puzzles<'a>,
    pub(crate) goal: Goal,
    pub(crate) results: &'a mut [Found],
    pub(crate) slow: &'a mut dyn FnMut(Tree) -> Found,
    /// A tree for each lane. Those that have nodes at the end are the puzzles still to be finished.
    pub(crate) trees: &'a mut [Tree; MAX_LANES],
    /// The puzzle of each tree.
    pub(crate) indices: &'a mut [usize; MAX_LANES],
}

/// Runs a puzzle in each lane until there is none left to fill a lane that comes free.
#[inline(always)]
pub(crate) fn own_lanes<V: Vector>(
    cpu: V,
    lanes: &mut Lanes,
    batch: &mut Batch<'_>,
    wide_round: impl Fn(&mut Lanes, Kind) -> Verdicts,
) {
    let Batch { puzzles, goal, ref mut results, ref mut slow, ref mut trees, ref mut indices } = *batch;
    let all = u32::MAX >> (32 - V::LANES);
    let (limit, kind) = (goal.limit(), puzzles.kind());
    // How far the puzzles with several solutions outnumber the others, of late.
    let mut several = 0i32;
    let (mut free, mut next) = (all, 0);
    let (mut rounds, mut starts) = (0, [0; MAX_LANES]);
    loop {
        for lane in Each(free) {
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

        let verdicts = wide_round(lanes, kind);
        // One loop for each verdict: a branch on each lane's verdict could not be predicted.
        for lane in Each(if several > 0 { verdicts.open() & all } else { verdicts.stalled }) {
            lanes.branch(lane, &mut trees[lane].open);
        }
        for lane in Each(verdicts.solved) {
            let found = &mut results[indices[lane]];
            read_solution(cpu, &lanes.frames[lane], &mut found.solution);
            found.count += 1;
            several = (several + if found.count == 1 { -2 } else { 3 }).clamp(-MEMORY, MEMORY);
            let open = &mut trees[lane].open;
            open.truncate(if found.count == limit { 0 } else { usize::MAX });
            free |= u32::from(open.is_empty()) << lane;
        }
        for lane in Each((verdicts.dead | verdicts.solved) & all & !free) {
            match trees[lane].open.pop() {
                Some(frame) => lanes.frames[lane] = frame,
                None => free |= 1 << lane,
            }
        }

        rounds += 1;
        if rounds % ROUNDS_BETWEEN_INSPECTIONS == 0 {
            for lane in Each(all & !free) {
                let index = indices[lane];
                let patience = match (kind, results[index].count, trees[lane].open.len()) {
                    (Kind::Givens, ..2, DEEP..) => PATIENCE_WHEN_DEEP,
                    (Kind::Givens, ..2, _) => PATIENCE_WITH_GIVENS,
                    _ => PATIENCE,
                };
                if rounds - starts[lane] < patience {
                    continue;
                }
                let mut open = std::mem::take(&mut trees[lane].open);
                open.push(lanes.frames[lane]);
                results[index] = slow(Tree { open, kind, goal, found: results[index] });
                free |= 1 << lane;
            }
        }
    }
    for lane in Each(all & !free) {
        let tree = &mut trees[lane];
        tree.open.push(lanes.frames[lane]);
        (tree.kind, tree.goal, tree.found) = (kind, goal, results[indices[lane]]);
    }
}
