//! Lowering a choice: several branches of demands, of which at least one must hold.
//!
//! Every primitive in a branch is turned into a [`Machine`], so the choice becomes a formula of machines joined by
//! "and" and "or", and the engines need only one way to reason about it. If the choice covers few cells, every way to
//! fill them is tried here, and the whole formula becomes a single machine. That removes many more candidates than
//! reasoning about each branch alone.

use super::primitive::{Disjunction, Formula, Machine, Primitives};
use rustc_hash::FxHashSet;

/// A choice becomes a single machine if its cells can be filled in at most this many ways.
const MOST_FILLINGS: usize = 10_000;

impl Primitives {
    /// Demands that at least one of `count` branches holds. `lower` adds the primitives of the branch with a given
    /// number. `are_peers` says which cells are known to differ, which keeps a single machine small.
    pub(crate) fn any_of(
        &mut self,
        count: usize,
        are_peers: &dyn Fn(usize, usize) -> bool,
        lower: &dyn Fn(usize, &mut Self),
    ) {
        let mut branches = Vec::new();
        for at in 0..count {
            if !self.spend(100) {
                return;
            }
            let mut branch = self.empty();
            lower(at, &mut branch);
            branches.push(branch.take_formula());
            self.budget = branch.budget;
        }
        let mut formula = Formula::Any(branches);
        let mut cells = Vec::new();
        formula.find_places(&mut cells, &mut vec![None; self.cell_count]);
        if cells.is_empty()
            || !formula.is_deterministic()
            || self.digit_count.saturating_pow(cells.len() as u32) > MOST_FILLINGS
        {
            return self.disjunctions.push(Disjunction { cells, formula });
        }
        if !self.spend(count * self.digit_count.pow(cells.len() as u32) / 16) {
            return;
        }
        // The machine's state is the digits so far, in five bits each.
        let lowest = self.lowest_digit;
        let peers_before = |place: usize| (0..place).filter(|&at| are_peers(cells[at], cells[place])).collect();
        let peers: Vec<Vec<usize>> = (0..cells.len()).map(peers_before).collect();
        let last = cells.len() - 1;
        let mut allowed = 0;
        let step = |filling: usize, place: usize, digit: usize| {
            let bit_at = |place: usize| filling >> (5 * place) & 31;
            // `machine` asks about a state's digits from the lowest up, so the formula is evaluated once for them all.
            if digit == lowest {
                allowed = peers[place].iter().fold(u32::MAX, |allowed, &at| allowed & !(1 << bit_at(at)));
                if place == last {
                    allowed = formula.allowed(allowed, &|place| (place < last).then(|| bit_at(place)));
                }
            }
            (allowed >> (digit - lowest) & 1 == 1).then_some(filling | (digit - lowest) << (5 * place))
        };
        self.machine(&cells, 0, step, |_| true);
    }

    /// An empty set of primitives for the same board, with what is left of the budget.
    fn empty(&self) -> Self {
        let mut empty = Self::default();
        (empty.lowest_digit, empty.digit_count) = (self.lowest_digit, self.digit_count);
        (empty.cell_count, empty.budget) = (self.cell_count, self.budget);
        empty
    }

    /// Removes all the primitives, and returns them as one formula of machines.
    fn take_formula(&mut self) -> Formula {
        let (lowest, highest) = self.digits().into_inner();
        // Limits, pairs, fillings and sums all use `isize` as their state, so `machine` is compiled only once.
        let add = |out: &mut Self, cells: &[usize], step: &dyn Fn(isize, usize, usize) -> Option<isize>| {
            out.machine(cells, 0, |state, place, digit| step(state, place, digit - lowest), |_| true);
        };
        for (cell, mask) in std::mem::take(&mut self.limits) {
            add(self, &[cell], &|_, _, bit| (mask >> bit & 1 == 1).then_some(0));
        }
        for pair in std::mem::take(&mut self.pairs) {
            add(self, &pair.cells, &|allowed, place, bit| match place {
                0 => Some(pair.table[bit] as isize),
                _ => (allowed >> bit & 1 == 1).then_some(0),
            });
        }
        for (cells, sets) in std::mem::take(&mut self.fillings) {
            let sets: FxHashSet<u32> = sets.into_iter().collect();
            add(self, &cells, &|used, place, bit| {
                let fits = place + 1 < cells.len() || sets.contains(&(used as u32 | 1 << bit));
                (used >> bit & 1 == 0 && fits).then_some(used | 1 << bit)
            });
        }
        let mut all = Vec::new();
        for sum in std::mem::take(&mut self.sums) {
            if sum.terms.is_empty() {
                all.push(if sum.total == 0 { Formula::All(Vec::new()) } else { Formula::Any(Vec::new()) });
                continue;
            }
            // For each term, the least and the most that the later terms can add up to.
            let mut reach = vec![[0, 0]; sum.terms.len()];
            let top = (highest + 1 - lowest) as isize;
            for (at, &(_, weight)) in sum.terms.iter().enumerate().skip(1).rev() {
                reach[at - 1] = [reach[at][0] + weight.min(top * weight), reach[at][1] + weight.max(top * weight)];
            }
            add(self, &sum.cells(), &|made, place, bit| {
                let made = made + sum.terms[place].1 * (bit as isize + 1);
                (reach[place][0]..=reach[place][1]).contains(&(sum.total - made)).then_some(made)
            });
        }
        all.extend(self.machines.drain(..).map(|machine| Formula::Machine(machine, Vec::new())));
        all.extend(self.disjunctions.drain(..).map(|inner| inner.formula));
        if all.len() == 1 { all.remove(0) } else { Formula::All(all) }
    }
}

impl Formula {
    fn is_deterministic(&self) -> bool {
        match self {
            Self::Machine(machine, _) => machine.is_deterministic,
            Self::All(parts) | Self::Any(parts) => parts.iter().all(Self::is_deterministic),
        }
    }

    /// Which of `digits` satisfy the formula when all places but one are filled. `bit_at` gives the digit of each
    /// filled place as its bit in a mask, and `None` for the open place.
    fn allowed(&self, digits: u32, bit_at: &dyn Fn(usize) -> Option<usize>) -> u32 {
        match self {
            _ if digits == 0 => 0,
            Self::Machine(machine, places) => accepted(machine, places, (0, 0), digits, bit_at),
            Self::All(parts) => parts.iter().fold(digits, |left, part| part.allowed(left, bit_at)),
            Self::Any(parts) => parts.iter().fold(0, |found, part| found | part.allowed(digits & !found, bit_at)),
        }
    }

    /// Adds the formula's cells to `cells`, each once, and tells each machine where its own cells are in that list.
    /// `place_of` has the place of every cell that is listed already.
    fn find_places(&mut self, cells: &mut Vec<usize>, place_of: &mut [Option<usize>]) {
        match self {
            Self::Machine(machine, places) => {
                places.clear();
                for &cell in &machine.cells {
                    places.push(*place_of[cell].get_or_insert_with(|| {
                        cells.push(cell);
                        cells.len() - 1
                    }));
                }
            }
            Self::All(parts) | Self::Any(parts) => {
                for part in parts {
                    part.find_places(cells, place_of);
                }
            }
        }
    }
}

/// Which of `digits` a deterministic machine accepts in the open place, given that it is in `state` after `first` of
/// its cells. `bit_at` is as in [`Formula::allowed`].
fn accepted(
    machine: &Machine,
    places: &[usize],
    (first, mut state): (usize, u32),
    digits: u32,
    bit_at: &dyn Fn(usize) -> Option<usize>,
) -> u32 {
    for (at, &place) in places.iter().enumerate().skip(first) {
        let wanted = bit_at(place).map_or(digits, |bit| 1 << bit);
        let Some(edge) = machine.leaving(at, state).find(|edge| edge.digits & wanted != 0) else { return 0 };
        if wanted & !edge.digits != 0 {
            // Only some of the digits take this edge, so the two groups are followed separately.
            let follow = |some: u32| accepted(machine, places, (at, state), some, bit_at);
            return follow(digits & edge.digits) | follow(digits & !edge.digits);
        }
        state = edge.to;
    }
    digits
}
