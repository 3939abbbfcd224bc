//! The solver against an oracle, against known verdicts, and against itself on other threads and processors.

mod agreement;
#[path = "../../../kernel/tests/back_ends/cases.rs"]
mod cases;
mod counting;
mod known;
#[path = "../../../kernel/tests/back_ends/oracle.rs"]
mod oracle;
mod puzzles;
mod repeatable;

use ninefold_core::{Simd, Solver};

/// A solver for each back end that this processor has.
fn solvers() -> impl Iterator<Item = Solver> {
    Simd::available().map(|simd| Solver::new().simd(simd).threads(1))
}
