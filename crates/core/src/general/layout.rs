//! Which cells differ, and what that tells of their sums.

use super::implied::hidden_houses;
use super::{Mask, is_single};
use crate::grid::{House, HouseKind, Rules, bits};
use std::ops::Range;

/// Cells that all differ, and how often their sum counts.
pub(super) struct Part {
    pub(super) cells: Vec<usize>,
    pub(super) weight: isize,
}

#[derive(Clone)]
pub(crate) struct Layout {
    /// The number of digits.
    pub(super) size: usize,
    pub(crate) peers: Vec<Vec<usize>>,
    /// The sets of cells that hold every digit: the rows, the columns, the regions, and then any others.
    pub(crate) houses: Vec<Vec<usize>>,
    pub(crate) names: Vec<House>,
    /// The cells of all houses, end to end; then those of the houses that no rule states.
    pub(super) house_cells: Vec<u16>,
    /// By cell, for each of its houses: where that starts in `house_cells`, and a bit for the cell's place in it.
    pub(super) seats: Vec<Vec<(u32, Mask)>>,
    /// By cell: the peers that share no house with it.
    pub(super) other_peers: Vec<Vec<usize>>,
    /// For each cell in turn, whether it is a peer of each other.
    sight: Vec<bool>,
}

impl Layout {
    pub(super) fn new(rules: &Rules) -> Self {
        let (count, sets) = (rules.cell_count(), rules.distinct_sets());
        let mut sight = vec![false; count * count];
        let mut peers: Vec<_> = (0..count).map(|_| Vec::with_capacity(4 * rules.size())).collect();
        let (mut other_peers, mut seats) = (vec![Vec::new(); count], vec![Vec::new(); count]);
        let mut house_cells = Vec::new();
        for set @ (_, cells) in &sets {
            let (is_house, first) = (rules.is_house(set), house_cells.len() as u32);
            for (place, &cell) in cells.iter().enumerate() {
                let (seen, peers) = (&mut sight[cell * count..][..count], &mut peers[cell]);
                let known = peers.len();
                peers
                    .extend(cells.iter().filter(|&&other| other != cell && !std::mem::replace(&mut seen[other], true)));
                if is_house {
                    seats[cell].push((first, 1 << place));
                    house_cells.push(cell as u16);
                } else {
                    other_peers[cell].extend_from_slice(&peers[known..]);
                }
            }
        }
        let (names, houses) = sets.into_iter().filter(|set| rules.is_house(set)).unzip();
        let mut layout = Self { size: rules.size(), peers, houses, names, house_cells, seats, other_peers, sight };
        for house in hidden_houses(&layout) {
            let first = layout.house_cells.len() as u32;
            house.iter().zip(0..).for_each(|(&cell, place)| layout.seats[cell].push((first, 1 << place)));
            layout.house_cells.extend(house.iter().map(|&cell| cell as u16));
        }
        layout
    }

    /// The house that starts here in `house_cells`.
    #[inline(always)]
    pub(super) fn house_at(&self, first: u32) -> &[u16] {
        &self.house_cells[first as usize..][..self.size]
    }

    /// The houses of some kinds, which stand together.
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

    /// Whether these houses of one kind have each cell once.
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
        self.sight[a * self.peers.len() + b]
    }

    pub(super) fn all_differ(&self, cells: &[usize]) -> bool {
        cells.iter().enumerate().all(|(at, &a)| cells[..at].iter().all(|&b| self.sees(a, b)))
    }

    /// The other cells that see two or more of these, in order of a bit for each that they do not see.
    pub(super) fn neighbours(&self, cells: &[usize]) -> Vec<(u32, u16)> {
        let mut seen = vec![0_u32; self.peers.len()];
        for (at, &cell) in cells.iter().enumerate() {
            self.peers[cell].iter().for_each(|&peer| seen[peer] |= 1 << at);
        }
        cells.iter().for_each(|&cell| seen[cell] = 0);
        let mut neighbours: Vec<_> =
            seen.iter().zip(0..).filter(|it| !is_single(*it.0)).map(|(seen, at)| (!seen, at)).collect();
        neighbours.sort_unstable();
        neighbours
    }

    /// Splits a sum into parts of at most `largest` cells, in the way that leaves it the narrowest range.
    pub(super) fn parts(&self, terms: &[(usize, isize)], masks: &[Mask], largest: usize) -> Vec<Part> {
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

    /// Takes the largest group of peers that it finds, again and again.
    fn cliques(&self, mut left: Vec<usize>, largest: usize) -> Vec<Vec<usize>> {
        let (mut cliques, mut grown) = (Vec::new(), Vec::new());
        while !left.is_empty() {
            let mut best = Vec::new();
            for &seed in left.iter().take(self.size * 2) {
                grown.clear();
                grown.push(seed);
                for &cell in &left {
                    grown.extend(
                        (grown.len() < largest && grown.iter().all(|&other| self.sees(other, cell))).then_some(cell),
                    );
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

/// Cells that count 3, 1 and 1 times are all three once, and the first twice more.
fn layers(cliques: Vec<Vec<usize>>, terms: &[(usize, isize)]) -> Vec<Part> {
    let weight_of = |cell: usize| terms.binary_search_by_key(&cell, |term| term.0).map_or(0, |at| terms[at].1);
    let mut parts = Vec::new();
    for mut cells in cliques {
        let mut counted = 0;
        while let Some(lightest) = cells.iter().map(|&cell| weight_of(cell)).min_by_key(|weight| weight.abs()) {
            let heavier = cells.iter().copied().filter(|&cell| weight_of(cell) != lightest).collect();
            parts.push(Part { cells: std::mem::replace(&mut cells, heavier), weight: lightest - counted });
            counted = lightest;
        }
    }
    parts
}

/// The least and the most that the parts can make. `None` if one has too few digits.
pub(super) fn range(parts: &[Part], masks: &[Mask]) -> Option<[isize; 2]> {
    parts.iter().try_fold([0, 0], |[least, most], Part { cells, weight }| {
        let offered = cells.iter().fold(0, |all, &cell| all | masks[cell]);
        let spare = (offered.count_ones() as usize).checked_sub(cells.len())?;
        let sum_from = |first| bits(offered).skip(first).take(cells.len()).map(|at| at as isize + 1).sum::<isize>();
        let [low, high] = [0, spare].map(|first| sum_from(first) * weight);
        Some([least + low.min(high), most + low.max(high)])
    })
}
