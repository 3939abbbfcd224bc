use std::fmt;

/// One of the 81 cells of a classic grid.
///
/// Indices, rows and columns count from 0. The printed form counts from 1, as players do.
///
/// ```
/// # use ninefold_core::Cell;
/// let cell = Cell::new(11).unwrap();
/// assert_eq!((cell.row(), cell.column()), (1, 2));
/// assert_eq!(cell.to_string(), "r2c3");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell(pub(super) u8);

impl Cell {
    /// The cell at `index` in reading order, or `None` above 80.
    pub fn new(index: usize) -> Option<Self> {
        (index < 81).then_some(Self(index as u8))
    }

    /// Every cell, in reading order.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        (0..81).map(Self)
    }

    /// The place in reading order, from 0 to 80.
    pub fn index(self) -> usize {
        usize::from(self.0)
    }

    /// From 0 at the top to 8.
    pub fn row(self) -> usize {
        self.index() / 9
    }

    /// From 0 at the left to 8.
    pub fn column(self) -> usize {
        self.index() % 9
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "r{}c{}", self.row() + 1, self.column() + 1)
    }
}
