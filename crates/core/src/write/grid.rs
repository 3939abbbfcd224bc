//! Writes a grid as plain rows of text.

use super::{line, put};
use crate::grid::{Layout, Masks, PuzzleRef, Rules, Symbols, bits};

pub(super) fn write(out: &mut Vec<u8>, cells: PuzzleRef<'_>, between: &str) {
    match cells {
        PuzzleRef::Givens(digits) => {
            for (at, &digit) in digits.iter().enumerate() {
                out.push(b".123456789"[usize::from(digit)]);
                out.extend_from_slice(if at % 9 == 8 { b"\n" } else { between.as_bytes() });
            }
        }
        PuzzleRef::General(general) => {
            let (notation, width) = (cells.notation(), cells.notation().width());
            let ([rows, columns], between) =
                (notation.outline.extent(), if notation.symbols == Symbols::Numbers { " " } else { between });
            for row in 0..rows {
                let symbol =
                    |column| notation.outline.cell_at([row, column]).map(|cell| notation.digit(general.digits[cell]));
                let symbols: Vec<_> =
                    (0..columns).map(|column| format!("{:>width$}", symbol(column).unwrap_or_default())).collect();
                put!(out, "{}\n", symbols.join(between).trim_end());
            }
        }
        PuzzleRef::Pencilmarks(masks) if !can_draw(masks) => line::write(out, cells, b'.'),
        PuzzleRef::Pencilmarks(masks) => {
            for row in candidate_lists(masks).chunks(9) {
                put!(out, "{}\n", row.join(" ").trim_end());
            }
        }
    }
}

/// Whether plain rows show all the puzzle's rules. The gaps in a samurai's rows reveal its layout, but a butterfly has
/// no gaps.
pub(super) fn shows_rules(puzzle: PuzzleRef<'_>) -> bool {
    let PuzzleRef::General(general) = puzzle else { return false };
    let layout = general.rules.outline().layout().filter(|&layout| layout != Layout::Butterfly);
    general.symbols == Symbols::Digits && layout.is_some_and(|layout| *general.rules == Rules::of_layout(layout))
}

/// Whether these pencilmarks can be written as a grid and read back. A cell with no candidate is written as `_`, and if
/// most unsolved cells were like that, the reader would take them for blanks.
pub(super) fn can_draw(masks: &Masks) -> bool {
    masks.iter().filter(|&&mask| mask == 0).count() <= masks.iter().filter(|mask| mask.count_ones() > 1).count()
}

/// The candidates of each cell, padded to the widest of its column.
pub(super) fn candidate_lists(masks: &Masks) -> Vec<String> {
    let width = |column: usize| masks[column..].iter().step_by(9).fold(1, |width, mask| mask.count_ones().max(width));
    let list = |(cell, &mask): (usize, &u16)| {
        let digits: String = bits(mask).map(|at| char::from(b'1' + at as u8)).collect();
        format!("{:1$}", if digits.is_empty() { "_" } else { &digits }, width(cell % 9) as usize)
    };
    masks.iter().enumerate().map(list).collect()
}
