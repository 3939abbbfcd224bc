//! Writes a grid or another result as one line.

use super::{Answer, Detail, put};
use crate::grid::{Classic, Notation, PuzzleRef};
use crate::read::RecordRef;
use ninefold_kernel::Found;

pub(super) fn write(out: &mut Vec<u8>, cells: PuzzleRef<'_>, blank: u8) {
    write_symbols(out, cells, blank);
    out.push(b'\n');
}

#[inline]
pub(super) fn write_symbols(out: &mut Vec<u8>, cells: PuzzleRef<'_>, blank: u8) {
    let symbol = move |digit: u8| if digit == 0 { blank } else { b'0' + digit };
    match cells {
        PuzzleRef::Givens(digits) => out.extend(digits.iter().copied().map(symbol)),
        _ => put!(out, "{cells}"),
    }
}

/// The output of plain `solve`. It is like `write`, but faster, since these grids have no blanks.
pub(crate) fn write_solution_lines(out: &mut Vec<u8>, solved: &[Found]) {
    out.reserve(82 * solved.len());
    for found in solved {
        out.extend(found.solution.iter().map(|digit| b'0' | digit));
        out.push(b'\n');
    }
}

#[inline]
pub(super) fn write_digits(out: &mut Vec<u8>, digits: &[u8], notation: Notation) {
    match digits.try_into() {
        Ok(digits) if notation == Notation::CLASSIC => write_symbols(out, PuzzleRef::Givens(digits), b'.'),
        _ => out.extend_from_slice(notation.line(digits).as_bytes()),
    }
}

/// Writes the candidates of a classic grid as 729 characters.
pub(super) fn write_pencilmarks(out: &mut Vec<u8>, cells: PuzzleRef<'_>) {
    let masks = cells.classic().map(Classic::masks);
    write(out, masks.as_ref().map_or(cells, PuzzleRef::Pencilmarks), b'.');
}

/// The candidates of a grid of any size as one line, with a position for each digit of each cell.
pub(super) fn candidates(masks: &[u32], notation: Notation) -> String {
    let places =
        |mask: &u32| (0..notation.digit_count).map(|at| (at + 1) * u8::from(mask >> at & 1 == 1)).collect::<Vec<_>>();
    notation.line(&masks.iter().flat_map(places).collect::<Vec<_>>())
}

/// Writes a result that is not a grid, or the word for a failure.
#[inline]
pub(super) fn write_words(out: &mut Vec<u8>, record: RecordRef<'_>, answer: &Answer<'_>) {
    match (&answer.detail, record.puzzle()) {
        (Detail::Count(count), _) => put!(out, "{count}"),
        (Detail::Estimate(estimate), _) => put!(out, "{estimate}"),
        (Detail::Totals(totals), _) => put!(out, "{}: {totals}", answer.status),
        (Detail::Candidates(masks), Ok(puzzle)) => put!(out, "{}", candidates(masks, puzzle.notation())),
        (Detail::Key(form), _) => put!(out, "{form}"),
        (Detail::Grade(grade, _), Ok(puzzle)) => put!(out, "{puzzle} ED={grade}"),
        (Detail::Above(most), Ok(puzzle)) => put!(out, "{puzzle} ED>{most}"),
        (Detail::Difficulty(difficulty, _), Ok(puzzle)) => put!(out, "{puzzle} {difficulty}"),
        (Detail::Explanation(explained), _) => put!(out, "{}", explained.text(true)),
        (Detail::Hint(hinted), _) => put!(out, "{}", hinted.text()),
        _ => out.extend_from_slice(answer.status.word().as_bytes()),
    }
    out.push(b'\n');
}
