//! `ninefold._native`: the library's one call, and plain grids without the cost of JSON. The rest is in `../ninefold/`.

mod batch;
mod error;
mod interrupt;
mod puzzle;
mod read;
mod rows;
mod shuffle;
mod single;

#[pyo3::pymodule(name = "_native")]
mod native {
    use pyo3::prelude::*;

    #[pymodule_export]
    use crate::{
        batch::{canon_array, canon_lines, check_many, solve_array, solve_lines, verdicts},
        interrupt::{Solver, call},
        puzzle::{Puzzle, Setting},
        read::read,
        shuffle::{shuffle_arrays, shuffle_lines},
        single::{check, solve},
    };

    #[pymodule_export]
    const VERSION: &str = env!("CARGO_PKG_VERSION");

    /// The command line, which gives its exit status.
    #[pyfunction]
    fn run_command(py: Python<'_>, arguments: Vec<std::ffi::OsString>) -> u8 {
        py.detach(|| ninefold_cli::run(arguments))
    }
}
