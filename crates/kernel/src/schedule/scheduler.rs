//! Chooses among the schedules, by the number of puzzles and of open nodes.

use super::bulk::Bulk;
use super::own::own_lanes;
use super::shared::share_lanes;
use super::{Batch, Unfinished, alone};
use crate::frame::{EMPTY_FRAME, Frame};
use crate::puzzles::InputKind;
use crate::round::wide::Lanes;
use crate::tile::TiledNode;
use crate::tree::Tree;
use crate::vector::{MAX_LANES, Plane, Tiles, Vector};
use crate::{Digits, Puzzles};

/// A plane costs the same however few of its lanes are used. Below this percentage, the wide layout is quicker.
const PERCENT_FOR_A_PLANE: usize = 60;
/// A tree with this many open nodes can soon fill the wide lanes.
const NODES_FOR_LANES: usize = 4;
/// This many trees at the end of a batch are quicker one by one.
const LAST_TREES: usize = 2;

/// The last puzzles of a batch are handed to the caller after sharing the lanes for this many rounds.
const fn shared_round_limit(kind: InputKind) -> usize {
    match kind {
        InputKind::Givens => 768,
        InputKind::Candidates => 1 << 11,
    }
}

/// A [`Scheduler`] of any back end.
pub(crate) trait AnyScheduler: Send + Sync {
    fn run(&mut self, batch: &mut Batch<'_>);
    /// Searches one tree for about `rounds` wide rounds. If `solutions` is given, each solution is added to it in
    /// order.
    fn walk(&mut self, tree: &mut Tree, rounds: usize, solutions: Option<&mut Vec<Digits>>);
}

/// The vectors of the three layouts, and the memory of each.
pub(crate) struct Scheduler<P, V, T> {
    plane: P,
    vector: V,
    tiles: T,
    /// Made for the first batch that is large enough.
    bulk: Option<Box<Bulk<P>>>,
    lanes: Lanes,
    stacks: [Vec<Frame>; MAX_LANES],
    nodes: Vec<TiledNode>,
    unfinished: Unfinished,
}

impl<P: Plane, V: Vector, T: Tiles> Scheduler<P, V, T> {
    pub(crate) fn boxed(plane: P, vector: V, tiles: T) -> Box<dyn AnyScheduler> {
        let (stacks, nodes, unfinished) = Default::default();
        Box::new(Self { plane, vector, tiles, bulk: None, lanes: Lanes::new(), stacks, nodes, unfinished })
    }

    /// Runs as many puzzles in planes as fill them well, and returns how many that is.
    fn run_planes(&mut self, batch: &mut Batch<'_>) -> usize {
        let Puzzles::Givens(givens) = batch.puzzles else { return 0 };
        let rest = givens.len() % P::LANES;
        let taken = givens.len() - if 100 * rest < PERCENT_FOR_A_PLANE * P::LANES { rest } else { 0 };
        if taken > 0 {
            let bulk = self.bulk.get_or_insert_with(|| Bulk::boxed(self.plane));
            bulk.run(&givens[..taken], batch, &mut self.unfinished);
        }
        taken
    }

    /// The unfinished trees share the lanes until no more than `few` are left, which are then walked one by one.
    fn finish(&mut self, batch: &mut Batch<'_>, few: usize) {
        let round_limit = shared_round_limit(batch.puzzles.kind());
        let mut rounds = round_limit * self.unfinished.live.div_ceil(V::LANES);
        while self.unfinished.live > few && rounds > 0 {
            let occupied = self.unfinished.live.min(V::LANES);
            rounds = share_lanes(self.vector, &mut self.lanes, &mut self.unfinished.trees[..occupied], rounds, None);
            self.unfinished.drop_finished(occupied, batch.results);
        }
        for slot in 0..std::mem::take(&mut self.unfinished.live) {
            let tree = &mut self.unfinished.trees[slot];
            walk((self.vector, self.tiles), &mut self.lanes, &mut self.nodes, tree, rounds.min(round_limit), None);
            batch.results[self.unfinished.indices[slot]] = if tree.is_finished() {
                tree.found
            } else {
                (batch.slow)(std::mem::replace(tree, Tree::empty(tree.goal)))
            };
        }
    }
}

impl<P: Plane, V: Vector, T: Tiles> AnyScheduler for Scheduler<P, V, T> {
    fn run(&mut self, batch: &mut Batch<'_>) {
        let (cpu, puzzles) = (self.vector, batch.puzzles);
        let first = self.run_planes(batch);
        if puzzles.len() - first > V::LANES {
            let Self { lanes, stacks, unfinished, .. } = self;
            out_of_line!(cpu, stacks => own_lanes(cpu, lanes, stacks, batch, first, unfinished));
        } else {
            for index in first..puzzles.len() {
                let open = &mut self.unfinished.add(index, puzzles.kind(), batch.goal).open;
                open.resize(1, EMPTY_FRAME);
                out_of_line!(cpu, puzzles.load(cpu, index, &mut open[0]));
            }
        }
        // Puzzles that have not begun have no open nodes to fill the lanes with.
        self.finish(batch, if puzzles.len() <= V::LANES / 4 { puzzles.len() } else { LAST_TREES });
    }

    fn walk(&mut self, tree: &mut Tree, rounds: usize, solutions: Option<&mut Vec<Digits>>) {
        walk((self.vector, self.tiles), &mut self.lanes, &mut self.nodes, tree, rounds, solutions);
    }
}

/// Tiles are quicker for a small tree, and lanes for a large one.
#[inline(always)]
fn walk<V: Vector, T: Tiles>(
    cpu: (V, T),
    lanes: &mut Lanes,
    nodes: &mut Vec<TiledNode>,
    tree: &mut Tree,
    mut rounds: usize,
    mut solutions: Option<&mut Vec<Digits>>,
) {
    // Most trees end within the first burst.
    let mut burst = V::LANES;
    while rounds > 0 && !tree.is_finished() {
        let spent = rounds.min(if tree.open.len() < V::LANES { burst } else { V::LANES });
        if tree.open.len() < NODES_FOR_LANES {
            // A wide round takes about as long as a tiled one for every four of its lanes.
            alone(cpu, nodes, tree, spent * V::LANES / 4, solutions.as_deref_mut());
        } else {
            share_lanes(cpu.0, lanes, std::slice::from_mut(tree), spent, solutions.as_deref_mut());
        }
        (rounds, burst) = (rounds - spent, 2);
    }
}
