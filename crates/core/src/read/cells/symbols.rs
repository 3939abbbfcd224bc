//! Classifies the characters of plain text as cells, separators and dividers. It also has the fast test for a *clean*
//! line, which is 81 digits and dots and nothing else.

use crate::grid::{Digits, usual_box};

/// A shorter run of symbols is more likely a number or a row than a damaged puzzle.
pub(crate) const SHORTEST_DAMAGED: usize = 20;
/// The cells of a row of the largest grid.
pub(crate) const LONGEST_ROW: usize = 25;

/// The grid size that lines are read at.
#[derive(Clone, Copy, PartialEq)]
pub(crate) struct GridSize {
    pub(crate) rows: usize,
    /// The grid is 9x9 in digits. A letter is then an error, and a cell may list candidates.
    pub(crate) is_classic: bool,
}

impl Default for GridSize {
    fn default() -> Self {
        Self::CLASSIC
    }
}

impl GridSize {
    pub(crate) const CLASSIC: Self = Self { rows: 9, is_classic: true };

    pub(crate) fn other(rows: usize) -> Self {
        Self { rows, is_classic: false }
    }

    /// The rows of a band, with the usual boxes.
    pub(crate) fn band(self) -> usize {
        usual_box(self.rows).map_or(self.rows, |[rows, _]| rows)
    }

    /// Whether a band ends after this many rows, with boxes of any shape.
    pub(crate) fn ends_band(self, rows: usize) -> bool {
        (2..self.rows).any(|height| self.rows.is_multiple_of(height) && rows.is_multiple_of(height))
    }
}

/// The digit that a symbol stands for, or 0 for a blank.
pub(crate) fn value_of(symbol: char) -> Option<u8> {
    match symbol {
        '0'..='9' => Some(symbol as u8 - b'0'),
        '.' | '_' | '*' | '?' | '-' | 'x' | 'X' => Some(0),
        _ => None,
    }
}

pub(crate) fn count_symbols(text: &str) -> usize {
    text.chars().filter_map(value_of).count()
}

/// Counts the digits that have a `+` before them, which is how HoDoKu marks a player's entries.
pub(crate) fn count_entries(word: &str) -> usize {
    word.as_bytes().windows(2).filter(|pair| matches!(pair, [b'+', b'1'..=b'9'])).count()
}

pub(crate) fn is_bar(symbol: char) -> bool {
    matches!(symbol, '|' | '!' | '¦' | '‖' | '│' | '┃' | '║' | '┆' | '┊' | '╎')
}

/// Whether a symbol may stand between two cells.
pub(crate) fn is_separator(symbol: char) -> bool {
    matches!(symbol, ' ' | '\t' | ',' | ';' | '"' | '\'' | '<' | '>' | '[' | ']' | '(' | ')' | '{' | '}')
        || is_bar(symbol)
}

/// Whether a line is a divider: a horizontal line between bands or around a grid, such as `------+------`. Exactly as
/// many dashes as a row or a grid has cells may be blanks, and do not count.
pub(crate) fn is_divider(line: &str, size: GridSize) -> bool {
    let is_stroke = |symbol: char| matches!(symbol, '=' | '~' | '\u{2500}'..='\u{257F}') && !is_bar(symbol);
    let is_foreign = |symbol: &char| !(is_stroke(*symbol) || is_bar(*symbol) || "-+_*.:' \t/\\".contains(*symbol));
    let typos = line.chars().filter(is_foreign).take(2).count();
    if typos > usize::from(size.is_classic) {
        return false;
    }
    let symbols = count_symbols(line);
    let dashes = line.matches('-').count();
    let strokes = line.chars().filter(|&symbol| is_stroke(symbol)).count();
    if typos == 1 {
        // Too many dashes for a row, and too few for a puzzle.
        return strokes > 6 || (13..60).contains(&dashes);
    }
    let could_be_cells = [size.rows, size.rows.pow(2)].contains(&symbols) && !line.contains(['+', ':']);
    let is_long_run = symbols > 12 && !line.contains('.');
    let has_only_corners = symbols == 0 && line.matches('+').count() > 2;
    strokes >= 3 || has_only_corners || ((dashes >= 3 || is_long_run) && !could_be_cells)
}

/// Whether a line may state the size of the grid below it: `9`, `9 9` or `9x9`.
pub(crate) fn is_size_line(line: &str) -> bool {
    let mut sides = words(line).flat_map(|word| word.split('x')).map(|side| side.parse::<u8>().unwrap_or(0));
    // A spreadsheet pads it to the width of the grid. Any other empty fields are the blanks of a row.
    let fields = line.matches([',', ';', '\t']).count() + 1;
    let is_side = |side: u8| (4..=45).contains(&side) && (fields <= 2 || usize::from(side) == fields);
    (1..=2).contains(&sides.clone().count()) && sides.all(is_side) && !line.starts_with([',', ';', '\t'])
}

pub(crate) fn without_size_line(text: &str) -> &str {
    let Some((first, rest)) = text.trim_start_matches(['\n', '\r']).split_once(['\n', '\r']) else { return text };
    // If the second line is short too, the first is a row or a cell rather than a size.
    let second = rest.trim_start_matches(['\n', '\r']).split(['\n', '\r']).next().unwrap_or_default();
    if is_size_line(first) && second.trim().len() > first.trim_matches(is_separator).len().max(3) { rest } else { text }
}

/// Reads digits and dots. `None` if there is any other symbol.
#[inline(always)]
pub(crate) fn read_clean(line: &[u8; 81]) -> Option<Digits> {
    is_clean(line).then(|| digits_of_clean(line))
}

/// Whether a line is all digits and dots. With no early exit and no loop over the line, this compiles to a few vector
/// instructions.
#[inline(always)]
pub(crate) fn is_clean(line: &[u8; 81]) -> bool {
    let mut others = [0u8; 16];
    for (lane, other) in others.iter_mut().enumerate() {
        let at = |start: usize| unless_clean(line[start + lane]);
        *other = at(0) | at(16) | at(32) | at(48) | at(64) | at(65);
    }
    others == [0; 16]
}

/// Converts a clean line to digits. A plain loop over the line would copy them through the stack.
#[inline(always)]
pub(crate) fn digits_of_clean(line: &[u8; 81]) -> Digits {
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
pub(crate) fn looks_like_puzzle(word: &str) -> bool {
    // NumPy saves one cell as `5.000000000000000000e+00`.
    let is_float = || word.len() < 64 && ["00e", "0e+0", "0+0", ".000000"].iter().any(|part| word.contains(part));
    if word.len() < SHORTEST_DAMAGED || is_float() {
        return false;
    }
    let (length, symbols) = (word.chars().count() - count_entries(word), count_symbols(word));
    let is_hash = length - symbols >= 3 && word.chars().all(|symbol| symbol.is_ascii_hexdigit() || symbol == '-');
    length >= SHORTEST_DAMAGED && 5 * symbols >= 4 * length && (!is_hash || length > 64)
}

/// The runs between separators.
pub(crate) fn words(text: &str) -> impl Iterator<Item = &str> + Clone {
    text.split(|symbol| is_separator(symbol) || matches!(symbol, '\n' | '\r')).filter(|word| !word.is_empty())
}

/// The byte offset of `part`, which must be a slice of `whole`.
pub(crate) fn offset_in(whole: &str, part: &str) -> usize {
    part.as_ptr().addr() - whole.as_ptr().addr()
}
