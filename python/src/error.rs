//! The library's errors as Python's, and the options that may cause them.

use ninefold_core::{Error, Failure, Status, Task, without_flags};
use pyo3::exceptions::PyTimeoutError;
use pyo3::prelude::*;
use std::fmt::Display;
use std::str::FromStr;

pyo3::import_exception!(ninefold._errors, PuzzleError);

/// A message with Python's keywords in place of the command line's flags.
pub(crate) fn in_keywords(message: impl Display) -> String {
    without_flags(&message.to_string()).replace("input_symbols", "symbols").replace("input_format", "format")
}

/// For a puzzle that cannot be read, or an option that makes no sense.
pub(crate) fn invalid(cause: impl Display) -> PyErr {
    PuzzleError::new_err(in_keywords(cause))
}

pub(crate) fn failed(failure: Failure) -> PyErr {
    match Status::of(&failure) {
        Status::Unknown => PyTimeoutError::new_err(in_keywords(&failure)),
        status => PuzzleError::new_err((in_keywords(&failure), status.to_string())),
    }
}

/// Makes a task from the name and the text of each option that was given.
pub(crate) fn task(options: Vec<(String, String)>) -> PyResult<Task> {
    let task = options.iter().try_fold(Task::solve(), |task, (name, value)| task.with(name, value));
    task.map_err(invalid)
}

/// Parses the value of an option.
pub(crate) fn named<T: FromStr<Err = Error>>(option: &str, name: &str) -> PyResult<T> {
    name.parse().map_err(|error| invalid(format_args!("{option}: {error}")))
}
