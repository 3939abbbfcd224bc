//! Donald Knuth's Algorithm X, on dancing links.
//!
//! A solution meets four kinds of *demand*, each exactly once: a cell has a digit, and a row, a column or a box has a
//! certain digit. A choice meets one of each kind. Take the open demand that the fewest choices are left for, and try
//! those. Since a demand may be a digit's place in a house, this finds hidden singles, which `mrv` misses.
//!
//! Every open demand is looked at, and a tie goes to the first in this order: the cells in reading order, then the
//! rows, the columns and the boxes, each with its digits from the lowest. A demand's choices are tried by their cells
//! in reading order, and then by their digits.

use super::method::{Choice, Method, Problem};

/// Circular doubly linked lists. An item that is taken out keeps its own links, so it can be put back.
struct Rings {
    before: Vec<usize>,
    after: Vec<usize>,
}

impl Rings {
    /// Each item starts as a ring of its own.
    fn new(items: usize) -> Self {
        Self { before: (0..items).collect(), after: (0..items).collect() }
    }

    fn append(&mut self, head: usize, item: usize) {
        (self.before[item], self.after[item]) = (self.before[head], head);
        self.put_back(item);
    }

    fn take_out(&mut self, item: usize) {
        let (before, after) = (self.before[item], self.after[item]);
        (self.after[before], self.before[after]) = (after, before);
    }

    fn put_back(&mut self, item: usize) {
        let (before, after) = (self.before[item], self.after[item]);
        (self.after[before], self.before[after]) = (item, item);
    }

    fn after_head(&self, head: usize) -> impl Iterator<Item = usize> {
        std::iter::successors(Some(self.after[head]), |&item| Some(self.after[item])).take_while(move |&it| it != head)
    }
}

/// The exact cover matrix. The first nodes are the heads of the demands' lists. After them, each choice has four
/// consecutive nodes, one for each demand that it meets.
pub(super) struct Dlx {
    size: usize,
    demands: usize,
    /// One ring of the demands that are not yet met. Its head is the item with index `demands`.
    open: Rings,
    /// For each demand, a ring of the nodes of the choices that are left for it, and how many those are.
    nodes: Rings,
    counts: Vec<usize>,
    demand_of: Vec<usize>,
}

/// The other three nodes of a node's choice.
fn siblings(node: usize) -> [usize; 3] {
    [node ^ 1, node ^ 2, node ^ 3]
}

impl Dlx {
    pub(super) fn new(problem: Problem) -> Self {
        let (size, cells) = (problem.size, problem.houses.len());
        let (demands, total) = (4 * cells, 4 * cells * (1 + size));
        let (open, nodes) = (Rings::new(demands + 1), Rings::new(total));
        let mut dlx = Self { size, demands, open, nodes, counts: vec![0; demands], demand_of: vec![0; total] };
        for demand in 0..demands {
            dlx.open.append(demands, demand);
        }
        for cell in 0..cells {
            for digit in problem.digits_allowed(cell) {
                let [row, column, its_box] = problem.houses[cell].map(|it| cells + it * size + usize::from(digit - 1));
                for (node, demand) in dlx.nodes_of(Choice { cell, digit }).zip([cell, row, column, its_box]) {
                    dlx.demand_of[node] = demand;
                    dlx.nodes.append(demand, node);
                    dlx.counts[demand] += 1;
                }
            }
        }
        dlx
    }

    fn nodes_of(&self, Choice { cell, digit }: Choice) -> std::ops::Range<usize> {
        let first = self.demands + 4 * (cell * self.size + usize::from(digit - 1));
        first..first + 4
    }

    fn choice_of(&self, node: usize) -> Choice {
        let number = (node - self.demands) / 4;
        Choice { cell: number / self.size, digit: (number % self.size) as u8 + 1 }
    }

    /// Marks a demand as met, and removes every choice that would meet it again from its other demands.
    fn cover(&mut self, demand: usize) {
        self.open.take_out(demand);
        let mut node = self.nodes.after[demand];
        while node != demand {
            for sibling in siblings(node) {
                self.nodes.take_out(sibling);
                self.counts[self.demand_of[sibling]] -= 1;
            }
            node = self.nodes.after[node];
        }
    }

    /// Undoes [`Dlx::cover`] in reverse order, so that each node finds its neighbours as it left them.
    fn uncover(&mut self, demand: usize) {
        let mut node = self.nodes.before[demand];
        while node != demand {
            for sibling in siblings(node) {
                self.nodes.put_back(sibling);
                self.counts[self.demand_of[sibling]] += 1;
            }
            node = self.nodes.before[node];
        }
        self.open.put_back(demand);
    }
}

impl Method for Dlx {
    fn choices(&self, _: &[u8], choices: &mut Vec<Choice>) {
        let Some(demand) = self.open.after_head(self.demands).min_by_key(|&demand| self.counts[demand]) else { return };
        choices.extend(self.nodes.after_head(demand).map(|node| self.choice_of(node)));
    }

    fn place(&mut self, choice: Choice) {
        for node in self.nodes_of(choice) {
            self.cover(self.demand_of[node]);
        }
    }

    fn undo(&mut self, choice: Choice) {
        for node in self.nodes_of(choice).rev() {
            self.uncover(self.demand_of[node]);
        }
    }
}
