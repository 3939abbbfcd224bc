//! The few demands that all rules come down to. The search knows these, and no rule.
//!
//! A rule speaks of digits. Here they become ranks, which count from 1 whatever the lowest digit is.

use super::{Geometry, Rules};
use rustc_hash::FxHashMap;
use std::ops::RangeInclusive;

/// Bit 0 stands for the lowest digit.
type Mask = u32;

/// Weighted cells, in order, whose ranks add up to a total.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Sum {
    pub(crate) terms: Vec<(usize, isize)>,
    pub(crate) total: isize,
}

impl Sum {
    /// From a weight for every cell. Its first term is an added one, so that equal sums compare equal.
    pub(crate) fn of_weights(weights: &[isize], total: isize) -> Self {
        let sign = weights.iter().find(|&&weight| weight != 0).map_or(1, |weight| weight.signum());
        let terms = weights.iter().enumerate().filter(|term| *term.1 != 0).map(|(cell, weight)| (cell, sign * weight));
        Self { terms: terms.collect(), total: sign * total }
    }

    pub(crate) fn is_plain(&self) -> bool {
        self.terms.iter().all(|term| term.1 == 1)
    }

    pub(crate) fn cells(&self) -> Vec<usize> {
        self.terms.iter().map(|term| term.0).collect()
    }
}

/// For each digit of the first cell, those that the second may have.
#[derive(Clone)]
pub(crate) struct Pair {
    pub(crate) cells: [usize; 2],
    pub(crate) table: Vec<Mask>,
}

/// A step between two states of a [`Machine`], on any of these digits.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Edge {
    pub(crate) from: u32,
    pub(crate) to: u32,
    pub(crate) digits: Mask,
}

/// An automaton unrolled over some cells. State 0 is the start, and every last state accepts.
/// The edges of a layer are in order of the states that they leave.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Machine {
    pub(crate) cells: Vec<usize>,
    pub(crate) layers: Vec<Vec<Edge>>,
    pub(crate) states: usize,
    /// Whether no state has two edges for one digit. Only then can it be followed a digit at a time.
    pub(crate) is_deterministic: bool,
}

impl Machine {
    /// For a deterministic one. `bit` stands for a digit, as in a mask.
    pub(crate) fn next(&self, place: usize, state: u32, bit: usize) -> Option<u32> {
        self.leaving(place, state).find(|edge| edge.digits >> bit & 1 == 1).map(|edge| edge.to)
    }

    pub(super) fn leaving(&self, place: usize, state: u32) -> impl Iterator<Item = &Edge> {
        let edges = &self.layers[place];
        edges[edges.partition_point(|edge| edge.from < state)..].iter().take_while(move |edge| edge.from == state)
    }
}

/// Demands that are joined by "and" and "or".
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Formula {
    /// With the place of each of its cells among those of the whole [`Disjunction`].
    Machine(Machine, Vec<usize>),
    All(Vec<Formula>),
    Any(Vec<Formula>),
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Disjunction {
    pub(crate) cells: Vec<usize>,
    pub(crate) formula: Formula,
}

/// Cells that differ, and the sets of digits of which one fills them.
pub(crate) type Filling = (Vec<usize>, Vec<Mask>);

#[derive(Default)]
pub(crate) struct Primitives {
    pub(super) lowest_digit: usize,
    pub(super) digit_count: usize,
    pub(super) cell_count: usize,
    /// The steps that may still be taken. Once there are none, what is built is of no use.
    pub(crate) room: usize,
    /// A cell, and the digits that it may have.
    pub(crate) limits: Vec<(usize, Mask)>,
    pub(crate) pairs: Vec<Pair>,
    pub(crate) sums: Vec<Sum>,
    pub(crate) fillings: Vec<Filling>,
    pub(crate) machines: Vec<Machine>,
    pub(crate) disjunctions: Vec<Disjunction>,
    /// For each rule, where its share of those six lists starts; and then where they end.
    starts: Vec<[usize; 6]>,
}

/// The primitives that one rule comes down to.
pub(crate) struct Share<'a> {
    pub(crate) limits: &'a [(usize, Mask)],
    pub(crate) pairs: &'a [Pair],
    pub(crate) sums: &'a [Sum],
    pub(crate) fillings: &'a [Filling],
    pub(crate) machines: &'a [Machine],
    pub(crate) disjunctions: &'a [Disjunction],
}

impl Primitives {
    pub(crate) fn new(geometry: &Geometry, room: usize) -> Self {
        let &Geometry { lowest_digit, digit_count, outline, .. } = geometry;
        Self { lowest_digit, digit_count, cell_count: outline.cell_count(), room, ..Self::default() }
    }

    /// All that the rules demand, besides that some cells differ.
    pub(crate) fn of_rules(rules: &Rules) -> Self {
        let mut out = Self { starts: vec![[0; 6]], ..Self::new(&rules.geometry, usize::MAX) };
        for rule in &rules.list {
            (rule.kind.lower)(rule, rules, &mut out);
            let Self { limits, pairs, sums, fillings, machines, disjunctions, .. } = &out;
            out.starts.push([
                limits.len(),
                pairs.len(),
                sums.len(),
                fillings.len(),
                machines.len(),
                disjunctions.len(),
            ]);
        }
        out
    }

    /// Those of the rule that has this place in the list.
    pub(crate) fn of_rule(&self, rule: usize) -> Share<'_> {
        let own = |list: usize| self.starts[rule][list]..self.starts[rule + 1][list];
        Share {
            limits: &self.limits[own(0)],
            pairs: &self.pairs[own(1)],
            sums: &self.sums[own(2)],
            fillings: &self.fillings[own(3)],
            machines: &self.machines[own(4)],
            disjunctions: &self.disjunctions[own(5)],
        }
    }

    /// For each cell, what the limits leave it.
    pub(crate) fn allowed(&self) -> Vec<Mask> {
        let mut allowed = vec![(1 << self.digit_count) - 1; self.cell_count];
        self.limits.iter().for_each(|&(cell, mask)| allowed[cell] &= mask);
        allowed
    }

    /// Takes some steps out of the room, and returns whether any is left.
    pub(crate) fn spend(&mut self, steps: usize) -> bool {
        self.room = self.room.saturating_sub(steps);
        self.room > 0
    }

    pub(super) fn digits(&self) -> RangeInclusive<usize> {
        self.lowest_digit..=self.lowest_digit + self.digit_count - 1
    }

    fn mask(&self, is_in: impl Fn(usize) -> bool) -> Mask {
        (0..self.digit_count).fold(0, |mask, bit| mask | Mask::from(is_in(self.lowest_digit + bit)) << bit)
    }

    pub(crate) fn allow(&mut self, cell: usize, is_allowed: impl Fn(usize) -> bool) {
        self.limits.push((cell, self.mask(is_allowed)));
    }

    pub(crate) fn pair(&mut self, a: usize, b: usize, go_together: impl Fn(usize, usize) -> bool) {
        if a == b {
            self.allow(a, |digit| go_together(digit, digit));
        } else if self.spend(2 * self.digit_count) {
            let table = self.digits().map(|first| self.mask(|second| go_together(first, second))).collect();
            self.pairs.push(Pair { cells: [a, b], table });
        }
    }

    /// The same for each two cells of a line that are from 1 to `reach` steps apart.
    pub(crate) fn along(&mut self, line: &[usize], reach: usize, go_together: impl Fn(usize, usize) -> bool) {
        for (at, &a) in line.iter().enumerate() {
            line[at + 1..].iter().take(reach).for_each(|&b| self.pair(a, b, &go_together));
        }
    }

    /// A cell may come several times.
    pub(crate) fn weighted_sum(&mut self, terms: impl IntoIterator<Item = (usize, isize)>, total: isize) {
        let mut weights = vec![0; self.cell_count];
        terms.into_iter().for_each(|(cell, weight)| weights[cell] += weight);
        let above_ranks = (self.lowest_digit as isize - 1) * weights.iter().sum::<isize>();
        self.sums.push(Sum::of_weights(&weights, total - above_ranks));
    }

    pub(crate) fn sum(&mut self, cells: &[usize], total: usize) {
        self.weighted_sum(cells.iter().map(|&cell| (cell, 1)), total as isize);
    }

    pub(crate) fn equal_sums(&mut self, one: &[usize], other: &[usize]) {
        self.weighted_sum(one.iter().map(|&cell| (cell, 1)).chain(other.iter().map(|&cell| (cell, -1))), 0);
    }

    /// For cells that differ: their digits, in rising order, must pass the test.
    pub(crate) fn filling(&mut self, cells: &[usize], fits: &dyn Fn(&[usize]) -> bool) {
        let (mut sets, mut set): (_, Mask) = (Vec::new(), (1 << cells.len()) - 1);
        while set >> self.digit_count == 0 && self.spend(self.digit_count) {
            if fits(&super::bits(set).map(|bit| self.lowest_digit + bit).collect::<Vec<_>>()) {
                sets.push(set);
            }
            // The next number with as many bits.
            let carried = set + (set & set.wrapping_neg());
            set = carried | (set ^ carried) >> (set.trailing_zeros() + 2);
        }
        self.fillings.push((cells.to_vec(), sets));
    }

    /// `step` takes a state, a place among the cells and the digit there, and gives the next state if there is one.
    /// For each state it is asked about every digit, from the lowest up.
    pub(crate) fn machine<State: Copy + Eq + std::hash::Hash>(
        &mut self,
        cells: &[usize],
        start: State,
        mut step: impl FnMut(State, usize, usize) -> Option<State>,
        accepts: impl Fn(State) -> bool,
    ) {
        self.unroll(cells, start, &mut step, &accepts);
    }

    /// All rules with one type of state share its code, which keeps the page small.
    fn unroll<State: Copy + Eq + std::hash::Hash>(
        &mut self,
        cells: &[usize],
        start: State,
        step: &mut dyn FnMut(State, usize, usize) -> Option<State>,
        accepts: &dyn Fn(State) -> bool,
    ) {
        let (mut current, mut first, mut layers) = (vec![start], 0, Vec::new());
        let mut numbers = FxHashMap::default();
        for place in 0..cells.len() {
            let (mut next, after) = (Vec::new(), first + current.len() as u32);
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
                        // All that are accepted are alike.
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

    /// From the end back, states with the same future become one, and those with none go.
    pub(crate) fn add_machine(
        &mut self,
        cells: &[usize],
        mut layers: Vec<Vec<Edge>>,
        last_states: std::ops::Range<usize>,
        is_deterministic: bool,
    ) {
        const END: u32 = 1;
        let (mut merged, mut states) = (vec![None; last_states.end], END + 1);
        merged[last_states].fill(Some(END));
        let mut future = Vec::new();
        for (place, layer) in layers.iter_mut().enumerate().rev() {
            // A future is a list of edges, each with its next state in the high half and its digits in the low.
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
