//! The primitives: the few kinds of constraint that every rule is *lowered* to. The searches and the hints know only
//! these, so a new kind of rule needs no change to them.
//!
//! Besides sets of cells that differ, there are six: a *limit* on one cell's digits, a [`Pair`], a [`Sum`], a
//! [`Filling`], a [`Machine`] and a [`Disjunction`]. A rule adds them through the methods of [`Primitives`]. Those
//! methods take digits, and store ranks, which count from 1 whatever the lowest digit is.

use super::Geometry;
use rustc_hash::FxHashMap;
use std::ops::RangeInclusive;

/// A set of digits. Bit 0 stands for the lowest digit.
type Mask = u32;

/// A linear equation: the ranks in some cells, each times its weight, add up to `total`. The terms are in order of
/// cell.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Sum {
    pub(crate) terms: Vec<(usize, isize)>,
    pub(crate) total: isize,
}

impl Sum {
    /// Makes a sum from a weight for every cell of the board. The signs are chosen so that the first weight is
    /// positive, which makes equal equations compare equal.
    pub(crate) fn of_weights(weights: &[isize], total: isize) -> Self {
        let sign = weights.iter().find(|&&weight| weight != 0).map_or(1, |weight| weight.signum());
        let terms = weights.iter().enumerate().filter(|term| *term.1 != 0).map(|(cell, weight)| (cell, sign * weight));
        Self { terms: terms.collect(), total: sign * total }
    }

    /// Whether every weight is 1.
    pub(crate) fn is_plain(&self) -> bool {
        self.terms.iter().all(|term| term.1 == 1)
    }

    pub(crate) fn cells(&self) -> Vec<usize> {
        self.terms.iter().map(|term| term.0).collect()
    }
}

/// A constraint on two cells. For each digit of the first cell, `table` has the digits that the second may hold.
#[derive(Clone)]
pub(crate) struct Pair {
    pub(crate) cells: [usize; 2],
    pub(crate) table: Vec<Mask>,
}

/// A transition between two states of a [`Machine`], which is made on any of these digits.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Edge {
    pub(crate) from: u32,
    pub(crate) to: u32,
    pub(crate) digits: Mask,
}

/// An automaton that is unrolled over a list of cells, with a layer of edges for each cell. This is the layered graph
/// of the `regular` constraint, also known as a multi-valued decision diagram.
///
/// The cells' digits are allowed if they spell a path from state 0 through every layer. The edges of a layer are in
/// order of the states that they leave.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Machine {
    pub(crate) cells: Vec<usize>,
    pub(crate) layers: Vec<Vec<Edge>>,
    pub(crate) states: usize,
    /// Whether no state has two edges for one digit. Only then can it be followed a digit at a time.
    pub(crate) is_deterministic: bool,
}

impl Machine {
    /// The state that a digit leads to, in a deterministic machine. `bit` is the digit's bit in a mask.
    pub(crate) fn next(&self, place: usize, state: u32, bit: usize) -> Option<u32> {
        self.leaving(place, state).find(|edge| edge.digits >> bit & 1 == 1).map(|edge| edge.to)
    }

    /// The edges that leave a state, in the layer of the cell at `place`.
    pub(super) fn leaving(&self, place: usize, state: u32) -> impl Iterator<Item = &Edge> {
        let edges = &self.layers[place];
        edges[edges.partition_point(|edge| edge.from < state)..].iter().take_while(move |edge| edge.from == state)
    }
}

/// Machines that are joined by "and" and "or".
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Formula {
    /// A machine, with the index of each of its cells in [`Disjunction::cells`].
    Machine(Machine, Vec<usize>),
    All(Vec<Formula>),
    Any(Vec<Formula>),
}

/// A choice among constraints, with every cell that its formula reads.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Disjunction {
    pub(crate) cells: Vec<usize>,
    pub(crate) formula: Formula,
}

/// Some cells that differ, and a list of sets of digits. The cells must hold one of those sets, in any order.
pub(crate) type Filling = (Vec<usize>, Vec<Mask>);

/// The primitives of one or more rules.
#[derive(Default)]
pub(crate) struct Primitives {
    pub(super) lowest_digit: usize,
    pub(super) digit_count: usize,
    pub(super) cell_count: usize,
    /// How much more work lowering may do. Once this reaches 0, the primitives are incomplete and must not be used.
    pub(crate) budget: usize,
    /// A cell, and the digits that it may have.
    pub(crate) limits: Vec<(usize, Mask)>,
    pub(crate) pairs: Vec<Pair>,
    pub(crate) sums: Vec<Sum>,
    pub(crate) fillings: Vec<Filling>,
    pub(crate) machines: Vec<Machine>,
    pub(crate) disjunctions: Vec<Disjunction>,
    /// For each rule, where its primitives start in each of the six lists. The last entry is where the lists end.
    starts: Vec<[usize; 6]>,
}

/// The primitives that one rule comes down to.
pub(crate) struct RulePrimitives<'a> {
    pub(crate) limits: &'a [(usize, Mask)],
    pub(crate) pairs: &'a [Pair],
    pub(crate) sums: &'a [Sum],
    pub(crate) fillings: &'a [Filling],
    pub(crate) machines: &'a [Machine],
    pub(crate) disjunctions: &'a [Disjunction],
}

impl Primitives {
    pub(crate) fn new(geometry: &Geometry, budget: usize) -> Self {
        let &Geometry { lowest_digit, digit_count, outline, .. } = geometry;
        Self { lowest_digit, digit_count, cell_count: outline.cell_count(), budget, ..Self::default() }
    }

    /// Records that one rule's primitives end here, and the next rule's start.
    pub(super) fn mark_rule_boundary(&mut self) {
        let Self { limits, pairs, sums, fillings, machines, disjunctions, .. } = &*self;
        let ends = [limits.len(), pairs.len(), sums.len(), fillings.len(), machines.len(), disjunctions.len()];
        self.starts.push(ends);
    }

    /// The primitives of the rule with this index in the puzzle's list.
    pub(crate) fn of_rule(&self, rule: usize) -> RulePrimitives<'_> {
        let own = |list: usize| self.starts[rule][list]..self.starts[rule + 1][list];
        RulePrimitives {
            limits: &self.limits[own(0)],
            pairs: &self.pairs[own(1)],
            sums: &self.sums[own(2)],
            fillings: &self.fillings[own(3)],
            machines: &self.machines[own(4)],
            disjunctions: &self.disjunctions[own(5)],
        }
    }

    /// For each cell, the digits that all its limits allow.
    pub(crate) fn allowed(&self) -> Vec<Mask> {
        let mut allowed = vec![(1 << self.digit_count) - 1; self.cell_count];
        for &(cell, mask) in &self.limits {
            allowed[cell] &= mask;
        }
        allowed
    }

    /// Charges some work to the budget, and returns whether any budget is left.
    pub(crate) fn spend(&mut self, steps: usize) -> bool {
        self.budget = self.budget.saturating_sub(steps);
        self.budget > 0
    }

    pub(super) fn digits(&self) -> RangeInclusive<usize> {
        self.lowest_digit..=self.lowest_digit + self.digit_count - 1
    }

    fn mask(&self, is_in: impl Fn(usize) -> bool) -> Mask {
        (0..self.digit_count).fold(0, |mask, bit| mask | Mask::from(is_in(self.lowest_digit + bit)) << bit)
    }

    /// Limits a cell to the digits that pass a test.
    pub(crate) fn allow(&mut self, cell: usize, is_allowed: impl Fn(usize) -> bool) {
        self.limits.push((cell, self.mask(is_allowed)));
    }

    /// Demands that the digits of two cells pass a test. If `a` and `b` are one cell, this is a limit.
    pub(crate) fn pair(&mut self, a: usize, b: usize, go_together: impl Fn(usize, usize) -> bool) {
        if a == b {
            self.allow(a, |digit| go_together(digit, digit));
        } else if self.spend(2 * self.digit_count) {
            let table = self.digits().map(|first| self.mask(|second| go_together(first, second))).collect();
            self.pairs.push(Pair { cells: [a, b], table });
        }
    }

    /// Calls [`Primitives::pair`] for every two cells that are at most `reach` steps apart along a line.
    pub(crate) fn along(&mut self, line: &[usize], reach: usize, go_together: impl Fn(usize, usize) -> bool) {
        for (at, &a) in line.iter().enumerate() {
            for &b in line[at + 1..].iter().take(reach) {
                self.pair(a, b, &go_together);
            }
        }
    }

    /// Demands that the digits of some cells, each times its weight, add up to `total`. A cell may appear several
    /// times.
    pub(crate) fn weighted_sum(&mut self, terms: impl IntoIterator<Item = (usize, isize)>, total: isize) {
        let mut weights = vec![0; self.cell_count];
        for (cell, weight) in terms {
            weights[cell] += weight;
        }
        let above_ranks = (self.lowest_digit as isize - 1) * weights.iter().sum::<isize>();
        self.sums.push(Sum::of_weights(&weights, total - above_ranks));
    }

    pub(crate) fn sum(&mut self, cells: &[usize], total: usize) {
        self.weighted_sum(cells.iter().map(|&cell| (cell, 1)), total as isize);
    }

    pub(crate) fn equal_sums(&mut self, one: &[usize], other: &[usize]) {
        self.weighted_sum(one.iter().map(|&cell| (cell, 1)).chain(other.iter().map(|&cell| (cell, -1))), 0);
    }

    /// Demands that the digits of some cells, in rising order, pass a test. The cells must be known to differ.
    pub(crate) fn filling(&mut self, cells: &[usize], fits: &dyn Fn(&[usize]) -> bool) {
        let mut sets = Vec::new();
        let mut set: Mask = (1 << cells.len()) - 1;
        while set >> self.digit_count == 0 && self.spend(self.digit_count) {
            if fits(&super::bits(set).map(|bit| self.lowest_digit + bit).collect::<Vec<_>>()) {
                sets.push(set);
            }
            // Gosper's hack gives the next higher number with as many set bits.
            let carried = set + (set & set.wrapping_neg());
            set = carried | (set ^ carried) >> (set.trailing_zeros() + 2);
        }
        self.fillings.push((cells.to_vec(), sets));
    }

    /// Demands that an automaton accepts the digits of some cells, read in order.
    ///
    /// `step` takes a state, an index into `cells` and a digit, and returns the next state, or `None` if that digit is
    /// not allowed. For each state it is called with every digit, from the lowest up. `accepts` tests the last state.
    pub(crate) fn machine<State: Copy + Eq + std::hash::Hash>(
        &mut self,
        cells: &[usize],
        start: State,
        mut step: impl FnMut(State, usize, usize) -> Option<State>,
        accepts: impl Fn(State) -> bool,
    ) {
        self.unroll(cells, start, &mut step, &accepts);
    }

    /// Builds the layers from the first cell on, with only the states that can be reached. The closures are `dyn` so
    /// that rules with the same type of state share this code, which keeps the WebAssembly small.
    fn unroll<State: Copy + Eq + std::hash::Hash>(
        &mut self,
        cells: &[usize],
        start: State,
        step: &mut dyn FnMut(State, usize, usize) -> Option<State>,
        accepts: &dyn Fn(State) -> bool,
    ) {
        // The states before this cell are numbered from `first`, and those after it from `after`.
        let mut current = vec![start];
        let mut first = 0;
        let mut layers = Vec::new();
        let mut numbers = FxHashMap::default();
        for place in 0..cells.len() {
            let mut next = Vec::new();
            let after = first + current.len() as u32;
            if !self.spend(current.len() * self.digit_count) {
                return;
            }
            let mut edges = Vec::<Edge>::with_capacity(2 * current.len());
            numbers.clear();
            for (&state, from) in current.iter().zip(first..) {
                for bit in 0..self.digit_count {
                    let Some(mut state) = step(state, place, self.lowest_digit + bit) else { continue };
                    if place + 1 == cells.len() {
                        if !accepts(state) {
                            continue;
                        }
                        // Nothing follows the last cell, so all accepting states can be one.
                        state = start;
                    }
                    let is_same = |last: &&mut Edge| last.from == from && next[(last.to - after) as usize] == state;
                    match edges.last_mut().filter(is_same) {
                        Some(last) => last.digits |= 1 << bit,
                        None => {
                            let to = *numbers.entry(state).or_insert_with(|| {
                                next.push(state);
                                after + next.len() as u32 - 1
                            });
                            edges.push(Edge { from, to, digits: 1 << bit });
                        }
                    }
                }
            }
            (current, first) = (next, after);
            layers.push(edges);
        }
        self.add_machine(cells, layers, first as usize..first as usize + current.len(), true);
    }

    /// Reduces the layers of a machine, and adds it. From the last layer back, states whose edges lead to the same
    /// states on the same digits are merged, and states that lead to none of `last_states` are dropped.
    pub(crate) fn add_machine(
        &mut self,
        cells: &[usize],
        mut layers: Vec<Vec<Edge>>,
        last_states: std::ops::Range<usize>,
        is_deterministic: bool,
    ) {
        const END: u32 = 1;
        // The new number of each old state, unless it was dropped.
        let mut merged = vec![None; last_states.end];
        let mut states = END + 1;
        merged[last_states].fill(Some(END));
        let mut future = Vec::new();
        for (place, layer) in layers.iter_mut().enumerate().rev() {
            // A state's future is its list of edges, each packed as its next state (high half) and its digits (low
            // half).
            let (mut futures, mut ends) = (Vec::<u64>::with_capacity(layer.len()), Vec::new());
            for edges in layer.chunk_by(|a, b| a.from == b.from) {
                future.clear();
                let onward = |edge: &Edge| Some(u64::from(merged[edge.to as usize]?) << 32 | u64::from(edge.digits));
                future.extend(edges.iter().filter_map(onward));
                future.sort_unstable();
                let start = futures.len();
                for alike in future.chunk_by(|a, b| a >> 32 == b >> 32) {
                    futures.push(alike.iter().fold(0, |all, edge| all | edge));
                }
                ends.push((edges[0].from as usize, start..futures.len()));
            }
            let mut known = FxHashMap::with_capacity_and_hasher(ends.len(), <_>::default());
            *layer = Vec::new();
            for (state, own) in ends.into_iter().filter(|(_, own)| !own.is_empty()) {
                merged[state] = Some(*known.entry(&futures[own.clone()]).or_insert_with(|| {
                    let from = if place == 0 { 0 } else { states };
                    states += u32::from(place > 0);
                    let edge = |&packed: &u64| Edge { from, to: (packed >> 32) as u32, digits: packed as u32 };
                    layer.extend(futures[own].iter().map(edge));
                    from
                }));
            }
        }
        self.machines.push(Machine { cells: cells.to_vec(), layers, states: states as usize, is_deterministic });
    }
}
