//! Solves a large batch of givens in the planes layout.
//!
//! The puzzles are first *presolved*, a plane's worth at a time: the rules run, without a guess or a transposition,
//! until most lanes have stopped changing. That finishes most easy puzzles. Each of the others becomes a *task*, which
//! takes a lane and is searched depth first. When no more tasks are waiting, a lane that comes free takes over the
//! stack of another.

use super::stacks::Stacks;
use super::{Batch, ROUNDS_BETWEEN_INSPECTIONS, SolutionRate, Unfinished, bits, read_solution, round_limit};
use crate::Digits;
use crate::planes::{Packed, Planes};
use crate::puzzles::InputKind;
use crate::tree::{Goal, Tree};
use crate::vector::Plane;
use crate::vector::portable::PORTABLE;

/// Presolving starts with this many light passes, which solve most easy puzzles.
const FIRST_LIGHT_PASSES: usize = 4;
/// Presolving goes on to a first full pass if more than this percentage of the lanes is unsolved.
const UNSOLVED_FOR_A_FULL_PASS: usize = 10;
/// Presolving makes further full passes while more than this percentage is changing.
const CHANGING_FOR_ANOTHER_PASS: usize = 30;
/// The last trees are left to the wide layout when they keep no more than this percentage of the lanes busy.
const BUSY_FOR_A_ROUND: usize = 40;
/// Beyond this many lanes for a tree, most of them would work on nodes that come after its first solution.
const MOST_LANES_OF_A_TREE: usize = 16;

/// A puzzle that presolving has not finished.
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
    /// This is never inlined: the planes are built on the stack, which would enlarge the frame of every caller.
    #[inline(never)]
    pub(super) fn boxed(cpu: V) -> Box<Self> {
        Box::new(Self { cpu, planes: Planes::new(cpu), tasks: Vec::new(), stacks: Stacks::new(V::LANES) })
    }

    /// Solves `givens`, which are the first of the batch's puzzles. The last few trees are left in `unfinished`.
    pub(super) fn run(&mut self, givens: &[Digits], batch: &mut Batch<'_>, unfinished: &mut Unfinished) {
        self.tasks.clear();
        for (group, givens) in givens.chunks(V::LANES).enumerate() {
            out_of_line!(self.cpu, self.presolve(givens, group * V::LANES, batch));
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
                self.planes.write_node(lane, &task.node);
            }
            self.planes.transpose();
            self.planes.write_solutions();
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

    /// Gives each puzzle its result, or makes a task of it. `first` is the index of the first puzzle in the batch.
    #[inline(always)]
    fn presolve(&mut self, givens: &[Digits], first: usize, batch: &mut Batch<'_>) {
        for (lane, givens) in givens.iter().enumerate() {
            self.planes.write_givens(lane, givens);
        }
        self.planes.load_givens();
        for _ in 0..FIRST_LIGHT_PASSES {
            self.planes.light_pass();
        }
        self.planes.judge();
        let [mut unsettled, mut changing] = self.count_unsettled(givens.len());
        let mut percentage = UNSOLVED_FOR_A_FULL_PASS;
        while 100 * changing > percentage * V::LANES {
            self.planes.light_pass();
            self.planes.full_pass();
            self.planes.judge();
            ([unsettled, changing], percentage) = (self.count_unsettled(givens.len()), CHANGING_FOR_ANOTHER_PASS);
        }
        if unsettled < givens.len() {
            self.planes.write_solutions();
        }
        if unsettled > 0 {
            self.planes.choose(false);
            self.planes.transpose();
        }
        for word in 0..givens.len().div_ceil(64) {
            let occupied = first_lanes(givens.len(), word);
            let verdicts = self.planes.verdicts(word, occupied);
            for lane in lanes_of(word, verdicts.solved) {
                let found = &mut batch.results[first + lane];
                found.count = 1;
                self.planes.read_solution(lane, &mut found.solution);
            }
            for lane in lanes_of(word, occupied & !verdicts.solved) {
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
        let (mut next, mut solution_rate) = (0, SolutionRate::default());
        for round in 1.. {
            next = self.start_tasks(next);
            if next == self.tasks.len() && !self.share_stacks(batch.goal) {
                break;
            }
            self.planes.transpose();
            self.planes.resume();
            for _ in 0..2 {
                self.planes.light_pass();
                self.planes.full_pass();
            }
            self.planes.judge();
            self.planes.choose(solution_rate.is_high());
            self.planes.transpose();
            for word in 0..V::LANES / 64 {
                let verdicts = self.planes.verdicts(word, self.stacks.busy[word]);
                // One loop for each verdict: a branch on each lane's verdict could not be predicted.
                for lane in lanes_of(word, verdicts.guessing) {
                    self.stacks.push(lane, |node| self.planes.read_other_children(lane, node));
                }
                for lane in lanes_of(word, verdicts.solved) {
                    // Another lane's solution may just have made this one needless.
                    if self.stacks.is_busy(lane) {
                        solution_rate.note(self.keep_solution(lane, batch));
                    }
                }
                let (done, stacked) = (self.stacks.busy[word] & !verdicts.open, self.stacks.stacked(word));
                for lane in lanes_of(word, done & stacked) {
                    self.stacks.pop(lane, |node| self.planes.write_node(lane, node));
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

    /// Fills the free lanes with the tasks from `next` on, and returns the index of the first task that is still
    /// waiting.
    #[inline(always)]
    fn start_tasks(&mut self, mut next: usize) -> usize {
        for word in 0..V::LANES / 64 {
            for lane in lanes_of(word, !self.stacks.busy[word]) {
                let Some(task) = self.tasks.get(next) else { return next };
                self.stacks.begin(lane, next);
                self.planes.write_node(lane, &task.node);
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
                self.stacks.pop(to, |node| self.planes.write_node(to, node));
            }
        }
        let busy: usize = self.stacks.busy.iter().map(|word| word.count_ones() as usize).sum();
        let is_crowded = goal == Goal::First && self.stacks.tasks * MOST_LANES_OF_A_TREE <= V::LANES;
        100 * busy > BUSY_FOR_A_ROUND * V::LANES && !is_crowded
    }

    /// Records the solution in a lane, and frees the lanes that this makes needless. Returns the puzzle's count so far.
    #[inline(always)]
    fn keep_solution(&mut self, lane: usize, batch: &mut Batch<'_>) -> u64 {
        let task = &mut self.tasks[self.stacks.task(lane)];
        self.planes.read_node(lane, &mut task.node);
        let count = &mut task.count;
        *count = batch.goal.limit().min(*count + 1);
        if *count == batch.goal.limit() {
            // When the first solution is wanted, an earlier part of the tree may still replace this one.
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
            if rounds < round_limit(InputKind::Givens, count, self.stacks.height(lane)) {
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

/// Which of the 64 lanes of `word` are among the first `lanes`.
fn first_lanes(lanes: usize, word: usize) -> u64 {
    u64::MAX >> (64 * (word + 1)).saturating_sub(lanes)
}
