//! What the formats make of a record's text.

use super::written::Written;
use crate::grid::{Digits, General, Masks, PuzzleRef};

#[derive(Clone)]
pub(crate) enum Cells {
    Givens(Digits),
    Pencilmarks(Masks),
    /// Of another size, and still to be given a meaning.
    Written(Written),
    General(General),
}

impl Cells {
    /// From 81 values of 0 to 9.
    pub(super) fn givens(values: impl IntoIterator<Item = u8>) -> Self {
        let mut digits = [0; 81];
        digits.iter_mut().zip(values).for_each(|(digit, value)| *digit = value);
        Self::Givens(digits)
    }

    /// Classic cells are known at once. Any others wait for the options and the input so far.
    pub(super) fn of_written(written: Written) -> Self {
        if written.len() == 81 && written.codes.iter().all(|code| matches!(code, b'0'..=b'9' | b'.' | b'X')) {
            return Self::givens(written.codes.iter().map(|code| if code.is_ascii_digit() { code - b'0' } else { 0 }));
        }
        Self::Written(written)
    }

    /// Whether some set of symbols can give every cell a meaning.
    pub(super) fn fits(&self) -> bool {
        !matches!(self, Self::Written(written) if !written.fits(None))
    }

    pub(super) fn size(&self) -> usize {
        match self {
            Self::Givens(_) | Self::Pencilmarks(_) => 9,
            Self::Written(written) => written.size(),
            Self::General(general) => general.rules.size,
        }
    }

    pub(super) fn is_full(&self) -> bool {
        match self {
            Self::Givens(digits) => !digits.contains(&0),
            Self::Pencilmarks(_) => false,
            Self::Written(written) => written.is_full(),
            Self::General(general) => !general.digits.contains(&0),
        }
    }

    /// 0 for any but classic cells.
    pub(super) fn count_classic_givens(&self) -> usize {
        match self {
            Self::Givens(digits) => PuzzleRef::Givens(digits).count_givens(),
            Self::Pencilmarks(masks) => PuzzleRef::Pencilmarks(masks).count_givens(),
            Self::Written(_) | Self::General(_) => 0,
        }
    }
}
