//! `ninefold._native`: the library in plain Python types. The public interface is in `../ninefold/`.

mod batch;
mod error;
mod generate;
mod interrupt;
mod puzzle;
mod read;
mod rows;
mod single;

#[pyo3::pymodule(name = "_native")]
mod native {
    #[pymodule_export]
    use crate::{
        batch::{canon_array, canon_lines, check_many, rate_many, solve_array, solve_lines, verdicts},
        generate::generate,
        interrupt::Solver,
        puzzle::{Puzzle, Setting},
        read::read,
        single::{canon, check, count, explain, hint, minimize, rate, solve},
    };

    #[pymodule_export]
    const VERSION: &str = env!("CARGO_PKG_VERSION");
}
