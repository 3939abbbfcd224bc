//! Cells in rows of any lengths, as they were written, and how to place them on a known board.
//!
//! This serves every board that is not a usual square: overlapping grids, rectangles, and other ranges of digits.

use crate::grid::{Notation, Outline, Symbols};
use crate::read::cells::raw_grid::{BLANK, MINUS_ONE, NUMBER, code_of, symbol_of, value_of};
use crate::read::cells::symbols::{is_separator, offset_in, without_size_line, words};
use crate::read::problem::{InputError, counted, quoted};
use std::ops::Range;

/// The longest text that is accepted. The largest board fits, even with a line for each cell.
pub(crate) const LONGEST_TEXT: usize = 64 << 10;

/// A cell as it was written, or a filler where the board has a gap.
#[derive(Clone)]
pub(crate) struct RawCell {
    /// The cell's symbol, as [`code_of`] encodes it.
    pub(crate) code: u8,
    /// The character offset within its row.
    pub(crate) offset: usize,
    /// The byte range within the whole text.
    slot: Range<usize>,
}

#[derive(Clone, Default)]
pub(crate) struct CellRows {
    pub(crate) cells: Vec<RawCell>,
    /// The number of cells in each row.
    pub(crate) lengths: Vec<usize>,
    /// Only the shape of these rows shows the board, as their record does not state it. So a writer that replaces them
    /// must state the board.
    pub(crate) holds_board: bool,
}

const MOST_CELLS: usize = 64 * 64;

/// The ranks of a board's cells, and where each is in the text. Grids that were merged have no such places.
pub(crate) type Placed = (Vec<u8>, Vec<Range<usize>>);

impl RawCell {
    /// The digit, if the cell holds one from 1 to 9.
    fn digit(&self) -> Option<u8> {
        matches!(self.code, b'1'..=b'9').then(|| self.code - b'0')
    }

    fn is_filler(&self) -> bool {
        matches!(self.code, BLANK | MINUS_ONE | b'0' | b'X')
    }

    #[inline]
    fn rank(&self, notation: Notation, cell: usize) -> Result<u8, InputError> {
        let rank = match (notation.lowest_digit, self.code) {
            (0, b'0') => Some(1),
            _ if self.is_filler() && !matches!(notation.symbols, Symbols::Hex | Symbols::Letters) => Some(0),
            (lowest, code) => value_of(code, notation.symbols, notation.value(notation.digit_count).into())
                .and_then(|value| if value == 0 { Some(0) } else { Some(value.checked_sub(lowest)? + 1) }),
        };
        rank.ok_or_else(|| {
            let [symbol, lowest, highest] =
                [symbol_of(self.code), notation.digit(1), notation.digit(notation.digit_count)];
            InputError::new(format!(
                "{symbol} in {} is not among the digits {lowest} to {highest}",
                notation.cell(cell)
            ))
        })
    }
}

/// Splits a text into rows: its lines, the innermost lists of an array, or the strings of a list.
fn rows_of(text: &str) -> Vec<&str> {
    let lists = text.matches(['[', '{']).count();
    if lists == 0 {
        text.split(['\n', '\r']).collect()
    } else if lists > 1 {
        text.split([']', '}']).map(|row| row.rsplit(['[', '{']).next().unwrap_or(row)).collect()
    } else if text.contains(['"', '\'']) {
        text.split(['"', '\'']).skip(1).step_by(2).collect()
    } else {
        vec![text]
    }
}

/// Splits a row into words. An empty field counts as a word, since that is how a spreadsheet writes a blank.
fn words_of(row: &str, has_empty_fields: bool) -> Vec<&str> {
    if has_empty_fields && !row.is_empty() {
        return row.split([',', ';', '\t']).map(|field| field.trim_matches(is_separator)).collect();
    }
    words(row).collect()
}

impl CellRows {
    /// Reads a line, rows or an array. Dividers and empty lines are skipped.
    pub(crate) fn read(text: &str) -> Result<Self, InputError> {
        if text.len() > LONGEST_TEXT {
            return Err(InputError::new("a text that is too large for one puzzle"));
        }
        let mut rows = rows_of(without_size_line(text));
        let has_symbol = |row: &str| row.contains(char::is_alphanumeric);
        let has_dashes_as_blanks = rows.iter().any(|row| row.contains('-') && has_symbol(row));
        let is_stroke = |symbol: char| "+=~".contains(symbol) || !(symbol.is_ascii() || is_separator(symbol));
        rows.retain(|row| has_symbol(row) || !(row.contains(is_stroke) || row.contains("--") && !has_dashes_as_blanks));
        let has_empty_fields = [",,", ";;", "\t\t", "\"\""].iter().any(|empty| text.contains(empty));
        let rows: Vec<_> = rows.into_iter().map(|row| (row, words_of(row, has_empty_fields))).collect();
        let is_spaced = rows.iter().any(|(_, words)| words.len() > 1)
            && rows.iter().flat_map(|(_, words)| words).all(|word| word.is_empty() || code_of(word).is_some());
        let mut cell_rows = Self { cells: Vec::with_capacity(text.len().min(MOST_CELLS)), ..Self::default() };
        for (row, words) in rows {
            let (before, mut counted, mut offset) = (cell_rows.cells.len(), 0, 0);
            let is_ascii = row.is_ascii();
            for word in words {
                let is_prose = !is_spaced && word.matches(|it: char| it.is_lowercase() && it != 'x').count() > 1;
                let cells = word.split_inclusive(|_| !is_spaced).chain(word.is_empty().then_some(word));
                for cell in cells {
                    let code = if cell.is_empty() {
                        Some(BLANK)
                    } else if is_prose {
                        None
                    } else {
                        code_of(cell)
                    };
                    let code = code.ok_or_else(|| {
                        let (stray, row) = (quoted(if is_prose { word } else { cell }), cell_rows.lengths.len() + 1);
                        InputError::new(format!("{stray} in row {row} is not a digit or a blank"))
                    })?;
                    let (within, start) = (offset_in(row, cell), offset_in(text, cell));
                    offset += if is_ascii { within - counted } else { row[counted..within].chars().count() };
                    counted = within;
                    cell_rows.cells.push(RawCell { code, offset, slot: start..start + cell.len() });
                }
                if cell_rows.cells.len() > MOST_CELLS {
                    return Err(InputError::new("a text that is too large for one puzzle"));
                }
            }
            if cell_rows.cells.len() > before {
                cell_rows.lengths.push(cell_rows.cells.len() - before);
            }
        }
        if cell_rows.lengths.len() > 1 && cell_rows.lengths.len() == cell_rows.cells.len() {
            cell_rows.lengths = vec![cell_rows.cells.len()];
        }
        Ok(cell_rows)
    }

    /// Whether it has nothing but blanks and the digits up to 9.
    pub(crate) fn is_classic(&self) -> bool {
        self.cells.iter().all(|raw| raw.is_filler() || raw.digit().is_some())
    }

    pub(crate) fn codes(&self) -> Vec<u8> {
        self.cells.iter().map(|raw| raw.code).collect()
    }

    /// The digit of each cell, with 0 for anything but 1 to 9.
    pub(crate) fn digits(&self) -> Vec<u8> {
        self.cells.iter().map(|raw| raw.digit().unwrap_or(0)).collect()
    }

    pub(crate) fn count_givens(&self) -> usize {
        self.cells.iter().filter(|raw| !raw.is_filler()).count()
    }

    /// The numbers of rows and columns, if the cells form a rectangle, or one line whose length is a square.
    pub(crate) fn sides(&self) -> Option<[usize; 2]> {
        match self.lengths[..] {
            [line] => Some([line.isqrt(); 2]).filter(|[side, _]| side * side == line),
            [first, ..] if self.lengths.iter().all(|&length| length == first) => Some([self.lengths.len(), first]),
            _ => None,
        }
    }

    /// The symbols that the cells seem to be written in. The user's option overrides this.
    pub(crate) fn symbols(&self) -> Symbols {
        if self.cells.iter().any(|raw| raw.code >= NUMBER) { Symbols::Numbers } else { Symbols::Digits }
    }

    /// Places the cells on a board. The text may have only the cells that exist, or fillers for the gaps too, or each
    /// grid separately.
    pub(crate) fn place_on_board(&self, notation: Notation) -> Result<Placed, InputError> {
        let (outline, count) = (notation.outline, self.cells.len());
        let ([height, width], places) = (outline.extent(), outline.places().collect::<Vec<_>>());
        let rows = || places.chunk_by(|a, b| a[0] == b[0]);
        let lengths = match self.lengths.len() {
            rows if rows == height => self.lengths.clone(),
            1 if count == places.len() => rows().map(<[_]>::len).collect(),
            1 if count == height * width => vec![width; height],
            _ if !outline.is_one_grid() && self.has_grids_of(outline) => return self.merge(notation),
            0 | 1 => {
                let (count, cells) = (counted(count, "cell"), places.len());
                return Err(InputError::new(format!("{count}, where the board ({outline}) has {cells}")));
            }
            rows => return Err(InputError::new(format!("{rows} rows, where the board ({outline}) has {height}"))),
        };
        let mut rest = &self.cells[..];
        let (mut ranks, mut slots) = (Vec::with_capacity(count), Vec::with_capacity(count));
        for ((places, length), row) in rows().zip(lengths).zip(1..) {
            let has_fillers = length != places.len();
            if has_fillers && !(places[places.len() - 1][1] + 1..=width).contains(&length) {
                let (length, cells) = (counted(length, "cell"), places.len());
                return Err(InputError::new(format!(
                    "row {row} has {length}, where the board ({outline}) has {cells}"
                )));
            }
            let mut places = places.iter().peekable();
            for (column, raw) in rest[..length].iter().enumerate() {
                if places.next_if(|place| !has_fillers || place[1] == column).is_some() {
                    ranks.push(raw.rank(notation, ranks.len())?);
                    slots.push(raw.slot.clone());
                } else if !raw.is_filler() {
                    let place = format!("r{row}c{}", column + 1);
                    return Err(InputError::new(format!(
                        "a digit in {place}, where the board ({outline}) has no cell"
                    )));
                }
            }
            rest = &rest[length..];
        }
        Ok((ranks, slots))
    }

    /// Whether the cells could be the grids of this board, written one after another.
    pub(crate) fn has_grids_of(&self, outline: Outline) -> bool {
        let [rows, columns] = outline.sides();
        self.cells.len() == outline.corners().count() * rows * columns
            && self.lengths.iter().all(|&length| length == columns || length.is_multiple_of(rows * columns))
    }

    /// For grids that are written one after another, finds the order in which they agree best where they overlap. They
    /// come in reading order, except that the middle one may come last or first. Returns the board's cell for each
    /// written cell, and the score of that order.
    pub(crate) fn best_order(&self, outline: Outline) -> (Vec<usize>, isize) {
        let (grids, mut best) = (outline.grids(), (Vec::new(), isize::MIN));
        for place in [grids.len() / 2, grids.len() - 1, 0] {
            let mut order = grids.clone();
            let middle = order.remove(grids.len() / 2);
            order.insert(place, middle);
            let (cells, mut seen, mut agreement) = (order.concat(), vec![None; outline.cell_count()], 0);
            for (&cell, raw) in cells.iter().zip(&self.cells) {
                agreement += match (seen[cell].replace(raw.digit()), raw.digit()) {
                    (None, _) | (Some(None), None) => 0,
                    (Some(earlier), digit) if earlier == digit => 1,
                    (Some(Some(_)), Some(_)) => -3,
                    _ => -1,
                };
            }
            if agreement > best.1 {
                best = (cells, agreement);
            }
        }
        best
    }

    /// Merges grids that are written one after another. It is an error if two differ in a shared cell.
    fn merge(&self, notation: Notation) -> Result<Placed, InputError> {
        let mut ranks = vec![0; notation.outline.cell_count()];
        for (cell, raw) in self.best_order(notation.outline).0.into_iter().zip(&self.cells) {
            let rank = raw.rank(notation, cell)?;
            if rank != 0 && ranks[cell] != 0 && rank != ranks[cell] {
                let [cell, one, other] = [notation.cell(cell), notation.digit(ranks[cell]), notation.digit(rank)];
                return Err(InputError::new(format!(
                    "two grids share {cell}, but one has {one} there and the other {other}"
                )));
            }
            ranks[cell] = ranks[cell].max(rank);
        }
        Ok((ranks, Vec::new()))
    }
}
