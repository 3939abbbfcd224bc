//! Nine plain rows.

use super::{line, put};
use crate::grid::{Cell, Masks, PuzzleRef};

pub(super) fn write(out: &mut Vec<u8>, cells: PuzzleRef<'_>, between: &str) {
    match cells {
        PuzzleRef::Givens(digits) => {
            for (at, &digit) in digits.iter().enumerate() {
                out.push(b".123456789"[usize::from(digit)]);
                out.extend_from_slice(if at % 9 == 8 { b"\n" } else { between.as_bytes() });
            }
        }
        PuzzleRef::Pencilmarks(masks) if !can_draw(masks) => line::write(out, cells, b'.'),
        PuzzleRef::Pencilmarks(_) => {
            for row in candidate_lists(cells).chunks(9) {
                put!(out, "{}\n", row.join(" ").trim_end());
            }
        }
    }
}

/// Where most open cells have no candidate, their `_` would be read back as a blank.
pub(super) fn can_draw(masks: &Masks) -> bool {
    masks.iter().filter(|&&mask| mask == 0).count() <= masks.iter().filter(|mask| mask.count_ones() > 1).count()
}

/// The candidates of each cell, padded to the widest of its column.
pub(super) fn candidate_lists(cells: PuzzleRef<'_>) -> Vec<String> {
    let width = |column| {
        Cell::all().filter(|cell| cell.column() == column).map(|cell| cells.candidates(cell).len()).fold(1, usize::max)
    };
    let widths: [usize; 9] = std::array::from_fn(width);
    let list = |cell: Cell| {
        let digits: String = cells.candidates(cell).iter().map(|digit| char::from(b'0' + digit.get())).collect();
        format!("{:1$}", if digits.is_empty() { "_" } else { &digits }, widths[cell.column()])
    };
    Cell::all().map(list).collect()
}
