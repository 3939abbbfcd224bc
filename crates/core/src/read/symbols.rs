//! The symbols of cells, and puzzles written as one run of them. Every format uses these.

use super::cells::Cells;
use super::problem::{Flaw, counted};
use super::written::Written;
use crate::grid::{Digits, check_size};

const SPREADSHEET_ADVICE: &str = "format the column as text before importing it, or write blanks as '.'";
/// The digits that a spreadsheet keeps of a number.
const SPREADSHEET_PRECISION: usize = 15;
/// A shorter run of symbols is more likely a number or a row than a damaged puzzle.
const SHORTEST_DAMAGED: usize = 20;

/// The digit that a symbol stands for, or 0 for a blank.
pub(super) fn value_of(symbol: char) -> Option<u8> {
    match symbol {
        '0'..='9' => Some(symbol as u8 - b'0'),
        '.' | '_' | '*' | '?' | '-' | 'x' | 'X' => Some(0),
        _ => None,
    }
}

pub(super) fn count_symbols(text: &str) -> usize {
    text.chars().filter_map(value_of).count()
}

/// Whether a line is a classic puzzle but for one character, which was added or stands in for a cell.
pub(super) fn has_one_stray(line: &str) -> bool {
    (81..=82).contains(&line.len()) && count_symbols(line) + 1 == line.len()
}

/// Reads digits and dots. `None` if there is any other symbol.
#[inline(always)]
pub(super) fn read_clean(line: &[u8; 81]) -> Option<Digits> {
    is_clean(line).then(|| digits_of_clean(line))
}

/// With no early exit and no loop over the line, this becomes a few vector instructions.
#[inline(always)]
pub(super) fn is_clean(line: &[u8; 81]) -> bool {
    let mut others = [0u8; 16];
    for (lane, other) in others.iter_mut().enumerate() {
        let at = |start: usize| unless_clean(line[start + lane]);
        *other = at(0) | at(16) | at(32) | at(48) | at(64) | at(65);
    }
    others == [0; 16]
}

/// A plain loop over the line would take the digits through the stack.
#[inline(always)]
pub(super) fn digits_of_clean(line: &[u8; 81]) -> Digits {
    let mut digits = [0; 81];
    for lane in 0..16 {
        let mut convert = |start: usize| digits[start + lane] = line[start + lane].saturating_sub(b'0');
        convert(0);
        convert(16);
        convert(32);
        convert(48);
        convert(64);
    }
    digits[80] = line[80].saturating_sub(b'0');
    digits
}

/// Zero for a digit or a dot.
#[inline]
fn unless_clean(symbol: u8) -> u8 {
    symbol.wrapping_sub(b'0').saturating_sub(9).min(symbol ^ b'.')
}

/// Whether a word was meant as a puzzle, whole or damaged.
pub(super) fn looks_like_puzzle(word: &str) -> bool {
    if word.len() < SHORTEST_DAMAGED {
        return false;
    }
    let (length, symbols) = (word.chars().count(), count_symbols(word));
    let is_hash = length - symbols >= 3 && word.chars().all(|symbol| symbol.is_ascii_hexdigit() || symbol == '-');
    length >= SHORTEST_DAMAGED && 5 * symbols >= 4 * length && (!is_hash || length > 64)
}

/// Whether a word is like `4.00008E+80`.
pub(super) fn is_huge_number(word: &str) -> bool {
    word.split_once(['e', 'E']).is_some_and(|(mantissa, exponent)| {
        mantissa.starts_with(|first: char| first.is_ascii_digit())
            && mantissa.chars().all(|symbol| matches!(symbol, '0'..='9' | '.' | ','))
            && exponent.parse().is_ok_and(|exponent: u32| (40..=80).contains(&exponent))
    })
}

/// Reads a word of 81 symbols, or of 729 for pencilmarks.
pub(super) fn read_word(word: &str) -> Result<Cells, Flaw> {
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
pub(super) fn groups(text: &str) -> impl Iterator<Item = (usize, &str)> + Clone {
    words(text, |symbol| symbol.is_whitespace() || "\"',;|/[]()".contains(symbol))
}

/// Reads 81 symbols in groups of equal length, such as cells, triads or rows with separators between.
/// Unequal groups are refused: they could be a short puzzle and its label.
pub(super) fn read_groups(text: &str) -> Option<Cells> {
    let length = groups(text).next()?.1.len();
    let is_regular = groups(text).all(|(_, group)| group.len() == length && count_symbols(group) == length);
    let is_open_row_of_pencilmarks = groups(text).all(|(_, group)| group == "123456789");
    (is_regular && !is_open_row_of_pencilmarks && groups(text).count() * length == 81)
        .then(|| Cells::givens(groups(text).flat_map(|(_, group)| group.chars()).filter_map(value_of)))
}

/// The runs between separators, with their offsets.
pub(super) fn words(text: &str, is_separator: fn(char) -> bool) -> impl Iterator<Item = (usize, &str)> + Clone {
    text.split(is_separator).filter(|word| !word.is_empty()).map(move |word| (offset_in(text, word), word))
}

/// Where a slice of `whole` starts.
pub(super) fn offset_in(whole: &str, part: &str) -> usize {
    part.as_ptr().addr() - whole.as_ptr().addr()
}

/// Strips spaces, and the `'` or `="..."` that keeps a spreadsheet from seeing a number.
pub(super) fn unwrap_field(field: &str) -> &str {
    field.trim_start_matches([' ', '\t', '=', '"', '\'']).trim_end_matches([' ', '\t', '"', '\''])
}

/// Whether the field of a table or a JSON string was meant as a puzzle.
pub(super) fn field_looks_like_puzzle(field: &str) -> bool {
    let word = unwrap_field(field);
    let is_one_word = !word.contains([' ', '\t', ',', ';', ':', '|']);
    (is_one_word && looks_like_puzzle(word))
        || is_huge_number(word)
        || read_groups(word).is_some()
        || read_other_size(word).is_some()
}

/// A grid that is not 9x9. Where a line of 81 might have been cut short, its symbols must fit the smaller size.
fn read_other_size(text: &str) -> Option<Cells> {
    let is_likely = |grid: &Written| {
        let is_number_or_date = grid.size() < 6 && text.contains([' ', '-', ':']);
        grid.size() != 9 && !is_number_or_date && (grid.size() > 9 || grid.fits(grid.size(), None))
    };
    let is_grid = |grid: &Written| grid.size() <= 9 || grid.fits(grid.size(), None) || text.contains("..");
    Written::of_grid(text).filter(is_likely).filter(is_grid).map(Cells::Written)
}

/// Reads the field of a table or a JSON string.
pub(super) fn read_field(field: &str) -> Result<Cells, Flaw> {
    let word = unwrap_field(field);
    read_word(word).or_else(|flaw| {
        read_groups(word).or_else(|| read_other_size(word)).ok_or_else(|| flaw.after(&field[..offset_in(field, word)]))
    })
}

/// A number that a spreadsheet has written out in full has 81 digits, but only the first few are true.
pub(super) fn check_not_rounded(word: &[u8]) -> Result<(), Flaw> {
    let Some((kept, rest)) = word.split_at_checked(SPREADSHEET_PRECISION) else { return Ok(()) };
    if rest == [b'0'; 81 - SPREADSHEET_PRECISION] && kept[0] != b'0' && kept.iter().all(u8::is_ascii_digit) {
        let cause = "a spreadsheet has turned the puzzle into a number, and rounded it to 15 digits";
        return Err(Flaw::new(format!("{cause}; {SPREADSHEET_ADVICE}")));
    }
    Ok(())
}
