//! Finds the Sudoku grids in a photo or a screenshot, and says how likely each digit is in each cell.
//!
//! This crate has no image decoder and no solver. `ninefold-core` decodes files, and passes its solver to
//! [`Grid::settle`].
//!
//! The steps from pixels to digits:
//!
//! | file | step |
//! |---|---|
//! | `seeds` | finds flat areas with four corners, which may be cells |
//! | `lattice` | follows the lines from one of them |
//! | `outline` | picks a whole grid out of those lines |
//! | `network` | reads each cell |
//! | `copies` | compares a doubtful digit with the clear ones |
//! | `found` | decides whether the grid is a Sudoku |
//! | `search` | runs those steps over the picture, and turns each grid upright |
//! | `style`, `handwriting`, `roles` | separate givens from a player's entries |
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
mod grid;
mod handwriting;
mod lattice;
mod math;
mod network;
mod outline;
mod pixels;
mod point;
mod roles;
mod search;
mod seeds;
mod settle;
mod style;

pub use grid::{Grid, drop_solutions};
pub use pixels::Pixels;
pub use settle::Reading;

use found::FoundGrid;
use pixels::Pyramid;
use point::Frame;

/// The message for a picture in which no grid was found.
pub const NO_PUZZLE: &str =
    "no puzzle was found in the picture; it must show a whole 9x9, 6x6 or 4x4 grid with its digits, in focus";

/// Finds every 9x9, 6x6 and 4x4 grid that is wholly in the picture, and returns them in reading order.
pub fn read(pixels: Pixels<'_>) -> Vec<Grid> {
    let Some(pyramid) = Pyramid::new(pixels) else { return Vec::new() };
    let describe = |found: FoundGrid| Grid {
        box_shape: found.outline.box_shape,
        corners: found.outline.corners().map(|corner| [corner.x, corner.y]),
        cells: found.predictions.iter().map(|prediction| prediction.content[..=found.outline.size].to_vec()).collect(),
        splits: roles::splits(pixels, &found),
        // Shaded cells can look like a jigsaw's lines, so those count only in a small grid. A 9x9 jigsaw fails as a
        // classic puzzle anyway, but a small one may not.
        has_marks: found.has_marks() || found.outline.is_irregular && found.outline.size < 9,
        is_irregular: found.outline.is_irregular,
    };
    in_reading_order(search::search(&pyramid)).into_iter().map(describe).collect()
}

/// Sorts the grids row by row, as they appear when the page is turned upright.
fn in_reading_order(mut grids: Vec<FoundGrid>) -> Vec<FoundGrid> {
    let frame = |grid: &FoundGrid| Frame::of_corners(grid.outline.corners());
    let Some(page) = grids.first().map(frame) else { return grids };
    let height = |grid: &FoundGrid| page.locate(frame(grid).origin)[1];
    grids.sort_by(|a, b| height(a).total_cmp(&height(b)));
    let mut ordered = Vec::new();
    while let Some(highest) = grids.first().map(frame) {
        let place = |grid: &FoundGrid| highest.locate(frame(grid).origin);
        let is_beside =
            |grid: &mut FoundGrid| place(grid)[1] < 0.5 * frame(grid).pitch().max(highest.pitch()) / highest.pitch();
        let mut row = vec![grids.remove(0)];
        row.extend(grids.extract_if(.., is_beside));
        row.sort_by(|a, b| place(a)[0].total_cmp(&place(b)[0]));
        ordered.append(&mut row);
    }
    ordered
}
