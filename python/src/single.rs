//! `solve` and `check` for one puzzle, which take less time than a JSON request would add.

use crate::error::failed;
use crate::interrupt::Solver;
use crate::puzzle::Puzzle;
use ninefold_core::{Failure, Status};
use pyo3::prelude::*;

fn is_late<T>(answer: &Result<T, Failure>) -> bool {
    matches!(answer, Err(Failure::Unknown))
}

/// Returns the solution, as a line and as digits.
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
