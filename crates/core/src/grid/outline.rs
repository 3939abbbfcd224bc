//! Which cells exist: those of one grid, or of several that overlap.
//!
//! A *place* is a row and a column of the whole picture, from 0. A *cell* is a number, which counts the places that
//! some grid covers, in reading order.

use super::house::GridName;
use super::{Error, House, HouseKind, bits};

const MOST_GRIDS: usize = 16;
pub(crate) const MOST_CELLS: usize = 1024;
/// The picture is at most this wide and high, since the cells of one row are held as the bits of a `u64`.
const LONGEST_SIDE: usize = u64::BITS as usize;

pub(crate) type Place = [usize; 2];

named! {
    /// A well-known arrangement of overlapping 9x9 grids. It prints and parses in lower case.
    Layout {
        /// Four grids that each share a corner box with a fifth.
        Samurai = "samurai",
        /// Two grids that share a corner box. The first is at the top left.
        Twodoku = "twodoku",
        /// Four grids in a square of 12x12.
        Butterfly = "butterfly",
        /// Four grids that each share six boxes with a fifth.
        Flower = "flower",
        /// Four grids in a ring.
        Sohei = "sohei",
        /// Four grids that each share two boxes with a fifth.
        Windmill = "windmill",
        /// Two samurai side by side, which share two grids.
        Gattai8 = "gattai-8",
        /// Three samurai side by side, which make eleven grids.
        Shogun = "shogun",
        /// Four samurai in a square, which make thirteen grids.
        Sumo = "sumo",
    }
}

impl Layout {
    /// The row and the column of each 9x9 grid's top left cell, from 0 and in reading order.
    pub fn grids(self) -> Vec<[usize; 2]> {
        let chequered = |rows: usize, columns: usize| {
            let all = (0..rows).flat_map(|row| (0..columns).map(move |column| [row, column]));
            all.filter(|[row, column]| (row + column) % 2 == 0).map(|place| place.map(|at| 6 * at)).collect()
        };
        match self {
            Self::Samurai => chequered(3, 3),
            Self::Twodoku => chequered(2, 2),
            Self::Butterfly => vec![[0, 0], [0, 3], [3, 0], [3, 3]],
            Self::Flower => vec![[0, 3], [3, 0], [3, 3], [3, 6], [6, 3]],
            Self::Sohei => vec![[0, 6], [6, 0], [6, 12], [12, 6]],
            Self::Windmill => vec![[0, 3], [3, 12], [6, 6], [9, 0], [12, 9]],
            Self::Gattai8 => chequered(3, 5),
            Self::Shogun => chequered(3, 7),
            Self::Sumo => chequered(5, 5),
        }
    }
}

/// The size of a puzzle's grids, and where each lies. It is small and `Copy`, since every step and message carries one
/// in order to name cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Outline {
    /// The rows and the columns of each grid.
    sides: [u8; 2],
    grid_count: u8,
    /// The top left of each grid, in reading order.
    corners: [[u8; 2]; MOST_GRIDS],
}

impl Outline {
    pub(crate) const fn of_grid(rows: usize, columns: usize) -> Self {
        Self { sides: [rows as u8, columns as u8], grid_count: 1, corners: [[0; 2]; MOST_GRIDS] }
    }

    /// Repeats the grid, with the top left cell of each copy at one of these places.
    pub(super) fn repeated(self, corners: &[Place]) -> Result<Self, Error> {
        if !(1..=MOST_GRIDS).contains(&corners.len()) {
            return Err(Error(format!("{} grids, where a puzzle has from 1 to {MOST_GRIDS}", corners.len())));
        }
        if corners.iter().any(|corner| (0..2).any(|axis| corner[axis] > LONGEST_SIDE - self.sides()[axis])) {
            return Err(Error(format!("the grids reach past the limit of {LONGEST_SIDE} rows and columns")));
        }
        if (0..2).any(|axis| corners.iter().all(|corner| corner[axis] > 0)) {
            return Err(Error::new(
                "rows and columns count from 0, so a grid must start in row 0 and a grid in column 0",
            ));
        }
        let mut sorted = corners.to_vec();
        sorted.sort_by_cached_key(|[row, column]| row * LONGEST_SIDE + column);
        if let Some(two) = sorted.windows(2).find(|two| two[0] == two[1]) {
            return Err(Error(format!("two grids start at {:?}", two[0])));
        }
        let mut outline = Self { grid_count: corners.len() as u8, corners: [[0; 2]; MOST_GRIDS], ..self };
        for (own, corner) in outline.corners.iter_mut().zip(sorted) {
            *own = corner.map(|at| at as u8);
        }
        match outline.cell_count() {
            ..=MOST_CELLS => Ok(outline),
            cells => Err(Error(format!("the grids have {cells} cells, which is past the limit of {MOST_CELLS}"))),
        }
    }

    /// The rows and the columns of each grid.
    pub(crate) fn sides(&self) -> [usize; 2] {
        self.sides.map(usize::from)
    }

    pub(crate) fn is_one_grid(&self) -> bool {
        self.grid_count == 1
    }

    /// The top left of each grid.
    pub(crate) fn corners(&self) -> impl Iterator<Item = Place> {
        self.corners[..self.grid_count.into()].iter().map(|corner| corner.map(usize::from))
    }

    /// The well-known layout that it matches, if any.
    pub(crate) fn layout(&self) -> Option<Layout> {
        if self.is_one_grid() || self.sides != [9, 9] {
            return None;
        }
        Layout::ALL.iter().copied().find(|layout| self.corners().eq(layout.grids()))
    }

    /// The rows and the columns of the whole picture.
    pub(crate) fn extent(&self) -> [usize; 2] {
        [0, 1].map(|axis| self.corners().map(|corner| corner[axis]).max().unwrap_or(0) + self.sides()[axis])
    }

    pub(crate) fn longer_extent(&self) -> usize {
        self.extent().into_iter().max().unwrap_or(0)
    }

    /// A bit for each column in which the row has a cell.
    fn columns_in(&self, row: usize) -> u64 {
        let [rows, columns] = self.sides();
        let crossed = self.corners().filter(|&[top, _]| (top..top + rows).contains(&row));
        crossed.fold(0, |all, [_, left]| all | ((1 << columns) - 1) << left)
    }

    fn cells_above(&self, row: usize) -> usize {
        if self.is_one_grid() {
            return row * self.sides()[1];
        }
        (0..row).map(|above| self.columns_in(above).count_ones() as usize).sum()
    }

    pub(crate) fn cell_count(&self) -> usize {
        self.cells_above(self.extent()[0])
    }

    /// The place of each cell in turn.
    pub(crate) fn places(self) -> impl Iterator<Item = Place> {
        (0..self.extent()[0]).flat_map(move |row| bits(self.columns_in(row)).map(move |column| [row, column]))
    }

    pub(crate) fn place(&self, cell: usize) -> Place {
        if self.is_one_grid() {
            return [cell / self.sides()[1], cell % self.sides()[1]];
        }
        self.places().nth(cell).unwrap_or([0; 2])
    }

    pub(crate) fn cell_at(&self, [row, column]: Place) -> Option<usize> {
        if self.is_one_grid() {
            let [rows, columns] = self.sides();
            return (row < rows && column < columns).then(|| row * columns + column);
        }
        let columns = self.columns_in(row);
        if column >= LONGEST_SIDE || columns >> column & 1 == 0 {
            return None;
        }
        Some(self.cells_above(row) + (columns & ((1 << column) - 1)).count_ones() as usize)
    }

    /// A cell's name, such as `r1c2`.
    pub(crate) fn cell_name(&self, cell: usize) -> String {
        let [row, column] = self.place(cell);
        format!("r{}c{}", row + 1, column + 1)
    }

    /// The cells of each grid, in its own reading order.
    pub(crate) fn grids(&self) -> Vec<Vec<usize>> {
        let [rows, columns] = self.sides();
        let cells = |[top, left]: Place| {
            let firsts = (top..top + rows).filter_map(|row| self.cell_at([row, left]));
            firsts.flat_map(|first| first..first + columns).collect()
        };
        self.corners().map(cells).collect()
    }

    /// The number of each grid that contains the cell, with the cell's row and column in that grid.
    pub(crate) fn grids_containing(&self, cell: usize) -> impl Iterator<Item = (usize, Place)> {
        let [row, column] = self.place(cell);
        let [rows, columns] = self.sides();
        self.corners().enumerate().filter_map(move |(grid, [top, left])| {
            let inside = [row.checked_sub(top)?, column.checked_sub(left)?];
            (inside[0] < rows && inside[1] < columns).then_some((grid, inside))
        })
    }

    /// Names a grid by where it lies, such as "top left". If two grids would get the same name, all are numbered
    /// instead.
    pub(super) fn grid_name(&self, grid: usize) -> GridName {
        if self.is_one_grid() {
            return GridName::Only;
        }
        let (sides, extent) = (self.sides(), self.extent());
        // 0, 1 or 2, as the grid's middle lies before, on or after the middle of the picture.
        let third = |corner: Place, axis: usize| ((2 * corner[axis] + sides[axis]).cmp(&extent[axis]) as i8 + 1) as u8;
        let bearings: Vec<u8> = self.corners().map(|corner| 3 * third(corner, 0) + third(corner, 1)).collect();
        if (1..bearings.len()).any(|at| bearings[..at].contains(&bearings[at])) {
            GridName::Number(grid as u8 + 1)
        } else {
            GridName::Bearing(bearings[grid])
        }
    }

    /// The cell's row, in the first grid that has it.
    pub(crate) fn row_of(&self, cell: usize) -> House {
        let (grid, [row, _]) = self.grids_containing(cell).next().unwrap_or_default();
        House::new(HouseKind::Row, row).in_grid(self.grid_name(grid))
    }
}

/// Prints as `9x9`, `samurai`, or `3 grids of 9x9`.
impl std::fmt::Display for Outline {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let [rows, columns] = self.sides;
        match (self.grid_count, self.layout()) {
            (1, _) => write!(f, "{rows}x{columns}"),
            (_, Some(layout)) => layout.fmt(f),
            (count, None) => write!(f, "{count} grids of {rows}x{columns}"),
        }
    }
}
