//! Backtracking, as the textbooks give it. It is here to be read, and is slow on purpose.

use super::Failure;
use crate::grid::{Cell, Classic, Conflict, Digit, Grid};
use std::ops::ControlFlow;

pub(crate) const UNSUPPORTED: Failure = Failure::Unsupported("the textbook search is for classic 9x9 puzzles only");

/// What the search has just done.
pub(crate) enum Move<'a> {
    /// Wrote a digit in a cell, with `depth` digits of its own already on the grid.
    Place { cell: Cell, digit: Digit, depth: usize },
    /// Rubbed that digit out again.
    Undo { cell: Cell, digit: Digit, depth: usize },
    /// Filled the last cell.
    Solved { grid: &'a Grid, depth: usize },
}

/// Shows `observe` every move until it says to stop.
///
/// To get one solution, stop at the first [`Move::Solved`]: it is the smallest in reading order.
/// To get them all, let the search go on, and it will back out of a solution as out of a dead end.
pub(crate) fn backtrack<Stop>(
    puzzle: Classic<'_>,
    observe: &mut impl FnMut(Move<'_>) -> ControlFlow<Stop>,
) -> ControlFlow<Stop> {
    let mut grid = Grid(puzzle.givens());
    // The search tests only the digits that it places, so it would never notice two givens that clash.
    if Conflict::find(puzzle.puzzle()).is_some() {
        return ControlFlow::Continue(());
    }
    fill(puzzle, &mut grid, 0, observe)
}

/// Tries every way to fill the empty cells, and leaves the grid as it found it unless it is stopped.
fn fill<Stop>(
    puzzle: Classic<'_>,
    grid: &mut Grid,
    depth: usize,
    observe: &mut impl FnMut(Move<'_>) -> ControlFlow<Stop>,
) -> ControlFlow<Stop> {
    let Some(cell) = Cell::all().find(|&cell| grid.get(cell).is_none()) else {
        return observe(Move::Solved { grid, depth });
    };
    // These are 1 to 9, unless the puzzle came as pencilmarks.
    for digit in puzzle.candidates(cell).iter() {
        if fits(grid, cell, digit) {
            grid.set(cell, Some(digit));
            observe(Move::Place { cell, digit, depth })?;

            fill(puzzle, grid, depth + 1, observe)?;

            grid.set(cell, None);
            observe(Move::Undo { cell, digit, depth })?;
        }
    }
    ControlFlow::Continue(())
}

/// Whether the cell's row, column and box are all still without the digit.
pub(super) fn fits(grid: &Grid, cell: Cell, digit: Digit) -> bool {
    cell.houses().iter().all(|house| house.cells().iter().all(|&peer| grid.get(peer) != Some(digit)))
}
