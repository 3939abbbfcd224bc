//! The solver against an oracle, against known verdicts, and against itself on other threads and processors.

mod agreement;
mod known;
mod oracle;
mod puzzles;
mod repeatable;

use ninefold_core::{Simd, Solver};

/// A solver for each back end that this processor has.
fn solvers() -> impl Iterator<Item = Solver> {
    Simd::available().map(|simd| Solver::new().simd(simd).threads(1))
}

/// Written past the harness, so that a run says which back ends it could not test.
#[test]
fn every_back_end_of_this_processor_is_found() {
    let names: Vec<_> = Simd::available().map(Simd::name).collect();
    std::io::Write::write_all(&mut std::io::stderr(), format!("back ends under test: {names:?}\n").as_bytes()).unwrap();
    assert_eq!(names.last(), Some(&"portable"));
    assert_eq!(names.contains(&"neon"), cfg!(target_arch = "aarch64"));
    #[cfg(target_arch = "x86_64")]
    assert_eq!(names.contains(&"avx2"), is_x86_feature_detected!("avx2") && is_x86_feature_detected!("bmi2"));
}
