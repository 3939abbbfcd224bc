//! Compiles sums into cages and decision diagrams.
//!
//! A group of peers within a larger sum gets an auxiliary variable for its total. That keeps each diagram small, lets
//! sums that contain the same group share what they learn, and lets the search guess a total as it guesses a digit.

use super::compile::{Compiler, LARGEST_FOR_SETS};
use crate::general::layout::{SumPart, range};
use crate::general::{digit_of, is_single, sets_with_sum};
use crate::grid::Sum;

/// An implied sum is worth a diagram if it has at most `SHORT` unsolved cells, or if its slack is at most `NEAR`.
const SHORT: usize = 5;
const NEAR: isize = 6;
/// A grand total of several stated sums is worth a diagram if its slack is less than this.
const NEAR_FOR_A_GRAND_TOTAL: isize = 15;
/// A house's sum is worth a diagram if at most this many of its unsolved cells belong to no total.
const SHORT_FOR_A_HOUSE: usize = 4;

/// A variable and its weight.
type Term = (usize, isize);

/// A sum without its solved cells.
struct OpenSum {
    parts: Vec<SumPart>,
    total: isize,
    /// The distance from the required total to the nearer end of the possible range. With less slack, more is removed.
    slack: isize,
}

impl Compiler<'_> {
    pub(super) fn add_sums(&mut self) -> Option<()> {
        let model = self.model;
        for sum in &model.primitives.sums {
            self.add_with_totals(&self.without_solved_cells(sum))?;
        }
        self.add_grand_total(1)?;
        self.add_grand_total(-1)?;
        self.add_houses_of_totals()?;
        for open in model.implied.iter().map(|area| self.without_solved_cells(&area.sum)).collect::<Vec<_>>() {
            if open.slack <= NEAR || open.parts.iter().map(|part| part.cells.len()).sum::<usize>() <= SHORT {
                self.add_cell_by_cell(&open)?;
            }
        }
        Some(())
    }

    fn without_solved_cells(&self, sum: &Sum) -> OpenSum {
        let (layout, masks) = (&self.model.layout, self.masks);
        let (solved, terms): (Vec<Term>, Vec<Term>) = sum.terms.iter().partition(|term| is_single(masks[term.0]));
        let total =
            sum.total - solved.iter().map(|&(cell, weight)| weight * digit_of(masks[cell]) as isize).sum::<isize>();
        let largest = if layout.size <= LARGEST_FOR_SETS { layout.size } else { 3 + usize::from(terms.len() == 4) };
        let parts = layout.parts(&terms, masks, largest);
        OpenSum {
            slack: range(&parts, masks).map_or(0, |[least, most]| (total - least).min(most - total)),
            parts,
            total,
        }
    }

    /// Adds up all the stated sums that are above average (`lean` is 1), or all that are below (-1). Together they
    /// compete for the high or the low digits of the houses that they cross, which no single one of them shows.
    fn add_grand_total(&mut self, lean: isize) -> Option<()> {
        let middle = self.model.layout.size as isize + 1;
        let leans = |sum: &&Sum| sum.is_plain() && lean * (2 * sum.total - sum.terms.len() as isize * middle) > 0;
        let sums: Vec<_> = self.model.primitives.sums.iter().filter(leans).collect();
        let mut weights = vec![0; self.masks.len()];
        for &(cell, _) in sums.iter().flat_map(|sum| &sum.terms) {
            weights[cell] += 1;
        }
        let open = self.without_solved_cells(&Sum::of_weights(&weights, sums.iter().map(|sum| sum.total).sum()));
        if sums.len() > 1 && open.slack < NEAR_FOR_A_GRAND_TOTAL { self.add_with_totals(&open) } else { Some(()) }
    }

    /// For each house, states that the totals within it and its remaining cells add up to the sum of all digits.
    fn add_houses_of_totals(&mut self) -> Option<()> {
        let mut totals: Vec<_> = self.totals.clone().into_iter().collect();
        totals.sort_by_cached_key(|(cells, _)| usize::MAX - cells.len());
        for house in &self.model.layout.houses {
            let (solved, mut rest): (Vec<usize>, Vec<usize>) =
                house.iter().partition(|&&cell| is_single(self.masks[cell]));
            let mut inside = Vec::new();
            for (cells, total) in &totals {
                if cells.iter().all(|cell| rest.contains(cell)) {
                    rest.retain(|cell| !cells.contains(cell));
                    inside.push(*total);
                }
            }
            if !inside.is_empty() && rest.len() <= SHORT_FOR_A_HOUSE {
                let terms: Vec<_> = rest.iter().chain(&inside).map(|&variable| (variable, 1)).collect();
                let given: usize = solved.iter().map(|&cell| digit_of(self.masks[cell])).sum();
                self.add_equation(&terms, rest.len(), self.model.layout.house_total() - given as isize)?;
            }
        }
        Some(())
    }

    /// Adds a sum as an equation over the totals of its parts, unless it is simple enough to add cell by cell.
    fn add_with_totals(&mut self, open: &OpenSum) -> Option<()> {
        let is_known = open.parts.first().is_some_and(|part| self.totals.contains_key(&part.cells));
        if !is_known && open.parts.iter().skip(1).all(|part| part.cells.len() == 1) {
            return self.add_cell_by_cell(open);
        }
        let terms = open.parts.iter().map(|part| Some((self.total_of(&part.cells)?, part.weight)));
        let terms: Vec<_> = terms.collect::<Option<_>>()?;
        self.add_equation(&terms, 0, open.total)
    }

    /// Adds a sum without auxiliary variables. Only the cells of its largest part are treated as all different.
    fn add_cell_by_cell(&mut self, open: &OpenSum) -> Option<()> {
        if let [SumPart { cells, weight: 1 }] = &open.parts[..]
            && cells.len() > 2
            && let Some(sets) = sets_with_sum(cells.len(), open.total, self.model.layout.size)
        {
            self.add_cage(cells, sets);
            return Some(());
        }
        let terms = open.parts.iter().flat_map(|part| part.cells.iter().map(|&cell| (cell, part.weight)));
        self.add_equation(&terms.collect::<Vec<_>>(), open.parts.first().map_or(0, |part| part.cells.len()), open.total)
    }

    /// The variable for the total of some peers, which is added if it is new. A single cell is its own total.
    fn total_of(&mut self, cells: &[usize]) -> Option<usize> {
        if let Some(&known) = self.totals.get(cells) {
            return Some(known);
        } else if let &[cell] = cells {
            return Some(cell);
        }
        // If the cells have too few digits, any range will do: their diagram will have no path.
        let [least, most] = range(&[SumPart { cells: cells.to_vec(), weight: 1 }], self.masks).unwrap_or([0, 0]);
        let total = self.add_variable(least as i32..=most as i32)?;
        let terms = cells.iter().map(|&cell| (cell, 1)).chain([(total, -1)]);
        self.add_equation(&terms.collect::<Vec<_>>(), cells.len(), 0)?;
        self.totals.insert(cells.to_vec(), total);
        Some(total)
    }

    /// Adds a diagram for "the terms add up to `total`". The first `distinct` terms are cells that all differ.
    fn add_equation(&mut self, terms: &[Term], distinct: usize, total: isize) -> Option<()> {
        if terms.is_empty() {
            return Some(());
        }
        // For each term, the lowest and the highest sum of the terms after it.
        let mut reach = vec![[0, 0]; terms.len()];
        for (at, &(variable, weight)) in terms.iter().enumerate().skip(1).rev() {
            let values = || self.variables[variable].iter().map(|&(_, value)| value as isize * weight);
            reach[at - 1] = [reach[at][0] + values().min()?, reach[at][1] + values().max()?];
        }
        // A state has the rest of the total in its low 32 bits, and the digits taken so far in its high bits.
        let variables: Vec<_> = terms.iter().map(|term| term.0).collect();
        self.add_diagram(&variables, u64::from(total as u32), |state, place, value| {
            let (taken, rest) = (state >> 32, state as i32 as isize - terms[place].1 * value as isize);
            let own = if place < distinct { 1 << (value - 1) } else { 0 };
            let after = if place + 1 < distinct { (taken | own) << 32 } else { 0 };
            (taken & own == 0 && (reach[place][0]..=reach[place][1]).contains(&rest))
                .then_some(after | u64::from(rest as u32))
        })
    }
}
