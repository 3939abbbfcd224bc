//! The questions about one puzzle whose answer is a grid.

use crate::error::failed;
use crate::interrupt::Solver;
use crate::puzzle::Puzzle;
use ninefold_core::Failure;
use pyo3::prelude::*;

pub(crate) const NO_CANON: Failure =
    Failure::Unsupported("the canonical form is for classic 9x9 grids only, without pencilmarks");

/// The line and the digits.
#[pyfunction]
pub(crate) fn solve(py: Python<'_>, solver: &Solver, puzzle: &Puzzle, unique: bool) -> PyResult<(String, Vec<u8>)> {
    let ask = |solver: &ninefold_core::Solver| if unique { solver.check(&puzzle.0) } else { solver.solve(&puzzle.0) };
    let answer = solver.ask(py, ask, |answer| *answer == Err(Failure::Unknown))?;
    answer.map(|solution| (solution.to_string(), solution.digits().to_vec())).map_err(failed)
}

#[pyfunction]
pub(crate) fn canon(py: Python<'_>, puzzle: &Puzzle) -> PyResult<Puzzle> {
    let grid = puzzle.0.to_grid().ok_or(NO_CANON).map_err(failed)?;
    Ok(Puzzle(py.detach(|| grid.canon()).into()))
}
