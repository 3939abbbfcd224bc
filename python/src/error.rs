//! The library's errors as Python's.

use ninefold_core::{Error, Failure, Status};
use pyo3::exceptions::PyTimeoutError;
use pyo3::prelude::*;
use std::fmt::Display;
use std::str::FromStr;

pyo3::import_exception!(ninefold._errors, PuzzleError);

/// For a puzzle that cannot be read, or an option that makes no sense.
pub(crate) fn invalid(cause: impl Display) -> PyErr {
    PuzzleError::new_err(cause.to_string())
}

pub(crate) fn failed(failure: Failure) -> PyErr {
    match Status::of(&failure) {
        Status::Unknown => PyTimeoutError::new_err(failure.to_string()),
        status => PuzzleError::new_err((failure.to_string(), status.to_string())),
    }
}

/// Parses the value of an option.
pub(crate) fn named<T: FromStr<Err = Error>>(option: &str, name: &str) -> PyResult<T> {
    name.parse().map_err(|error| invalid(format_args!("{option}: {error}")))
}
