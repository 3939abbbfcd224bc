//! Questions about one puzzle. Answers are tuples, in the order of the fields of the classes in `_results.py`.

use crate::error::{failed, named};
use crate::interrupt::Solver;
use crate::puzzle::Puzzle;
use ninefold_core::{Candidate, Explanation, Failure, Grade, Hint, Rating, Status, Step, Technique};
use pyo3::prelude::*;

pub(crate) const NO_CANON: Failure =
    Failure::Unsupported("the canonical form is for classic 9x9 grids only, without pencilmarks");

type GradeFields = (f64, f64, f64, &'static str, Option<&'static str>);
type Candidates = Vec<(usize, u8)>;
type StepFields = (&'static str, f64, String, Candidates, Candidates, Candidates);
type HintFields = (&'static str, String, Option<StepFields>, Candidates, Candidates);

fn number(rating: Rating) -> f64 {
    f64::from(rating.tenths()) / 10.0
}

fn pairs(candidates: &[Candidate]) -> Candidates {
    candidates.iter().map(|candidate| (candidate.cell, candidate.digit)).collect()
}

pub(crate) fn grade_fields(grade: Grade) -> GradeFields {
    let Grade { er, ep, ed, technique, .. } = grade;
    (number(er), number(ep), number(ed), er.level().name(), technique.map(Technique::name))
}

fn step_fields(step: &Step) -> StepFields {
    let (placements, removals, evidence) = (pairs(step.placements()), pairs(step.removals()), pairs(&step.evidence()));
    (step.technique().name(), number(step.rating()), step.to_string(), placements, removals, evidence)
}

pub(crate) fn verdict<T>(answer: &Result<T, Failure>) -> Status {
    answer.as_ref().map_or_else(Status::of, |_| Status::Unique)
}

/// The line and the digits.
#[pyfunction]
pub(crate) fn solve(py: Python<'_>, solver: &Solver, puzzle: &Puzzle, unique: bool) -> PyResult<(String, Vec<u8>)> {
    let answer = solver.ask(py, |solver| if unique { solver.check(&puzzle.0) } else { solver.solve(&puzzle.0) })?;
    answer.map(|solution| (solution.to_string(), solution.digits().to_vec())).map_err(failed)
}

#[pyfunction]
pub(crate) fn check(py: Python<'_>, solver: &Solver, puzzle: &Puzzle) -> PyResult<String> {
    Ok(verdict(&solver.ask(py, |solver| solver.check(&puzzle.0))?).to_string())
}

#[pyfunction]
pub(crate) fn count(py: Python<'_>, solver: &Solver, puzzle: &Puzzle, limit: u64) -> PyResult<(u64, bool)> {
    let count = solver.ask(py, |solver| solver.count(&puzzle.0, limit))?.map_err(failed)?;
    Ok((count.solutions, count.complete))
}

#[pyfunction]
pub(crate) fn rate(py: Python<'_>, solver: &Solver, puzzle: &Puzzle) -> PyResult<GradeFields> {
    solver.ask(py, |solver| solver.rate(&puzzle.0))?.map(grade_fields).map_err(failed)
}

#[pyfunction]
pub(crate) fn explain(
    py: Python<'_>,
    solver: &Solver,
    puzzle: &Puzzle,
    order: &str,
) -> PyResult<(Vec<StepFields>, bool)> {
    let order = named("order", order)?;
    let fields = |way: Explanation| (way.steps.iter().map(step_fields).collect(), way.complete);
    solver.ask(py, |solver| solver.explain(&puzzle.0, order).map(fields))?.map_err(failed)
}

#[pyfunction]
pub(crate) fn hint(
    py: Python<'_>,
    solver: &Solver,
    position: &Puzzle,
    original: Option<&Puzzle>,
    order: &str,
) -> PyResult<HintFields> {
    let (order, original) = (named("order", order)?, original.map(|original| &original.0));
    let hint = solver.ask(py, |solver| solver.hint(&position.0, original, order))?.map_err(failed)?;
    let text = hint.to_string();
    Ok(match hint {
        Hint::Step(_) | Hint::Steps(_) => ("step", text, hint.steps().first().map(step_fields), Vec::new(), Vec::new()),
        Hint::Mistakes(mistakes) => ("mistakes", text, None, pairs(&mistakes.wrong), pairs(&mistakes.removed)),
        Hint::Finished => ("finished", text, None, Vec::new(), Vec::new()),
        _ => ("stuck", text, None, Vec::new(), Vec::new()),
    })
}

#[pyfunction]
pub(crate) fn minimize(py: Python<'_>, solver: &Solver, puzzle: &Puzzle) -> PyResult<Puzzle> {
    solver.ask(py, |solver| solver.minimize(&puzzle.0))?.map(Puzzle).map_err(failed)
}

#[pyfunction]
pub(crate) fn canon(py: Python<'_>, puzzle: &Puzzle) -> PyResult<Puzzle> {
    let grid = puzzle.0.to_grid().ok_or(NO_CANON).map_err(failed)?;
    Ok(Puzzle(py.detach(|| grid.canon()).into()))
}
