use super::{Cell, Digit, DigitSet, Digits, Grid, Masks};
use ninefold_kernel::Puzzles;
use std::fmt::{self, Write};

/// Something to solve: givens, or the candidates of every cell (pencilmarks).
///
/// It is parsed from any form that [`Reader`](crate::Reader) knows. It prints as one line: 81 symbols
/// for givens and 729 for pencilmarks.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Puzzle(Kind);

#[derive(Clone, PartialEq, Eq, Hash)]
enum Kind {
    Givens(Grid),
    Pencilmarks(Box<Masks>),
}

impl Puzzle {
    /// A pencilmark puzzle, from the candidates of each cell in reading order.
    pub fn from_candidates(candidates: [DigitSet; 81]) -> Self {
        Self(Kind::Pencilmarks(Box::new(candidates.map(|digits| digits.0))))
    }

    /// The givens, if the puzzle is a classic grid and nothing more.
    pub fn to_grid(&self) -> Option<Grid> {
        match self.0 {
            Kind::Givens(grid) => Some(grid),
            Kind::Pencilmarks(_) => None,
        }
    }

    pub(crate) fn as_ref(&self) -> PuzzleRef<'_> {
        match &self.0 {
            Kind::Givens(grid) => PuzzleRef::Givens(&grid.0),
            Kind::Pencilmarks(masks) => PuzzleRef::Pencilmarks(masks),
        }
    }
}

impl From<Grid> for Puzzle {
    fn from(grid: Grid) -> Self {
        Self(Kind::Givens(grid))
    }
}

impl fmt::Display for Puzzle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.as_ref().fmt(f)
    }
}

impl fmt::Debug for Puzzle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Puzzle({self})")
    }
}

/// A puzzle that lies in a block, or in a [`Puzzle`].
#[derive(Clone, Copy)]
pub(crate) enum PuzzleRef<'a> {
    Givens(&'a Digits),
    Pencilmarks(&'a Masks),
}

impl<'a> PuzzleRef<'a> {
    pub(crate) fn to_owned(self) -> Puzzle {
        match self {
            Self::Givens(digits) => Puzzle(Kind::Givens(Grid(*digits))),
            Self::Pencilmarks(masks) => Puzzle(Kind::Pencilmarks(Box::new(*masks))),
        }
    }

    /// Among pencilmarks, a lone candidate counts as a given.
    pub(crate) fn givens(self) -> Grid {
        match self {
            Self::Givens(digits) => Grid(*digits),
            Self::Pencilmarks(masks) => {
                Grid(masks.map(|mask| if mask.is_power_of_two() { mask.ilog2() as u8 + 1 } else { 0 }))
            }
        }
    }

    pub(crate) fn count_givens(self) -> u8 {
        self.givens().0.iter().map(|&digit| u8::from(digit != 0)).sum()
    }

    /// What the puzzle itself allows in a cell, with no thought for the cell's peers.
    pub(crate) fn candidates(self, cell: Cell) -> DigitSet {
        match self {
            Self::Givens(digits) => {
                Digit::new(digits[cell.index()]).map_or(DigitSet::ALL, |digit| DigitSet::from_iter([digit]))
            }
            Self::Pencilmarks(masks) => DigitSet(masks[cell.index()]),
        }
    }

    pub(crate) fn masks(self) -> Masks {
        let mut masks = [0; 81];
        for cell in Cell::all() {
            masks[cell.index()] = self.candidates(cell).0;
        }
        masks
    }

    pub(crate) fn for_kernel(self) -> Puzzles<'a> {
        match self {
            Self::Givens(digits) => Puzzles::Givens(std::slice::from_ref(digits)),
            Self::Pencilmarks(masks) => Puzzles::Candidates(std::slice::from_ref(masks)),
        }
    }

    /// The symbols of the one-line form, with 0 for a blank or a missing candidate.
    pub(crate) fn line_digits(self) -> impl Iterator<Item = u8> {
        let length = if matches!(self, Self::Givens(_)) { 81 } else { 729 };
        (0..length).map(move |at| match self {
            Self::Givens(digits) => digits[at],
            Self::Pencilmarks(masks) => (masks[at / 9] >> (at % 9) & 1) as u8 * (at % 9 + 1) as u8,
        })
    }
}

impl fmt::Display for PuzzleRef<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.line_digits().try_for_each(|digit| f.write_char(char::from(b".123456789"[usize::from(digit)])))
    }
}

/// A filled grid that keeps a puzzle's rules and givens. It prints as one line.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Solution(pub(crate) Grid);

impl Solution {
    /// The cells in reading order.
    pub fn digits(&self) -> &[u8] {
        self.0.digits()
    }

    /// The solution as a grid, if it is 9x9.
    pub fn to_grid(&self) -> Option<Grid> {
        Some(self.0)
    }
}

impl fmt::Display for Solution {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}
