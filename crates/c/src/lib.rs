//! The C interface. `include/ninefold.h` is generated from this file, so its comments are for C programmers.

mod code;
mod memory;

pub use code::*;

use memory::Buffer;
use ninefold_core::{Failure, Puzzle, Solution, Solver};
use std::ffi::{CString, c_char, c_int, c_void};
use std::sync::LazyLock;

/// Enough puzzles to share among many cores, and few enough that their memory is used again.
const CHUNK: usize = 16 << 10;

/// A call for one puzzle starts no thread.
static ON_CALLERS_THREAD: LazyLock<Solver> = LazyLock::new(|| Solver::new().threads(1));

/// Solves a puzzle, and writes the first solution found as one line. A `capacity` of 82 bytes is enough for a classic
/// 9x9 puzzle, and 2,048 for any puzzle.
///
/// A puzzle that comes with a label or other fields must have exactly one solution, since that text may state a rule.
/// `solution` may be the same memory as `puzzle`. On failure, it is set to the empty string.
///
/// # Safety
/// `puzzle` is a string, and `solution` has `capacity` bytes.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ninefold_solve(puzzle: *const c_char, solution: *mut c_char, capacity: usize) -> c_int {
    // SAFETY: the caller vouches for the pointers.
    unsafe { one(puzzle, solution, capacity, Solver::solve) }
}

/// Like `ninefold_solve`, but returns `NINEFOLD_MULTIPLE` if the puzzle has several solutions.
///
/// # Safety
/// As for `ninefold_solve`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ninefold_check(puzzle: *const c_char, solution: *mut c_char, capacity: usize) -> c_int {
    // SAFETY: the caller vouches for the pointers.
    unsafe { one(puzzle, solution, capacity, Solver::check) }
}

/// Counts the solutions, up to `limit`; 0 means no limit. A puzzle with no solution gives `NINEFOLD_OK` and a count of
/// 0.
///
/// # Safety
/// `puzzle` is a string, and `count` points to a writable `uint64_t`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ninefold_count(puzzle: *const c_char, limit: u64, count: *mut u64) -> c_int {
    guarded(|| {
        let count = std::ptr::NonNull::new(count).ok_or(NINEFOLD_NULL_POINTER)?;
        // SAFETY: the caller vouches for the string.
        let puzzle = unsafe { memory::puzzle(puzzle) };
        let found = puzzle.and_then(|puzzle| ON_CALLERS_THREAD.count(&puzzle, limit).map_err(of_failure));
        // SAFETY: it is not null, and the caller vouches for the rest.
        unsafe { count.write(found.map_or(0, |found| found.solutions)) };
        found.map(drop)
    })
}

/// Solves `count` puzzles, several times faster per puzzle than `ninefold_solve`. It uses at most `threads` threads; 0
/// means one for each core.
///
/// Solution `i` starts at `solutions + i * capacity`, and its code goes to `codes[i]`. The call returns the code of the
/// first puzzle that failed, if any did.
///
/// # Safety
/// `puzzles` has `count` strings, `solutions` has `count * capacity` bytes, and `codes` is null or has room for
/// `count` codes.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ninefold_solve_many(
    puzzles: *const *const c_char,
    count: usize,
    solutions: *mut c_char,
    capacity: usize,
    codes: *mut c_int,
    threads: usize,
) -> c_int {
    let solver = Solver::new().threads(threads);
    // SAFETY: the caller vouches for the pointers.
    guarded(|| unsafe { many(puzzles, count, solutions, capacity, codes, |chunk| solver.solve_many(chunk)) })
}

/// Like `ninefold_solve_many`, but a puzzle with several solutions gets `NINEFOLD_MULTIPLE`.
///
/// # Safety
/// As for `ninefold_solve_many`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ninefold_check_many(
    puzzles: *const *const c_char,
    count: usize,
    solutions: *mut c_char,
    capacity: usize,
    codes: *mut c_int,
    threads: usize,
) -> c_int {
    let solver = Solver::new().threads(threads);
    // SAFETY: the caller vouches for the pointers.
    guarded(|| unsafe { many(puzzles, count, solutions, capacity, codes, |chunk| solver.check_many(chunk)) })
}

/// Runs any command, given a request in JSON such as `{"command": "rate", "puzzle": "..."}`. See docs/requests.md.
///
/// With `NINEFOLD_OK`, `*reply` is set to the reply in JSON. With `NINEFOLD_INVALID`, it is a sentence that says what
/// is wrong with the request. With any other code, it is null. The caller must free it with `ninefold_free`.
///
/// # Safety
/// `request` is a string, and `reply` has room for a pointer.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ninefold_call(request: *const c_char, reply: *mut *mut c_char) -> c_int {
    // SAFETY: the caller vouches for the pointers.
    guarded(|| unsafe { answer(request, reply, |request| Ok(Solver::new().call(request))) })
}

/// Like `ninefold_call`, but reads the puzzles from `file`. The request has no puzzles, as in `{"command": "hint"}`.
/// `file` is the content of a JPEG, PNG or WebP picture, or of any other input.
///
/// # Safety
/// As for `ninefold_call`, and `file` has `length` bytes.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ninefold_call_with_file(
    request: *const c_char,
    file: *const c_void,
    length: usize,
    reply: *mut *mut c_char,
) -> c_int {
    let call = |request: &str| {
        // SAFETY: it is not null, and the caller vouches for the rest.
        let file = (!file.is_null()).then(|| unsafe { std::slice::from_raw_parts(file.cast::<u8>(), length) });
        Ok(Solver::new().call_with_file(request, file.ok_or(NINEFOLD_NULL_POINTER)?))
    };
    // SAFETY: the caller vouches for the pointers.
    guarded(|| unsafe { answer(request, reply, call) })
}

/// # Safety
/// As for `ninefold_call`.
unsafe fn answer(
    request: *const c_char,
    reply: *mut *mut c_char,
    call: impl FnOnce(&str) -> Result<Result<String, ninefold_core::Error>, c_int>,
) -> Result<(), c_int> {
    let reply = std::ptr::NonNull::new(reply).ok_or(NINEFOLD_NULL_POINTER)?;
    // SAFETY: it is not null, and the caller vouches for the rest.
    let give = |pointer| unsafe { reply.write(pointer) };
    give(std::ptr::null_mut());
    // SAFETY: the caller vouches for the string.
    let request = unsafe { memory::text(request) }?.to_string_lossy();
    let (text, ending) = match call(&request)? {
        Ok(json) => (json, Ok(())),
        Err(refusal) => (refusal.to_string().replace('\0', " "), Err(NINEFOLD_INVALID)),
    };
    give(CString::new(text).map_err(|_| NINEFOLD_BUG)?.into_raw());
    ending
}

/// Frees a reply of `ninefold_call` or `ninefold_call_with_file`. Null is allowed.
///
/// # Safety
/// The reply has not been freed before, nor made shorter.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ninefold_free(reply: *mut c_char) {
    if !reply.is_null() {
        // SAFETY: the caller vouches that it came from `into_raw`.
        drop(unsafe { CString::from_raw(reply) });
    }
}

/// Returns the name of a code, such as "ok" or "multiple". The string is static: do not free it.
#[unsafe(no_mangle)]
pub extern "C" fn ninefold_code_name(code: c_int) -> *const c_char {
    code::name(code).as_ptr()
}

/// Returns the version, such as "0.2.0". The string is static: do not free it.
#[unsafe(no_mangle)]
pub extern "C" fn ninefold_version() -> *const c_char {
    concat!(env!("CARGO_PKG_VERSION"), "\0").as_ptr().cast()
}

/// # Safety
/// As for `ninefold_solve`.
#[inline]
unsafe fn one(
    puzzle: *const c_char,
    solution: *mut c_char,
    capacity: usize,
    ask: impl FnOnce(&Solver, &Puzzle) -> Result<Solution, Failure>,
) -> c_int {
    guarded(|| {
        // SAFETY: the caller vouches for both. The puzzle is copied before the buffer is written, so they may be one.
        let (buffer, puzzle) = unsafe { (Buffer::new(solution, capacity)?, memory::puzzle(puzzle)) };
        buffer.fill(puzzle.and_then(|puzzle| ask(&ON_CALLERS_THREAD, &puzzle).map_err(of_failure)))
    })
}

/// # Safety
/// As for `ninefold_solve_many`.
unsafe fn many(
    puzzles: *const *const c_char,
    count: usize,
    solutions: *mut c_char,
    capacity: usize,
    codes: *mut c_int,
    ask: impl Fn(&[Puzzle]) -> Vec<Result<Solution, Failure>>,
) -> Result<(), c_int> {
    if count > 0 && (puzzles.is_null() || solutions.is_null()) {
        return Err(NINEFOLD_NULL_POINTER);
    }
    let (mut ending, mut readable) = (Ok(()), Vec::new());
    for first in (0..count).step_by(CHUNK) {
        readable.clear();
        // SAFETY: the index is below `count`, and the caller vouches for the strings.
        let read = |index| unsafe { memory::puzzle(puzzles.add(index).read()) }.map(|puzzle| readable.push(puzzle));
        let readings: Vec<_> = (first..count).take(CHUNK).map(read).collect();
        let mut answers = ask(&readable).into_iter();
        for (index, reading) in (first..).zip(readings) {
            let answer = reading.and_then(|()| answers.next().ok_or(NINEFOLD_BUG)?.map_err(of_failure));
            // SAFETY: the index is below `count`, and the caller vouches for `count * capacity` bytes.
            let filled = unsafe { Buffer::new(solutions.add(index * capacity), capacity) }?.fill(answer);
            if !codes.is_null() {
                // SAFETY: the index is below `count`, and the caller vouches for room for `count` codes.
                unsafe { codes.add(index).write(filled.err().unwrap_or(NINEFOLD_OK)) };
            }
            ending = ending.and(filled);
        }
    }
    ending
}

#[test]
fn the_header_is_what_this_file_declares() {
    let (folder, mut header) = (std::path::Path::new(env!("CARGO_MANIFEST_DIR")), Vec::new());
    let config = cbindgen::Config::from_root_or_default(folder);
    cbindgen::Builder::new()
        .with_config(config)
        .with_src(folder.join("src/lib.rs"))
        .generate()
        .unwrap()
        .write(&mut header);
    let (path, header) = (folder.join("include/ninefold.h"), String::from_utf8(header).unwrap());
    if std::env::var("HEADER").is_ok_and(|it| it == "overwrite") {
        std::fs::write(&path, &header).unwrap();
    }
    assert_eq!(std::fs::read_to_string(path).unwrap().replace('\r', ""), header);
}
