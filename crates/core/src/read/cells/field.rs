//! A value that holds one whole puzzle: a word of a line, the field of a table, or a string in a document.

use crate::grid::{Symbols, check_size};
use crate::read::cells::Cells;
use crate::read::cells::array;
use crate::read::cells::overlap;
use crate::read::cells::symbols::{
    SHORTEST_DAMAGED, Size, count_entries, count_symbols, is_rule, looks_like_puzzle, offset_in, value_of, words,
};
use crate::read::cells::written::Written;
use crate::read::import;
use crate::read::problem::{Flaw, counted};

const SPREADSHEET_ADVICE: &str = "format the column as text before importing it, or write blanks as '.'";
/// The digits that a spreadsheet keeps of a number.
const SPREADSHEET_PRECISION: usize = 15;

/// Reads a puzzle as one word, in groups, in rows or as an array.
pub(crate) fn read_field(field: &str) -> Result<Cells, Flaw> {
    let word = unwrap_field(field);
    if let Some(whole) = import::read(word.trim()) {
        return whole.map(|whole| Cells::Whole(Box::new(whole)));
    }
    if field.starts_with('[') && field.trim_end().ends_with('\'') {
        return Err(Flaw::new(array::REARRANGED));
    }
    let cells = read_word(word).or_else(|flaw| match read_shaped(word) {
        Some(cells) => Ok(cells),
        None if array::is_bracketed(word) => Err(Flaw::new(why_no_array(word).unwrap_or(flaw).cause)),
        None => Err(flaw.after(&field[..offset_in(field, word)])),
    });
    match cells.as_ref().ok().is_none_or(may_overlap).then(|| overlap::read(field)) {
        Some(Some(picture)) => Ok(Cells::Picture(picture)),
        _ => cells,
    }
}

/// Whether cells that were read as a square may as well be overlapping grids.
pub(crate) fn may_overlap(cells: &Cells) -> bool {
    matches!(cells, Cells::Written(written) if written.size() > 9 && written.size().is_multiple_of(3))
}

fn why_no_array(text: &str) -> Option<Flaw> {
    match array::read(text, 1).map(|array| array.cells) {
        Ok(Cells::Written(written)) => written.digits(Symbols::Numbers).err(),
        other => other.err(),
    }
}

/// Whether a field was meant as a puzzle, whole or damaged.
pub(crate) fn field_looks_like_puzzle(field: &str) -> bool {
    let word = unwrap_field(field);
    let is_one_word = !word.contains([' ', '\t', ',', ';', ':', '|']);
    let is_large_array = || array::is_bracketed(word) && word[1..].contains('[') && count_symbols(word) > 64;
    (is_one_word && looks_like_puzzle(word) && !is_in_floats(word))
        || is_huge_number(word)
        || read_shaped(word).is_some()
        || is_large_array()
        || import::has_puzzle(word.trim())
        || overlap::read(field).is_some()
}

/// A puzzle that is more than one word of classic symbols.
fn read_shaped(text: &str) -> Option<Cells> {
    let as_array = || {
        let cells = array::read(Some(text).filter(|text| array::is_bracketed(text))?, 1).ok()?.cells;
        Some(cells).filter(Cells::fits)
    };
    let in_rows = || {
        let lines = text.split(['\n', '\r']).filter(|line| !is_rule(line.trim(), Size::CLASSIC));
        let rows = text.contains(['\n', '\r']).then(|| lines.collect::<Vec<_>>().join(" "))?;
        read_groups(&rows)
            .or_else(|| Written::of_grid(&rows).filter(|grid| grid.size() != 9 && grid.fits(None)).map(Cells::Written))
    };
    as_array().or_else(|| read_groups(text)).or_else(|| read_other_size(text)).or_else(in_rows)
}

/// A grid that is not 9x9. Where a line of 81 might have been cut short, its symbols must fit the smaller size.
fn read_other_size(text: &str) -> Option<Cells> {
    let is_likely = |grid: &Written| {
        let is_number_or_date = grid.size() < 6 && text.contains([' ', '-', ':']);
        grid.size() != 9 && !is_number_or_date && (grid.size() > 9 || grid.fits(None))
    };
    let is_grid = |grid: &Written| grid.size() <= 9 || grid.fits(None) || text.contains("..");
    Written::of_grid(text).filter(is_likely).filter(is_grid).map(Cells::Written)
}

/// Strips spaces, and the `'` or `="..."` that keeps a spreadsheet from seeing a number.
pub(crate) fn unwrap_field(field: &str) -> &str {
    field.trim_start_matches([' ', '\t', '=', '"', '\'']).trim_end_matches([' ', '\t', '"', '\''])
}

/// Whether a word is cells as NumPy saves them, `5.000000000000000000e+00`, whole or damaged.
pub(crate) fn is_in_floats(word: &str) -> bool {
    word.len() < 64 && (word.contains("00e") || word.contains("0e+0") || word.contains("0+0"))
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
pub(crate) fn read_word(word: &str) -> Result<Cells, Flaw> {
    if word.contains('+') && count_symbols(word) == 81 && word.len() == 81 + count_entries(word) {
        return Ok(Cells::givens(word.chars().filter_map(value_of)));
    }
    if is_huge_number(word) {
        return Err(Flaw::new(format!(
            "a spreadsheet has turned the puzzle into a number, and its digits are lost; {SPREADSHEET_ADVICE}"
        )));
    }
    if word.len() > 625 && word.len() != 729 && word.len().isqrt().pow(2) == word.len() && word.is_ascii() {
        check_size(word.len().isqrt()).map_err(|refusal| Flaw::new(refusal.0))?;
    }
    if let Some(offset) = word.find(|symbol| value_of(symbol).is_none()) {
        let mut flaw = Flaw::stray(word, offset);
        if word.len() >= 16 && word.bytes().all(|symbol| matches!(symbol, b'A'..=b'I' | b'.' | b'-')) {
            flaw.cause += "; for a puzzle in letters, use --input-symbols letters";
        }
        return Err(flaw);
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
            Err(Flaw::new(cause))
        }
    }
}

fn read_pencilmarks(values: impl Iterator<Item = u8>) -> Result<Cells, Flaw> {
    let mut masks = [0; 81];
    for (at, value) in values.enumerate().filter(|&(_, value)| value != 0) {
        let expected = at % 9 + 1;
        if usize::from(value) != expected {
            let cause = format!("a {value} where 729-symbol pencilmarks can have only {expected} or a blank");
            return Err(Flaw { column: Some(at + 1), ..Flaw::new(cause) });
        }
        masks[at / 9] |= 1 << (at % 9);
    }
    Ok(Cells::Pencilmarks(masks))
}

/// The words of a puzzle that is written in groups, with their offsets.
pub(crate) fn groups(text: &str) -> impl Iterator<Item = (usize, &str)> + Clone {
    words(text, |symbol| symbol.is_whitespace() || "\"',;|/[]()".contains(symbol))
}

/// Reads 81 symbols in groups of equal length, such as cells, triads or rows with separators between.
/// Unequal groups are refused: they could be a short puzzle and its label.
pub(crate) fn read_groups(text: &str) -> Option<Cells> {
    let length = groups(text).next()?.1.len();
    let is_regular = groups(text).all(|(_, group)| group.len() == length && count_symbols(group) == length);
    let is_open_row_of_pencilmarks = groups(text).all(|(_, group)| group == "123456789");
    (is_regular && !is_open_row_of_pencilmarks && groups(text).count() * length == 81 && !is_ragged(text))
        .then(|| Cells::givens(groups(text).flat_map(|(_, group)| group.chars()).filter_map(value_of)))
}

/// Whether lists within a list differ in length, so that cells have slipped from one row to another.
fn is_ragged(text: &str) -> bool {
    let innermost = text.split(']').filter_map(|part| Some(groups(part.rsplit_once('[')?.1).count()));
    let lengths: Vec<_> = innermost.filter(|_| text.starts_with("[[")).collect();
    lengths.iter().any(|length| length * lengths.len() != groups(text).count())
}

/// A number that a spreadsheet has written out in full has 81 digits, but only the first few are true.
pub(crate) fn check_not_rounded(word: &[u8]) -> Result<(), Flaw> {
    let Some((kept, rest)) = word.split_at_checked(SPREADSHEET_PRECISION) else { return Ok(()) };
    if rest == [b'0'; 81 - SPREADSHEET_PRECISION] && kept[0] != b'0' && kept.iter().all(u8::is_ascii_digit) {
        let cause = "a spreadsheet has turned the puzzle into a number, and rounded it to 15 digits";
        return Err(Flaw::new(format!("{cause}; {SPREADSHEET_ADVICE}")));
    }
    Ok(())
}
