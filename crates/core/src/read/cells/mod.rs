//! The cells of one puzzle, and the parsers for them that every format shares.

pub(crate) mod array;
pub(crate) mod cell_rows;
pub(crate) mod field;
pub(crate) mod likeness;
pub(crate) mod marks;
pub(crate) mod names;
pub(crate) mod overlap;
pub(crate) mod raw_grid;
pub(crate) mod regions;
pub(crate) mod symbols;

use crate::grid::{Digits, Error, General, Masks, PuzzleRef, Rule, Rules, bits};
use crate::read::cells::cell_rows::CellRows;
use crate::read::cells::overlap::infer;
use crate::read::cells::raw_grid::RawGrid;
use crate::rules::CANDIDATES;

/// A puzzle as a format has read it. `ReadContext::interpret` turns any of these into `Givens`, `Pencilmarks` or
/// `General`, which are ready to solve.
#[derive(Clone)]
pub(crate) enum Cells {
    Givens(Digits),
    Pencilmarks(Masks),
    /// A square grid that is not classic, whose symbols have not yet been turned into digits.
    RawGrid(RawGrid),
    /// Cells that are not a usual square, and have not yet been placed on a board.
    CellRows(CellRows),
    General(General),
    /// A puzzle that came with rules, to which those of its record and the options have not yet been added.
    WithRules(Box<PuzzleWithRules>),
}

/// A puzzle whose own text states its rules, as a link does.
#[derive(Clone)]
pub(crate) struct PuzzleWithRules {
    pub(crate) rules: Rules,
    pub(crate) digits: Vec<u8>,
    /// The puzzle was surrounded by text that may state another rule.
    pub(crate) has_unread_text: bool,
}

impl PuzzleWithRules {
    /// From ranks, with 0 for a blank.
    pub(crate) fn new(rules: Rules, digits: &[usize]) -> Result<Self, Error> {
        match digits.iter().find(|&&digit| digit > rules.size()) {
            Some(digit) => Err(Error(format!(
                "the digit {} is too high for a {} grid",
                digit - 1 + rules.geometry.lowest_digit,
                rules.outline()
            ))),
            None => {
                Ok(Self { rules, digits: digits.iter().map(|&digit| digit as u8).collect(), has_unread_text: false })
            }
        }
    }

    pub(crate) fn with_unread_text(self) -> Self {
        Self { has_unread_text: true, ..self }
    }

    /// Turns the candidates into rules: one for each cell that is neither filled nor open to all digits.
    pub(crate) fn of_pencilmarks(masks: &Masks) -> Result<Self, Error> {
        let listed = (0..81).filter(|&cell| !matches!(masks[cell].count_ones(), 1 | 9));
        let mut rules =
            listed.map(|cell| Rule::new(&CANDIDATES, [cell], bits(masks[cell]).map(|at| at + 1).collect::<Vec<_>>()));
        let digits = PuzzleRef::Pencilmarks(masks).digits().into_owned();
        Ok(Self { rules: rules.try_fold(Rules::default(), Rules::with)?, digits, has_unread_text: false })
    }
}

impl Cells {
    /// From 81 values of 0 to 9.
    pub(crate) fn givens(values: impl IntoIterator<Item = u8>) -> Self {
        let mut digits = [0; 81];
        for (digit, value) in digits.iter_mut().zip(values) {
            *digit = value;
        }
        Self::Givens(digits)
    }

    /// Converts classic cells at once. The meaning of any others depends on the options and on earlier records.
    pub(crate) fn of_raw_grid(raw_grid: RawGrid) -> Self {
        if raw_grid.len() == 81 && raw_grid.codes.iter().all(|code| matches!(code, b'0'..=b'9' | b'.' | b'X')) {
            return Self::givens(raw_grid.codes.iter().map(|code| if code.is_ascii_digit() { code - b'0' } else { 0 }));
        }
        Self::RawGrid(raw_grid)
    }

    /// Whether some set of symbols can give every cell a meaning.
    pub(crate) fn fits(&self) -> bool {
        !matches!(self, Self::RawGrid(raw_grid) if !raw_grid.fits(None))
    }

    pub(crate) fn size(&self) -> usize {
        match self {
            Self::Givens(_) | Self::Pencilmarks(_) | Self::CellRows(_) => 9,
            Self::RawGrid(raw_grid) => raw_grid.size(),
            Self::General(general) => general.rules.size(),
            Self::WithRules(with_rules) => with_rules.rules.size(),
        }
    }

    pub(crate) fn is_full(&self) -> bool {
        match self {
            Self::Givens(digits) => !digits.contains(&0),
            Self::Pencilmarks(_) | Self::WithRules(_) => false,
            Self::RawGrid(raw_grid) => raw_grid.is_full(),
            Self::CellRows(cell_rows) => {
                matches!(infer(cell_rows, None), Some(Ok(outline)) if cell_rows.count_givens() >= outline.cell_count())
            }
            Self::General(general) => !general.digits.contains(&0),
        }
    }
}
