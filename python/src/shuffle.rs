//! Shuffles batches of puzzles and their solutions. A row that fails gets `None` in a list, and zeros in an array.

use crate::error::failed;
use crate::interrupt::Solver;
use crate::puzzle::{Setting, Source};
use ninefold_core::{self as library, Puzzle, Transform, seed_of};
use numpy::{PyReadonlyArray2, PyReadwriteArray2, PyUntypedArrayMethods};
use pyo3::prelude::*;
use pyo3::types::PyList;
use std::fmt::Write;
use std::sync::atomic::Ordering::Relaxed;

/// Fills `changed` with `copies` rows for each row of `grids`. Those are the puzzles, and perhaps their solutions.
#[pyfunction]
pub(crate) fn shuffle_arrays(
    py: Python<'_>,
    solver: &Solver,
    grids: Vec<PyReadonlyArray2<'_, u8>>,
    setting: &Setting,
    seed: &str,
    copies: usize,
    mut changed: Vec<PyReadwriteArray2<'_, u8>>,
) -> PyResult<()> {
    let (rows, cells) = (grids[0].shape()[0], grids[0].shape()[1]);
    let (rules, seed) = (setting.rules(cells)?, seed_of(seed));
    let grids = grids.iter().map(|array| array.as_slice()).collect::<Result<Vec<_>, _>>()?;
    let mut changed = changed.iter_mut().map(|array| array.as_slice_mut()).collect::<Result<Vec<_>, _>>()?;
    let is_grid = |row: &[u8]| usize::from(row.iter().copied().max().unwrap_or(0)) <= rules.size();
    let work = solver.run(py, |_, stop| {
        for row in (0..rows).take_while(|_| !stop.load(Relaxed)) {
            let own = row * cells..(row + 1) * cells;
            let good = grids.iter().take_while(|grid| is_grid(&grid[own.clone()])).count();
            for (transform, copy) in Transform::shuffles(&rules, seed, row as u64)?.zip(row * copies..).take(copies) {
                for (grid, changed) in grids.iter().zip(&mut changed).take(good) {
                    transform.apply(&grid[own.clone()], &mut changed[copy * cells..(copy + 1) * cells]);
                }
            }
        }
        Ok(())
    });
    work?.map_err(failed)
}

/// Returns `copies` shuffled lines for each row of the lists. The lists are a part of a batch, starting at its row
/// `start`.
#[pyfunction]
pub(crate) fn shuffle_lines<'py>(
    py: Python<'py>,
    grids: Vec<Bound<'py, PyList>>,
    setting: &Setting,
    seed: &str,
    start: u64,
    copies: usize,
) -> PyResult<Vec<Bound<'py, PyList>>> {
    let sources: Vec<Vec<Option<Source>>> =
        grids.iter().map(|list| list.iter().map(|row| row.extract().ok()).collect()).collect();
    let (mut texts, seed) = (vec![String::new(); sources.len()], seed_of(seed));
    py.detach(|| {
        for row in 0..sources[0].len() {
            let read = |column: &Vec<Option<Source>>| confirmed(setting.puzzle(column[row].as_ref()?).ok()?);
            let grids: Vec<Puzzle> = sources.iter().map_while(read).collect();
            write_copies(&grids, seed, start + row as u64, copies, &mut texts);
        }
    });
    let list = |text: &String| {
        PyList::new(py, Vec::from_iter(text.split_terminator('\n').map(|line| Some(line).filter(|it| !it.is_empty()))))
    };
    texts.iter().map(list).collect()
}

/// An imported puzzle is shuffled only if it is confirmed to have lost no rule.
fn confirmed(puzzle: Puzzle) -> Option<Puzzle> {
    let plain = puzzle.as_read();
    (plain == puzzle || library::Solver::new().threads(1).check(&puzzle).is_ok()).then_some(plain)
}

/// Adds `copies` lines to each text. They are empty where its grid is missing, or cannot be shuffled.
fn write_copies(grids: &[Puzzle], seed: u64, place: u64, copies: usize, texts: &mut [String]) {
    let mut transforms = grids.first().and_then(|puzzle| Transform::shuffles(puzzle.rules(), seed, place).ok());
    for _ in 0..copies {
        let transform = transforms.as_mut().and_then(Iterator::next);
        for (at, text) in texts.iter_mut().enumerate() {
            if let Some(changed) = transform.as_ref().and_then(|transform| transform.puzzle(grids.get(at)?)) {
                // Writing to a string cannot fail.
                let _ = write!(text, "{changed}");
            }
            text.push('\n');
        }
    }
}
