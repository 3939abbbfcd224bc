//! Finds the Sudoku grids in a photo or a screenshot, and says how likely each digit is in each cell.
//!
//! It knows no file format and no solver. `ninefold-core` decodes files, and lends its solver to [`Grid::settle`].
//!
//! The way from pixels to digits:
//!
//! | file | step |
//! |---|---|
//! | `seeds` | finds flat areas with four corners, which may be cells |
//! | `lattice` | follows the lines from one of them |
//! | `outline` | picks a whole grid out of those lines |
//! | `network` | reads each cell |
//! | `copies` | compares a doubtful digit with the clear ones |
//! | `found` | tells a Sudoku from other grids |
//! | `search` | runs those steps over the picture, and turns each grid upright |
//! | `style`, `handwriting`, `roles` | tell givens from entries |
//! | `settle` | chooses among the readings |
//!
//! ```
//! let white = vec![255; 640 * 480];
//! let pixels = ninefold_picture::Pixels::new(&white, 640, 480).unwrap();
//! assert!(ninefold_picture::read(pixels).is_empty());
//! ```

#![forbid(unsafe_code)]

mod copies;
mod found;
mod handwriting;
mod lattice;
mod network;
mod outline;
mod pixels;
mod point;
mod roles;
mod search;
mod seeds;
mod settle;
mod style;

pub use pixels::Pixels;
pub use settle::Reading;

use found::Found;
use pixels::Pyramid;
use point::Frame;

/// What to tell a person whose picture has no grid.
pub const NO_PUZZLE: &str =
    "no puzzle was found in the picture; it must show a whole 9x9, 6x6 or 4x4 grid with its digits, in focus";

/// A whole grid in a picture. Its cells are in reading order, as the grid is when upright.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Grid {
    /// The rows and columns of a box.
    pub box_shape: [usize; 2],
    /// The x and y of its corners, clockwise from that of its first cell.
    pub corners: [[f32; 2]; 4],
    /// For each cell, the probability of no large digit and then that of each digit. Pencilmarks count as none.
    /// What they leave of 1 is the probability that the cell cannot be read.
    pub cells: Vec<Vec<f32>>,
    /// Ways to tell givens from entries, from the likeliest. Each has, for each cell, the probability that a digit in
    /// it is an entry.
    pub splits: Vec<Vec<f32>>,
    /// Whether it has the cages, lines, dots or regions of a variant.
    pub has_marks: bool,
    is_irregular: bool,
}

impl Grid {
    /// The cells to a side.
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

/// Drops the full grids that stand beside a puzzle, as yesterday's solution does. Returns a warning if there were any.
pub fn drop_solutions(grids: &mut Vec<Grid>) -> Option<&'static str> {
    let largest = grids.iter().map(Grid::diagonal).fold(0.0, f32::max);
    // Solutions are often small, and then many of their digits are lost.
    let is_solution = |grid: &Grid| grid.fullness() > if grid.diagonal() < 0.7 * largest { 0.55 } else { 0.85 };
    let has_both = grids.iter().any(is_solution) && !grids.iter().all(is_solution);
    grids.retain(|grid| !has_both || !is_solution(grid));
    has_both.then_some("a full grid in the picture is taken for a printed solution, and skipped")
}

/// The grids of 9x9, 6x6 and 4x4 cells that are whole in the picture, in reading order.
pub fn read(pixels: Pixels<'_>) -> Vec<Grid> {
    let Some(pyramid) = Pyramid::new(pixels) else { return Vec::new() };
    let describe = |found: Found| Grid {
        box_shape: found.outline.box_shape,
        corners: found.outline.corners().map(|corner| [corner.x, corner.y]),
        cells: found.sights.iter().map(|sight| sight.content[..=found.outline.size].to_vec()).collect(),
        splits: roles::splits(pixels, &found),
        // Tints can pass for a jigsaw's lines. A large jigsaw fails as a classic puzzle anyway, but a small one may not.
        has_marks: found.has_marks() || found.outline.is_irregular && found.outline.size < 9,
        is_irregular: found.outline.is_irregular,
    };
    in_reading_order(search::search(&pyramid)).into_iter().map(describe).collect()
}

/// Row by row, as the page is when its grids are upright.
fn in_reading_order(mut grids: Vec<Found>) -> Vec<Found> {
    let frame = |grid: &Found| Frame::of_corners(grid.outline.corners());
    let Some(page) = grids.first().map(frame) else { return grids };
    let height = |grid: &Found| page.locate(frame(grid).origin)[1];
    grids.sort_by(|a, b| height(a).total_cmp(&height(b)));
    let mut ordered = Vec::new();
    while let Some(highest) = grids.first().map(frame) {
        let place = |grid: &Found| highest.locate(frame(grid).origin);
        let is_beside =
            |grid: &mut Found| place(grid)[1] < 0.5 * frame(grid).pitch().max(highest.pitch()) / highest.pitch();
        let mut row = vec![grids.remove(0)];
        row.extend(grids.extract_if(.., is_beside));
        row.sort_by(|a, b| place(a)[0].total_cmp(&place(b)[0]));
        ordered.append(&mut row);
    }
    ordered
}
