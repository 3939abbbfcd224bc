//! Rules in the form that the search uses.

use super::cage::Cage;
use super::house::House;
use super::sum::Sum;
use super::{Constraint, Mask, implied};
use crate::grid::Rules;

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
    pub(super) has_cages: bool,
}

impl Model {
    pub(crate) fn new(rules: &Rules) -> Self {
        let (size, peers) = (rules.size, rules.peers());
        let houses: Vec<Vec<usize>> = rules.houses().into_iter().map(|(_, cells)| cells).collect();
        let equations = rules.cages.iter().map(implied::Equation::of_cage).chain(implied::equations(rules, &houses));
        let (mut constraints, mut sums) = (Vec::<Box<dyn Constraint>>::new(), Vec::<Box<dyn Constraint>>::new());
        for equation in equations {
            match Cage::new(&equation, size, &peers) {
                Some(cage) => constraints.push(Box::new(cage)),
                None => sums.push(Box::new(Sum::new(&equation, size, &peers))),
            }
        }
        constraints.extend(houses.iter().map(|cells| Box::new(House::new(cells)) as Box<dyn Constraint>));
        constraints.append(&mut sums);

        let has_other_peers = !(rules.cages.is_empty() && rules.variants.is_empty());
        let words_per_cell = constraints.len().div_ceil(64);
        let mut watchers = vec![0; words_per_cell * peers.len()];
        let mut first_blame = vec![1.0; peers.len()];
        for (at, cells) in constraints.iter().map(|constraint| constraint.cells()).enumerate() {
            for &cell in cells {
                watchers[cell * words_per_cell + at / 64] |= 1 << (at % 64);
                first_blame[cell] += 100.0 / cells.len().pow(2) as f32;
            }
        }
        let has_cages = !rules.cages.is_empty();
        Self { size, peers, houses, constraints, watchers, words_per_cell, first_blame, has_other_peers, has_cages }
    }

    pub(super) fn all_digits(&self) -> Mask {
        (1 << self.size) - 1
    }
}
