//! The state of the narrow search: the candidates of every cell, the trail of changes that led to them, and the
//! constraints that are waiting to run. `propagate` draws the consequences of each change.

use super::clauses::Clauses;
use super::trail::{Change, Reason, Trail};
use crate::general::{Mask, Model};
use ninefold_kernel::Backend;

/// A dead end: the current node has no solution. [`NarrowBoard::conflict`] records why.
pub(super) struct DeadEnd;

pub(super) struct NarrowBoard<'a> {
    pub(super) model: &'a Model,
    pub(super) backend: Backend,
    pub(super) cells: Vec<Mask>,
    /// For each house and digit, a bit for each of the house's cells that may hold it.
    pub(super) places: Vec<Mask>,
    /// A copy of `places` from before each guess, one after another.
    pub(super) saved_places: Vec<Mask>,
    pub(super) trail: Trail,
    pub(super) clauses: Clauses,
    /// How many changes on the trail have been propagated.
    pub(super) propagated: usize,
    /// A bit for each constraint that is waiting to run.
    pub(super) waiting: Vec<u64>,
    /// The constraint that is being run.
    pub(super) running: u32,
    /// After a dead end, the change that would have left its cell without a candidate.
    pub(super) conflict: Change,
    /// Memory that the automaton propagator reuses.
    pub(super) scratch: AutomatonScratch,
    /// The work done so far, in units of about a nanosecond.
    pub(super) work: u64,
}

impl NarrowBoard<'_> {
    /// Leaves a cell only those of its candidates that the running constraint allows.
    #[inline(always)]
    pub(super) fn restrict(&mut self, cell: usize, allowed: Mask) -> Result<(), DeadEnd> {
        // Digits that are already gone count as allowed, so that the constraint is not blamed for their removal.
        self.infer(cell, allowed | !self.cells[cell], Reason::Constraint(self.running))
    }

    /// Restricts a cell to `allowed`, records the change on the trail, and wakes the constraints that watch the cell.
    #[inline(always)]
    pub(super) fn infer(&mut self, cell: usize, allowed: Mask, reason: Reason) -> Result<(), DeadEnd> {
        let before = self.cells[cell];
        if before & !allowed == 0 {
            return Ok(());
        } else if before & allowed == 0 {
            self.conflict = Change::new(cell, before, allowed, reason);
            return Err(DeadEnd);
        }
        self.cells[cell] = before & allowed;
        self.trail.push(cell, before, allowed, reason);
        if let [waiting] = &mut self.waiting[..] {
            *waiting |= self.model.watchers[cell];
        } else if !self.waiting.is_empty() {
            let watchers = &self.model.watchers[cell * self.model.words_per_cell..];
            self.waiting.iter_mut().zip(watchers).for_each(|(waiting, watchers)| *waiting |= watchers);
        }
        Ok(())
    }

    /// Opens a decision level, and restricts the cell to `allowed`. Propagation must be finished, and the cell must
    /// have candidates both inside and outside `allowed`.
    pub(super) fn guess(&mut self, cell: usize, allowed: Mask) {
        self.saved_places.extend_from_slice(&self.places);
        self.trail.open_level();
        self.work += self.cells.len() as u64;
        let _ = self.infer(cell, allowed, Reason::Assumed);
    }

    /// Backtracks to the state after the first `level` guesses and their consequences.
    pub(super) fn back_to(&mut self, level: usize) {
        if level < self.trail.level() {
            let (start, count) = (level * self.places.len(), self.places.len());
            self.places.copy_from_slice(&self.saved_places[start..][..count]);
            self.saved_places.truncate(start);
            self.trail.back_to(level, &mut self.cells);
            self.propagated = self.trail.changes.len();
            self.waiting.fill(0);
        }
    }

    /// Takes the running constraint off the waiting list, for one that would gain little from seeing its own changes.
    #[inline(always)]
    pub(super) fn skip_own_changes(&mut self) {
        self.waiting[self.running as usize / 64] &= !(1 << (self.running % 64));
    }
}

/// Memory that the propagators of automata reuse.
#[derive(Default)]
pub(super) struct AutomatonScratch {
    /// For each state of an automaton, whether it is reached and whether it leads to acceptance.
    pub(super) marks: Vec<u8>,
    /// The candidates of a disjunction's cells, and above them a copy for each branch that is being tried.
    pub(super) masks: Vec<Mask>,
    pub(super) work: u64,
}
