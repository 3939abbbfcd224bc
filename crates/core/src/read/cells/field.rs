//! Reads a value that holds one whole puzzle: a word of a line, a field of a table, or a string in a document.

use crate::grid::{Symbols, check_size};
use crate::read::cells::Cells;
use crate::read::cells::array;
use crate::read::cells::overlap;
use crate::read::cells::raw_grid::RawGrid;
use crate::read::cells::symbols::{
    GridSize, SHORTEST_DAMAGED, count_entries, count_symbols, is_divider, offset_in, value_of, without_size_line,
};
use crate::read::import;
use crate::read::problem::{InputError, counted};

const SPREADSHEET_ADVICE: &str = "format the column as text before importing it, or write blanks as '.'";
/// The digits that a spreadsheet keeps of a number.
const SPREADSHEET_PRECISION: usize = 15;

/// Reads a puzzle as one word, in groups, in rows or as an array.
pub(crate) fn read_field(field: &str) -> Result<Cells, InputError> {
    let word = unwrap_field(field);
    if let Some(imported) = import::read(word.trim()) {
        return imported.map(|imported| Cells::WithRules(Box::new(imported)));
    }
    if field.starts_with('[') && field.trim_end().ends_with('\'') {
        return Err(InputError::new(array::REARRANGED));
    }
    let cells = read_word(word).or_else(|error| {
        if array::is_bracketed(word) {
            return read_array(word);
        }
        read_grid(without_size_line(word)).ok_or_else(|| error.after(&field[..offset_in(field, word)]))
    });
    if cells.as_ref().ok().is_none_or(may_overlap)
        && let Some(cell_rows) = overlap::read(field)
    {
        return Ok(Cells::CellRows(cell_rows));
    }
    cells
}

/// Whether cells that were read as one large square could also be overlapping grids.
pub(crate) fn may_overlap(cells: &Cells) -> bool {
    matches!(cells, Cells::RawGrid(raw_grid) if raw_grid.size() > 9 && raw_grid.size().is_multiple_of(3))
}

fn read_array(text: &str) -> Result<Cells, InputError> {
    match array::read(text, 1).map(|array| array.cells) {
        Ok(Cells::RawGrid(grid)) if !grid.fits(None) => grid.digits(Symbols::Numbers).map(|_| Cells::RawGrid(grid)),
        // Do not read uneven nested lists as one run of cells, since cells may have moved from one row to another.
        Err(error) if text.starts_with("[[") => Err(InputError::new(error.cause)),
        Err(error) => read_grid(text).ok_or(InputError::new(error.cause)),
        cells => cells,
    }
}

/// Reads a grid of any size: in one word, in groups, or in rows with or without dividers between them.
fn read_grid(text: &str) -> Option<Cells> {
    let rows = text.split(['\n', '\r']).filter(|line| !is_divider(line.trim(), GridSize::CLASSIC));
    let grid = RawGrid::of_grid(text).or_else(|| RawGrid::of_grid(&rows.collect::<Vec<_>>().join(" ")))?;
    let is_number_or_date = grid.size() < 6 && text.contains([' ', '-', ':']) && !text.contains(['\n', '\r']);
    // A line of 81 that was cut short is not a smaller grid, and usually has digits that are too high for one.
    let is_meant = grid.fits(None) || (grid.size() > 9 && text.contains(".."));
    (is_meant && !is_number_or_date).then(|| Cells::of_raw_grid(grid))
}

/// Strips spaces, and the `'` or `="..."` that keeps a spreadsheet from seeing a number.
pub(crate) fn unwrap_field(field: &str) -> &str {
    field.trim_start_matches([' ', '\t', '=', '"', '\'']).trim_end_matches([' ', '\t', '"', '\''])
}

/// Whether a word is like `4.00008E+80`.
pub(crate) fn is_huge_number(word: &str) -> bool {
    word.split_once(['e', 'E']).is_some_and(|(mantissa, exponent)| {
        mantissa.starts_with(|first: char| first.is_ascii_digit())
            && mantissa.chars().all(|symbol| matches!(symbol, '0'..='9' | '.' | ','))
            && exponent.parse().is_ok_and(|exponent: u32| (40..=80).contains(&exponent))
    })
}

/// Reads a word of 81 symbols, or of 729 for pencilmarks. HoDoKu puts a `+` before each digit that a player placed.
pub(crate) fn read_word(word: &str) -> Result<Cells, InputError> {
    if word.contains('+') && count_symbols(word) == 81 && word.len() == 81 + count_entries(word) {
        return Ok(Cells::givens(word.chars().filter_map(value_of)));
    }
    if is_huge_number(word) {
        return Err(InputError::new(format!(
            "a spreadsheet has turned the puzzle into a number, and its digits are lost; {SPREADSHEET_ADVICE}"
        )));
    }
    if word.len() > 625 && word.len() != 729 && word.len().isqrt().pow(2) == word.len() && word.is_ascii() {
        check_size(word.len().isqrt()).map_err(|refusal| InputError::new(refusal.0))?;
    }
    if let Some(offset) = word.find(|symbol| value_of(symbol).is_none()) {
        let mut error = InputError::stray(word, offset);
        if word.len() >= 16 && word.bytes().all(|symbol| matches!(symbol, b'A'..=b'I' | b'.' | b'-')) {
            error.cause += "; for a puzzle in letters, use --input-symbols letters";
        }
        return Err(error);
    }
    let values = word.chars().filter_map(value_of);
    match word.len() {
        81 => Ok(Cells::givens(values)),
        729 => read_pencilmarks(values),
        length => {
            let mut cause = format!("{}, where a puzzle has 81", counted(length, "symbol"));
            let is_number = word.bytes().all(|symbol| symbol.is_ascii_digit()) && !word.starts_with('0');
            if (SHORTEST_DAMAGED..81).contains(&length) && is_number && word.contains('0') {
                cause += "; a spreadsheet may have turned the puzzle into a number and dropped its leading zeros: ";
                cause += SPREADSHEET_ADVICE;
            } else if length > 600 && length < 800 {
                cause += " and pencilmarks have 729";
            }
            Err(InputError::new(cause))
        }
    }
}

fn read_pencilmarks(values: impl Iterator<Item = u8>) -> Result<Cells, InputError> {
    let mut masks = [0; 81];
    for (at, value) in values.enumerate().filter(|&(_, value)| value != 0) {
        let expected = at % 9 + 1;
        if usize::from(value) != expected {
            let cause = format!("a {value} where 729-symbol pencilmarks can have only {expected} or a blank");
            return Err(InputError { column: Some(at + 1), ..InputError::new(cause) });
        }
        masks[at / 9] |= 1 << (at % 9);
    }
    Ok(Cells::Pencilmarks(masks))
}

/// Refuses a puzzle that a spreadsheet has rounded as a number. It still has 81 digits, but all after the first 15 are
/// zeros.
pub(crate) fn check_not_rounded(word: &[u8]) -> Result<(), InputError> {
    let Some((kept, rest)) = word.split_at_checked(SPREADSHEET_PRECISION) else { return Ok(()) };
    if rest == [b'0'; 81 - SPREADSHEET_PRECISION] && kept[0] != b'0' && kept.iter().all(u8::is_ascii_digit) {
        let cause = "a spreadsheet has turned the puzzle into a number, and rounded it to 15 digits";
        return Err(InputError::new(format!("{cause}; {SPREADSHEET_ADVICE}")));
    }
    Ok(())
}
