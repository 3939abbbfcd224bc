use super::Cell;
use std::fmt;

/// A row, a column or a box: nine cells that must hold nine different digits.
///
/// It prints as `row 1`, `column 5` or `box 9`; boxes are numbered in reading order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct House(pub(super) u8);

static CELLS: [[Cell; 9]; 27] = {
    let mut table = [[Cell(0); 9]; 27];
    let mut index = 0;
    while index < 81 {
        let (cell, row, column) = (Cell(index as u8), index / 9, index % 9);
        table[row][column] = cell;
        table[9 + column][row] = cell;
        table[18 + row / 3 * 3 + column / 3][row % 3 * 3 + column % 3] = cell;
        index += 1;
    }
    table
};

impl House {
    /// The rows, then the columns, then the boxes.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        (0..27).map(Self)
    }

    /// Its cells, in reading order.
    pub fn cells(self) -> &'static [Cell; 9] {
        &CELLS[usize::from(self.0)]
    }
}

impl fmt::Display for House {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", ["row", "column", "box"][usize::from(self.0 / 9)], self.0 % 9 + 1)
    }
}
