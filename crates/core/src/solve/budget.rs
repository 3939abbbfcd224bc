//! Runs the many searches of a diagnosis within one budget of work.
//!
//! The work is counted and not timed, so the diagnosis is the same on every machine.

use super::parts::Parts;
use super::{Clock, TimedOut, Worker};
use crate::general::{self, Mask, Model, Start, is_single};
use crate::grid::{Classic, Digits, PuzzleRef, Rules};
use ninefold_kernel::{Found, Goal, Puzzles};
use std::ops::ControlFlow;
use std::sync::Arc;

/// The unit of work is about a nanosecond.
pub(super) const MILLISECONDS: u64 = 1_000_000;
/// The most work that one search may do, in each round over a list of questions. A question that is left open is asked
/// again in the next round, so a hard one cannot use up the budget before the easy ones have had their turn.
pub(super) const WORK_IN_EACH_ROUND: [u64; 4] = [0, MILLISECONDS, 8 * MILLISECONDS, 64 * MILLISECONDS];

pub(super) struct Budget<'a> {
    worker: Worker<'a>,
    clock: Clock,
    /// Classic givens go to the kernel, whose searches are too short to be counted.
    is_for_kernel: bool,
    pub(super) left: u64,
    /// What a search of the last compiled model costs before its first guess. The search does not count that itself.
    work_to_start: u64,
}

impl<'a> Budget<'a> {
    pub(super) fn new(worker: &Worker<'a>, puzzle: PuzzleRef<'_>, work: u64) -> Self {
        let (worker, is_for_kernel) = (worker.for_one_puzzle(), matches!(puzzle.classic(), Some(Classic::Givens(_))));
        Self { worker, clock: worker.start_clock(), is_for_kernel, left: work, work_to_start: 0 }
    }

    pub(super) fn is_spent(&self) -> bool {
        self.left == 0 || self.clock.check().is_err()
    }

    fn spend(&mut self, work: u64) {
        self.left = self.left.saturating_sub(work);
    }

    /// The number of solutions of each classic puzzle, up to `limit`. `None` where the time ran out.
    pub(super) fn count_in_kernel(&self, puzzles: &[Digits], limit: u64) -> Vec<Option<u64>> {
        let mut results = vec![Found::NONE; puzzles.len()];
        if !puzzles.is_empty() {
            self.worker.run_kernel(Puzzles::Givens(puzzles), Goal::Count(limit), &mut results);
        }
        results.iter().map(|found| Some(TimedOut::check(found.into()).ok()?.count)).collect()
    }

    pub(super) fn compile(&mut self, rules: &Arc<Rules>) -> Arc<Model> {
        let model = general::model_of(rules);
        let edges: usize = model.primitives.machines.iter().flat_map(|machine| &machine.layers).map(Vec::len).sum();
        let listed: usize = rules.list.iter().map(|rule| rule.cells.len()).sum();
        let board = rules.cell_count() * rules.size();
        self.spend(100 * (board + 10 * listed + 100 * model.implied.len() + 2 * edges + rules.cost / 4) as u64);
        self.work_to_start = (20 * board + 1000 * model.implied.len() + 10 * edges) as u64;
        model
    }

    /// The candidates that are left after propagation. `None` if propagation finds a contradiction.
    pub(super) fn propagate(&mut self, model: &Model, masks: &[Mask]) -> Option<Vec<Mask>> {
        self.spend(self.work_to_start);
        general::propagated(model, masks, self.worker.backend())
    }

    /// The number of solutions, up to `limit`. `None` if that takes more work than `most`, or than is left.
    pub(super) fn count(&mut self, model: &Model, masks: &[Mask], limit: u64, most: u64) -> Option<u64> {
        if self.is_spent() {
            return None;
        }
        self.spend(self.work_to_start);
        let (allowed, mut clock, mut count) = (most.min(self.left), self.clock.clone(), 0);
        clock.work_left = allowed;
        let search =
            general::each_solution(model, Start::at(masks), self.worker.hardware(), &mut clock, &mut |_, _| {
                count += 1;
                if count < limit { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
            });
        self.spend(allowed - clock.work_left);
        search.ok().map(|()| count)
    }

    /// Whether the puzzle has a solution without the parts in `gone`. `None` if finding out takes more work than
    /// `most`, or than is left.
    pub(super) fn is_solvable(&mut self, parts: &Parts<'_>, gone: &[usize], most: u64) -> Option<bool> {
        if self.is_spent() {
            return None;
        }
        let masks = parts.masks_without(gone);
        let count = if self.is_for_kernel {
            let digit = |cell: usize| if is_single(masks[cell]) { general::digit_of(masks[cell]) as u8 } else { 0 };
            self.count_in_kernel(&[std::array::from_fn(digit)], 1)[0]
        } else {
            let model = self.compile(&parts.rules_without(gone));
            self.count(&model, &masks, 1, most)
        };
        Some(count? > 0)
    }
}
