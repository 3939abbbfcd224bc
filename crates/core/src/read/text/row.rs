//! Reads one line of text as a row of a grid, of any size.
//!
//! The cells may be in one run, in groups, between separators or in fixed columns, and may have a label before them or
//! a note after them. A damaged row is still returned as a row, so that the error is reported for its grid.

use crate::grid::Symbols;
use crate::read::cells::raw_grid::{BLANK, MINUS_ONE, NUMBER, code_of, fit};
use crate::read::cells::symbols::{
    GridSize, SHORTEST_DAMAGED, count_symbols, is_bar, is_separator, offset_in, value_of, words,
};
use crate::read::problem::{InputError, counted};
use crate::read::text::spaces;
use std::ops::Range;

/// A spreadsheet's grid may start this many columns from the left.
const WIDEST_MARGIN: usize = 3;
/// A line with fewer symbols is not taken for a damaged classic row.
const FEWEST_SYMBOLS: usize = 5;
/// Forums put these beside the cells of a pattern.
const HIGHLIGHTS: [char; 5] = ['*', '#', '@', '^', '%'];

/// What a cell holds.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum CellContent {
    /// A digit or a letter, as [`code_of`] encodes it.
    Symbol(u8),
    /// The symbol that the blank is written with, or a space for a cell that is simply empty.
    Blank(u8),
    Candidates(u16),
}

pub(crate) const EMPTY: CellContent = CellContent::Blank(b' ');

/// The content of each one-byte cell. This is a table because a branch on each cell would often be mispredicted.
static PLAIN_CONTENTS: [Option<CellContent>; 256] = {
    let (mut contents, mut byte) = ([None; 256], 0);
    while byte < 128 {
        contents[byte as usize] = match byte {
            b'1'..=b'9' | b'A'..=b'P' => Some(CellContent::Symbol(byte)),
            b'0' | b'.' | b'?' | b'_' | b'*' | b'-' => Some(CellContent::Blank(byte)),
            _ => None,
        };
        byte += 1;
    }
    contents
};

impl CellContent {
    #[inline]
    pub(crate) fn code(self) -> u8 {
        match self {
            Self::Symbol(code) | Self::Blank(code @ (b'0' | MINUS_ONE)) => code,
            _ => BLANK,
        }
    }

    /// Reads a word as one cell. The error is the offset of a stray character.
    fn read(word: &str, size: GridSize) -> Result<Self, usize> {
        let plain = word.trim_matches(HIGHLIGHTS);
        let word = match plain.as_bytes() {
            [b'u' | b'+', b'1'..=b'9'] if size.is_classic => &plain[1..],
            // In `A23`, the letter names a chain. A cell of a chain has several candidates, which `c2` has not.
            [letter, b'1'..=b'9', _, ..] if size.is_classic && letter.is_ascii_alphabetic() => &plain[1..],
            [b'1'..=b'9', b'1'..=b'9', .., letter] if size.is_classic && letter.is_ascii_alphabetic() => {
                &plain[..plain.len() - 1]
            }
            [b'1'..=b'9', ..] | [b'-', b'1'..=b'9', _, ..] if size.is_classic => plain,
            _ => word,
        };
        let add_candidate = |mask: u16, (at, symbol): (usize, char)| {
            value_of(symbol).filter(|&value| value > 0).map(|digit| mask | 1 << (digit - 1)).ok_or(at)
        };
        match (word.as_bytes(), code_of(word)) {
            ([] | b" ", _) => Ok(EMPTY),
            (&[symbol], Some(BLANK)) => Ok(Self::Blank(symbol)),
            (&[symbol], Some(b'X')) if size.is_classic => Ok(Self::Blank(symbol)),
            (_, Some(code @ (BLANK | MINUS_ONE))) => Ok(Self::Blank(code)),
            (bytes, Some(code @ b'0'..=b'9')) if !size.is_classic || !matches!(bytes, [b'0', b'0'..=b'9']) => {
                Ok(if code == b'0' { Self::Blank(code) } else { Self::Symbol(code) })
            }
            (_, code) if !size.is_classic => code.map(Self::Symbol).ok_or(0),
            // In `1368-9` and `12+3`, the sign points at a candidate that the cell still has.
            (bytes, _) => {
                let is_sign = |at: usize| matches!(bytes[at..], [b'-' | b'+', b'1'..=b'9', ..]) && bytes.len() > 2;
                word.char_indices().filter(|&(at, _)| !is_sign(at)).try_fold(0, add_candidate).map(Self::Candidates)
            }
        }
    }
}

/// Whether the cells count up from 0, 1 or A, as the numbers of rows and columns do.
pub(crate) fn is_counting(contents: impl Iterator<Item = CellContent>) -> bool {
    let mut numbers = contents.map(|content| match content.code() {
        code @ b'0'..=b'9' => Some(code - b'0'),
        code @ b'A'..=b'Z' => Some(code - b'A' + 1),
        code => code.checked_sub(NUMBER),
    });
    numbers
        .next()
        .flatten()
        .is_some_and(|first| first <= 1 && numbers.zip(first + 1..).all(|(it, next)| it == Some(next)))
}

/// What separates two rows.
#[derive(Clone, Copy, Default, PartialEq, PartialOrd)]
pub(crate) enum Break {
    #[default]
    None,
    Divider,
    /// At least one empty line.
    Gap,
}

#[derive(Default)]
pub(crate) struct Row {
    pub(crate) line: u64,
    /// The line's text. It is kept only if the block keeps originals, or the row is damaged.
    pub(crate) text: String,
    /// The dividers and empty lines after the row, if the block keeps originals.
    pub(crate) decoration: String,
    pub(crate) after: Break,
    size: usize,
    /// The first cells, each with its place in the line.
    cells: Vec<(CellContent, Range<u32>)>,
    /// The number of cells.
    pub(crate) width: usize,
    /// The number of cells up to the last that is not empty.
    pub(crate) used: usize,
    /// The row has the right number of cells, all valid, apart from any empty fields around them.
    pub(crate) is_whole: bool,
    /// The row is all dashes, and may be a divider, or all empty fields, and may be an empty line. That depends on how
    /// the rest of the grid writes its blanks.
    pub(crate) is_ambiguous: bool,
    pub(crate) has_bars: bool,
    pub(crate) has_label: bool,
    pub(crate) has_note: bool,
    /// Tabs that had been trimmed from its end were restored.
    pub(crate) is_padded: bool,
    /// A bit for each cell that is marked as a given, `<3>`, and for each that is marked as an entry, `u3`.
    pub(crate) marked: [u16; 2],
    /// The first stray character, and the number of cells that have one.
    stray: Option<Box<InputError>>,
    strays: usize,
}

/// Whether a line is a classic row except that its blanks are a symbol that we do not know, such as `O` or `#`.
pub(crate) fn has_foreign_blanks(line: &str) -> bool {
    let cells = || line.chars().filter(|&symbol| !is_separator(symbol));
    let foreign = || cells().filter(|&symbol| value_of(symbol).is_none());
    foreign().next().is_some_and(|blank| {
        let is_more_than_divider = blank.is_alphabetic() || line.contains(|symbol| matches!(symbol, '1'..='9'));
        is_more_than_divider && cells().count() == 9 && foreign().count() >= 3 && foreign().all(|other| other == blank)
    })
}

/// Strips a row's label: `A`, `r1`, `Row 1`, `1:`, `1)` or `1.`. Above 9x9, a lone letter is a cell, not a label.
pub(crate) fn without_label(line: &str, size: usize) -> Option<&str> {
    let line = line.trim_start_matches(|symbol| is_separator(symbol) || "*-".contains(symbol));
    let name = ["Row ", "row ", "Row", "row", "R", "r"].iter().find_map(|name| line.strip_prefix(name));
    let number = name.unwrap_or(line);
    let rest = number.trim_start_matches(|symbol: char| symbol.is_ascii_digit());
    let after = match number.len() - rest.len() {
        0 if size <= 9 => line.strip_prefix(|letter: char| matches!(letter, 'A'..='K' | 'a'..='k'))?,
        1 | 2 if name.is_some() || rest.starts_with([':', ')']) => rest,
        1 | 2 if rest.starts_with(". ") && rest[2..].trim().len() >= size && !rest.contains(". .") => &rest[1..],
        _ => return None,
    };
    after.strip_prefix([':', ')', '=']).or(after.starts_with(|next| is_separator(next) || next == '*').then_some(after))
}

/// Strips a note after the cells, which starts with a word, an arrow or a comment sign. `None` if there is no note.
pub(crate) fn without_note(line: &str) -> Option<&str> {
    let starts_note = |&at: &usize| {
        let rest = &line[at + 1..];
        // In brackets, the first word may be a number.
        let has_number = matches!(rest.as_bytes(), [b'(' | b'[', b'0'..=b'9', b' ', ..]);
        let word = words(rest).nth(usize::from(has_number)).unwrap_or_default();
        let is_word = word.chars().filter(|symbol| symbol.is_alphabetic() && value_of(*symbol).is_none()).count() > 1;
        (is_word && code_of(word).is_none())
            || ["#", "//", "<-", "<=", "←", "-- "].iter().any(|sign| rest.starts_with(sign))
    };
    let is_highlight =
        |&at: &usize| matches!(line.as_bytes()[at + 1..], [b'#', b'1'..=b'9', ..]) && line[at..].contains(is_bar);
    line.match_indices([' ', '\t'])
        .map(|(at, _)| at)
        .filter(|at| !is_highlight(at))
        .find(starts_note)
        .map(|at| &line[..at])
}

impl Row {
    /// The fast path, for a row of plain symbols that are separated, in one run, or (if it is classic) in triads.
    #[inline]
    pub(crate) fn read_plain(text: &[u8], line: u64, size: GridSize) -> Option<Self> {
        if !(size.rows..=5 * size.rows).contains(&text.len()) {
            return None;
        }
        let (mut cells, mut runs, mut has_fields, mut has_bars) = (Vec::with_capacity(size.rows), 0, false, false);
        let mut end = u32::MAX;
        for (&byte, at) in text.iter().zip(0..) {
            match (PLAIN_CONTENTS[usize::from(byte)], byte) {
                (Some(content), _) if size.rows > 9 || !byte.is_ascii_uppercase() => {
                    cells.push((content, at..at + 1));
                    (runs, end) = (runs + usize::from(at != end), at + 1);
                }
                (_, b' ') => {}
                (_, b',' | b'\t') => has_fields = true,
                (_, b'|') => has_bars = true,
                _ => return None,
            }
        }
        let (size, most_runs) = (size.rows, if size.is_classic { 3 } else { 1 });
        let is_plain = cells.len() == size && (runs == size || (runs <= most_runs && !has_fields));
        if !is_plain || cells.iter().all(|(content, _)| *content == CellContent::Blank(b'-')) {
            return None;
        }
        Some(Self { line, size, cells, width: size, used: size, is_whole: true, has_bars, ..Self::default() })
    }

    /// Reads a row, valid or damaged. `None` for a line that was not meant as one.
    pub(crate) fn read(text: &str, line: u64, size: GridSize) -> Option<Self> {
        // Rule out most headings, such as `Grid 01`, quickly.
        let letters = text.bytes().filter(|byte| byte.is_ascii_alphabetic() && !b"xX".contains(byte)).count();
        if size.is_classic && text.len() < 16 && letters > 2 && count_symbols(text) < 9 && !has_foreign_blanks(text) {
            return None;
        }
        let all = Self::of_part(text, text, line, size);
        if all.is_whole && (size.is_classic || all.is_damaged(text, size)) {
            return Some(all);
        }
        let part = without_note(text).unwrap_or(text);
        let has_note = part.len() < text.len();
        let row = Self::of_part(text, part, line, size);
        let labelled = without_label(part, size.rows).map(|part| Self::of_part(text, part, line, size));
        match labelled.filter(|labelled| labelled.is_whole && !row.is_whole) {
            Some(labelled) => Some(Self { has_label: true, has_note, ..labelled }),
            None if row.is_whole && has_note && row.is_damaged(part, size) => Some(Self { has_note, ..row }),
            None => Some(all).filter(|row| row.is_damaged(text, size)),
        }
    }

    /// Whether a line that is not a valid row is enough like one to count as a damaged row.
    fn is_damaged(&self, text: &str, size: GridSize) -> bool {
        let text = if self.width == 9 { text } else { text.split_once(" #").map_or(text, |(row, _comment)| row) };
        if !size.is_classic {
            let fits = |content: &CellContent| {
                [None, Some(Symbols::Letters)].iter().any(|&symbols| fit(&[content.code()], size.rows, symbols))
            };
            let fitting = self.contents().filter(fits).count().saturating_sub(self.strays);
            let is_worded = text.contains(char::is_lowercase) && fitting < size.rows;
            return (4 * fitting >= 3 * self.width.max(size.rows - 1) && !is_worded)
                || (self.is_whole && !text.contains(char::is_alphabetic));
        }
        let symbols = count_symbols(text);
        let others = text.chars().filter(|&symbol| !is_separator(symbol)).count() - symbols;
        let bars = text.matches(is_bar).count();
        let has_fields = self.width.max(bars) >= 8 && others <= usize::from(symbols + bars > 0);
        let is_heading = others > 1 && symbols < SHORTEST_DAMAGED && self.width != 9;
        let is_mostly_symbols = symbols >= FEWEST_SYMBOLS && symbols > 2 * others && !is_heading;
        has_fields || is_mostly_symbols || self.is_numbered() || has_foreign_blanks(text)
    }

    /// Reads `part` of the line `text`, all of it as cells.
    pub(crate) fn of_part(text: &str, part: &str, line: u64, size: GridSize) -> Self {
        let words = || words(part).filter(|word| !word.starts_with("np."));
        let (word_count, length) = (words().count(), words().flat_map(str::chars).count());
        let is_compact = word_count < size.rows
            && if size.is_classic {
                // Without blanks, words of uneven length are lists of candidates.
                words().all(|word| word.len().is_multiple_of(3)) || word_count <= 3 || part.contains(['.', '0'])
            } else {
                word_count < 10 || words().any(|word| word.len() > 2)
            };
        let of_cells = |cells: &mut dyn Iterator<Item = &str>| Self::of_cells(text, line, size, cells);
        let fields = if word_count == size.rows { None } else { fields(part, size.rows) };
        let in_fields = fields.map(|it| of_cells(&mut it.into_iter()));
        match in_fields.filter(|row| row.is_whole || row.is_numbered() || length != size.rows) {
            Some(row) => row,
            None if is_compact => of_cells(&mut words().flat_map(|word| word.split_inclusive(|_| true))),
            None => of_cells(&mut words()),
        }
    }

    /// Builds a row from slices of `text` that are a cell each.
    fn of_cells(text: &str, line: u64, size: GridSize, cells: &mut dyn Iterator<Item = &str>) -> Self {
        let mut row = Self { line, size: size.rows, has_bars: text.contains(is_bar), ..Self::default() };
        for cell in cells {
            let (start, content) = (offset_in(text, cell), CellContent::read(cell, size));
            if let (Err(at), None) = (content, &row.stray) {
                row.stray = Some(InputError::stray(text, start + at).into());
            }
            if row.width < size.rows + WIDEST_MARGIN {
                row.cells.push((content.unwrap_or(EMPTY), start as u32..(start + cell.len()) as u32));
            }
            for (marked, is_marked) in
                row.marked.iter_mut().zip([text[..start].ends_with('<'), cell.starts_with(['u', '+'])])
            {
                *marked |= u16::from(is_marked) << row.width.min(15);
            }
            row.width += 1;
            row.strays += usize::from(content.is_err());
            if content != Ok(EMPTY) {
                row.used = row.width;
            }
        }
        // Between bars, an empty field was drawn on purpose.
        if row.has_bars && row.width > size.rows {
            row.used = row.width;
        }
        row.is_whole = row.stray.is_none() && row.width >= size.rows && row.used <= size.rows + row.margin();
        row.is_ambiguous =
            row.is_whole && [CellContent::Blank(b'-'), EMPTY].iter().any(|&blank| row.contents().all(|it| it == blank));
        row
    }

    /// Whether the row has one cell too many, which may be its row number.
    pub(crate) fn is_numbered(&self) -> bool {
        self.stray.is_none() && self.width == self.size + 1 && self.used > 0
    }

    /// The number of empty fields at the start that must be a margin, since the row would be too long with them.
    #[inline]
    pub(crate) fn margin(&self) -> usize {
        let needed = self.used.saturating_sub(self.size);
        if needed <= WIDEST_MARGIN && self.contents().take(needed).all(|content| content == EMPTY) { needed } else { 0 }
    }

    /// The cells without the row's number or its `margin` of empty fields. An error if the row is damaged.
    #[inline]
    pub(crate) fn cells(&self, margin: usize, is_numbered: bool) -> Result<&[(CellContent, Range<u32>)], InputError> {
        let size = self.size;
        let margin = if margin > 0 && self.width == size && !self.contents().any(|content| content == EMPTY) {
            0
        } else {
            margin
        };
        let has_margin = is_numbered || self.contents().take(margin).all(|content| content == EMPTY);
        let error = match &self.stray {
            Some(stray) => InputError::clone(stray),
            None if has_margin && self.width >= size + margin && self.used <= size + margin => {
                return Ok(&self.cells[margin..margin + size]);
            }
            None => InputError::new(format!("a row of {}, where the grid has {size}", counted(self.width, "cell"))),
        };
        Err(error.on_line(self.line))
    }

    #[inline]
    pub(crate) fn contents(&self) -> impl Iterator<Item = CellContent> {
        self.cells.iter().map(|(content, _)| *content)
    }

    /// Whether it may be the numbers of the columns.
    #[inline]
    pub(crate) fn is_counting(&self) -> bool {
        self.is_whole && is_counting(self.contents().skip(self.margin()).take(self.size))
    }

    /// How the row writes a blank, if it has one.
    pub(crate) fn blank(&self) -> Option<CellContent> {
        let written = self.contents().find(|content| matches!(content, CellContent::Blank(symbol) if *symbol != b' '));
        written.or_else(|| self.contents().take(self.size).find(|&content| content == EMPTY))
    }
}

/// The cells of a row in which a blank is an empty field, or a space in a fixed place.
fn fields(text: &str, size: usize) -> Option<Vec<&str>> {
    if let Some(delimiter) = ['\t', ',', ';'].into_iter().find(|&delimiter| text.matches(delimiter).count() + 2 >= size)
    {
        return Some(text.split(delimiter).map(trim_field).collect());
    }
    spaces::cells(text, size).or_else(|| {
        let fields = text.trim().strip_prefix(is_bar)?.strip_suffix(is_bar)?.split(is_bar);
        let count = fields.clone().count();
        // Double bars between the boxes leave fields of no width.
        (count + 1 >= size).then(|| fields.filter(|field| count <= size || !field.is_empty()).map(trim_field).collect())
    })
}

/// Keeps one space of an empty field, as the place where its digit will go.
fn trim_field(field: &str) -> &str {
    match field.trim_matches(is_separator) {
        "" if field.starts_with("  ") => &field[1..2],
        "" if field.starts_with(' ') => &field[..1],
        "" if field == "\"\"" => &field[1..1],
        trimmed => trimmed,
    }
}
