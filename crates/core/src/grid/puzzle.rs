//! The public types for a puzzle and its solution.

use super::{ALL_NINE, Classic, Error, General, Grid, Masks, PuzzleRef, Rules, Symbols};
use std::fmt;
use std::hash::{Hash, Hasher};
use std::sync::Arc;

/// A puzzle: either givens under some [`Rules`], or a pencilmark puzzle, which lists the candidates of every cell of a
/// classic grid.
///
/// It can be parsed from any format that [`Reader`](crate::Reader) reads. It prints as one line with only the cells: 81
/// symbols for a classic grid, or 729 for pencilmarks. Use [`Puzzle::to_json`] to keep the rules too.
///
/// The text of a puzzle may have parts that were not understood, such as a setter's prose, and those may state a rule.
/// A parsed puzzle remembers this, and a [`Solver`](crate::Solver) then answers only if it can be sure that no rule was
/// lost. [`Puzzle::as_read`] turns that check off.
#[derive(Clone)]
pub struct Puzzle {
    kind: Contents,
    /// Its record had a label or other fields, which may have stated a rule.
    pub(crate) has_unread_text: bool,
}

#[derive(Clone, PartialEq, Eq, Hash)]
enum Contents {
    Givens(Grid),
    Pencilmarks(Box<Masks>),
    General(Box<General>),
}

impl Puzzle {
    /// Makes a puzzle from its cells in reading order. 0 is a blank, 1 is the [lowest digit](Rules::digit_range), 2 is
    /// the next, and so on.
    ///
    /// It is an error if the number of cells is wrong, or a digit is too high.
    pub fn new(rules: Rules, givens: &[u8]) -> Result<Self, Error> {
        let (outline, cells) = (rules.outline(), rules.cell_count());
        if givens.len() != cells {
            return Err(Error(format!("{} cells, where a {outline} grid has {cells}", givens.len())));
        }
        if let Some(digit) = givens.iter().find(|&&digit| usize::from(digit) > rules.size()) {
            return Err(Error(format!("the digit {digit} is too high for a {outline} grid")));
        }
        Ok(Self::of(PuzzleRef::General(&General {
            rules: Arc::new(rules),
            digits: givens.to_vec(),
            symbols: Symbols::Digits,
        })))
    }

    /// Makes a pencilmark puzzle from the candidates of each cell, in reading order. Bits 0 to 8 stand for the digits 1
    /// to 9.
    pub fn from_candidates(candidates: [u16; 81]) -> Self {
        Self::of(PuzzleRef::Pencilmarks(&candidates.map(|digits| digits & ALL_NINE)))
    }

    /// The puzzle with only the givens and rules that were understood. The rest of its text is dropped, so a solver
    /// answers without checking whether a rule was lost.
    #[must_use]
    pub fn as_read(&self) -> Self {
        Self::without_source(self.as_ref())
    }

    pub(crate) fn without_source(puzzle: PuzzleRef<'_>) -> Self {
        if puzzle.source().is_none() {
            return Self::of(puzzle);
        }
        Self::of(PuzzleRef::General(&puzzle.under(Rules::clone(puzzle.rules()).without_source())))
    }

    /// The givens, if the puzzle is a classic grid and nothing more.
    pub fn to_grid(&self) -> Option<Grid> {
        match self.as_ref().classic() {
            Some(Classic::Givens(digits)) => Some(Grid(*digits)),
            None if self.rules().source.is_some() && self.rules().doubt().is_none() => self.as_read().to_grid(),
            _ => None,
        }
    }

    /// The cells, in the form that [`Puzzle::new`] takes. In a pencilmark puzzle, a cell with one candidate counts as a
    /// given.
    pub fn givens(&self) -> Vec<u8> {
        self.as_ref().digits().into_owned()
    }

    /// The digits that a player has entered, in the form of [`Puzzle::givens`]. Returns `None` unless the puzzle came
    /// from a picture, or from a record with `entries`.
    pub fn entries(&self) -> Option<&[u8]> {
        Some(&self.as_ref().picture_details()?.entries)
    }

    /// For a puzzle that was read from a picture, the cells whose reading is uncertain. Cells count from 0.
    pub fn doubtful(&self) -> &[usize] {
        self.as_ref().doubtful()
    }

    /// A player's position: the givens, and `entries` in the cells that they leave open.
    pub(crate) fn with_entries(puzzle: PuzzleRef<'_>, entries: &[u8]) -> Self {
        let digits = puzzle.digits();
        let both = digits.iter().zip(entries).map(|(&given, &entry)| if given == 0 { entry } else { given });
        puzzle.with_digits(&both.collect::<Vec<_>>(), Self::without_source)
    }

    /// The puzzle's board and rules.
    pub fn rules(&self) -> &Rules {
        self.as_ref().rules()
    }

    /// The symbols that the puzzle was read in, which it also prints in.
    pub fn symbols(&self) -> Symbols {
        self.as_ref().notation().symbols
    }

    /// The cells that hold the same digit as one of their [peers](Rules::peers), in rising order.
    pub fn clashes(&self) -> Vec<usize> {
        super::clashing_cells(self.as_ref())
    }

    /// The same puzzle, to be written in other symbols.
    pub(crate) fn in_symbols(puzzle: PuzzleRef<'_>, symbols: Symbols) -> Result<Self, &'static str> {
        match (puzzle, symbols.for_board(&puzzle.rules().geometry)) {
            (PuzzleRef::Pencilmarks(_), Ok(Symbols::Digits)) => Ok(Self::of(puzzle)),
            (PuzzleRef::Pencilmarks(_), _) => Err("pencilmarks are written in digits only"),
            (_, symbols) => {
                let (rules, digits) = (Arc::clone(puzzle.rules()), puzzle.digits().into_owned());
                Ok(Self::of(PuzzleRef::General(&General { rules, digits, symbols: symbols? })))
            }
        }
    }

    #[inline]
    pub(crate) fn of(puzzle: PuzzleRef<'_>) -> Self {
        let kind = match puzzle {
            PuzzleRef::Givens(digits) => Contents::Givens(Grid(*digits)),
            PuzzleRef::Pencilmarks(masks) => Contents::Pencilmarks(Box::new(*masks)),
            PuzzleRef::General(general) => match puzzle.classic() {
                Some(classic) if general.symbols == Symbols::Digits => Contents::Givens(Grid(classic.givens())),
                _ => Contents::General(Box::new(general.clone())),
            },
        };
        Self { kind, has_unread_text: false }
    }

    #[inline]
    pub(crate) fn as_ref(&self) -> PuzzleRef<'_> {
        match &self.kind {
            Contents::Givens(grid) => PuzzleRef::Givens(&grid.0),
            Contents::Pencilmarks(masks) => PuzzleRef::Pencilmarks(masks),
            Contents::General(general) => PuzzleRef::General(general),
        }
    }
}

impl PartialEq for Puzzle {
    fn eq(&self, other: &Self) -> bool {
        self.kind == other.kind
    }
}

impl Eq for Puzzle {}

impl Hash for Puzzle {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        self.kind.hash(hasher);
    }
}

impl From<Grid> for Puzzle {
    #[inline]
    fn from(grid: Grid) -> Self {
        Self::of(PuzzleRef::Givens(&grid.0))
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

/// A filled grid that obeys a puzzle's rules and agrees with its givens. It prints as one line, in the puzzle's
/// symbols.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Solution(Puzzle);

impl Solution {
    #[inline]
    pub(crate) fn of(puzzle: PuzzleRef<'_>, digits: &[u8]) -> Self {
        Self(puzzle.with_digits(digits, Puzzle::of))
    }

    /// The cells in reading order, with 1 for the [lowest digit](Rules::digit_range).
    pub fn digits(&self) -> &[u8] {
        match &self.0.kind {
            Contents::Givens(grid) => grid.digits(),
            Contents::General(general) => &general.digits,
            Contents::Pencilmarks(_) => &[],
        }
    }

    /// The solution as a [`Grid`], if it is 9x9 and has the digits 1 to 9.
    pub fn to_grid(&self) -> Option<Grid> {
        if self.0.rules().geometry.is_usual_square() { self.digits().try_into().ok().map(Grid) } else { None }
    }
}

impl fmt::Display for Solution {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl fmt::Debug for Solution {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Solution({self})")
    }
}
