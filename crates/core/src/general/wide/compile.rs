//! Compiles a model, and the candidates at the root, into a [`Circuit`]. The part for sums is in `sums`.

use super::cage::WideCage;
use super::circuit::Circuit;
use super::diagram::{GONE, Id, Variable};
use crate::general::{Mask, Model};
use crate::grid::{Formula, Machine, bits};
use std::collections::BTreeMap;
use std::ops::RangeInclusive;

/// With more candidates than this, the stacks of open nodes would take too much memory.
const MOST_CANDIDATES: usize = 8192;
/// Up to this number of digits, a diagram's states can afford to record which digits its cells have taken.
pub(super) const LARGEST_FOR_SETS: usize = 9;
/// A table in which no digit forbids more than this many others removes next to nothing until one of its cells is
/// solved. It is therefore compiled to the cheaper `rivals`, and not to `needs`.
const MOST_RIVALS: u32 = 3;

pub(super) struct Compiler<'a> {
    pub(super) model: &'a Model,
    pub(super) masks: &'a [Mask],
    pub(super) circuit: Circuit,
    /// The cells, and then the auxiliary variables.
    pub(super) variables: Vec<Variable>,
    /// For each group of peers that has a variable for its total, the index of that variable.
    pub(super) totals: BTreeMap<Vec<usize>, usize>,
}

/// `None` if the circuit would be too large, or if an automaton in a disjunction is not deterministic.
pub(super) fn compile(model: &Model, masks: &[Mask]) -> Option<Circuit> {
    let circuit = Circuit { digits: vec![0; masks.len()], candidates: vec![(u16::MAX, 0)], ..Circuit::default() };
    let mut compiler = Compiler { model, masks, circuit, variables: Vec::new(), totals: BTreeMap::new() };
    for &mask in masks {
        compiler.add_variable(bits(mask).map(|at| at as i32 + 1))?;
    }
    compiler.add_houses();
    compiler.add_pairs();
    for (cells, sets) in &model.primitives.fillings {
        compiler.add_cage(cells, sets.clone());
    }
    for machine in &model.primitives.machines {
        compiler.add_machine(machine, None)?;
    }
    for disjunction in &model.primitives.disjunctions {
        compiler.add_truth(&disjunction.formula, 1..=1)?;
    }
    compiler.add_sums()?;
    Some(compiler.circuit)
}

impl Compiler<'_> {
    /// Adds a variable with a candidate for each value, and returns its index. `None` if there are too many candidates.
    pub(super) fn add_variable(&mut self, values: impl Iterator<Item = i32>) -> Option<usize> {
        let (candidates, number) = (&mut self.circuit.candidates, self.variables.len());
        let variable: Variable = (candidates.len() as Id..Id::MAX).zip(values).collect();
        candidates.extend(variable.iter().map(|&(_, value)| (number as u16, value as u8)));
        self.circuit.choices.push(variable.iter().map(|&(id, _)| id));
        self.variables.push(variable);
        (candidates.len() < MOST_CANDIDATES).then_some(number)
    }

    pub(super) fn add_diagram(
        &mut self,
        variables: &[usize],
        start: u64,
        step: impl Fn(u64, usize, i32) -> Option<u64>,
    ) -> Option<()> {
        self.circuit.diagrams.add(&variables.iter().map(|&at| &self.variables[at]).collect::<Vec<_>>(), start, step)
    }

    /// The ids of those candidates of `cell` that are among `digits`.
    fn ids(&self, cell: usize, digits: Mask) -> impl Iterator<Item = Id> + use<> {
        let (mask, first) = (self.masks[cell], self.variables[cell][0].0);
        bits(mask & digits).map(move |at| first + (mask & ((1 << at) - 1)).count_ones() as Id)
    }

    fn add_houses(&mut self) {
        // Group the lists by digit, since one digit's candidates fit in the processor's fastest cache.
        let (layout, mut places) = (&self.model.layout, Vec::new());
        for at in 0..layout.size {
            for house in layout.house_cells.chunks(layout.size) {
                places.extend(house.iter().flat_map(|&cell| self.ids(cell.into(), 1 << at)));
                self.circuit.choices.push(places.drain(..));
            }
        }
    }

    fn add_pairs(&mut self) {
        let (model, layout, mut rivals) = (self.model, &self.model.layout, Vec::new());
        for cell in 0..self.masks.len() {
            for (at, id) in bits(self.masks[cell]).zip(self.ids(cell, Mask::MAX)) {
                for &other in &layout.other_peers[cell] {
                    rivals.extend(self.ids(other, 1 << at));
                }
                for (other, table) in
                    model.tables_of(cell).filter(|&(other, table)| self.masks[other] & !table[at] != 0)
                {
                    if table.iter().all(|allowed| (layout.all_digits() & !allowed).count_ones() <= MOST_RIVALS) {
                        rivals.extend(self.ids(other, !table[at]));
                    } else {
                        self.circuit.needs.push([id].into_iter().chain(self.ids(other, table[at])));
                    }
                }
                if !rivals.is_empty() {
                    self.circuit.rivals.push([id].into_iter().chain(rivals.drain(..)));
                }
            }
        }
    }

    /// Adds a cage: the cells all differ, and must hold one of the `sets` of digits.
    pub(super) fn add_cage(&mut self, cells: &[usize], sets: Vec<Mask>) {
        let layout = &self.model.layout;
        let row = |cell: usize| (0..layout.size).map(|at| self.ids(cell, 1 << at).next().unwrap_or(GONE)).collect();
        let mut neighbours = layout.neighbours(cells);
        // An outside cell that sees little of the cage seldom loses a digit to it.
        neighbours.retain(|(unseen, _)| 5 * unseen.count_zeros() as usize >= 3 * cells.len());
        let neighbours = neighbours.into_iter().map(|(unseen, cell)| (unseen, row(cell.into()))).collect();
        self.circuit.cages.push(WideCage { cells: cells.iter().map(|&cell| row(cell)).collect(), sets, neighbours });
    }

    /// Reifies a formula: adds a variable, limited to `values`, that is 1 if the formula holds and 0 if not. The cells'
    /// digits determine its value, so it cannot make a solution appear twice.
    fn add_truth(&mut self, formula: &Formula, values: RangeInclusive<i32>) -> Option<usize> {
        let truth = self.add_variable(values)?;
        let (parts, deciding) = match formula {
            Formula::Machine(machine, _) => return self.add_machine(machine, Some(truth)).map(|()| truth),
            Formula::All(parts) => (parts, 0),
            Formula::Any(parts) => (parts, 1),
        };
        let mut variables = Vec::new();
        for part in parts {
            let first = self.circuit.diagrams.all.len();
            let own = self.add_truth(part, 0..=1)?;
            for diagram in &mut self.circuit.diagrams.all[first..] {
                diagram.branch = Some(own as u16);
            }
            variables.push(own);
        }
        variables.push(truth);
        // The state records whether some part has had the value that decides the whole: false for all, true for any.
        self.add_diagram(&variables, 0, |is_decided, place, value| {
            let decides = u64::from(value == deciding);
            if place < parts.len() { Some(is_decided | decides) } else { (decides == is_decided).then_some(0) }
        })?;
        Some(truth)
    }

    /// Adds an automaton. Without `truth` it must accept. With it, that variable says whether the automaton accepts.
    ///
    /// A state of the diagram has the automaton's state in its low 32 bits, and the digits taken so far in its high
    /// bits.
    fn add_machine(&mut self, machine: &Machine, truth: Option<usize>) -> Option<()> {
        const REJECTED: u64 = u64::MAX;
        let size = self.model.layout.size;
        // In a branch of a disjunction, which may not even hold, recording the digits taken costs more than it gains.
        let remembers = truth.is_none() && size <= LARGEST_FOR_SETS && self.model.layout.all_differ(&machine.cells);
        if truth.is_none() && !(remembers && machine.is_deterministic) {
            return self.circuit.diagrams.add_machine(machine, &self.variables);
        } else if !machine.is_deterministic {
            return None;
        }
        let mut next = vec![None; machine.states * size];
        for edge in machine.layers.iter().flatten() {
            for at in bits(edge.digits) {
                next[edge.from as usize * size + at] = Some(edge.to);
            }
        }
        let variables: Vec<usize> = machine.cells.iter().copied().chain(truth).collect();
        self.add_diagram(&variables, 0, |state, place, value| {
            if place == machine.cells.len() {
                return ((state != REJECTED) == (value == 1)).then_some(0);
            } else if state == REJECTED {
                return Some(REJECTED);
            }
            let (taken, own) = (state >> 32, u64::from(remembers) << (value - 1));
            match next[state as u32 as usize * size + value as usize - 1] {
                _ if taken & own != 0 => None,
                Some(to) => Some((taken | own) << 32 | u64::from(to)),
                None => truth.map(|_| REJECTED),
            }
        })
    }
}
