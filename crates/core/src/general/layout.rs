//! The houses and peers of a puzzle, as tables for quick look-up.
//!
//! Knowing which cells differ also tightens the bounds on a sum: three peers add up to at least 6, and not 3. So this
//! file also splits a sum into groups of peers.

use super::{Mask, is_single};
use crate::grid::{House, HouseKind, Rules, bits};
use std::ops::Range;

/// A part of a sum: cells that all differ, and the weight by which their total is multiplied.
pub(super) struct SumPart {
    pub(super) cells: Vec<usize>,
    pub(super) weight: isize,
}

#[derive(Clone)]
pub(crate) struct CellLayout {
    /// The number of digits.
    pub(super) size: usize,
    pub(crate) peers: Vec<Vec<usize>>,
    /// The sets of cells that hold every digit: the rows, the columns, the regions, and then any others.
    pub(crate) houses: Vec<Vec<usize>>,
    pub(crate) names: Vec<House>,
    /// The cells of all houses, one house after another, followed by those of the [`hidden_houses`].
    pub(super) house_cells: Vec<u16>,
    /// For each cell, an entry for each of its houses: where the house starts in `house_cells`, and a bit for the
    /// cell's position within the house.
    pub(super) house_slots: Vec<Vec<(u32, Mask)>>,
    /// For each cell, the peers that share no house with it, such as those a knight's move away in an anti-knight
    /// puzzle.
    pub(super) other_peers: Vec<Vec<usize>>,
    /// A square matrix, row by row, that says whether two cells are peers.
    is_peer: Vec<bool>,
}

impl CellLayout {
    pub(super) fn new(rules: &Rules) -> Self {
        let (count, sets) = (rules.cell_count(), rules.distinct_sets());
        let mut is_peer = vec![false; count * count];
        let mut peers: Vec<_> = (0..count).map(|_| Vec::with_capacity(4 * rules.size())).collect();
        let (mut other_peers, mut house_slots) = (vec![Vec::new(); count], vec![Vec::new(); count]);
        let mut house_cells = Vec::new();
        for set @ (_, cells) in &sets {
            let (is_house, first) = (rules.is_house(set), house_cells.len() as u32);
            for (place, &cell) in cells.iter().enumerate() {
                let (seen, peers) = (&mut is_peer[cell * count..][..count], &mut peers[cell]);
                let known = peers.len();
                for &other in cells {
                    if other != cell && !seen[other] {
                        seen[other] = true;
                        peers.push(other);
                    }
                }
                if is_house {
                    house_slots[cell].push((first, 1 << place));
                    house_cells.push(cell as u16);
                } else {
                    other_peers[cell].extend_from_slice(&peers[known..]);
                }
            }
        }
        let (names, houses) = sets.into_iter().filter(|set| rules.is_house(set)).unzip();
        let mut layout =
            Self { size: rules.size(), peers, houses, names, house_cells, house_slots, other_peers, is_peer };
        for house in hidden_houses(&layout) {
            let first = layout.house_cells.len() as u32;
            for (place, &cell) in house.iter().enumerate() {
                layout.house_slots[cell].push((first, 1 << place));
            }
            layout.house_cells.extend(house.iter().map(|&cell| cell as u16));
        }
        layout
    }

    /// The house that starts at index `first` of `house_cells`.
    #[inline(always)]
    pub(super) fn house_at(&self, first: u32) -> &[u16] {
        &self.house_cells[first as usize..][..self.size]
    }

    /// The indices of the houses of these kinds. The kinds must be next to each other in `houses`.
    pub(crate) fn of_kinds(&self, kinds: &[HouseKind]) -> Range<usize> {
        let first = self.names.iter().position(|name| kinds.contains(&name.kind)).unwrap_or(0);
        first..first + self.names[first..].iter().take_while(|name| kinds.contains(&name.kind)).count()
    }

    pub(crate) fn regions(&self) -> Range<usize> {
        self.of_kinds(&[HouseKind::Box, HouseKind::Region])
    }

    /// The rows, or the columns, of each grid in turn.
    pub(crate) fn lines_by_grid(&self, kind: HouseKind) -> Vec<Range<usize>> {
        let all = self.of_kinds(&[kind]);
        let mut end = all.start;
        let range = |names: &[House]| {
            end += names.len();
            end - names.len()..end
        };
        self.names[all].chunk_by(|a, b| a.grid == b.grid).map(range).collect()
    }

    /// Whether these houses, which must be of one kind, cover each cell exactly once.
    pub(super) fn is_partition(&self, houses: &Range<usize>) -> bool {
        houses.len() * self.size == self.peers.len()
    }

    pub(super) fn all_digits(&self) -> Mask {
        (1 << self.size) - 1
    }

    pub(super) fn house_total(&self) -> isize {
        (self.size * (self.size + 1) / 2) as isize
    }

    pub(crate) fn sees(&self, a: usize, b: usize) -> bool {
        self.is_peer[a * self.peers.len() + b]
    }

    pub(super) fn all_differ(&self, cells: &[usize]) -> bool {
        cells.iter().enumerate().all(|(at, &a)| cells[..at].iter().all(|&b| self.sees(a, b)))
    }

    /// The cells outside `cells` that see two or more of them. Each comes as a mask, with a bit set for each of `cells`
    /// that it does not see, and its own index. The list is sorted, so equal masks are adjacent.
    pub(super) fn neighbours(&self, cells: &[usize]) -> Vec<(u32, u16)> {
        let mut seen = vec![0_u32; self.peers.len()];
        for (at, &cell) in cells.iter().enumerate() {
            for &peer in &self.peers[cell] {
                seen[peer] |= 1 << at;
            }
        }
        for &cell in cells {
            seen[cell] = 0;
        }
        let mut neighbours: Vec<_> =
            seen.iter().zip(0..).filter(|it| !is_single(*it.0)).map(|(seen, at)| (!seen, at)).collect();
        neighbours.sort_unstable();
        neighbours
    }

    /// Splits a sum into parts of at most `largest` peers each, the longest part first. Of the splits that it tries
    /// (greedy cliques, rows, columns and regions), it picks the one that gives the tightest bounds.
    pub(super) fn parts(&self, terms: &[(usize, isize)], masks: &[Mask], largest: usize) -> Vec<SumPart> {
        let mut parts = Vec::new();
        for sign in [1, -1] {
            let cells: Vec<usize> = terms.iter().filter(|term| term.1.signum() == sign).map(|term| term.0).collect();
            let in_house = |house: &Vec<usize>| cells.iter().copied().filter(|cell| house.contains(cell)).collect();
            let mut kinds = Vec::new();
            if cells.len() > 6 && largest >= self.size {
                kinds = vec![self.of_kinds(&[HouseKind::Row]), self.of_kinds(&[HouseKind::Column]), self.regions()];
                kinds.retain(|houses| self.is_partition(houses));
            }
            let by_houses = kinds.into_iter().map(|houses| self.houses[houses].iter().map(in_house).collect());
            let ways =
                [self.cliques(cells.clone(), largest)].into_iter().chain(by_houses).map(|way| layers(way, terms));
            parts.extend(
                ways.min_by_key(|parts| range(parts, masks).map(|[least, most]| most - least)).unwrap_or_default(),
            );
        }
        parts.sort_by_cached_key(|part| usize::MAX - part.cells.len());
        parts
    }

    /// Partitions cells into groups of mutual peers, by greedily taking the largest clique that it can find.
    fn cliques(&self, mut left: Vec<usize>, largest: usize) -> Vec<Vec<usize>> {
        let (mut cliques, mut grown) = (Vec::new(), Vec::new());
        while !left.is_empty() {
            let mut best = Vec::new();
            for &seed in left.iter().take(self.size * 2) {
                grown.clear();
                grown.push(seed);
                for &cell in &left {
                    if grown.len() < largest && grown.iter().all(|&other| self.sees(other, cell)) {
                        grown.push(cell);
                    }
                }
                if grown.len() > best.len() {
                    best.clone_from(&grown);
                }
            }
            best.sort_unstable();
            left.retain(|cell| !best.contains(cell));
            cliques.push(best);
        }
        cliques
    }
}

/// Splits each clique into parts whose cells share one weight. For example, `3a + b + c` becomes `(a + b + c) + 2a`.
fn layers(cliques: Vec<Vec<usize>>, terms: &[(usize, isize)]) -> Vec<SumPart> {
    let weight_of = |cell: usize| terms.binary_search_by_key(&cell, |term| term.0).map_or(0, |at| terms[at].1);
    let mut parts = Vec::new();
    for mut cells in cliques {
        let mut counted = 0;
        while let Some(lightest) = cells.iter().map(|&cell| weight_of(cell)).min_by_key(|weight| weight.abs()) {
            let heavier = cells.iter().copied().filter(|&cell| weight_of(cell) != lightest).collect();
            parts.push(SumPart { cells: std::mem::replace(&mut cells, heavier), weight: lightest - counted });
            counted = lightest;
        }
    }
    parts
}

/// The lowest and the highest total of the parts. `None` if a part has fewer digits on offer than it has cells.
pub(super) fn range(parts: &[SumPart], masks: &[Mask]) -> Option<[isize; 2]> {
    parts.iter().try_fold([0, 0], |[least, most], SumPart { cells, weight }| {
        let offered = cells.iter().fold(0, |all, &cell| all | masks[cell]);
        let spare = (offered.count_ones() as usize).checked_sub(cells.len())?;
        let sum_from = |first| bits(offered).skip(first).take(cells.len()).map(|at| at as isize + 1).sum::<isize>();
        let [low, high] = [0, spare].map(|first| sum_from(first) * weight);
        Some([least + low.min(high), most + low.max(high)])
    })
}

/// Finds houses that follow from the extra houses of a variant, such as the five beside the windows of a windoku.
///
/// Suppose that `n` rows contain `n - 1` extra houses that share no cell. The rows hold each digit `n` times, so their
/// remaining cells hold each digit once, and form a house too. The same is tried for columns, and then for the whole
/// grid.
pub(super) fn hidden_houses(layout: &CellLayout) -> Vec<Vec<usize>> {
    let lines = [HouseKind::Row, HouseKind::Column].map(|kind| layout.of_kinds(&[kind]));
    let extra = &layout.houses[layout.regions().end.max(lines[1].end)..];
    let (mut hidden, mut used) = (Vec::new(), Vec::new());
    if extra.is_empty() || !lines.iter().all(|lines| layout.is_partition(lines)) {
        return hidden;
    }
    for lines in lines {
        for house in extra {
            let crossed = layout.houses[lines.clone()].iter().filter(|line| line.iter().any(|it| house.contains(it)));
            if let Some((rest, taken)) = last_house(layout, crossed.flatten().copied(), extra)
                && !hidden.contains(&rest)
            {
                hidden.push(rest);
                used.extend(taken);
            }
        }
    }
    used.extend(hidden.clone());
    hidden.extend(last_house(layout, 0..layout.peers.len(), &used).map(|(rest, _)| rest));
    hidden.retain(|rest| !layout.all_differ(rest));
    hidden
}

/// Removes from `area` each of the `houses` that fits in it. If as many cells are left as a house has, returns those
/// cells and the removed houses.
fn last_house(
    layout: &CellLayout,
    area: impl Iterator<Item = usize>,
    houses: &[Vec<usize>],
) -> Option<(Vec<usize>, Vec<Vec<usize>>)> {
    let (mut is_left, mut taken) = (vec![false; layout.peers.len()], Vec::new());
    for cell in area {
        is_left[cell] = true;
    }
    for house in houses {
        if house.iter().all(|&cell| is_left[cell]) {
            for &cell in house {
                is_left[cell] = false;
            }
            taken.push(house.clone());
        }
    }
    let rest: Vec<_> = (0..is_left.len()).filter(|&cell| is_left[cell]).collect();
    (rest.len() == layout.size).then_some((rest, taken))
}
