//! A clue, and what can be seen of it at a glance. `masks` has the options of each of its cells.

use crate::general::{Extremes, Mask, digit_of, is_single};
use crate::grid::{Formula, House, Machine, Rule, bits};
use std::sync::Arc;

#[derive(Debug, PartialEq)]
pub(crate) struct Clue {
    pub(crate) origin: Origin,
    pub(crate) cells: Vec<usize>,
    pub(crate) demand: Demand,
    /// If its cells all differ and the list is short: the sets of digits of which one fills them.
    pub(super) sets: Option<Vec<Mask>>,
    /// For each of its places, the others that it sees.
    pub(super) peers: Vec<Vec<usize>>,
    pub(super) size: usize,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Origin {
    Rule(Arc<Rule>),
    /// Whole houses, less the stated sums that start at these cells. An innie counts 1, and an outie -1.
    Area {
        houses: Vec<House>,
        total: isize,
        sums: Vec<usize>,
    },
}

#[derive(Debug, PartialEq)]
pub(crate) enum Demand {
    Allowed(Vec<Mask>),
    /// The tables from its first cell to the others.
    Spread(Vec<Table>),
    /// All of a rule's tables, both ways. They are `ordered` if each says only which of two digits is greater.
    Tables {
        tables: Vec<Table>,
        are_ordered: bool,
    },
    /// `parts` are places of equal weight that all see each other.
    Sum {
        weights: Vec<isize>,
        total: isize,
        parts: Vec<Vec<usize>>,
    },
    /// Only that one of its sets fills it.
    Sets,
    Machine(Machine),
    Formula(Formula),
}

/// For each digit in one place of a clue, those that another may have.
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
        if let Demand::Spread(tables) | Demand::Tables { tables, .. } = &self.demand { tables } else { &[] }
    }

    /// Its tables. A sum with just two cells open makes two, as well.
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

    /// The sets that have every settled digit, and whose other digits the other cells offer.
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
        let ([least, most], mut tried) = (self.range(masks), masks.to_vec());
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
