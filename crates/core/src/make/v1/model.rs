//! Houses, peers and cages, in the order in which they are applied.

use super::cage::Cage;
use super::implied::{self, Equation};
use super::sum::Sum;
use crate::general::Mask;
use crate::grid::Rules;
use crate::rules::CAGE;

pub(super) enum Constraint {
    Cage(Cage),
    House(Vec<usize>),
    Sum(Sum),
}

impl Constraint {
    pub(super) fn cells(&self) -> &[usize] {
        match self {
            Self::Cage(Cage { cells, .. }) | Self::House(cells) | Self::Sum(Sum { cells, .. }) => cells,
        }
    }
}

pub(crate) struct Model {
    pub(super) size: usize,
    pub(super) peers: Vec<Vec<usize>>,
    pub(super) houses: Vec<Vec<usize>>,
    pub(super) constraints: Vec<Constraint>,
    /// For each cell in turn, a bit for each constraint that it is in.
    pub(super) watchers: Vec<u64>,
    pub(super) words_per_cell: usize,
    pub(super) first_blame: Vec<f32>,
    pub(super) has_other_peers: bool,
    pub(super) has_cages: bool,
}

impl Model {
    pub(crate) fn new(rules: &Rules) -> Self {
        let (size, peers) = (rules.size, rules.peers());
        let houses: Vec<Vec<usize>> = rules.houses().into_iter().map(|(_, cells)| cells).collect();
        let cages: Vec<_> = rules.of_kind(&CAGE).map(Equation::of_cage).collect();
        let (mut constraints, mut sums) = (Vec::new(), Vec::new());
        for equation in cages.iter().chain(&implied::equations(rules, &houses, &cages)) {
            match Cage::new(equation, size, &peers) {
                Some(cage) => constraints.push(Constraint::Cage(cage)),
                None => sums.push(Constraint::Sum(Sum::new(equation, size, &peers))),
            }
        }
        constraints.extend(houses.iter().cloned().map(Constraint::House).chain(sums));

        let words_per_cell = constraints.len().div_ceil(64);
        let (mut watchers, mut first_blame) = (vec![0; words_per_cell * peers.len()], vec![1.0; peers.len()]);
        for (at, cells) in constraints.iter().map(Constraint::cells).enumerate() {
            for &cell in cells {
                watchers[cell * words_per_cell + at / 64] |= 1 << (at % 64);
                first_blame[cell] += 100.0 / cells.len().pow(2) as f32;
            }
        }
        let (has_other_peers, has_cages) = (!rules.list.is_empty(), !cages.is_empty());
        Self { size, peers, houses, constraints, watchers, words_per_cell, first_blame, has_other_peers, has_cages }
    }

    pub(super) fn all_digits(&self) -> Mask {
        (1 << self.size) - 1
    }
}
