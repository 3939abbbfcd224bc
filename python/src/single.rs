//! The questions about one puzzle that take less time than JSON does.

use crate::error::failed;
use crate::interrupt::Solver;
use crate::puzzle::Puzzle;
use ninefold_core::{Failure, Grid, Status};
use pyo3::prelude::*;

pub(crate) const NO_CANON: Failure =
    Failure::Unsupported("the canonical form is for classic 9x9 grids only, without pencilmarks");

fn is_late<T>(answer: &Result<T, Failure>) -> bool {
    matches!(answer, Err(Failure::Unknown))
}

/// The line and the digits.
#[pyfunction]
pub(crate) fn solve(py: Python<'_>, solver: &Solver, puzzle: &Puzzle, unique: bool) -> PyResult<(String, Vec<u8>)> {
    let ask = |solver: &ninefold_core::Solver| if unique { solver.check(&puzzle.0) } else { solver.solve(&puzzle.0) };
    let answer = solver.ask(py, ask, is_late)?;
    answer.map(|solution| (solution.to_string(), solution.digits().to_vec())).map_err(failed)
}

#[pyfunction]
pub(crate) fn check(py: Python<'_>, solver: &Solver, puzzle: &Puzzle) -> PyResult<String> {
    let answer = solver.ask(py, |solver| solver.check(&puzzle.0), is_late)?;
    Ok(answer.as_ref().map_or_else(Status::of, |_| Status::Unique).to_string())
}

/// The grid of a classic puzzle. One from another program must first pass the test of what was unread.
pub(crate) fn grid_of(solver: &ninefold_core::Solver, puzzle: &ninefold_core::Puzzle) -> Result<Grid, Failure> {
    let as_read = puzzle.as_read();
    if as_read != *puzzle {
        solver.check(puzzle)?;
    }
    as_read.to_grid().ok_or(NO_CANON)
}

#[pyfunction]
pub(crate) fn canon(py: Python<'_>, solver: &Solver, puzzle: &Puzzle) -> PyResult<Puzzle> {
    let form = solver.ask(py, |solver| grid_of(solver, &puzzle.0).map(|grid| grid.canon()), is_late)?;
    Ok(Puzzle(form.map_err(failed)?.into()))
}
