//! Borrowed puzzles, which are what the library passes around. They point into a block of records or into a
//! [`Puzzle`](super::Puzzle), so a classic puzzle is never copied to the heap.

use super::{Digits, Masks, Notation, PictureDetails, Rules, Source, Symbols, lone_rank};
use ninefold_kernel::Puzzles;
use std::borrow::Cow;
use std::fmt::{self, Write};
use std::sync::{Arc, LazyLock};

/// The candidates of a blank cell in a classic grid. Bit 0 stands for the digit 1.
pub(crate) const ALL_NINE: u16 = 0x1FF;

/// A grid of any size under any rules. Its digits are ranks, with 0 for a blank.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct General {
    pub(crate) rules: Arc<Rules>,
    pub(crate) digits: Vec<u8>,
    pub(crate) symbols: Symbols,
}

/// Any puzzle, borrowed. `Givens` and `Pencilmarks` are on the classic grid.
#[derive(Clone, Copy)]
pub(crate) enum PuzzleRef<'a> {
    Givens(&'a Digits),
    Pencilmarks(&'a Masks),
    General(&'a General),
}

/// A 9x9 puzzle with no further rules. The kernel and the rating scale take only these.
#[derive(Clone, Copy)]
pub(crate) enum Classic<'a> {
    Givens(&'a Digits),
    Pencilmarks(&'a Masks),
}

impl<'a> PuzzleRef<'a> {
    #[inline]
    pub(crate) fn classic(self) -> Option<Classic<'a>> {
        match self {
            Self::Givens(digits) => Some(Classic::Givens(digits)),
            Self::Pencilmarks(masks) => Some(Classic::Pencilmarks(masks)),
            Self::General(general) if general.rules.is_classic() => general.digits.first_chunk().map(Classic::Givens),
            Self::General(_) => None,
        }
    }

    pub(crate) fn rules(self) -> &'a Arc<Rules> {
        static CLASSIC: LazyLock<Arc<Rules>> = LazyLock::new(Arc::default);
        if let Self::General(general) = self { &general.rules } else { &CLASSIC }
    }

    pub(crate) fn notation(self) -> Notation {
        match self {
            Self::General(general) => Notation::new(&general.rules.geometry, general.symbols),
            _ => Notation::CLASSIC,
        }
    }

    /// The givens as ranks. In a pencilmark puzzle, a cell with one candidate counts as a given.
    #[inline]
    pub(crate) fn digits(self) -> Cow<'a, [u8]> {
        match self {
            Self::Givens(digits) => Cow::Borrowed(digits),
            Self::Pencilmarks(masks) => Cow::Owned(Classic::Pencilmarks(masks).givens().to_vec()),
            Self::General(general) => Cow::Borrowed(&general.digits),
        }
    }

    #[inline]
    pub(crate) fn count_givens(self) -> usize {
        match self {
            // Adding bytes is several times quicker than counting, and checking a data set does this for every record.
            Self::Givens(digits) => digits.iter().map(|&digit| u8::from(digit != 0)).sum::<u8>().into(),
            _ => self.digits().iter().filter(|&&digit| digit != 0).count(),
        }
    }

    /// The digits that each cell's own given or pencilmarks allow, ignoring its peers. Bit 0 stands for the lowest
    /// digit.
    pub(crate) fn masks(self) -> Vec<u32> {
        let all = (1 << self.rules().size()) - 1;
        match self {
            Self::Pencilmarks(masks) => masks.iter().map(|&mask| mask.into()).collect(),
            _ => self.digits().iter().map(|&digit| if digit == 0 { all } else { 1 << (digit - 1) }).collect(),
        }
    }

    #[inline]
    pub(crate) fn source(self) -> Option<&'a Source> {
        if let Self::General(general) = self { general.rules.source.as_deref() } else { None }
    }

    pub(crate) fn picture_details(self) -> Option<&'a PictureDetails> {
        self.source()?.picture_details.as_ref()
    }

    pub(crate) fn is_from_picture(self) -> bool {
        self.picture_details().is_some()
    }

    /// For a puzzle that was read from a picture, the cells whose reading is uncertain.
    pub(crate) fn doubtful(self) -> &'a [usize] {
        self.picture_details().map_or(&[], |details| &details.doubtful)
    }

    /// The same cells and symbols under other rules.
    pub(crate) fn under(self, rules: impl Into<Arc<Rules>>) -> General {
        General { rules: rules.into(), digits: self.digits().into_owned(), symbols: self.notation().symbols }
    }

    /// Calls `visit` with a puzzle that has the same rules and symbols, but these digits.
    #[inline]
    pub(crate) fn with_digits<T>(self, digits: &[u8], visit: impl FnOnce(PuzzleRef<'_>) -> T) -> T {
        match (self, digits.try_into()) {
            (Self::Givens(_) | Self::Pencilmarks(_), Ok(digits)) => visit(PuzzleRef::Givens(digits)),
            _ => {
                let (rules, symbols) = (Arc::clone(self.rules()), self.notation().symbols);
                visit(PuzzleRef::General(&General { rules, digits: digits.to_vec(), symbols }))
            }
        }
    }
}

impl<'a> Classic<'a> {
    pub(crate) fn puzzle(self) -> PuzzleRef<'a> {
        match self {
            Self::Givens(digits) => PuzzleRef::Givens(digits),
            Self::Pencilmarks(masks) => PuzzleRef::Pencilmarks(masks),
        }
    }

    pub(crate) fn givens(self) -> Digits {
        match self {
            Self::Givens(digits) => *digits,
            Self::Pencilmarks(masks) => masks.map(|mask| lone_rank(mask.into())),
        }
    }

    pub(crate) fn masks(self) -> Masks {
        match self {
            Self::Givens(digits) => digits.map(|digit| if digit == 0 { ALL_NINE } else { 1 << (digit - 1) }),
            Self::Pencilmarks(masks) => *masks,
        }
    }

    pub(crate) fn for_kernel(self) -> Puzzles<'a> {
        match self {
            Self::Givens(digits) => Puzzles::Givens(std::slice::from_ref(digits)),
            Self::Pencilmarks(masks) => Puzzles::Candidates(std::slice::from_ref(masks)),
        }
    }
}

impl fmt::Display for PuzzleRef<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Givens(digits) => {
                let symbols = digits.map(|digit| if digit == 0 { b'.' } else { b'0' + digit });
                f.write_str(str::from_utf8(&symbols).map_err(|_| fmt::Error)?)
            }
            Self::Pencilmarks(masks) => (0..729).try_for_each(|at| {
                f.write_char(if masks[at / 9] >> (at % 9) & 1 == 1 { char::from(b'1' + (at % 9) as u8) } else { '.' })
            }),
            Self::General(general) => f.write_str(&self.notation().line(&general.digits)),
        }
    }
}
