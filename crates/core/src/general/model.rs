//! Rules compiled once, for the searches, the hints and the generator.

use super::Mask;
use super::implied::{AreaSum, area_sums};
use super::layout::Layout;
use super::narrow::{Bounds, Cage, Links};
use crate::grid::{Pair, Primitives, Rules};

/// A demand beyond "peers differ". Each removes candidates or reports a dead end, and allocates nothing.
/// It must fail if all its cells are solved and break it.
pub(super) enum Constraint {
    /// The index of one of the model's.
    Links(usize),
    Cage(Cage),
    Bounds(Bounds),
    /// The index of one of the primitives.
    Machine(usize),
    /// The index of one of the primitives.
    Disjunction(usize),
}

pub(crate) struct Model {
    pub(crate) layout: Layout,
    /// They know which rule each comes from.
    pub(crate) primitives: Primitives,
    /// For each cell, what the rules leave it whatever the others hold.
    pub(super) allowed: Vec<Mask>,
    pub(crate) implied: Vec<AreaSum>,
    pub(super) links: Vec<Links>,
    /// The cheapest first.
    pub(super) constraints: Vec<Constraint>,
    /// For each cell in turn, a bit for each constraint that is run again when it changes.
    pub(super) watchers: Vec<u64>,
    pub(super) words_per_cell: usize,
    /// How much each cell is expected to matter, before any dead end tells. Short sums decide the most.
    pub(super) first_weights: Vec<f32>,
}

impl Model {
    pub(crate) fn new(rules: &Rules) -> Self {
        let primitives = Primitives::of_rules(rules);
        Self::of_parts(Layout::new(rules), primitives.allowed(), primitives)
    }

    /// For a model that has only pairs: the same with more of them, for a search alone.
    pub(super) fn with_pairs(&self, pairs: Vec<Pair>) -> Self {
        let mut primitives = Primitives::default();
        primitives.pairs = [self.primitives.pairs.clone(), pairs].concat();
        Self::of_parts(self.layout.clone(), self.allowed.clone(), primitives)
    }

    fn of_parts(layout: Layout, allowed: Vec<Mask>, primitives: Primitives) -> Self {
        let (links, implied) = (Links::of_all(&primitives.pairs, &layout), area_sums(&layout, &primitives.sums));
        let (mut constraints, mut bounds) = ((0..links.len()).map(Constraint::Links).collect::<Vec<_>>(), Vec::new());
        let cage = |(cells, sets): &(Vec<usize>, Vec<Mask>)| Cage::of_sets(cells.clone(), sets.clone(), &layout);
        constraints.extend(primitives.fillings.iter().map(cage).map(Constraint::Cage));
        for sum in primitives.sums.iter().chain(implied.iter().map(|area| &area.sum)) {
            match Cage::of_sum(sum, &layout) {
                Some(cage) => constraints.push(Constraint::Cage(cage)),
                None => bounds.push(Constraint::Bounds(Bounds::new(sum, &layout, &allowed))),
            }
        }
        constraints.extend(bounds);
        constraints.extend((0..primitives.machines.len()).map(Constraint::Machine));
        constraints.extend((0..primitives.disjunctions.len()).map(Constraint::Disjunction));

        let words_per_cell = constraints.len().div_ceil(64);
        let mut watchers = vec![0; words_per_cell * allowed.len()];
        let mut first_weights: Vec<_> = layout.seats.iter().map(|seats| 1.0 + seats.len() as f32).collect();
        let model = Self {
            layout,
            primitives,
            allowed,
            implied,
            links,
            constraints,
            words_per_cell,
            watchers: vec![],
            first_weights: vec![],
        };
        for (at, constraint) in model.constraints.iter().enumerate() {
            let cells = model.cells_of(at);
            for &cell in if matches!(constraint, Constraint::Links(_)) { &cells[..1] } else { cells } {
                watchers[cell * words_per_cell + at / 64] |= 1 << (at % 64);
                first_weights[cell] += 100.0 / cells.len().pow(2) as f32;
            }
        }
        Self { watchers, first_weights, ..model }
    }

    pub(super) fn cells_of(&self, constraint: usize) -> &[usize] {
        match &self.constraints[constraint] {
            Constraint::Links(at) => &self.links[*at].cells,
            Constraint::Cage(Cage { cells, .. }) | Constraint::Bounds(Bounds { cells, .. }) => cells,
            Constraint::Machine(at) => &self.primitives.machines[*at].cells,
            Constraint::Disjunction(at) => &self.primitives.disjunctions[*at].cells,
        }
    }

    /// Whether it has only houses, peers and tables over two cells.
    pub(super) fn has_only_pairs(&self) -> bool {
        let Primitives { sums, fillings, machines, disjunctions, .. } = &self.primitives;
        sums.is_empty() && fillings.is_empty() && machines.is_empty() && disjunctions.is_empty()
    }

    /// Whether any digit may stand for any other, since the rules only make cells differ.
    pub(crate) fn treats_digits_alike(&self) -> bool {
        self.has_only_pairs() && self.primitives.limits.is_empty() && self.links.is_empty()
    }

    /// The cells that share a table with this one. By its digit, each table tells what the other may have.
    pub(super) fn tables_of(&self, cell: usize) -> impl Iterator<Item = (usize, &[Mask])> {
        let own = self.links.binary_search_by_key(&cell, |links| links.cells[0]).map(|at| &self.links[at]);
        own.into_iter().flat_map(|links| links.cells[1..].iter().copied().zip(links.tables.iter().map(Vec::as_slice)))
    }
}
