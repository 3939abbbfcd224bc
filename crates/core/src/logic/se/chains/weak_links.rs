//! The candidates that conflict with each candidate, listed once for all the searches in a position.

use crate::logic::se::group::{CANDIDATES, Id, conflict_places, member};
use crate::logic::{ClassicPosition, bits};

pub(super) struct WeakLinks {
    ids: Vec<Id>,
    /// For each candidate, three indices into `ids`: the start of its list, the end of the conflicts in its own cell,
    /// and the end of its list.
    bounds: [[u16; 3]; CANDIDATES],
}

impl WeakLinks {
    pub(super) fn new(position: &ClassicPosition) -> Self {
        let mut conflicts = Self { ids: Vec::with_capacity(4096), bounds: [[0; 3]; CANDIDATES] };
        for id in position.ids() {
            let mut ends = [conflicts.ids.len() as u16; 5];
            for (kind, (group, places)) in conflict_places(id).into_iter().enumerate() {
                for place in bits(position.group(group) & places) {
                    conflicts.ids.push(member(group, place));
                }
                ends[kind + 1] = conflicts.ids.len() as u16;
            }
            conflicts.bounds[usize::from(id)] = [ends[0], ends[1], ends[4]];
        }
        conflicts
    }

    /// The conflicts in the candidate's cell, unless `one_digit` is set, and then those in its box, row and column.
    #[inline]
    pub(super) fn of(&self, id: Id, one_digit: bool) -> &[Id] {
        let bounds = self.bounds[usize::from(id)];
        &self.ids[usize::from(bounds[usize::from(one_digit)])..usize::from(bounds[2])]
    }
}
