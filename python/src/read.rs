//! The puzzles of a file.

use crate::error::{in_keywords, invalid};
use crate::puzzle::{Puzzle, Setting};
use ninefold_core::{Input, ProblemKind};
use pyo3::prelude::*;
use std::fs::File;
use std::io;
use std::path::{Path, PathBuf};

const RECORDS_BETWEEN_SIGNAL_CHECKS: usize = 4096;

/// Opens the file here and not in the reader, so that Python gets an `OSError` such as `FileNotFoundError`.
fn open(path: &Path) -> io::Result<Input> {
    let name = path.display().to_string();
    let file = if path.is_dir() { Err(io::ErrorKind::IsADirectory.into()) } else { File::open(path) };
    file.map(|file| Input::file(&name, file))
        .map_err(|error| io::Error::new(error.kind(), format!("{name}: cannot be read: {error}")))
}

/// A puzzle or `None` for each record, and the messages of the problems that were passed over.
#[pyfunction]
pub(crate) fn read(
    py: Python<'_>,
    path: PathBuf,
    setting: &Setting,
    strict: bool,
) -> PyResult<(Vec<Option<Puzzle>>, Vec<String>)> {
    let mut reader = setting.reader(py.detach(|| open(&path))?);
    let (mut puzzles, mut messages) = (Vec::new(), Vec::new());
    loop {
        py.check_signals()?;
        let records: Vec<_> = py.detach(|| reader.by_ref().take(RECORDS_BETWEEN_SIGNAL_CHECKS).collect());
        if records.is_empty() {
            return Ok((puzzles, messages));
        }
        for record in records {
            match record {
                Ok(record) => puzzles.push(Some(Puzzle(record.into_puzzle()))),
                Err(problem) if strict && problem.kind() != ProblemKind::Warning => {
                    return Err(invalid(problem));
                }
                Err(problem) => {
                    if problem.kind() == ProblemKind::Record {
                        puzzles.push(None);
                    }
                    messages.push(in_keywords(problem));
                }
            }
        }
    }
}
