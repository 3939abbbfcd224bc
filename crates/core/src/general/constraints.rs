//! The constraints that a [`Model`](super::Model) builds from tables and sums. Their propagators are in `narrow`.

use super::Mask;
use super::layout::{CellLayout, SumPart};
use crate::grid::{Pair, Sum};

/// With more sets than this, bounds on the sum remove nearly as many candidates, and are far quicker.
const MOST_SETS: usize = 256;

/// Cells that all differ and must hold one of a short list of sets of digits, such as a killer cage.
pub(super) struct Cage {
    pub(super) cells: Vec<usize>,
    pub(super) sets: Vec<Mask>,
    /// The outside cells that see several cells of the cage, from [`CellLayout::neighbours`].
    pub(super) neighbours: Vec<(u32, u16)>,
}

impl Cage {
    /// `None` unless the sum has no weights, its cells are all peers, and few enough sets of digits make it.
    pub(super) fn of_sum(sum: &Sum, layout: &CellLayout) -> Option<Self> {
        if !sum.is_plain() {
            return None;
        }
        let cells = sum.cells();
        if !layout.all_differ(&cells) {
            return None;
        }
        sets_with_sum(cells.len(), sum.total, layout.size).map(|sets| Self::of_sets(cells, sets, layout))
    }

    /// The cells must all be peers.
    pub(super) fn of_sets(cells: Vec<usize>, sets: Vec<Mask>, layout: &CellLayout) -> Self {
        Self { neighbours: layout.neighbours(&cells), cells, sets }
    }
}

/// The sets of `count` different digits up to `size` that add up to `sum`. `None` if there are too many to list.
pub(crate) fn sets_with_sum(count: usize, sum: isize, size: usize) -> Option<Vec<Mask>> {
    let mut sets = Vec::new();
    list_sets(count, sum.try_into().ok()?, size, 0, &mut sets);
    (sets.len() <= MOST_SETS && count <= size).then_some(sets)
}

/// Adds each way to extend `chosen` by `count` digits up to `highest` that make `sum`, until there are too many.
fn list_sets(count: usize, sum: usize, highest: usize, chosen: Mask, sets: &mut Vec<Mask>) {
    let least = count * (count + 1) / 2;
    if count > highest || sum < least || sum + least > count * (highest + 1) || sets.len() > MOST_SETS {
        return;
    }
    if count == 0 {
        return sets.push(chosen);
    }
    if let Some(rest) = sum.checked_sub(highest) {
        list_sets(count - 1, rest, highest - 1, chosen | 1 << (highest - 1), sets);
    }
    list_sets(count, sum, highest - 1, chosen, sets);
}

/// All the tables over two cells that one cell, the *main cell*, is in. A thermometer or a dot is made of such tables.
pub(super) struct Links {
    /// The main cell, and then the cells that are linked to it.
    pub(super) cells: Vec<usize>,
    /// For each linked cell, a table from a digit of the main cell to the digits that the linked cell may then have.
    pub(super) tables: Vec<Vec<Mask>>,
    /// While the main cell has more candidates than this, they support every digit of every linked cell.
    pub(super) most_candidates_to_prune: u32,
}

impl Links {
    /// The links of each cell that is in any table. Where two cells are peers, their table also forbids equal digits.
    pub(super) fn of_all(pairs: &[Pair], layout: &CellLayout) -> Vec<Self> {
        if pairs.is_empty() {
            return Vec::new();
        }
        let mut all: Vec<_> = (0..layout.peers.len())
            .map(|cell| Self { cells: vec![cell], tables: Vec::new(), most_candidates_to_prune: 0 })
            .collect();
        for &Pair { cells: [a, b], ref table } in pairs {
            let same = Mask::from(layout.sees(a, b));
            let table: Vec<Mask> = table.iter().zip(0..).map(|(mask, at)| mask & !(same << at)).collect();
            let reverse = |at: usize| table.iter().rfold(0, |later, mask| 2 * later + (mask >> at & 1));
            all[b].add(a, (0..table.len()).map(reverse).collect());
            all[a].add(b, table);
        }
        all.retain(|links| !links.tables.is_empty());
        for links in &mut all {
            let against =
                |table: &[Mask], digit: usize| table.iter().filter(|&allowed| allowed >> digit & 1 == 0).count();
            let counts = links.tables.iter().flat_map(|table| (0..table.len()).map(|digit| against(table, digit)));
            links.most_candidates_to_prune = counts.max().unwrap_or(0) as u32;
        }
        all
    }

    fn add(&mut self, other: usize, table: Vec<Mask>) {
        if let Some(at) = self.cells[1..].iter().position(|&cell| cell == other) {
            for (known, new) in self.tables[at].iter_mut().zip(table) {
                *known &= new;
            }
            return;
        }
        self.cells.push(other);
        self.tables.push(table);
    }
}

/// Any weighted sum of cells, split into parts whose cells all differ.
pub(super) struct Bounds {
    pub(super) cells: Vec<usize>,
    pub(super) parts: Vec<SumPart>,
    /// The required total, after rewriting each subtracted digit `d` as an added digit `size + 1 - d`.
    pub(super) total: isize,
    pub(super) size: usize,
    pub(super) is_weighted: bool,
}

impl Bounds {
    pub(super) fn new(sum: &Sum, layout: &CellLayout, allowed: &[Mask]) -> Self {
        let (size, subtracted) = (layout.size, sum.terms.iter().map(|term| term.1.min(0)).sum::<isize>());
        let (parts, is_weighted) =
            (layout.parts(&sum.terms, allowed, size), sum.terms.iter().any(|term| term.1.abs() > 1));
        Self { cells: sum.cells(), parts, total: sum.total - subtracted * (size as isize + 1), size, is_weighted }
    }
}
