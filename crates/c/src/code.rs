//! What a call returns.

use ninefold_core::{Failure, Status};
use std::ffi::{CStr, c_int};
use std::panic::{AssertUnwindSafe, catch_unwind};

/// All went well.
pub const NINEFOLD_OK: c_int = 0;
/// The puzzle has several solutions, where one is required.
pub const NINEFOLD_MULTIPLE: c_int = 1;
/// The puzzle has no solution, though no givens clash.
pub const NINEFOLD_UNSOLVABLE: c_int = 2;
/// Two givens (starting digits) clash, such as two 9s in one row.
pub const NINEFOLD_CONFLICT: c_int = 3;
/// The time limit was reached.
pub const NINEFOLD_UNKNOWN: c_int = 4;
/// The puzzle cannot be read, or the request is invalid.
pub const NINEFOLD_INVALID: c_int = 5;
/// A required pointer is null.
pub const NINEFOLD_NULL_POINTER: c_int = 6;
/// The buffer is too small for the solution and its terminating zero byte.
pub const NINEFOLD_SHORT_BUFFER: c_int = 7;
/// There is a bug in ninefold.
pub const NINEFOLD_BUG: c_int = 8;
/// The puzzle was imported from another program, and seems to have a rule that was not understood. `ninefold_call`
/// gives the details, and its option `as_read` turns this test off.
pub const NINEFOLD_UNSURE: c_int = 9;

pub(crate) fn name(code: c_int) -> &'static CStr {
    let names = [
        c"ok",
        c"multiple",
        c"unsolvable",
        c"conflict",
        c"unknown",
        c"invalid",
        c"null-pointer",
        c"short-buffer",
        c"bug",
        c"unsure",
    ];
    usize::try_from(code).ok().and_then(|at| names.get(at).copied()).unwrap_or(c"no-such-code")
}

pub(crate) fn of_failure(failure: Failure) -> c_int {
    match Status::of(&failure) {
        Status::Multiple => NINEFOLD_MULTIPLE,
        Status::Unsolvable => NINEFOLD_UNSOLVABLE,
        Status::Conflict => NINEFOLD_CONFLICT,
        Status::Unsure => NINEFOLD_UNSURE,
        Status::Unknown => NINEFOLD_UNKNOWN,
        _ => NINEFOLD_INVALID,
    }
}

/// Runs the body of a call, so that no panic leaves it.
pub(crate) fn guarded(work: impl FnOnce() -> Result<(), c_int>) -> c_int {
    catch_unwind(AssertUnwindSafe(work)).unwrap_or(Err(NINEFOLD_BUG)).err().unwrap_or(NINEFOLD_OK)
}

#[test]
fn a_panic_becomes_a_code() {
    assert_eq!(guarded(|| panic!("on purpose")), NINEFOLD_BUG);
}
