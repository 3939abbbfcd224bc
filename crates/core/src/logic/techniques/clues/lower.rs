//! Makes clues from the primitives that the rules were compiled to. Each clue remembers its rule, for steps to name.

use super::clue::{Clue, Demand, Origin, Table};
use crate::general::{AreaSum, Mask, Model, sets_with_sum};
use crate::grid::{Pair, Rule, RulePrimitives, Rules};
use crate::rules::CANDIDATES;
use std::collections::BTreeMap;
use std::sync::Arc;

struct Lowering<'a> {
    size: usize,
    model: &'a Model,
    clues: Vec<Arc<Clue>>,
}

/// The clues of the rules in order, and then those of the innies and outies, the shortest first.
pub(in crate::logic::techniques) fn of_model(rules: &Rules, model: &Model) -> Vec<Arc<Clue>> {
    let mut lowering = Lowering { size: rules.size(), model, clues: Vec::new() };
    for (at, rule) in rules.list.iter().enumerate().filter(|(_, rule)| *rule.kind != CANDIDATES) {
        let RulePrimitives { limits, pairs, sums, fillings, machines, disjunctions } = model.primitives.of_rule(at);
        let rule = Arc::new(rule.clone());
        let origin = || Origin::Rule(Arc::clone(&rule));
        let all = (1 << rules.size()) - 1;
        let mut allowed = BTreeMap::new();
        for &(cell, mask) in limits.iter().filter(|it| it.1 != all) {
            *allowed.entry(cell).or_insert(all) &= mask;
        }
        let (cells, masks) = allowed.into_iter().unzip();
        lowering.add(origin(), cells, Demand::Allowed(masks), None);
        lowering.add_pairs(&rule, pairs);
        for sum in sums {
            lowering.add_sum(origin(), &sum.terms, sum.total);
        }
        for (cells, sets) in fillings {
            lowering.add(origin(), cells.clone(), Demand::Sets, Some(sets.clone()));
        }
        for it in machines {
            lowering.add(origin(), it.cells.clone(), Demand::Machine(it.clone()), None);
        }
        for either in disjunctions {
            lowering.add(origin(), either.cells.clone(), Demand::Formula(either.formula.clone()), None);
        }
    }
    lowering.add_areas();
    lowering.clues
}

impl Lowering<'_> {
    fn add(&mut self, origin: Origin, cells: Vec<usize>, demand: Demand, sets: Option<Vec<Mask>>) {
        let seen_from =
            |&cell: &usize| (0..cells.len()).filter(|&place| self.model.layout.sees(cell, cells[place])).collect();
        let clue = Clue { peers: cells.iter().map(seen_from).collect(), origin, cells, demand, sets, size: self.size };
        if !clue.cells.is_empty() {
            self.clues.push(Arc::new(clue));
        }
    }

    fn add_sum(&mut self, origin: Origin, terms: &[(usize, isize)], total: isize) {
        let (cells, weights): (Vec<usize>, Vec<isize>) = terms.iter().copied().unzip();
        let mut parts: Vec<Vec<usize>> = Vec::new();
        for (place, &cell) in cells.iter().enumerate() {
            let goes_with =
                |&other: &usize| weights[other] == weights[place] && self.model.layout.sees(cell, cells[other]);
            match parts.iter_mut().find(|part| part.iter().all(goes_with)) {
                Some(part) => part.push(place),
                None => parts.push(vec![place]),
            }
        }
        let is_cage = parts.len() == 1 && weights[0].abs() == 1;
        let sets = if is_cage { sets_with_sum(cells.len(), total * weights[0], self.size) } else { None };
        self.add(origin, cells, Demand::Sum { weights, total, parts }, sets);
    }

    fn add_areas(&mut self) {
        let (layout, stated) = (&self.model.layout, &self.model.primitives.sums);
        for AreaSum { sum, houses, taken } in &self.model.implied {
            let is_inside = |cell| houses.iter().any(|&house| layout.houses[house].contains(&cell));
            let sign = sum.terms.first().map_or(1, |first| if is_inside(first.0) { 1 } else { -1 });
            let terms: Vec<_> = sum.terms.iter().map(|&(cell, weight)| (cell, sign * weight)).collect();
            let mut houses: Vec<_> = houses.iter().map(|&house| layout.names[house]).collect();
            houses.sort_unstable();
            let total = (houses.len() * self.size * (self.size + 1) / 2) as isize;
            let sums = taken.iter().filter_map(|&at| Some(stated[at].terms.first()?.0)).collect();
            self.add_sum(Origin::Area { houses, total, sums }, &terms, sign * sum.total);
        }
    }

    fn add_pairs(&mut self, rule: &Arc<Rule>, pairs: &[Pair]) {
        let are_ordered = pairs.iter().all(|pair| is_ordered(&pair.table));
        // `tables[from][to]` has, for each digit in the cell `from`, the digits allowed in the cell `to`.
        let mut tables = BTreeMap::<usize, BTreeMap<usize, Vec<Mask>>>::new();
        for &Pair { cells: [a, b], ref table } in pairs {
            let same = Mask::from(self.model.layout.sees(a, b));
            let table: Vec<Mask> = table.iter().zip(0..).map(|(mask, at)| mask & !(same << at)).collect();
            let reverse =
                (0..self.size).map(|at| table.iter().rfold(0, |later, mask| 2 * later + (mask >> at & 1))).collect();
            for (from, to, rows) in [(b, a, reverse), (a, b, table)] {
                let known = tables.entry(from).or_default().entry(to).or_insert_with(|| vec![!0; self.size]);
                for (known, row) in known.iter_mut().zip::<Vec<Mask>>(rows) {
                    *known &= row;
                }
            }
        }
        if !are_ordered {
            for (&from, others) in &tables {
                let from_cell =
                    others.values().zip(1..).map(|(rows, to)| Table { from: 0, to, rows: rows.clone() }).collect();
                let cells = [from].into_iter().chain(others.keys().copied()).collect();
                self.add(Origin::Rule(Arc::clone(rule)), cells, Demand::FromCell(from_cell), None);
            }
        }
        if are_ordered || !rule.cells.is_empty() {
            let cells: Vec<usize> = tables.keys().copied().collect();
            let place = |cell: usize| cells.partition_point(|&other| other < cell);
            let of_cell = |(from, others): (usize, BTreeMap<_, _>)| {
                others.into_iter().map(move |(to, rows)| Table { from: place(from), to: place(to), rows })
            };
            let tables = tables.into_iter().flat_map(of_cell).collect();
            self.add(Origin::Rule(Arc::clone(rule)), cells, Demand::Tables { tables, are_ordered }, None);
        }
    }
}

/// Whether the table means "less", "greater", "less or equal" or "greater or equal".
fn is_ordered(table: &[Mask]) -> bool {
    let all = (1 << table.len()) - 1;
    let is = |row: &dyn Fn(usize) -> Mask| table.iter().enumerate().all(|(digit, &mask)| mask == all & row(digit));
    [1, 2].into_iter().any(|first: Mask| is(&|digit| (first << digit) - 1) || is(&|digit| !((first << digit) - 1)))
}
