//! The shape of a grid, and the rules that hold in it.

use super::{House, HouseKind, UnknownName, Variant};

const SIZES: std::ops::RangeInclusive<usize> = 4..=25;

/// Rules that make no sense, or givens that do not fit them. It prints as a sentence that names the part.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct BadRules(pub(crate) String);

impl From<UnknownName> for BadRules {
    fn from(error: UnknownName) -> Self {
        Self(format!("the variant {error}"))
    }
}

/// Cells that hold different digits, with a given sum.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Cage {
    pub(crate) sum: usize,
    pub(crate) cells: Vec<usize>,
}

/// A grid's size, its boxes or regions, its variants and its cages. Cells count from 0 in reading order.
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
    pub(crate) variants: Vec<Variant>,
    pub(crate) cages: Vec<Cage>,
}

pub(crate) fn check_size(size: usize) -> Result<(), BadRules> {
    let refusal = || BadRules(format!("a grid of {size}x{size} is outside the limits, which are 4x4 and 25x25"));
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
        Self { size, box_shape, regions: None, variants: Vec::new(), cages: Vec::new() }
    }

    /// A grid of this many rows, from 4 to 25, with the squarest boxes that are no taller than wide.
    pub fn of_size(size: usize) -> Result<Self, BadRules> {
        check_size(size)?;
        let refusal = || BadRules(format!("a grid of {size}x{size} has no rectangular boxes, and needs regions"));
        Ok(Self::plain(size, Some(usual_box(size).ok_or_else(refusal)?)))
    }

    /// A grid whose boxes have this many rows and columns.
    pub fn of_box(rows: usize, columns: usize) -> Result<Self, BadRules> {
        if rows < 2 || columns < 2 {
            return Err(BadRules(format!("a box of {rows}x{columns} needs at least two rows and two columns")));
        }
        check_size(rows.saturating_mul(columns))?;
        Ok(Self::plain(rows * columns, Some([rows, columns])))
    }

    /// A jigsaw grid, from a label for each cell. Cells with the same label are one region.
    pub fn of_regions<T: PartialEq + std::fmt::Display>(labels: &[T]) -> Result<Self, BadRules> {
        let size = labels.len().isqrt();
        if size * size != labels.len() {
            return Err(BadRules(format!("the regions label {} cells, which make no square", labels.len())));
        }
        check_size(size)?;
        let mut names: Vec<&T> = Vec::new();
        let mut regions = Vec::new();
        for label in labels {
            if !names.contains(&label) {
                let cells = labels.iter().filter(|&other| other == label).count();
                if cells != size {
                    let label = label.to_string();
                    return Err(BadRules(format!("the region {label:?} has {cells} cells, where it needs {size}")));
                }
                names.push(label);
            }
            regions.extend(names.iter().position(|&name| name == label).map(|region| region as u8));
        }
        Ok(Self { regions: Some(regions), ..Self::plain(size, usual_box(size)) })
    }

    /// Adds a variant's rule.
    pub fn variant(mut self, variant: Variant) -> Result<Self, BadRules> {
        if matches!(variant, Variant::Windoku | Variant::Disjoint) && self.box_shape.is_none() {
            return Err(BadRules(format!("the variant {variant} needs boxes, and {0}x{0} has none", self.size)));
        }
        if let Err(at) = self.variants.binary_search(&variant) {
            self.variants.insert(at, variant);
        }
        Ok(self)
    }

    /// Adds a killer cage: its cells hold different digits, with this sum. They need not touch.
    pub fn cage(mut self, sum: usize, cells: &[usize]) -> Result<Self, BadRules> {
        let (size, count) = (self.size, cells.len());
        let refuse = |why: String| Err(BadRules(format!("cage {} {why}", self.cages.len() + 1)));
        if !(1..=size).contains(&count) {
            return refuse(format!("has {count} cells, where a cage has from 1 to {size}"));
        }
        for (at, &cell) in cells.iter().enumerate() {
            if cell >= size * size {
                return refuse(format!("has the cell {cell}, where cells count from 0 to {}", size * size - 1));
            } else if cells[..at].contains(&cell) {
                return refuse(format!("has the cell {cell} twice"));
            } else if let Some(other) = self.cages.iter().position(|cage| cage.cells.contains(&cell)) {
                return refuse(format!("overlaps cage {} in the cell {cell}", other + 1));
            }
        }
        let least = count * (count + 1) / 2;
        let most = count * (size + 1) - least;
        if !(least..=most).contains(&sum) {
            return refuse(format!("has the sum {sum}, where its {count} cells can make from {least} to {most}"));
        }
        self.cages.push(Cage { sum, cells: cells.to_vec() });
        Ok(self)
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

    /// What sets it apart from a plain grid, such as `jigsaw, x`.
    pub(crate) fn summary(&self) -> String {
        let unusual_box = self.box_shape.filter(|&shape| Some(shape) != usual_box(self.size));
        let names =
            [self.regions.as_ref().map(|_| "jigsaw"), self.cages.first().map(|_| "killer")].into_iter().flatten();
        let names = names.chain(self.variants.iter().map(|variant| variant.name())).map(str::to_owned);
        unusual_box
            .map(|[rows, columns]| format!("boxes of {rows}x{columns}"))
            .into_iter()
            .chain(names)
            .collect::<Vec<_>>()
            .join(", ")
    }

    /// The cells that carry a cage's sum. The parts of a cage that do not touch each have it, with a letter.
    pub(crate) fn cage_labels(&self) -> Vec<(usize, String)> {
        let (mut labels, mut letters) = (Vec::new(), ('a'..='z').cycle());
        for cage in &self.cages {
            let (mut left, mut firsts) = (cage.cells.clone(), Vec::new());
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
            labels.extend(firsts.into_iter().map(|first| (first, format!("{}{letter}", cage.sum))));
        }
        labels
    }

    pub(crate) fn are_adjacent(&self, a: usize, b: usize) -> bool {
        a.abs_diff(b) == self.size || (a.abs_diff(b) == 1 && a / self.size == b / self.size)
    }

    pub(crate) fn region_of(&self, cell: usize) -> usize {
        match (&self.regions, self.box_shape) {
            (Some(regions), _) => usize::from(regions[cell]),
            (None, Some([rows, columns])) => cell / self.size / rows * rows + cell % self.size / columns,
            (None, None) => cell / self.size,
        }
    }

    /// The sets of cells that hold every digit once: rows, columns, boxes or regions, then those of the variants.
    pub(crate) fn houses(&self) -> Vec<(House, Vec<usize>)> {
        let size = self.size;
        let regions = if self.regions.is_some() { HouseKind::Region } else { HouseKind::Box };
        let mut houses = self.partition(HouseKind::Row, |cell| Some(cell / size));
        houses.extend(self.partition(HouseKind::Column, |cell| Some(cell % size)));
        houses.extend(self.partition(regions, |cell| Some(self.region_of(cell))));
        houses.extend(self.variants.iter().flat_map(|variant| variant.houses(self)));
        houses
    }

    /// Houses of one kind, from the number of the house that each cell is in.
    pub(super) fn partition(
        &self,
        kind: HouseKind,
        number_of: impl Fn(usize) -> Option<usize>,
    ) -> Vec<(House, Vec<usize>)> {
        let mut houses: Vec<_> = (0..self.size).map(|number| (House::new(kind, number), Vec::new())).collect();
        for cell in 0..self.cell_count() {
            number_of(cell).into_iter().for_each(|number| houses[number].1.push(cell));
        }
        houses.retain(|(_, cells)| !cells.is_empty());
        houses
    }

    /// Every set of cells that must differ: houses, cages, and pairs that are a chess move apart.
    pub(crate) fn distinct_sets(&self) -> Vec<(House, Vec<usize>)> {
        let cages =
            self.cages.iter().enumerate().map(|(at, cage)| (House::new(HouseKind::Cage, at), cage.cells.clone()));
        let mut sets = self.houses();
        sets.extend(cages.chain(self.variants.iter().flat_map(|variant| variant.pairs(self.size))));
        sets
    }

    /// For each cell, those that cannot hold the same digit, in order.
    pub(crate) fn peers(&self) -> Vec<Vec<usize>> {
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
