//! The rows of a batch, which become puzzles a chunk at a time.

use crate::interrupt::Solver;
use crate::puzzle::{Setting, Source};
use ninefold_core::{self as library, Failure, Puzzle, Rules};
use numpy::{PyReadonlyArray2, PyUntypedArrayMethods};
use pyo3::prelude::*;
use pyo3::types::PyList;
use std::sync::atomic::Ordering::Relaxed;

/// Enough rows to share among many cores, and few enough that their memory is used again.
const CHUNK: usize = 16 << 10;
const UNREADABLE: Failure = Failure::Unsupported("the row is not a puzzle");

#[derive(FromPyObject)]
pub(crate) enum Rows<'py> {
    /// This is tried first, since looking for an array needs NumPy.
    List(Bound<'py, PyList>),
    /// In C order, with the cells of a puzzle in each row.
    Array(PyReadonlyArray2<'py, u8>),
}

impl Rows<'_> {
    fn len(&self) -> usize {
        match self {
            Self::List(list) => list.len(),
            Self::Array(array) => array.shape()[0],
        }
    }

    /// The rows as they lie in memory, if they are an array of classic puzzles.
    pub(crate) fn classic(&self, setting: &Setting) -> PyResult<Option<&[[u8; 81]]>> {
        let Self::Array(array) = self else { return Ok(None) };
        let is_classic = setting.rules(array.shape()[1])? == Rules::default();
        Ok(is_classic.then_some(array.as_slice()?.as_chunks().0))
    }

    /// Calls `take` with the answer for each row, in order.
    pub(crate) fn answer<T: Send>(
        &self,
        py: Python<'_>,
        solver: &Solver,
        setting: &Setting,
        ask: impl Fn(&library::Solver, &[Puzzle]) -> Vec<Result<T, Failure>> + Sync,
        mut take: impl FnMut(Result<T, Failure>) -> PyResult<()>,
    ) -> PyResult<()> {
        // An empty array goes round once too, so that its shape is checked.
        for start in (0..self.len().max(1)).step_by(CHUNK) {
            py.check_signals()?;
            let answers = match self {
                Self::List(list) => {
                    let rows = list.get_slice(start, start + CHUNK);
                    let sources: Vec<Option<Source>> = rows.iter().map(|row| row.extract().ok()).collect();
                    let puzzles = sources.iter().map(|source| setting.puzzle(source.as_ref()?).ok());
                    answer_chunk(py, solver, puzzles, &ask)?
                }
                Self::Array(array) => {
                    let (cells, rules) = (array.shape()[1], setting.rules(array.shape()[1])?);
                    let rows = array.as_slice()?[start * cells..].chunks(cells).take(CHUNK);
                    answer_chunk(py, solver, rows.map(|row| Puzzle::new(rules.clone(), row).ok()), &ask)?
                }
            };
            answers.into_iter().try_for_each(&mut take)?;
        }
        Ok(())
    }
}

fn answer_chunk<T: Send>(
    py: Python<'_>,
    solver: &Solver,
    puzzles: impl Iterator<Item = Option<Puzzle>> + Send,
    ask: impl Fn(&library::Solver, &[Puzzle]) -> Vec<Result<T, Failure>> + Sync,
) -> PyResult<Vec<Result<T, Failure>>> {
    solver.run(py, |solver, stop| {
        around_gaps(puzzles.take_while(|_| !stop.load(Relaxed)), |puzzles| ask(solver, puzzles))
    })
}

/// Asks about the items that are present. A missing item gets a failure, so the answers stay in line with the rows.
fn around_gaps<I, T>(
    items: impl Iterator<Item = Option<I>>,
    ask: impl FnOnce(&[I]) -> Vec<Result<T, Failure>>,
) -> Vec<Result<T, Failure>> {
    let mut is_there = Vec::new();
    let present: Vec<I> = items.inspect(|item| is_there.push(item.is_some())).flatten().collect();
    let answers = ask(&present);
    if present.len() == is_there.len() {
        return answers;
    }
    let mut answers = answers.into_iter();
    let answer = |is_there: bool| is_there.then(|| answers.next()).flatten().unwrap_or(Err(UNREADABLE));
    is_there.into_iter().map(answer).collect()
}
