//! The shape of a grid, and the rules that hold in it.

use super::{Error, Figure, House, HouseKind, Kind, Primitives, Rule, Unread};
use std::sync::Arc;

const SIZES: std::ops::RangeInclusive<usize> = 4..=25;

/// A grid's size, its boxes or regions, and its further rules. Cells count from 0 in reading order.
///
/// ```
/// use ninefold_core::{Puzzle, Rules, Solver, Variant};
///
/// let count = |rules| Solver::new().count(&Puzzle::new(rules, &[0; 16])?, 0).map_err(Box::<dyn std::error::Error>::from);
/// assert_eq!(count(Rules::of_size(4)?)?.solutions, 288);
/// assert_eq!(count(Rules::of_size(4)?.variant(Variant::X)?.cage(3, &[0, 1])?)?.solutions, 8);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Rules {
    pub(crate) size: usize,
    /// Rows by columns. With regions, it only places the windows and the disjoint groups.
    pub(crate) box_shape: Option<[usize; 2]>,
    /// The region of each cell, numbered in order of appearance.
    pub(crate) regions: Option<Vec<u8>>,
    pub(crate) list: Vec<Rule>,
    pub(crate) unread: Option<Arc<Unread>>,
}

pub(crate) fn check_size(size: usize) -> Result<(), Error> {
    let refusal = || Error(format!("a grid of {size}x{size} is outside the limits, which are 4x4 and 25x25"));
    SIZES.contains(&size).then_some(()).ok_or_else(refusal)
}

/// The squarest, and wider than tall. A prime has none.
pub(crate) fn usual_box(size: usize) -> Option<[usize; 2]> {
    (2..=size.isqrt()).rev().find(|&rows| size.is_multiple_of(rows)).map(|rows| [rows, size / rows])
}

impl Default for Rules {
    /// Those of the classic 9x9 grid.
    fn default() -> Self {
        Self::plain(9, Some([3, 3]))
    }
}

impl Rules {
    pub(crate) fn plain(size: usize, box_shape: Option<[usize; 2]>) -> Self {
        Self { size, box_shape, regions: None, list: Vec::new(), unread: None }
    }

    /// A grid of this many rows, from 4 to 25, with the squarest boxes that are no taller than wide.
    pub fn of_size(size: usize) -> Result<Self, Error> {
        check_size(size)?;
        let refusal = || Error(format!("a grid of {size}x{size} has no rectangular boxes, and needs regions"));
        Ok(Self::plain(size, Some(usual_box(size).ok_or_else(refusal)?)))
    }

    /// A grid whose boxes have this many rows and columns.
    pub fn of_box(rows: usize, columns: usize) -> Result<Self, Error> {
        if rows < 2 || columns < 2 {
            return Err(Error(format!("a box of {rows}x{columns} needs at least two rows and two columns")));
        }
        check_size(rows.saturating_mul(columns))?;
        Ok(Self::plain(rows * columns, Some([rows, columns])))
    }

    /// A jigsaw grid, from a label for each cell. Cells with the same label are one region.
    pub fn of_regions<T: PartialEq + std::fmt::Display>(labels: &[T]) -> Result<Self, Error> {
        let size = labels.len().isqrt();
        if size * size != labels.len() {
            return Err(Error(format!("the regions label {} cells, which make no square", labels.len())));
        }
        check_size(size)?;
        let mut names: Vec<&T> = Vec::new();
        let mut regions = Vec::new();
        for label in labels {
            if !names.contains(&label) {
                let cells = labels.iter().filter(|&other| other == label).count();
                if cells != size {
                    let label = label.to_string();
                    return Err(Error(format!("the region {label:?} has {cells} cells, where it needs {size}")));
                }
                names.push(label);
            }
            regions.extend(names.iter().position(|&name| name == label).map(|region| region as u8));
        }
        Ok(Self { regions: Some(regions), ..Self::plain(size, usual_box(size)) })
    }

    /// As [`Rules::of_regions`], but regions that are the usual boxes are just those.
    pub(crate) fn of_any_regions(labels: &[usize]) -> Result<Self, Error> {
        let jigsaw = Self::of_regions(labels)?;
        let is_same = |plain: &Self| (0..labels.len()).all(|cell| plain.region_of(cell) == jigsaw.region_of(cell));
        Ok(Self::of_size(jigsaw.size).ok().filter(is_same).unwrap_or(jigsaw))
    }

    /// A Latin square, whose regions are its rows.
    pub(crate) fn without_boxes(size: usize) -> Result<Self, Error> {
        Self::of_regions(&(0..size * size).map(|cell| cell / size).collect::<Vec<_>>())
    }

    /// The number of rows, of columns, and of digits.
    pub fn size(&self) -> usize {
        self.size
    }

    pub(crate) fn cell_count(&self) -> usize {
        self.size * self.size
    }

    /// Whether the number of cells says all there is to say.
    pub(crate) fn fits_line(&self) -> bool {
        *self == Self::plain(self.size, usual_box(self.size))
    }

    pub(crate) fn is_classic(&self) -> bool {
        self.size == 9 && self.fits_line()
    }

    pub(crate) fn of_kind(&self, kind: &'static Kind) -> impl Iterator<Item = &Rule> {
        self.list.iter().filter(move |rule| rule.kind == kind)
    }

    /// Those of its rules, each once.
    pub(crate) fn kinds(&self) -> impl Iterator<Item = &'static Kind> {
        let mut kinds = Vec::new();
        self.list.iter().for_each(|rule| kinds.extend((!kinds.contains(&rule.kind)).then_some(rule.kind)));
        kinds.into_iter()
    }

    /// All that the rules demand, besides that some cells differ.
    pub(crate) fn primitives(&self) -> Primitives {
        let mut primitives = Primitives::new(self.size);
        self.list.iter().for_each(|rule| (rule.kind.lower)(rule, self, &mut primitives));
        primitives
    }

    pub(crate) fn figures(&self) -> impl Iterator<Item = Figure> {
        self.list.iter().flat_map(|rule| (rule.kind.figures)(rule, self))
    }

    /// The cells and the label of whatever is drawn as a cage.
    pub(crate) fn outlines(&self) -> Vec<(Vec<usize>, String)> {
        self.figures()
            .filter_map(|it| if let Figure::Cage { cells, label } = it { Some((cells, label)) } else { None })
            .collect()
    }

    /// The cells that carry a cage's sum. The parts of a cage that do not touch each have it, with a letter.
    pub(crate) fn cage_labels(&self) -> Vec<(usize, String)> {
        let (mut labels, mut letters) = (Vec::new(), ('a'..='z').cycle());
        for (mut left, label) in self.outlines() {
            let mut firsts = Vec::new();
            left.sort_unstable_by(|a, b| b.cmp(a));
            while let Some(first) = left.pop() {
                let mut part = vec![first];
                while let Some(at) =
                    left.iter().position(|&cell| part.iter().any(|&other| self.are_adjacent(cell, other)))
                {
                    part.push(left.remove(at));
                }
                firsts.push(first);
            }
            let letter: String = letters.by_ref().take(usize::from(firsts.len() > 1)).collect();
            labels.extend(firsts.into_iter().map(|first| (first, format!("{label}{letter}"))));
        }
        labels.retain(|(_, label)| !label.is_empty());
        labels
    }

    pub(crate) fn region_of(&self, cell: usize) -> usize {
        match (&self.regions, self.box_shape) {
            (Some(regions), _) => usize::from(regions[cell]),
            (None, Some([rows, columns])) => cell / self.size / rows * rows + cell % self.size / columns,
            (None, None) => cell / self.size,
        }
    }

    /// The sets of cells that hold every digit once: rows, columns, boxes or regions, then those of further rules.
    pub fn houses(&self) -> Vec<(House, Vec<usize>)> {
        let mut sets = self.distinct_sets();
        sets.retain(|set| self.is_house(set));
        sets
    }

    pub(crate) fn is_house(&self, (house, cells): &(House, Vec<usize>)) -> bool {
        cells.len() == self.size && house.kind != HouseKind::Cage
    }

    /// Houses of one kind, from the number of the house that each cell is in.
    pub(crate) fn partition(
        &self,
        kind: HouseKind,
        number_of: impl Fn(usize) -> Option<usize>,
    ) -> Vec<(HouseKind, Vec<usize>)> {
        let mut houses = vec![(kind, Vec::new()); self.size];
        for cell in 0..self.cell_count() {
            number_of(cell).into_iter().for_each(|number| houses[number].1.push(cell));
        }
        houses.retain(|(_, cells)| !cells.is_empty());
        houses
    }

    /// Every set of cells that must differ: the houses first, and pairs that are a chess move apart last.
    pub(crate) fn distinct_sets(&self) -> Vec<(House, Vec<usize>)> {
        let size = self.size;
        let regions = if self.regions.is_some() { HouseKind::Region } else { HouseKind::Box };
        let mut sets = self.partition(HouseKind::Row, |cell| Some(cell / size));
        sets.extend(self.partition(HouseKind::Column, |cell| Some(cell % size)));
        sets.extend(self.partition(regions, |cell| Some(self.region_of(cell))));
        sets.extend(self.list.iter().flat_map(|rule| (rule.kind.sets)(rule, self)));
        let mut counts = [0; HouseKind::KingsMove as usize + 1];
        let numbered = |(kind, cells): (HouseKind, Vec<usize>)| {
            counts[kind as usize] += 1;
            (House::new(kind, counts[kind as usize] - 1), cells)
        };
        let mut sets: Vec<_> = sets.into_iter().map(numbered).collect();
        sets.sort_by_key(|set| (!self.is_house(set)).then_some(set.0.kind));
        sets
    }

    /// For each cell, those that cannot hold the same digit, in order.
    pub fn peers(&self) -> Vec<Vec<usize>> {
        let mut peers = vec![Vec::new(); self.cell_count()];
        for (_, cells) in self.distinct_sets() {
            cells.iter().for_each(|&cell| peers[cell].extend(cells.iter().filter(|&&other| other != cell)));
        }
        for of_cell in &mut peers {
            of_cell.sort_unstable();
            of_cell.dedup();
        }
        peers
    }
}
