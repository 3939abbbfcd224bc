//! Turns the rows of one assembled grid into its givens or pencilmarks.

use crate::grid::{ALL_NINE, Classic, Digits};
use crate::read::cells::Cells;
use crate::read::cells::raw_grid::{MINUS_ONE, RawGrid};
use crate::read::cells::symbols::GridSize;
use crate::read::problem::InputError;
use crate::read::text::row::{CellContent, EMPTY, Row, is_counting};
use std::ops::Range;

pub(crate) struct GridRows<'a> {
    rows: &'a [Row],
    size: GridSize,
    /// The fields before the cells of each row.
    margin: usize,
    is_numbered: bool,
}

impl<'a> GridRows<'a> {
    pub(crate) fn new(rows: &'a [Row], size: GridSize, has_header: bool) -> Self {
        // Where all rows end in an empty field, only a header shows that the first field is no cell.
        let is_numbered = rows.iter().all(Row::is_numbered)
            && is_counting(rows.iter().filter_map(|row| row.contents().next()))
            && (has_header || rows.iter().any(|row| row.used > size.rows));
        let margin = if is_numbered { 1 } else { rows.iter().map(Row::margin).max().unwrap_or(0) };
        Self { rows, size, margin, is_numbered }
    }

    /// Where the cells of one row are in its line.
    pub(crate) fn places(&self, row: &'a Row) -> impl Iterator<Item = Range<usize>> {
        let cells = row.cells(self.margin, self.is_numbered).unwrap_or_default();
        cells.iter().map(|(_, place)| place.start as usize..place.end as usize)
    }

    pub(crate) fn cells(&self, allows_blank_among_candidates: bool) -> Result<Cells, InputError> {
        let size = self.size.rows;
        if let Some(digits) = self.plain_digits() {
            return Ok(Cells::Givens(digits));
        }
        let mut contents = Vec::with_capacity(size * size);
        for row in self.rows {
            contents.extend(row.cells(self.margin, self.is_numbered)?.iter().map(|(content, _)| *content));
        }
        let error_at = |cell: usize, cause: &str| InputError::new(cause).on_line(self.rows[cell / size].line);
        let count = |is_kind: fn(&CellContent) -> bool| contents.iter().filter(|content| is_kind(content)).count();
        let written_blanks = count(|content| matches!(content, CellContent::Blank(symbol) if *symbol != b' '));
        // In hex, 0 is a digit.
        let is_mixed =
            written_blanks > if size == 16 { count(|content| *content == CellContent::Blank(b'0')) } else { 0 };
        if let Some(cell) = contents.iter().position(|&content| content == EMPTY)
            && is_mixed
        {
            return Err(error_at(cell, "a cell is empty, but the grid's other blanks are written with a symbol"));
        }
        let keeps_tabs = self.rows.iter().any(|row| !row.is_padded && row.used < row.width);
        if let Some(at) = self.rows.iter().position(|row| row.is_padded)
            && keeps_tabs
        {
            return Err(error_at(at * size, "this row has too few tabs, so a cell may be missing"));
        }
        let Some(first_list) = contents.iter().position(|content| matches!(content, CellContent::Candidates(_))) else {
            let is_spaced = |row| self.places(row).zip(self.places(row).skip(1)).all(|(a, b)| a.end < b.start);
            let is_spaced = self.rows.iter().any(is_spaced);
            let raw_grid = RawGrid::new(contents.iter().map(|content| content.code()).collect(), is_spaced)?;
            return Ok(if self.size.is_classic { Cells::of_raw_grid(raw_grid) } else { Cells::RawGrid(raw_grid) });
        };
        let underscores = count(|content| *content == CellContent::Blank(b'_'));
        let has_blanks = count(|content| matches!(content, CellContent::Blank(_))) > underscores;
        if (has_blanks || underscores > count(|content| matches!(content, CellContent::Candidates(_))))
            && !allows_blank_among_candidates
        {
            let cause = format!(
                "cell {} of the row has several digits, in a grid with blanks: either a typo or a list of candidates; \
                 use --input-format pencilmarks if it is a list",
                first_list % size + 1
            );
            return Err(error_at(first_list, &cause));
        }
        Ok(Cells::Pencilmarks(std::array::from_fn(|cell| match contents[cell] {
            CellContent::Symbol(digit) => 1 << (digit - b'1'),
            CellContent::Candidates(mask) => mask,
            CellContent::Blank(b'_') => 0,
            CellContent::Blank(_) => ALL_NINE,
        })))
    }

    /// The fast path, for a classic grid of digits and written blanks.
    fn plain_digits(&self) -> Option<Digits> {
        let (mut digits, mut is_plain) = ([0; 81], self.size.is_classic);
        for (row, digits) in self.rows.iter().zip(digits.chunks_exact_mut(9)) {
            for (digit, (content, _)) in digits.iter_mut().zip(row.cells(self.margin, self.is_numbered).ok()?) {
                let (is_symbol, byte) = match *content {
                    CellContent::Symbol(byte) => (true, byte),
                    CellContent::Blank(byte) => (false, byte),
                    CellContent::Candidates(_) => return None,
                };
                is_plain &= (byte != b' ') & (byte != MINUS_ONE);
                *digit = byte.wrapping_sub(b'0') * u8::from(is_symbol);
            }
        }
        is_plain.then_some(digits)
    }

    /// The givens of a player's position: those that are marked so, or else all digits but the marked entries.
    pub(crate) fn marked_givens(&self, cells: &Cells) -> Option<Digits> {
        let kind = (0..2).find(|&kind| self.rows.iter().any(|row| row.marked[kind] != 0))?;
        let marked: Vec<_> = self.rows.iter().map(|row| row.marked[kind] >> usize::from(self.is_numbered)).collect();
        let digits = match cells {
            Cells::Givens(digits) => *digits,
            Cells::Pencilmarks(masks) => Classic::Pencilmarks(masks).givens(),
            _ => return None,
        };
        let is_given = |cell: usize| (marked[cell / 9] >> (cell % 9) & 1 == 1) == (kind == 0);
        Some(std::array::from_fn(|cell| if is_given(cell) { digits[cell] } else { 0 }))
    }
}
