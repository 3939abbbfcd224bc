//! Rules in the form that the search uses.

use super::cage::Cage;
use super::house::House;
use super::linear::Linear;
use super::links::Links;
use super::sum::Sum;
use super::{Constraint, Mask, implied};
use crate::grid::{Rules, bits};

pub(crate) struct Model {
    pub(super) size: usize,
    pub(super) peers: Vec<Vec<usize>>,
    pub(super) houses: Vec<Vec<usize>>,
    /// The cheapest first.
    pub(super) constraints: Vec<Box<dyn Constraint>>,
    /// For each cell in turn, a bit for each constraint that it is in.
    pub(super) watchers: Vec<u64>,
    pub(super) words_per_cell: usize,
    /// How much each cell is expected to matter, before any dead end tells. Short sums decide the most.
    pub(super) first_blame: Vec<f32>,
    /// Whether some cells are peers without sharing a house.
    pub(super) has_other_peers: bool,
    /// What the rules allow in each cell, before any given.
    pub(super) allowed: Vec<Mask>,
    /// Whether it has only houses, peers and tables over two cells, which is all that clause learning encodes.
    pub(super) fits_clauses: bool,
    links: Vec<Links>,
}

impl Model {
    pub(crate) fn new(rules: &Rules) -> Self {
        let (size, peers) = (rules.size, rules.peers());
        let houses: Vec<Vec<usize>> = rules.houses().into_iter().map(|(_, cells)| cells).collect();
        let primitives = rules.primitives();
        let fits_clauses =
            primitives.sums.is_empty() && primitives.fillings.is_empty() && primitives.machines.is_empty();
        let links = Links::of_all(&primitives.pairs, &peers);
        let stated: Vec<_> = primitives.sums.iter().filter_map(implied::Equation::of_sum).collect();
        let equations = stated.iter().cloned().chain(implied::equations(rules, &houses, &stated));
        let (mut constraints, mut sums) = (Vec::<Box<dyn Constraint>>::new(), Vec::<Box<dyn Constraint>>::new());
        constraints.extend(links.iter().map(|links| boxed(links.clone())));
        constraints
            .extend(primitives.fillings.into_iter().map(|(cells, sets)| boxed(Cage::of_sets(cells, sets, &peers))));
        for equation in equations {
            match Cage::new(&equation, size, &peers) {
                Some(cage) => constraints.push(Box::new(cage)),
                None => sums.push(Box::new(Sum::new(&equation, size, &peers))),
            }
        }
        constraints.extend(houses.iter().map(|cells| boxed(House::new(cells))));
        constraints.append(&mut sums);
        let weighted = primitives.sums.iter().filter(|sum| implied::Equation::of_sum(sum).is_none());
        constraints
            .extend(weighted.map(|sum| boxed(Linear::new(sum))).chain(primitives.machines.into_iter().map(boxed)));

        let has_other_peers = !rules.list.is_empty();
        let words_per_cell = constraints.len().div_ceil(64);
        let mut watchers = vec![0; words_per_cell * peers.len()];
        let mut first_blame = vec![1.0; peers.len()];
        for (at, constraint) in constraints.iter().enumerate() {
            for &cell in constraint.watched() {
                watchers[cell * words_per_cell + at / 64] |= 1 << (at % 64);
                first_blame[cell] += 100.0 / constraint.cells().len().pow(2) as f32;
            }
        }
        let allowed = primitives.allowed;
        Self {
            size,
            peers,
            houses,
            constraints,
            watchers,
            words_per_cell,
            first_blame,
            has_other_peers,
            allowed,
            fits_clauses,
            links,
        }
    }

    /// The candidates, as cells and digits from 0, that tables forbid beside this digit in this cell.
    pub(super) fn excluded_by(&self, cell: usize, digit: u8) -> impl Iterator<Item = (usize, usize)> {
        let own = self.links.binary_search_by_key(&cell, |links| links.cells[0]).map(|at| &self.links[at]);
        let tables = own.into_iter().flat_map(|links| links.cells[1..].iter().zip(&links.tables));
        tables.flat_map(move |(&other, table)| {
            bits(self.all_digits() & !table[usize::from(digit) - 1]).map(move |at| (other, at))
        })
    }

    pub(super) fn all_digits(&self) -> Mask {
        (1 << self.size) - 1
    }
}

fn boxed(constraint: impl Constraint + 'static) -> Box<dyn Constraint> {
    Box::new(constraint)
}
