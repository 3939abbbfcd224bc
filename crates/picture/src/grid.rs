//! A grid as it was seen in a picture, before a reading is chosen.

/// A grid that was found in a picture. Its cells are in reading order, once the grid is turned upright.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Grid {
    /// The rows and columns of a box.
    pub box_shape: [usize; 2],
    /// The x and y of its corners in the picture, clockwise from the corner of its first cell.
    pub corners: [[f32; 2]; 4],
    /// For each cell, the probability that it has no large digit, followed by that of each digit. Pencilmarks count as
    /// no digit. If these add up to less than 1, the rest is the probability that the cell cannot be read.
    pub cells: Vec<Vec<f32>>,
    /// The possible ways to separate givens from a player's entries, the likeliest first. Each has, for each cell, the
    /// probability that a digit in it is an entry.
    pub splits: Vec<Vec<f32>>,
    /// Whether it has the cages, lines, dots or regions of a variant.
    pub has_marks: bool,
    pub(crate) is_irregular: bool,
}

impl Grid {
    /// The number of cells along one side.
    pub fn size(&self) -> usize {
        self.box_shape[0] * self.box_shape[1]
    }

    /// The share of its cells that have something printed in them.
    fn fullness(&self) -> f32 {
        let is_printed = |&cell: &usize| self.cells[cell][0] < 0.5 && self.splits.iter().any(|split| split[cell] < 0.5);
        (0..self.cells.len()).filter(is_printed).count() as f32 / self.cells.len() as f32
    }

    fn diagonal(&self) -> f32 {
        let [[left, top], _, [right, bottom], _] = self.corners;
        (right - left).hypot(bottom - top)
    }
}

/// Removes the full grids that are printed beside a puzzle, such as yesterday's solution in a newspaper. Returns a
/// warning if there were any.
pub fn drop_solutions(grids: &mut Vec<Grid>) -> Option<&'static str> {
    let largest = grids.iter().map(Grid::diagonal).fold(0.0, f32::max);
    // Solutions are often printed small, and then many of their digits are missed.
    let is_solution = |grid: &Grid| grid.fullness() > if grid.diagonal() < 0.7 * largest { 0.55 } else { 0.85 };
    if !grids.iter().any(is_solution) || grids.iter().all(is_solution) {
        return None;
    }
    grids.retain(|grid| !is_solution(grid));
    Some("a full grid in the picture is taken for a printed solution, and skipped")
}
