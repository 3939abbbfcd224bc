//! The *schedules*, which decide which node goes into which layout and lane. A batch moves down this table as its
//! puzzles run out. `scheduler` picks the schedule, and this file has what they share.
//!
//! | module | for | layout |
//! |---|---|---|
//! | `bulk` | hundreds of puzzles of givens | planes |
//! | `own` | more puzzles than wide lanes | wide |
//! | `shared` | fewer puzzles, or one with a large tree | wide |
//! | `counting` | one count with a large tree | wide |
//! | `alone` | one puzzle with few open nodes | tiled |

mod alone;
mod bulk;
mod counting;
mod own;
mod scheduler;
mod shared;
mod stacks;

pub(crate) use alone::alone;
pub(crate) use scheduler::{AnyScheduler, Scheduler};

use crate::frame::Frame;
use crate::puzzles::InputKind;
use crate::tree::{Found, Goal, Tree};
use crate::vector::{MAX_LANES, Vector};
use crate::{Digits, Puzzles};

/// Puzzles, and the place for their results.
pub(crate) struct Batch<'a> {
    pub(crate) puzzles: Puzzles<'a>,
    pub(crate) goal: Goal,
    pub(crate) results: &'a mut [Found],
    pub(crate) slow: &'a mut dyn FnMut(Tree) -> Found,
}

/// The trees that one schedule leaves for the next. Those from index `live` on are empty, and kept to reuse their
/// memory.
#[derive(Default)]
struct Unfinished {
    trees: Vec<Tree>,
    /// The puzzle of each tree.
    indices: Vec<usize>,
    live: usize,
}

impl Unfinished {
    /// Adds a tree with no nodes yet.
    #[inline(always)]
    fn add(&mut self, index: usize, kind: InputKind, goal: Goal) -> &mut Tree {
        if self.live == self.trees.len() {
            self.trees.push(Tree::empty(goal));
            self.indices.push(index);
        }
        self.indices[self.live] = index;
        let tree = &mut self.trees[self.live];
        (tree.kind, tree.goal, tree.found.count) = (kind, goal, 0);
        self.live += 1;
        tree
    }

    /// Among the first `among` trees, removes those that are finished, and moves what they found to `results`.
    fn drop_finished(&mut self, among: usize, results: &mut [Found]) {
        for slot in (0..among).rev() {
            if self.trees[slot].is_finished() {
                results[self.indices[slot]] = self.trees[slot].found;
                self.live -= 1;
                self.trees.swap(slot, self.live);
                self.indices.swap(slot, self.live);
            }
        }
    }
}

const ROUNDS_BETWEEN_INSPECTIONS: usize = 64;

/// For how many rounds a puzzle may keep a lane, before it is handed to the caller.
fn round_limit(kind: InputKind, solutions: u64, open_nodes: usize) -> usize {
    match (kind, solutions, open_nodes) {
        // Only one in a thousand of the hardest proper puzzles has this many open nodes.
        (InputKind::Givens, ..2, 12..) => 256,
        // Givens that have not shown two solutions by now may be stuck in a dead subtree. The hardest proper puzzles
        // take a tenth as long.
        (InputKind::Givens, ..2, _) => 2560,
        _ => 1 << 14,
    }
}

/// A running score of how common puzzles with several solutions are, among the last few dozen of a batch.
///
/// When they are common, nearly any guess leads to a solution, so waiting for the rules to stall is wasted. Guessing
/// early changes the tree, which is harmless only for counts. But no other search ever meets a second solution.
#[derive(Default)]
struct SolutionRate(i32);

impl SolutionRate {
    /// Records that a puzzle has reached its `count`th solution.
    #[inline(always)]
    fn note(&mut self, count: u64) {
        self.0 = (self.0 + if count == 1 { -2 } else { 3 }).clamp(-64, 64);
    }

    fn is_high(&self) -> bool {
        self.0 > 0
    }
}

/// The bits of a set, lowest first.
#[inline(always)]
fn bits(mut set: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let bit = (set != 0).then_some(set.trailing_zeros() as usize);
        set &= set.wrapping_sub(1);
        bit
    })
}

/// The lanes in a set of the wide layout. Taking the remainder saves a bounds check at each use.
#[inline(always)]
fn wide_lanes(lanes: u32) -> impl Iterator<Item = usize> {
    bits(lanes.into()).map(|lane| lane % MAX_LANES)
}

#[inline(always)]
fn read_solution<V: Vector>(cpu: V, frame: &Frame, solution: &mut Digits) {
    let bands = solution.as_chunks_mut::<27>().0;
    unroll!(band in [0, 1, 2] {
        cpu.slab_to_digits(&frame[band], &mut bands[band]);
    });
}
