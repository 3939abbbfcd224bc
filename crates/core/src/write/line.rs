//! One line for a record.

use super::{Answer, Detail, put};
use crate::grid::{Digits, PuzzleRef};

pub(super) fn write(out: &mut Vec<u8>, cells: PuzzleRef<'_>, blank: u8) {
    write_symbols(out, cells, blank);
    out.push(b'\n');
}

#[inline]
pub(super) fn write_symbols(out: &mut Vec<u8>, cells: PuzzleRef<'_>, blank: u8) {
    let symbol = |digit: u8| if digit == 0 { blank } else { b'0' + digit };
    match cells {
        PuzzleRef::Givens(digits) => out.extend(digits.iter().copied().map(symbol)),
        PuzzleRef::Pencilmarks(_) => out.extend(cells.line_digits().map(symbol)),
    }
}

/// The main job's output: as `write`, for a grid that is known to be full.
#[inline]
pub(crate) fn write_solution_line(out: &mut Vec<u8>, solution: &Digits) {
    out.reserve(82);
    out.extend(solution.iter().map(|digit| digit | b'0'));
    out.push(b'\n');
}

/// A count, a verdict, or the word for a failure.
#[inline]
pub(super) fn write_word(out: &mut Vec<u8>, answer: &Answer<'_>) {
    match answer.detail {
        Detail::Count(count) => put!(out, "{count}"),
        _ => out.extend_from_slice(answer.status.word().as_bytes()),
    }
    out.push(b'\n');
}
