//! A batch of givens, in planes.
//!
//! The puzzles are first *opened*, a plane's worth at a time: the rules run until most lanes have stopped changing, and
//! nothing is turned in between. Those that are left then take a lane each, and walk their trees depth first. When no
//! more are waiting, a lane that comes free takes over the stack of another.

use super::stacks::Stacks;
use super::{Abundance, Batch, ROUNDS_BETWEEN_INSPECTIONS, Unfinished, bits, patience, read_solution};
use crate::Digits;
use crate::planes::{Packed, Planes};
use crate::round::InputKind;
use crate::tree::{Goal, Tree};
use crate::vector::Plane;
use crate::vector::portable::PORTABLE;

/// An opening starts with this many skims, which solve most easy puzzles.
const FIRST_SKIMS: usize = 4;
/// It goes on to a first sweep if more than this percentage of the lanes is unsolved.
const UNSOLVED_FOR_A_SWEEP: usize = 10;
/// It sweeps again while more than this percentage is changing.
const CHANGING_FOR_ANOTHER_SWEEP: usize = 30;
/// The last trees are left to the wide layout when they keep no more than this percentage of the lanes busy.
const BUSY_FOR_A_ROUND: usize = 40;
/// Beyond this many lanes for a tree, most of them would work on nodes that come after its first solution.
const MOST_LANES_OF_A_TREE: usize = 16;

/// A puzzle that its opening has not settled.
#[derive(Clone, Copy)]
#[repr(align(64))]
struct Task {
    /// Its root, and later a solution.
    node: Packed,
    index: usize,
    /// The solutions that have been found in the planes, and are not yet in the results.
    count: u64,
}

const NO_TASK: Task = Task { node: Packed::EMPTY, index: 0, count: 0 };

pub(super) struct Bulk<V> {
    cpu: V,
    planes: Planes<V>,
    tasks: Vec<Task>,
    stacks: Stacks,
}

impl<V: Plane> Bulk<V> {
    /// The planes pass through the stack, so they must not be inlined into a caller that seldom needs them.
    #[inline(never)]
    pub(super) fn boxed(cpu: V) -> Box<Self> {
        Box::new(Self { cpu, planes: Planes::new(cpu), tasks: Vec::new(), stacks: Stacks::new(V::LANES) })
    }

    /// `givens` are the first of the batch's puzzles. Their last few trees are left in `unfinished`.
    pub(super) fn run(&mut self, givens: &[Digits], batch: &mut Batch<'_>, unfinished: &mut Unfinished) {
        self.tasks.clear();
        for (group, givens) in givens.chunks(V::LANES).enumerate() {
            out_of_line!(self.cpu, self.open(givens, group * V::LANES, batch));
        }
        out_of_line!(self.cpu, self.search(batch));
        for lane in 0..V::LANES {
            if self.stacks.is_busy(lane) {
                let index = self.tasks[self.stacks.task(lane)].index;
                self.take_tree(lane, unfinished.add(index, InputKind::Givens, batch.goal));
            }
        }
        out_of_line!(self.cpu, self.report(batch));
    }

    /// Writes out the tasks' solutions, a plane's worth at a time.
    #[inline(always)]
    fn report(&mut self, batch: &mut Batch<'_>) {
        self.tasks.retain(|task| task.count > 0);
        for tasks in self.tasks.chunks(V::LANES) {
            for (lane, task) in tasks.iter().enumerate() {
                self.planes.seat_node(lane, &task.node);
            }
            self.planes.turn();
            self.planes.leave();
            for (lane, task) in tasks.iter().enumerate() {
                let found = &mut batch.results[task.index];
                found.count = task.count;
                self.planes.read_solution(lane, &mut found.solution);
            }
        }
    }

    /// Counts the lanes below `lanes` that are alive and unsolved, and of those the ones that are still changing.
    #[inline(always)]
    fn count_unsettled(&self, lanes: usize) -> [usize; 2] {
        let mut counts = [0; 2];
        for word in 0..lanes.div_ceil(64) {
            let verdicts = self.planes.verdicts(word, first_lanes(lanes, word));
            counts[0] += verdicts.open.count_ones() as usize;
            counts[1] += verdicts.changing.count_ones() as usize;
        }
        counts
    }

    /// Gives each puzzle its result, or makes a task of it. `first` is the index of the first.
    #[inline(always)]
    fn open(&mut self, givens: &[Digits], first: usize, batch: &mut Batch<'_>) {
        for (lane, givens) in givens.iter().enumerate() {
            self.planes.seat_givens(lane, givens);
        }
        self.planes.enter_givens();
        for _ in 0..FIRST_SKIMS {
            self.planes.skim();
        }
        self.planes.judge();
        let [mut unsettled, mut changing] = self.count_unsettled(givens.len());
        let mut percentage = UNSOLVED_FOR_A_SWEEP;
        while 100 * changing > percentage * V::LANES {
            self.planes.skim();
            self.planes.sweep();
            self.planes.judge();
            ([unsettled, changing], percentage) = (self.count_unsettled(givens.len()), CHANGING_FOR_ANOTHER_SWEEP);
        }
        if unsettled < givens.len() {
            self.planes.leave();
        }
        if unsettled > 0 {
            self.planes.choose(false);
            self.planes.turn();
        }
        for word in 0..givens.len().div_ceil(64) {
            let seated = first_lanes(givens.len(), word);
            let verdicts = self.planes.verdicts(word, seated);
            for lane in lanes_of(word, verdicts.solved) {
                let found = &mut batch.results[first + lane];
                found.count = 1;
                self.planes.read_solution(lane, &mut found.solution);
            }
            for lane in lanes_of(word, seated & !verdicts.solved) {
                batch.results[first + lane].count = 0;
            }
            let before = self.tasks.len();
            self.tasks.resize(before + verdicts.open.count_ones() as usize, NO_TASK);
            for (task, lane) in self.tasks[before..].iter_mut().zip(lanes_of(word, verdicts.open)) {
                self.planes.read_node(lane, &mut task.node);
                task.index = first + lane;
            }
        }
    }

    /// Runs rounds until the tasks are done, or too few to be worth a plane.
    #[inline(always)]
    fn search(&mut self, batch: &mut Batch<'_>) {
        let (mut next, mut abundance) = (0, Abundance::default());
        for round in 1.. {
            next = self.seat_tasks(next);
            if next == self.tasks.len() && !self.share_stacks(batch.goal) {
                break;
            }
            self.planes.turn();
            self.planes.recall();
            for _ in 0..2 {
                self.planes.skim();
                self.planes.sweep();
            }
            self.planes.judge();
            self.planes.choose(abundance.abounds());
            self.planes.turn();
            for word in 0..V::LANES / 64 {
                let verdicts = self.planes.verdicts(word, self.stacks.busy[word]);
                // One loop for each verdict: a branch on each lane's verdict could not be predicted.
                for lane in lanes_of(word, verdicts.guessing) {
                    self.stacks.push(lane, |node| self.planes.read_other_children(lane, node));
                }
                for lane in lanes_of(word, verdicts.solved) {
                    // Another lane's solution may just have made this one needless.
                    if self.stacks.is_busy(lane) {
                        abundance.note(self.keep_solution(lane, batch));
                    }
                }
                let (done, stacked) = (self.stacks.busy[word] & !verdicts.open, self.stacks.stacked(word));
                for lane in lanes_of(word, done & stacked) {
                    self.stacks.pop(lane, |node| self.planes.seat_node(lane, node));
                }
                for lane in lanes_of(word, done & !stacked) {
                    self.stacks.free(lane);
                }
            }
            if round % ROUNDS_BETWEEN_INSPECTIONS == 0 {
                self.inspect(batch);
            }
        }
    }

    /// Fills the free lanes with the tasks from `next` on, and returns the first that is left.
    #[inline(always)]
    fn seat_tasks(&mut self, mut next: usize) -> usize {
        for word in 0..V::LANES / 64 {
            for lane in lanes_of(word, !self.stacks.busy[word]) {
                let Some(task) = self.tasks.get(next) else { return next };
                self.stacks.begin(lane, next);
                self.planes.seat_node(lane, &task.node);
                self.stacks.push(lane, |node| {
                    *node = task.node;
                    node.keep_children_after_first(task.node.children())
                });
                next += 1;
            }
        }
        next
    }

    /// Moves stacks to free lanes. Returns whether another round is worth its cost.
    #[inline(always)]
    fn share_stacks(&mut self, goal: Goal) -> bool {
        let busy = self.stacks.busy;
        let mut free = (0..V::LANES / 64).flat_map(|word| lanes_of(word, !busy[word]));
        for (word, busy) in busy[..V::LANES / 64].iter().enumerate() {
            for (from, to) in lanes_of(word, busy & self.stacks.stacked(word)).zip(&mut free) {
                self.stacks.hand_over(from, to);
                self.stacks.pop(to, |node| self.planes.seat_node(to, node));
            }
        }
        let busy: usize = self.stacks.busy.iter().map(|word| word.count_ones() as usize).sum();
        let is_crowded = goal == Goal::First && self.stacks.tasks * MOST_LANES_OF_A_TREE <= V::LANES;
        100 * busy > BUSY_FOR_A_ROUND * V::LANES && !is_crowded
    }

    /// Returns how many solutions the lane's puzzle now has.
    #[inline(always)]
    fn keep_solution(&mut self, lane: usize, batch: &mut Batch<'_>) -> u64 {
        let task = &mut self.tasks[self.stacks.task(lane)];
        self.planes.read_node(lane, &mut task.node);
        let count = &mut task.count;
        *count = batch.goal.limit().min(*count + 1);
        if *count == batch.goal.limit() {
            // Only an earlier node can better the first solution.
            let mut next = Some(if batch.goal == Goal::First { lane } else { self.stacks.earliest(lane) });
            while let Some(lane) = next {
                next = self.stacks.later(lane);
                self.stacks.free(lane);
            }
        }
        *count
    }

    /// Hands the puzzles that have taken too long to the caller.
    fn inspect(&mut self, batch: &mut Batch<'_>) {
        for lane in 0..V::LANES {
            if !self.stacks.is_busy(lane) {
                continue;
            }
            let Task { index, count, .. } = self.tasks[self.stacks.task(lane)];
            let rounds = self.stacks.inspections(lane) * ROUNDS_BETWEEN_INSPECTIONS;
            if rounds < patience(InputKind::Givens, count, self.stacks.height(lane)) {
                continue;
            }
            let mut tree = Tree::empty(batch.goal);
            self.take_tree(lane, &mut tree);
            batch.results[index] = (batch.slow)(tree);
        }
    }

    /// Moves all that is left of a lane's puzzle into an empty tree.
    fn take_tree(&mut self, lane: usize, tree: &mut Tree) {
        let task = &mut self.tasks[self.stacks.task(lane)];
        tree.found.count = std::mem::take(&mut task.count);
        if tree.found.count > 0 {
            read_solution(PORTABLE, &task.node.frame(), &mut tree.found.solution);
        }
        let (mut next, mut node) = (Some(self.stacks.earliest(lane)), Packed::EMPTY);
        while let Some(lane) = next {
            self.planes.read_node(lane, &mut node);
            tree.open.push(node.frame());
            while self.stacks.height(lane) > 0 {
                self.stacks.pop(lane, |node| tree.open.push(node.frame()));
            }
            next = self.stacks.later(lane);
            self.stacks.free(lane);
        }
        tree.open.reverse();
    }
}

#[inline(always)]
fn lanes_of(word: usize, set: u64) -> impl Iterator<Item = usize> {
    bits(set).map(move |bit| 64 * word + bit)
}

/// Those of the first `lanes` that lie in a word.
fn first_lanes(lanes: usize, word: usize) -> u64 {
    u64::MAX >> (64 * (word + 1)).saturating_sub(lanes)
}
