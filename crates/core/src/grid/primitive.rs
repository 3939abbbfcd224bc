//! The few demands that all rules come down to. The search knows these, and no rule.

use rustc_hash::FxHashMap;

/// Bit 0 stands for the digit 1.
type Mask = u32;

/// Weighted cells, in order, that add up to a total.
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
#[derive(Debug, PartialEq)]
pub(crate) struct Machine {
    pub(crate) cells: Vec<usize>,
    pub(crate) layers: Vec<Vec<Edge>>,
    pub(crate) states: usize,
}

pub(crate) struct Primitives {
    pub(crate) size: usize,
    /// For each cell.
    pub(crate) allowed: Vec<Mask>,
    pub(crate) pairs: Vec<Pair>,
    pub(crate) sums: Vec<Sum>,
    /// Cells that differ, and the sets of digits of which one fills them.
    pub(crate) fillings: Vec<(Vec<usize>, Vec<Mask>)>,
    pub(crate) machines: Vec<Machine>,
}

impl Primitives {
    pub(crate) fn new(size: usize) -> Self {
        let allowed = vec![(1 << size) - 1; size * size];
        Self { size, allowed, pairs: Vec::new(), sums: Vec::new(), fillings: Vec::new(), machines: Vec::new() }
    }

    fn mask(&self, is_in: impl Fn(usize) -> bool) -> Mask {
        (1..=self.size).fold(0, |mask, digit| mask | Mask::from(is_in(digit)) << (digit - 1))
    }

    pub(crate) fn allow(&mut self, cell: usize, is_allowed: impl Fn(usize) -> bool) {
        self.allowed[cell] &= self.mask(is_allowed);
    }

    pub(crate) fn pair(&mut self, a: usize, b: usize, go_together: impl Fn(usize, usize) -> bool) {
        if a == b {
            return self.allow(a, |digit| go_together(digit, digit));
        }
        let table = (1..=self.size).map(|first| self.mask(|second| go_together(first, second))).collect();
        self.pairs.push(Pair { cells: [a, b], table });
    }

    /// The same for each two cells of a line that are from 1 to `reach` steps apart.
    pub(crate) fn along(&mut self, line: &[usize], reach: usize, go_together: impl Fn(usize, usize) -> bool) {
        for (at, &a) in line.iter().enumerate() {
            line[at + 1..].iter().take(reach).for_each(|&b| self.pair(a, b, &go_together));
        }
    }

    /// A cell may come several times.
    pub(crate) fn weighted_sum(&mut self, terms: impl IntoIterator<Item = (usize, isize)>, total: isize) {
        let mut weights = vec![0; self.allowed.len()];
        terms.into_iter().for_each(|(cell, weight)| weights[cell] += weight);
        self.sums.push(Sum::of_weights(&weights, total));
    }

    pub(crate) fn sum(&mut self, cells: &[usize], total: usize) {
        self.weighted_sum(cells.iter().map(|&cell| (cell, 1)), total as isize);
    }

    pub(crate) fn equal_sums(&mut self, one: &[usize], other: &[usize]) {
        self.weighted_sum(one.iter().map(|&cell| (cell, 1)).chain(other.iter().map(|&cell| (cell, -1))), 0);
    }

    /// `step` takes a state, a place among the cells and the digit there, and gives the next state if there is one.
    pub(crate) fn machine<State: Copy + Eq + std::hash::Hash>(
        &mut self,
        cells: &[usize],
        start: State,
        step: impl Fn(State, usize, usize) -> Option<State>,
        accepts: impl Fn(State) -> bool,
    ) {
        let (mut current, mut first, mut layers) = (vec![start], 0, Vec::new());
        for place in 0..cells.len() {
            let (mut next, mut numbers, mut edges) = (Vec::new(), FxHashMap::default(), Vec::<Edge>::new());
            let after = first + current.len() as u32;
            for (&state, from) in current.iter().zip(first..) {
                for digit in 1..=self.size {
                    let is_alive = |&state: &State| place + 1 < cells.len() || accepts(state);
                    let Some(state) = step(state, place, digit).filter(is_alive) else { continue };
                    let to = *numbers.entry(state).or_insert_with(|| {
                        next.push(state);
                        after + next.len() as u32 - 1
                    });
                    match edges.last_mut().filter(|last| (last.from, last.to) == (from, to)) {
                        Some(last) => last.digits |= 1 << (digit - 1),
                        None => edges.push(Edge { from, to, digits: 1 << (digit - 1) }),
                    }
                }
            }
            (current, first) = (next, after);
            layers.push(edges);
        }
        let states = first as usize + current.len();
        let mut is_useful: Vec<bool> = (0..states).map(|state| state >= first as usize).collect();
        for edges in layers.iter_mut().rev() {
            edges.retain(|edge| is_useful[edge.to as usize]);
            edges.iter().for_each(|edge| is_useful[edge.from as usize] = true);
        }
        self.machines.push(Machine { cells: cells.to_vec(), layers, states });
    }
}
