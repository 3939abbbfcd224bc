//! A clue, and the deductions from it that need no search.
//!
//! A *place* here is an index into the clue's cells, and `masks` has the digits that each place may still hold.

use crate::general::{Extremes, Mask, digit_of, is_single};
use crate::grid::{Formula, House, Machine, Rule, bits};
use std::sync::Arc;

#[derive(Debug, PartialEq)]
pub(crate) struct Clue {
    pub(crate) origin: Origin,
    pub(crate) cells: Vec<usize>,
    pub(crate) demand: Demand,
    /// The sets of digits that could fill the cells, if the cells all differ and there are few such sets.
    pub(super) sets: Option<Vec<Mask>>,
    /// For each of its places, the others that it sees.
    pub(super) peers: Vec<Vec<usize>>,
    /// The number of digits in the puzzle.
    pub(super) size: usize,
}

/// Where a clue comes from, for naming it in a step.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Origin {
    Rule(Arc<Rule>),
    /// The total of whole houses, less the stated sums whose first cells are `sums`. A cell that is left inside the
    /// houses (an *innie*) counts 1, and one that sticks out (an *outie*) counts -1.
    Area {
        houses: Vec<House>,
        total: isize,
        sums: Vec<usize>,
    },
}

/// What a clue requires of its cells.
#[derive(Debug, PartialEq)]
pub(crate) enum Demand {
    /// Each cell is limited to the digits of its mask.
    Allowed(Vec<Mask>),
    /// The first cell limits each of the others, by one table for each.
    FromCell(Vec<Table>),
    /// All of a rule's tables, in both directions. `are_ordered` if each only says which of two digits is greater.
    Tables {
        tables: Vec<Table>,
        are_ordered: bool,
    },
    /// The weighted digits add up to `total`. Each of `parts` has places of equal weight that all see each other.
    Sum {
        weights: Vec<isize>,
        total: isize,
        parts: Vec<Vec<usize>>,
    },
    /// The digits must be one of [`Clue::sets`], and nothing more is required.
    Sets,
    Machine(Machine),
    Formula(Formula),
}

/// For each digit at the place `from` of a clue, the digits that the place `to` may hold.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Table {
    pub(crate) from: usize,
    pub(crate) to: usize,
    pub(crate) rows: Vec<Mask>,
}

impl Table {
    pub(super) fn partners(&self, digits: Mask) -> Mask {
        bits(digits).fold(0, |all, digit| all | self.rows[digit])
    }
}

impl Clue {
    pub(super) fn is_area(&self) -> bool {
        matches!(self.origin, Origin::Area { .. })
    }

    pub(super) fn tables(&self) -> &[Table] {
        if let Demand::FromCell(tables) | Demand::Tables { tables, .. } = &self.demand { tables } else { &[] }
    }

    /// Visits the clue's tables. A sum with just two open cells also counts as a table in each direction.
    pub(crate) fn each_table(&self, options: impl Fn(usize) -> Mask, mut visit: impl FnMut(&Table)) {
        self.tables().iter().for_each(&mut visit);
        let Demand::Sum { weights, total, .. } = &self.demand else { return };
        let mut open = (0..weights.len()).filter(|&place| !is_single(options(self.cells[place])));
        let (Some(a), Some(b), None) = (open.next(), open.next(), open.next()) else { return };
        let others = (0..weights.len()).filter(|&place| place != a && place != b);
        let rest =
            total - others.map(|place| weights[place] * digit_of(options(self.cells[place])) as isize).sum::<isize>();
        for (from, to) in [(a, b), (b, a)] {
            let digits = || 1..=self.size as isize;
            let row = |own| {
                digits().rfold(0, |later, it| 2 * later + Mask::from(weights[from] * own + weights[to] * it == rest))
            };
            visit(&Table { from, to, rows: digits().map(row).collect() });
        }
    }

    /// The sets that contain every digit that is already known, and whose other digits are still candidates.
    pub(crate) fn fitting_sets(&self, masks: &[Mask]) -> impl Iterator<Item = Mask> {
        let settled = masks.iter().filter(|&&mask| is_single(mask)).fold(0, |all, mask| all | mask);
        let offered = masks.iter().fold(0, |all, mask| all | mask);
        let fits =
            move |set: &Mask| (settled & !set) | (set & !offered) == 0 && masks.iter().all(|mask| mask & set != 0);
        self.sets.iter().flatten().copied().filter(fits)
    }

    /// Applies the tables until nothing changes.
    pub(super) fn narrow_by_tables(&self, masks: &mut [Mask]) {
        let mut has_changed = true;
        while std::mem::take(&mut has_changed) {
            for table in self.tables() {
                let kept = masks[table.to] & table.partners(masks[table.from]);
                has_changed |= std::mem::replace(&mut masks[table.to], kept) != kept;
            }
        }
    }

    /// The least and the greatest that a sum's cells can make.
    fn range(&self, masks: &[Mask]) -> [isize; 2] {
        let Demand::Sum { weights, parts, .. } = &self.demand else { return [0; 2] };
        parts.iter().fold([0, 0], |[least, most], part| {
            let mut extremes = Extremes::default();
            let ends = part.iter().map(|&place| extremes.take(masks[place]));
            let [low, high] = ends.fold([0, 0], |[a, b], [c, d]| [a + c, b + d]).map(|it| it * weights[part[0]]);
            [least + low.min(high), most + low.max(high)]
        })
    }

    /// Leaves each cell the digits with which the others can still reach the total.
    pub(super) fn narrow_by_range(&self, masks: &mut [Mask]) {
        let Demand::Sum { weights, total, .. } = &self.demand else { return };
        let [least, most] = self.range(masks);
        let mut tried = masks.to_vec();
        let slack = (total - least).min(most - total);
        for (place, mask) in masks.iter_mut().enumerate().filter(|it| slack < weights[it.0].abs() * self.size as isize)
        {
            let own = *mask;
            for digit in bits(own) {
                tried[place] = 1 << digit;
                let [least, most] = self.range(&tried);
                *mask ^= Mask::from(!(least..=most).contains(total)) << digit;
            }
            tried[place] = own;
        }
    }
}
