//! Multi-valued decision diagrams (MDDs), which the wide search uses for sums and automata.
//!
//! A diagram is a layered graph with one layer for each variable, and each edge is labelled with a candidate. Its paths
//! from [`START`] to [`END`] are exactly the ways to obey the rule. A diagram is built forwards from a step function,
//! and then reduced backwards by merging the states that have the same future. `sweep` propagates it.

use crate::grid::Machine;
use rustc_hash::FxHashMap;
use std::ops::Range;

/// The number of a candidate in one circuit.
pub(super) type Id = u16;
/// The id that stands for every candidate that is known to be true.
pub(super) const SETTLED: Id = 0;
/// The id that stands for every candidate that is known to be false.
pub(super) const GONE: Id = Id::MAX;

pub(super) const START: usize = 0;
pub(super) const END: usize = 1;
/// If a rule needs a larger diagram than these limits allow, the puzzle is left to the narrow search.
const MOST_STATES: usize = 60_000;
const MOST_EDGES: usize = 1_000_000;
const NOWHERE: u16 = u16::MAX;

/// The edges that are labelled with one candidate. Candidates of one cell that have the same edges share a range, and
/// their runs are adjacent. That saves work, since most automata distinguish only a few classes of digit.
pub(super) struct Run {
    pub(super) candidate: Id,
    pub(super) edges: Range<u32>,
}

pub(super) struct Diagram {
    /// Its part of [`Diagrams::runs`], in the order of its variables.
    pub(super) runs: Range<usize>,
    pub(super) states: usize,
    /// If the diagram belongs to a branch of a disjunction, the variable that says whether that branch holds.
    pub(super) branch: Option<u16>,
}

#[derive(Default)]
pub(super) struct Diagrams {
    pub(super) all: Vec<Diagram>,
    pub(super) runs: Vec<Run>,
    pub(super) edges: Vec<[u16; 2]>,
}

/// The candidates of a cell or a total, with their values.
pub(super) type Variable = Vec<(Id, i32)>;

impl Diagrams {
    /// Builds a diagram over `variables`. `step` takes a state, the position of a variable in the list and a value for
    /// it, and returns the next state, or `None` to reject. A path that passes the last step is accepted.
    ///
    /// Returns `None` if the diagram would be too large.
    pub(super) fn add(
        &mut self,
        variables: &[&Variable],
        start: u64,
        step: impl Fn(u64, usize, i32) -> Option<u64>,
    ) -> Option<()> {
        // For each place, a row for each state, with the next state for each value.
        let (mut tables, mut states, mut numbers) = (Vec::new(), vec![start], FxHashMap::default());
        let mut room = MOST_EDGES.checked_sub(self.edges.len())?;
        for (place, variable) in variables.iter().enumerate() {
            room = room.checked_sub(states.len() * variable.len())?;
            let (mut table, mut next) = (Vec::with_capacity(states.len() * variable.len()), Vec::new());
            numbers.clear();
            for &state in &states {
                table.extend(variable.iter().map(|&(_, value)| match step(state, place, value) {
                    None => NOWHERE,
                    Some(_) if place + 1 == variables.len() => 0,
                    Some(after) => *numbers.entry(after).or_insert_with(|| {
                        next.push(after);
                        (next.len() - 1) as u16
                    }),
                }));
            }
            if next.len() >= MOST_STATES {
                return None;
            }
            states = next;
            tables.push(table);
        }
        self.add_merged(variables, tables)
    }

    /// Adds an unrolled automaton, which already has the form of a diagram. `cells` has the variable of every cell.
    pub(super) fn add_machine(&mut self, machine: &Machine, cells: &[Variable]) -> Option<()> {
        let first_run = self.runs.len();
        for (&cell, edges) in machine.cells.iter().zip(&machine.layers) {
            for (at, &(candidate, value)) in cells[cell].iter().enumerate() {
                let own = edges.iter().filter(|edge| edge.digits >> (value - 1) & 1 == 1);
                self.add_run(candidate, at, own.map(|edge| [edge.from as u16, edge.to as u16]));
            }
            if self.edges.len() > MOST_EDGES {
                return None;
            }
        }
        self.all.push(Diagram { runs: first_run..self.runs.len(), states: machine.states, branch: None });
        (machine.states < MOST_STATES).then_some(())
    }

    /// Adds the reduced form of `tables`. Going from the last layer to the first, it merges states with the same
    /// future, and drops states from which the end cannot be reached.
    fn add_merged(&mut self, variables: &[&Variable], mut tables: Vec<Vec<u16>>) -> Option<()> {
        let (mut later, mut count, first_run) = (vec![END as u16], 2, self.runs.len());
        for (place, (table, variable)) in tables.iter_mut().zip(variables).enumerate().rev() {
            for to in table.iter_mut() {
                *to = later.get(usize::from(*to)).copied().unwrap_or(NOWHERE);
            }
            let mut known = FxHashMap::with_capacity_and_hasher(table.len() / variable.len().max(1), <_>::default());
            let mut rows = Vec::new();
            later.clear();
            for row in table.chunks(variable.len().max(1)) {
                later.push(if row.iter().all(|&to| to == NOWHERE) {
                    NOWHERE
                } else {
                    *known.entry(row).or_insert_with(|| {
                        let number = if place == 0 { START } else { count + rows.len() } as u16;
                        rows.push((number, row));
                        number
                    })
                });
            }
            count += rows.len();
            if count >= MOST_STATES {
                return None;
            }
            for (at, &(candidate, _)) in variable.iter().enumerate() {
                let own = rows.iter().map(|&(from, row)| [from, row[at]]).filter(|edge| edge[1] != NOWHERE);
                self.add_run(candidate, at, own);
            }
        }
        self.runs[first_run..].reverse();
        self.all.push(Diagram { runs: first_run..self.runs.len(), states: count, branch: None });
        Some(())
    }

    /// Adds a candidate's edges, or shares them with one of the last `earlier` runs, which are of the same variable.
    fn add_run(&mut self, candidate: Id, earlier: usize, edges: impl Iterator<Item = [u16; 2]>) {
        let (first, count) = (self.edges.len(), self.runs.len());
        self.edges.extend(edges);
        match (count - earlier..count).find(|&at| *self.edges_of(&self.runs[at]) == self.edges[first..]) {
            Some(at) => {
                self.edges.truncate(first);
                self.runs.insert(at, Run { candidate, edges: self.runs[at].edges.clone() });
            }
            None => self.runs.push(Run { candidate, edges: first as u32..self.edges.len() as u32 }),
        }
    }

    /// A diagram's runs, in groups that share their edges.
    #[inline(always)]
    pub(super) fn groups_of(&self, diagram: &Diagram) -> impl DoubleEndedIterator<Item = &[Run]> {
        self.runs[diagram.runs.clone()].chunk_by(|a, b| a.edges == b.edges)
    }

    #[inline(always)]
    pub(super) fn edges_of(&self, run: &Run) -> &[[u16; 2]] {
        &self.edges[run.edges.start as usize..run.edges.end as usize]
    }

    /// The diagrams with their candidates renumbered by `ids`, and without the paths through candidates that are gone.
    /// `None` if a diagram has no path left.
    pub(super) fn narrowed(&self, ids: &[Id]) -> Option<Self> {
        let (mut all, mut runs) = (Vec::with_capacity(self.all.len()), Vec::with_capacity(self.runs.len()));
        let (mut edges, mut kept) = (vec![[0; 2]; self.edges.len() + 1], 0);
        let (mut is_reached, mut is_useful, mut numbers) = (Vec::new(), Vec::new(), Vec::new());
        let id_of = |run: &Run| ids[usize::from(run.candidate)];
        for diagram in &self.all {
            let left = || self.groups_of(diagram).filter(|alike| alike.iter().any(|run| id_of(run) != GONE));
            for (marks, first) in [(&mut is_reached, START), (&mut is_useful, END)] {
                marks.clear();
                marks.resize(diagram.states, false);
                marks[first] = true;
            }
            for alike in left() {
                for &[from, to] in self.edges_of(&alike[0]) {
                    is_reached[usize::from(to)] |= is_reached[usize::from(from)];
                }
            }
            if !is_reached[END] {
                return None;
            } else if left().flatten().all(|run| matches!(id_of(run), SETTLED | GONE)) {
                continue;
            }
            let (first_run, first_edge) = (runs.len(), kept);
            for alike in left().rev() {
                let first = kept as u32;
                for &[from, to] in self.edges_of(&alike[0]) {
                    let is_on_a_path = is_reached[usize::from(from)] & is_useful[usize::from(to)];
                    is_useful[usize::from(from)] |= is_on_a_path;
                    edges[kept] = [from, to];
                    kept += usize::from(is_on_a_path);
                }
                let candidates = alike.iter().map(id_of).filter(|&id| id != GONE);
                runs.extend(candidates.map(|candidate| Run { candidate, edges: first..kept as u32 }));
            }
            runs[first_run..].reverse();
            let mut states = 0;
            numbers.clear();
            numbers.extend(is_useful.iter().map(|&is_useful| {
                states += u16::from(is_useful);
                states - 1
            }));
            for state in edges[first_edge..kept].as_flattened_mut() {
                *state = numbers[usize::from(*state)];
            }
            all.push(Diagram { runs: first_run..runs.len(), states: states.into(), branch: diagram.branch });
        }
        edges.truncate(kept);
        Some(Self { all, runs, edges })
    }
}
