//! What the techniques need to know of a puzzle's rules, in any position: houses, peers and clues.

use super::cells::Cells;
use super::clues::{self, Clue};
use crate::general::{Mask, Model, model_of};
use crate::grid::{House, HouseKind, Rules};
use crate::rules::CANDIDATES;
use std::cell::Cell;
use std::sync::Arc;

/// A house, with its cells.
pub(super) struct HouseInfo {
    pub(super) name: House,
    pub(super) cells: Vec<usize>,
    pub(super) set: Cells,
    /// The houses that overlap this one, in the order of [`Structure::boxes_first`].
    pub(super) crossings: Vec<Crossing>,
}

/// Where a house shares two or more cells with another.
pub(super) struct Crossing {
    pub(super) other: usize,
    /// The shared cells, as places in this house and in the other.
    pub(super) here: Mask,
    pub(super) there: Mask,
}

pub(super) struct Structure {
    pub(super) rules: Arc<Rules>,
    pub(super) model: Arc<Model>,
    /// The number of digits.
    pub(super) size: usize,
    /// The houses, in the same order as in the model.
    pub(super) houses: Vec<HouseInfo>,
    /// The indices of the houses, in the order in which a player looks at them.
    pub(super) boxes_first: Vec<usize>,
    /// The first row and the first column of each grid, if those are houses.
    pub(super) grids: Vec<[usize; 2]>,
    /// For each cell, its houses, each with a bit for its place there.
    pub(super) houses_of: Vec<Vec<(usize, Mask)>>,
    /// For each cell, the cells that cannot hold the same digit.
    pub(super) peers: Vec<Cells>,
    pub(super) clues: Vec<Arc<Clue>>,
    /// For each cell, the clues that it is in.
    pub(super) clues_of: Vec<Vec<usize>>,
    /// For each cell, the digits allowed by any `candidates` rule.
    pub(super) marks: Vec<Mask>,
    /// Whether the only rules are the rows, columns and regions of one square. Arguments from uniqueness need that,
    /// since any other rule could forbid swapping two digits.
    pub(super) is_plain: bool,
}

impl HouseInfo {
    pub(super) fn is_box(&self) -> bool {
        matches!(self.name.kind, HouseKind::Box | HouseKind::Region)
    }
}

impl Structure {
    /// Most inputs keep their rules from one puzzle to the next, so each thread caches its last structure.
    pub(super) fn of(rules: &Arc<Rules>) -> Arc<Self> {
        thread_local! {
            static LAST: Cell<Option<Arc<Structure>>> = const { Cell::new(None) };
        }
        let kept = LAST.try_with(Cell::take).ok().flatten().filter(|last| last.rules == *rules);
        let structure = kept.unwrap_or_else(|| Arc::new(Self::new(rules)));
        // This fails only while the thread is ending, when there is no use in keeping it.
        let _ = LAST.try_with(|last| last.set(Some(Arc::clone(&structure))));
        structure
    }

    fn new(rules: &Arc<Rules>) -> Self {
        let (count, model) = (rules.cell_count(), model_of(rules));
        let (layout, mut houses, mut houses_of) = (&model.layout, Vec::new(), vec![Vec::new(); count]);
        for (&name, cells) in layout.names.iter().zip(&layout.houses) {
            for (&cell, place) in cells.iter().zip(0..) {
                houses_of[cell].push((houses.len(), 1 << place));
            }
            houses.push(HouseInfo {
                name,
                cells: cells.clone(),
                set: cells.iter().copied().collect(),
                crossings: Vec::new(),
            });
        }
        let peers = layout.peers.iter().map(|peers| peers.iter().copied().collect()).collect();
        let [rows, columns] = [HouseKind::Row, HouseKind::Column].map(|kind| layout.lines_by_grid(kind));
        let grids = rows.iter().zip(columns).map(|(rows, columns)| [rows.start, columns.start]).collect();
        let mut boxes_first: Vec<usize> = (0..houses.len()).collect();
        // Sorts by a cached `usize` share their code, which keeps the page small.
        boxes_first.sort_by_cached_key(|&house| usize::from(!houses[house].is_box()));
        for (house, info) in houses.iter_mut().enumerate() {
            info.crossings = crossings(house, &info.cells, &houses_of, &boxes_first);
        }
        let (clues, mut clues_of) = (clues::of_model(rules, &model), vec![Vec::new(); count]);
        for (at, clue) in clues.iter().enumerate() {
            for &cell in &clue.cells {
                clues_of[cell].push(at);
            }
        }
        Self {
            rules: Arc::clone(rules),
            model,
            size: rules.size(),
            grids,
            houses,
            boxes_first,
            houses_of,
            peers,
            clues,
            clues_of,
            marks: rules.marks(),
            is_plain: rules.geometry.is_latin_square() && rules.list.iter().all(|rule| *rule.kind == CANDIDATES),
        }
    }

    /// Whether the rules are those of classic 9x9, so that the finders of `se` apply.
    pub(super) fn is_classic(&self) -> bool {
        self.is_plain && self.rules.geometry.is_classic()
    }

    /// The cells that see all of these.
    pub(super) fn common_peers(&self, cells: impl IntoIterator<Item = usize>) -> Cells {
        cells.into_iter().fold(Cells::ALL, |all, cell| all & self.peers[cell])
    }

    /// The houses that have all of these cells, lines first.
    pub(super) fn houses_with(&self, cells: impl IntoIterator<Item = usize>) -> impl Iterator<Item = usize> {
        let cells: Cells = cells.into_iter().collect();
        let houses_of = cells.iter().next().map_or(&[][..], |first| &self.houses_of[first]);
        houses_of
            .iter()
            .map(|membership| membership.0)
            .filter(move |&house| (cells - self.houses[house].set).is_empty())
    }
}

fn crossings(house: usize, cells: &[usize], houses_of: &[Vec<(usize, Mask)>], order: &[usize]) -> Vec<Crossing> {
    let mut shared = vec![(0, 0); order.len()];
    for (&cell, place) in cells.iter().zip(0..) {
        for &(other, there) in &houses_of[cell] {
            shared[other] = (shared[other].0 | 1 << place, shared[other].1 | there);
        }
    }
    let all = order.iter().map(|&other| Crossing { other, here: shared[other].0, there: shared[other].1 });
    all.filter(|it| it.other != house && it.here.count_ones() > 1).collect()
}
