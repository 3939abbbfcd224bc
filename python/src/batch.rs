//! Solves, checks and canonicalises batches. A row that fails gets `None` in a list, and zeros in an array.
//!
//! Arrays for answers come from the caller, since NumPy gives large ones huge pages.

use crate::error::named;
use crate::interrupt::Solver;
use crate::puzzle::Setting;
use crate::rows::Rows;
use ninefold_core::{self as library, Failure, Grid, Puzzle, Solution, Status};
use numpy::{PyReadwriteArray2, PyUntypedArrayMethods};
use pyo3::prelude::*;
use pyo3::types::PyList;
use std::fmt::Display;

type Ask<T> = fn(&library::Solver, &[Puzzle]) -> Vec<Result<T, Failure>>;

/// What the codes of [`check_many`] stand for.
const VERDICTS: [Status; 7] = [
    Status::Unique,
    Status::Multiple,
    Status::Unsolvable,
    Status::Conflict,
    Status::Unsure,
    Status::Unknown,
    Status::Invalid,
];

fn code<T>(answer: &Result<T, Failure>) -> u8 {
    let status = answer.as_ref().map_or_else(Status::of, |_| Status::Unique);
    VERDICTS.iter().take_while(|&&other| other != status).count() as u8
}

fn solutions(unique: bool) -> Ask<Solution> {
    if unique { library::Solver::check_many } else { library::Solver::solve_many }
}

fn lines<'py, T: Display + Send>(
    py: Python<'py>,
    solver: &Solver,
    rows: &Rows<'_>,
    setting: &Setting,
    ask: impl Fn(&library::Solver, &[Puzzle]) -> Vec<Result<T, Failure>> + Sync,
) -> PyResult<Bound<'py, PyList>> {
    let lines = PyList::empty(py);
    rows.answer(py, solver, setting, ask, |answer| lines.append(answer.ok().map(|grid| grid.to_string())))?;
    Ok(lines)
}

fn fill<T: Send>(
    solver: &Solver,
    rows: &Rows<'_>,
    setting: &Setting,
    ask: impl Fn(&library::Solver, &[Puzzle]) -> Vec<Result<T, Failure>> + Sync,
    digits_of: impl Fn(&T) -> &[u8],
    mut out: PyReadwriteArray2<'_, u8>,
) -> PyResult<()> {
    let (py, cells) = (out.py(), out.shape()[1]);
    setting.rules(cells)?;
    let mut slots = out.as_slice_mut()?.chunks_mut(cells);
    rows.answer(py, solver, setting, ask, |answer| {
        match (slots.next(), answer) {
            (Some(slot), Ok(grid)) if digits_of(&grid).len() == cells => slot.copy_from_slice(digits_of(&grid)),
            (slot, _) => slot.unwrap_or_default().fill(0),
        }
        Ok(())
    })
}

#[pyfunction]
pub(crate) fn solve_lines<'py>(
    py: Python<'py>,
    solver: &Solver,
    rows: Rows<'_>,
    setting: &Setting,
    unique: bool,
) -> PyResult<Bound<'py, PyList>> {
    lines(py, solver, &rows, setting, solutions(unique))
}

#[pyfunction]
pub(crate) fn solve_array(
    py: Python<'_>,
    solver: &Solver,
    rows: Rows<'_>,
    setting: &Setting,
    unique: bool,
    mut out: PyReadwriteArray2<'_, u8>,
) -> PyResult<()> {
    let Some(puzzles) = rows.classic(setting)? else {
        return fill(solver, &rows, setting, solutions(unique), Solution::digits, out);
    };
    let slots = out.as_slice_mut()?.as_chunks_mut().0;
    let store = |slot: &mut [u8; 81], answer: Result<Grid, Failure>| *slot = *answer.unwrap_or(Grid::EMPTY).digits();
    solver.run(py, |solver, _| {
        if unique { solver.check_into(puzzles, slots, store) } else { solver.solve_into(puzzles, slots, store) }
    })
}

#[pyfunction]
pub(crate) fn verdicts() -> [String; 7] {
    VERDICTS.map(|status| status.to_string())
}

/// For each row, an index into [`verdicts`].
#[pyfunction]
pub(crate) fn check_many(py: Python<'_>, solver: &Solver, rows: Rows<'_>, setting: &Setting) -> PyResult<Vec<u8>> {
    let mut codes = Vec::new();
    if let Some(puzzles) = rows.classic(setting)? {
        codes.resize(puzzles.len(), 0);
        solver.run(py, |solver, _| solver.check_into(puzzles, &mut codes, |slot, answer| *slot = code(&answer)))?;
    } else {
        rows.answer(py, solver, setting, library::Solver::check_many, |answer| {
            codes.push(code(&answer));
            Ok(())
        })?;
    }
    Ok(codes)
}

#[pyfunction]
pub(crate) fn canon_lines<'py>(
    py: Python<'py>,
    solver: &Solver,
    rows: Rows<'_>,
    setting: &Setting,
    by: &str,
) -> PyResult<Bound<'py, PyList>> {
    let by = named("by", by)?;
    lines(py, solver, &rows, setting, |solver, puzzles| solver.canonical_forms(puzzles, by))
}

#[pyfunction]
pub(crate) fn canon_array(
    solver: &Solver,
    rows: Rows<'_>,
    setting: &Setting,
    by: &str,
    out: PyReadwriteArray2<'_, u8>,
) -> PyResult<()> {
    let by = named("by", by)?;
    let forms = |solver: &library::Solver, puzzles: &[Puzzle]| {
        solver.canonical_forms(puzzles, by).into_iter().map(|form| Ok(form?.givens())).collect()
    };
    fill(solver, &rows, setting, forms, Vec::as_slice, out)
}
