//! The trail: every change to a cell's candidates, in order, with its reason. Backtracking undoes the changes from the
//! end, and conflict analysis reads their reasons.

use crate::general::Mask;

const NONE: u32 = u32::MAX;

#[derive(Clone, Copy, Default)]
pub(super) enum Reason {
    /// A guess, or a fact that needs no reason.
    #[default]
    Assumed,
    /// A naked single: this peer holds the digit that was removed.
    Peer(u16),
    /// A hidden single in the house that starts at this index of the layout's `house_cells`.
    LastPlace(u32),
    Clause(u32),
    Constraint(u32),
}

#[derive(Clone, Copy, Default)]
pub(super) struct Change {
    cell: u16,
    /// The number of guesses in force when the change was made.
    level: u16,
    pub(super) before: Mask,
    /// The reason rules out all other digits, whether or not the cell still had them.
    pub(super) allowed: Mask,
    pub(super) reason: Reason,
    /// The index of the previous change to the same cell.
    previous: u32,
}

impl Change {
    pub(super) fn new(cell: usize, before: Mask, allowed: Mask, reason: Reason) -> Self {
        Self { cell: cell as u16, level: 0, before, allowed, reason, previous: NONE }
    }

    pub(super) fn cell(&self) -> usize {
        self.cell.into()
    }

    pub(super) fn level(&self) -> usize {
        self.level.into()
    }

    pub(super) fn after(&self) -> Mask {
        self.before & self.allowed
    }

    pub(super) fn removed(&self) -> Mask {
        self.before & !self.allowed
    }
}

pub(super) struct Trail {
    pub(super) changes: Vec<Change>,
    /// The index of each guess in `changes`.
    guesses: Vec<usize>,
    /// For each cell, the index of its last change.
    last: Vec<u32>,
}

impl Trail {
    pub(super) fn new(cells: usize) -> Self {
        Self { changes: Vec::with_capacity(4 * cells), guesses: Vec::new(), last: vec![NONE; cells] }
    }

    pub(super) fn level(&self) -> usize {
        self.guesses.len()
    }

    /// The guess that was made after `earlier` other guesses.
    pub(super) fn guess(&self, earlier: usize) -> Change {
        self.changes[self.guesses[earlier]]
    }

    pub(super) fn open_level(&mut self) {
        self.guesses.push(self.changes.len());
    }

    #[inline(always)]
    pub(super) fn push(&mut self, cell: usize, before: Mask, allowed: Mask, reason: Reason) {
        let previous = std::mem::replace(&mut self.last[cell], self.changes.len() as u32);
        self.changes.push(Change {
            level: self.level() as u16,
            previous,
            ..Change::new(cell, before, allowed, reason)
        });
    }

    /// Takes back the last change.
    #[inline(always)]
    pub(super) fn undo(&mut self, cells: &mut [Mask]) -> Option<Change> {
        let change = self.changes.pop()?;
        (cells[change.cell()], self.last[change.cell()]) = (change.before, change.previous);
        Some(change)
    }

    pub(super) fn back_to(&mut self, level: usize, cells: &mut [Mask]) {
        while self.changes.len() > self.guesses[level] {
            self.undo(cells);
        }
        self.guesses.truncate(level);
    }

    /// The changes of a cell, the latest first, each with its index.
    #[inline(always)]
    pub(super) fn of_cell(&self, cell: usize) -> impl Iterator<Item = (usize, &Change)> {
        let change_at = |at: u32| Some((at as usize, self.changes.get(at as usize)?));
        std::iter::successors(change_at(self.last[cell]), move |(_, change)| change_at(change.previous))
    }

    /// The level at which the cell lost the last of these digits.
    #[inline(always)]
    pub(super) fn level_of(&self, cell: usize, digits: Mask) -> usize {
        self.of_cell(cell).find(|(_, change)| change.before & digits != 0).map_or(0, |(_, change)| change.level())
    }
}
