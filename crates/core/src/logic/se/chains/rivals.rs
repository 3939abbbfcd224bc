//! The candidates that each candidate excludes, listed once for all the searches in a position.

use crate::logic::se::group::{CANDIDATES, Id, member, rival_places};
use crate::logic::{ClassicPosition, bits};

pub(super) struct Rivals {
    ids: Vec<Id>,
    /// Where each candidate's list starts, where its own cell ends, and where it ends.
    bounds: [[u16; 3]; CANDIDATES],
}

impl Rivals {
    pub(super) fn new(position: &ClassicPosition) -> Self {
        let mut rivals = Self { ids: Vec::with_capacity(4096), bounds: [[0; 3]; CANDIDATES] };
        for id in position.ids() {
            let mut ends = [rivals.ids.len() as u16; 5];
            for (kind, (group, places)) in rival_places(id).into_iter().enumerate() {
                bits(position.group(group) & places).for_each(|place| rivals.ids.push(member(group, place)));
                ends[kind + 1] = rivals.ids.len() as u16;
            }
            rivals.bounds[usize::from(id)] = [ends[0], ends[1], ends[4]];
        }
        rivals
    }

    /// In its cell, unless only `one_digit` is looked at; then in its box, row and column.
    #[inline]
    pub(super) fn of(&self, id: Id, one_digit: bool) -> &[Id] {
        let bounds = self.bounds[usize::from(id)];
        &self.ids[usize::from(bounds[usize::from(one_digit)])..usize::from(bounds[2])]
    }
}
