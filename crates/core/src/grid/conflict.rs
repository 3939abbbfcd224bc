use super::{Cell, CellSet, Digit, Grid, House};
use std::fmt;

/// Two equal digits in one house. It prints as `two 9s in row 1: r1c2 and r1c3`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Conflict {
    digit: Digit,
    house: House,
    cells: [Cell; 2],
}

impl Conflict {
    /// The first clash in rows, then columns, then boxes.
    pub(crate) fn find(grid: &Grid) -> Option<Self> {
        all_conflicts(grid).next()
    }
}

fn all_conflicts(grid: &Grid) -> impl Iterator<Item = Conflict> {
    House::all().flat_map(move |house| {
        let mut seen_in = [None; 10];
        house.cells().iter().filter_map(move |&cell| {
            let digit = grid.get(cell)?;
            let earlier = seen_in[usize::from(digit.get())].replace(cell)?;
            Some(Conflict { digit, house, cells: [earlier, cell] })
        })
    })
}

/// Every cell that has a peer with the same digit.
pub(crate) fn clashing_cells(grid: &Grid) -> CellSet {
    all_conflicts(grid).flat_map(|conflict| conflict.cells).collect()
}

impl fmt::Display for Conflict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "two {}s in {}: {} and {}", self.digit, self.house, self.cells[0], self.cells[1])
    }
}
