//! The compiled form of a puzzle's rules, which the searches, the hints and the generator share.

use super::Mask;
use super::constraints::{Bounds, Cage, Links};
use super::implied::{AreaSum, area_sums};
use super::layout::CellLayout;
use crate::grid::{Pair, Primitives, Rules};

/// A constraint other than "peers differ". Each kind has a propagator in `narrow`, which removes candidates or reports
/// a dead end, and allocates nothing. A propagator must fail if all its cells are solved and break the constraint.
pub(super) enum Constraint {
    /// An index into [`Model::links`].
    Links(usize),
    Cage(Cage),
    Bounds(Bounds),
    /// An index into the automata of [`Model::primitives`].
    Automaton(usize),
    /// An index into the disjunctions of [`Model::primitives`].
    Disjunction(usize),
}

pub(crate) struct Model {
    pub(crate) layout: CellLayout,
    /// The lowered rules. Each primitive records which rule it comes from.
    pub(crate) primitives: Primitives,
    /// For each cell, the digits that the rules allow in it regardless of other cells.
    pub(super) allowed: Vec<Mask>,
    pub(crate) implied: Vec<AreaSum>,
    pub(super) links: Vec<Links>,
    /// Sorted with the cheapest to run first, since propagation always runs the first one that is waiting.
    pub(super) constraints: Vec<Constraint>,
    /// For each cell, `words_per_cell` words with a bit for each constraint that must run again when the cell changes.
    pub(super) watchers: Vec<u64>,
    pub(super) words_per_cell: usize,
    /// Each cell's conflict weight before the first dead end. Cells in short constraints start highest.
    pub(super) initial_weights: Vec<f32>,
}

impl Model {
    pub(crate) fn new(rules: &Rules) -> Self {
        let primitives = Primitives::of_rules(rules);
        Self::of_parts(CellLayout::new(rules), primitives.allowed(), primitives)
    }

    /// A copy of this model, which must have only binary constraints, with more tables added. The copy does not record
    /// which rule a primitive comes from, so it is only fit for searching.
    pub(super) fn with_pairs(&self, pairs: Vec<Pair>) -> Self {
        let mut primitives = Primitives::default();
        primitives.pairs = [self.primitives.pairs.clone(), pairs].concat();
        Self::of_parts(self.layout.clone(), self.allowed.clone(), primitives)
    }

    fn of_parts(layout: CellLayout, allowed: Vec<Mask>, primitives: Primitives) -> Self {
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
        constraints.extend((0..primitives.machines.len()).map(Constraint::Automaton));
        constraints.extend((0..primitives.disjunctions.len()).map(Constraint::Disjunction));

        let words_per_cell = constraints.len().div_ceil(64);
        let mut watchers = vec![0; words_per_cell * allowed.len()];
        let mut initial_weights: Vec<_> =
            layout.house_slots.iter().map(|house_slots| 1.0 + house_slots.len() as f32).collect();
        let model = Self {
            layout,
            primitives,
            allowed,
            implied,
            links,
            constraints,
            words_per_cell,
            watchers: vec![],
            initial_weights: vec![],
        };
        for (at, constraint) in model.constraints.iter().enumerate() {
            let cells = model.cells_of(at);
            for &cell in if matches!(constraint, Constraint::Links(_)) { &cells[..1] } else { cells } {
                watchers[cell * words_per_cell + at / 64] |= 1 << (at % 64);
                initial_weights[cell] += 100.0 / cells.len().pow(2) as f32;
            }
        }
        Self { watchers, initial_weights, ..model }
    }

    pub(super) fn cells_of(&self, constraint: usize) -> &[usize] {
        match &self.constraints[constraint] {
            Constraint::Links(at) => &self.links[*at].cells,
            Constraint::Cage(Cage { cells, .. }) | Constraint::Bounds(Bounds { cells, .. }) => cells,
            Constraint::Automaton(at) => &self.primitives.machines[*at].cells,
            Constraint::Disjunction(at) => &self.primitives.disjunctions[*at].cells,
        }
    }

    /// Whether all constraints are binary: houses, peers and tables over two cells.
    pub(super) fn has_only_binary_constraints(&self) -> bool {
        let Primitives { sums, fillings, machines, disjunctions, .. } = &self.primitives;
        sums.is_empty() && fillings.is_empty() && machines.is_empty() && disjunctions.is_empty()
    }

    /// Whether the rules only make cells differ, so that relabelling the digits of a solution gives another solution.
    pub(crate) fn treats_digits_alike(&self) -> bool {
        self.has_only_binary_constraints() && self.primitives.limits.is_empty() && self.links.is_empty()
    }

    /// Each cell that shares a table with `cell`, and that table. Indexed by a digit of `cell`, a table gives the
    /// digits that the other cell may have.
    pub(super) fn tables_of(&self, cell: usize) -> impl Iterator<Item = (usize, &[Mask])> {
        let own = self.links.binary_search_by_key(&cell, |links| links.cells[0]).map(|at| &self.links[at]);
        own.into_iter().flat_map(|links| links.cells[1..].iter().copied().zip(links.tables.iter().map(Vec::as_slice)))
    }
}
