//! Which node goes into which lane.
//!
//! While there are puzzles enough, each owns a lane and walks its tree depth first. When they run out,
//! those that are left share the lanes, each putting in its earliest open nodes.

use crate::frame::Frame;
use crate::round::{Kind, Lanes, Verdicts};
use crate::tree::{Found, Goal, Tree};
use crate::vector::{BLOCK, MAX_LANES, Vector};
use crate::{Digits, Puzzles};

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
/// A lone tree is taken to abound after this many solutions.
const ABUNDANCE: u64 = 8;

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

/// The lanes of a set, lowest first.
struct Each(u32);

impl Iterator for Each {
    type Item = usize;

    #[inline(always)]
    fn next(&mut self) -> Option<usize> {
        let lane = (self.0 != 0).then_some(self.0.trailing_zeros() as usize % MAX_LANES);
        self.0 &= self.0.wrapping_sub(1);
        lane
    }
}

#[inline(always)]
fn read_solution<V: Vector>(frame: &Frame, solution: &mut Digits) {
    let bands = solution.as_chunks_mut::<27>().0;
    unroll!(band in [0, 1, 2] {
        V::slab_to_digits(&frame[band], &mut bands[band]);
    });
}

/// Runs a puzzle in each lane until there is none left to fill a lane that comes free.
#[inline(always)]
pub(crate) fn own_lanes<V: Vector>(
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
            puzzles.load::<V>(next, &mut lanes.frames[lane]);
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
            lanes.guesses.get(lane).branch(&mut lanes.frames[lane], &mut trees[lane].open);
        }
        for lane in Each(verdicts.solved) {
            let found = &mut results[indices[lane]];
            read_solution::<V>(&lanes.frames[lane], &mut found.solution);
            found.count += 1;
            several = (several + if found.count == 1 { -2 } else { 3 }).clamp(-MEMORY, MEMORY);
            let open = &mut trees[lane].open;
            open.truncate(if found.count == limit { 0 } else { usize::MAX });
        }
        for lane in Each((verdicts.dead | verdicts.solved) & all) {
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

/// Shares the lanes among `trees`, of which there must be no more than lanes, until one of them is
/// finished or `rounds` have passed. Returns the rounds that are left.
///
/// With `solutions`, there must be one tree, and its solutions are added in order.
#[inline(always)]
pub(crate) fn share_lanes<V: Vector, Narrow: Vector>(
    lanes: &mut Lanes,
    trees: &mut [Tree],
    mut rounds: usize,
    mut solutions: Option<&mut Vec<Digits>>,
    round: impl Fn(&mut Lanes, Kind, bool) -> Verdicts,
) -> usize {
    let blocks = Narrow::LANES / BLOCK;
    while rounds > 0 && !trees.iter().any(Tree::is_finished) {
        if let ([tree], None) = (&mut *trees, &solutions)
            && tree.goal != Goal::First
            && tree.open.len() >= V::LANES
        {
            rounds = count_on_all_lanes::<V>(lanes, tree, rounds, |lanes, kind| round(lanes, kind, false));
            continue;
        }
        rounds -= 1;
        // A wide round costs as much as two or three narrow ones.
        let nodes: usize = trees.iter().map(|tree| tree.open.len()).sum();
        let is_narrow = trees.len() <= blocks && nodes <= 2 * blocks + 1;
        let (seats, spacing) = if is_narrow { (blocks, BLOCK) } else { (V::LANES, 1) };

        let mut owners = [0; MAX_LANES];
        let seated = deal(trees, &mut lanes.frames[..seats], &mut owners);
        let verdicts = round(lanes, trees[0].kind, is_narrow);
        let has = |lanes: u32, seat: usize| lanes >> (seat * spacing) & 1 == 1;

        // A solution is listed only when no open node comes before it. Others go back, to be seen again.
        let mut listed = 0;
        if let Some(solutions) = &mut solutions {
            while listed < seated && has(verdicts.dead | verdicts.solved, listed) {
                if has(verdicts.solved, listed) {
                    read_solution::<V>(&lanes.frames[listed], &mut trees[0].found.solution);
                    solutions.push(trees[0].found.solution);
                }
                listed += 1;
            }
        }
        // The latest nodes go back first, which keeps each stack in order.
        for seat in (listed..seated).rev() {
            let (tree, frame) = (&mut trees[usize::from(owners[seat])], &mut lanes.frames[seat]);
            if has(verdicts.dead, seat) {
                continue;
            }
            if has(verdicts.solved, seat) && solutions.is_none() {
                read_solution::<V>(frame, &mut tree.found.solution);
                tree.found.count = (tree.found.count + 1).min(tree.goal.limit());
                if tree.goal == Goal::First {
                    // Only an earlier node can better this solution.
                    tree.open.clear();
                }
                continue;
            }
            if has(verdicts.stalled, seat) {
                lanes.guesses.get(seat * spacing).branch(frame, &mut tree.open);
            }
            tree.open.push(*frame);
        }
        for tree in trees.iter_mut() {
            if tree.goal != Goal::First && tree.found.count == tree.goal.limit() {
                tree.open.clear();
            }
        }
    }
    rounds
}

/// A count needs no order, so while one tree has nodes enough, they stay in their lanes over a common stack.
#[inline(always)]
fn count_on_all_lanes<V: Vector>(
    lanes: &mut Lanes,
    tree: &mut Tree,
    mut rounds: usize,
    wide_round: impl Fn(&mut Lanes, Kind) -> Verdicts,
) -> usize {
    let (all, limit) = (u32::MAX >> (32 - V::LANES), tree.goal.limit());
    let (mut free, mut solved, mut dead) = (all, 0, 0);
    while rounds > 0 && tree.found.count < limit && tree.open.len() >= free.count_ones() as usize {
        rounds -= 1;
        let kept = tree.open.len() - free.count_ones() as usize;
        for (lane, frame) in Each(free).zip(&tree.open[kept..]) {
            lanes.frames[lane] = *frame;
        }
        tree.open.truncate(kept);
        let verdicts = wide_round(lanes, tree.kind);
        for lane in Each(if solved > dead + ABUNDANCE { verdicts.open() & all } else { verdicts.stalled }) {
            lanes.guesses.get(lane).branch(&mut lanes.frames[lane], &mut tree.open);
        }
        if let Some(lane) = Each(verdicts.solved).next() {
            read_solution::<V>(&lanes.frames[lane], &mut tree.found.solution);
        }
        solved += u64::from(verdicts.solved.count_ones());
        dead += u64::from((verdicts.dead & all).count_ones());
        tree.found.count = limit.min(tree.found.count + u64::from(verdicts.solved.count_ones()));
        free = (verdicts.dead | verdicts.solved) & all;
    }
    tree.open.extend(Each(all & !free).map(|lane| lanes.frames[lane]));
    tree.open.truncate(if tree.found.count == limit { 0 } else { usize::MAX });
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
