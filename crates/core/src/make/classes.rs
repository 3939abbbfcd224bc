//! Recognises equivalent puzzles by their canonical forms, and keeps sets of those forms.

use super::transform::plain_boxes;
use super::{Transform, canon, small_canon};
use crate::grid::{Grid, Puzzle, PuzzleRef, Symbols};
use crate::solve::{Failure, Worker};
use std::collections::BTreeSet;

const NO_CANON: Failure = Failure::Unsupported(
    "the canonical form is for 4x4, 6x6 and 9x9 grids with boxes, and without further rules or pencilmarks",
);

named! {
    /// The grid by which two puzzles count as the same.
    #[derive(Default)]
    Compared {
        /// Their givens.
        #[default]
        Puzzle = "puzzle",
        /// Their only solution.
        Solution = "solution",
    }
}

impl Compared {
    /// The canonical form of the puzzle or of its solution. It is in digits, whatever symbols the puzzle has.
    pub(crate) fn form(self, worker: &Worker<'_>, puzzle: PuzzleRef<'_>) -> Result<Puzzle, Failure> {
        let form = |grid: PuzzleRef<'_>| {
            let form = Transform::canonical(grid)?.of_plain(grid);
            if form.symbols() == Symbols::Digits {
                return Ok(form);
            }
            Puzzle::in_symbols(form.as_ref(), Symbols::Digits).map_err(Failure::Unsupported)
        };
        match self {
            Self::Puzzle => form(puzzle),
            Self::Solution if plain_boxes(puzzle.rules()).is_none() => Err(NO_CANON),
            Self::Solution => puzzle.with_digits(&worker.only_solution(puzzle)?, form),
        }
    }

    /// The canonical form, packed as [`Classes`] keeps it.
    pub(crate) fn class(self, worker: &Worker<'_>, puzzle: PuzzleRef<'_>) -> Result<[u64; 5], Failure> {
        let form = self.form(worker, worker.confirmed(puzzle)?.as_ref())?;
        Ok(packed(&form.as_ref().digits(), plain_boxes(form.rules()).ok_or(NO_CANON)?))
    }
}

impl Transform {
    /// The transform that gives the puzzle its canonical form.
    pub(crate) fn canonical(puzzle: PuzzleRef<'_>) -> Result<Self, Failure> {
        let (digits, shape) = (puzzle.digits(), plain_boxes(puzzle.rules()));
        match (shape, digits.first_chunk()) {
            _ if matches!(puzzle, PuzzleRef::Pencilmarks(_)) => Err(NO_CANON),
            (Some([3, 3]), Some(digits)) => Ok(canon::canonical(digits)),
            (Some(shape), _) if puzzle.rules().size() <= small_canon::LARGEST => {
                Ok(small_canon::canonical(&digits, shape))
            }
            _ => Err(NO_CANON),
        }
    }
}

/// Up to 81 digits as five decimal numbers. The last has room for the shape of the boxes too.
fn packed(digits: &[u8], [height, width]: [usize; 2]) -> [u64; 5] {
    let mut words = [0, 0, 0, 0, (10 * height + width) as u64];
    for (word, part) in words.iter_mut().zip(digits.chunks(17)) {
        *word = part.iter().fold(*word, |word, &digit| 10 * word + u64::from(digit));
    }
    words
}

/// A set of grids in which equivalent ones count as the same. It takes about 65 bytes for each.
///
/// ```
/// use ninefold_core::{Classes, Grid};
///
/// let grid: Grid = "45.....6......17..8...............92....7.1..5...36..........58..1..7............".parse()?;
/// let canonical = "................12..1..3..4.....1.3..5....6...7..4.8......7.......59...7..3......";
/// assert_eq!(grid.canon().to_string(), canonical);
///
/// let mut seen = Classes::new();
/// assert!(seen.insert(&grid));
/// assert!(!seen.insert(&grid.shuffle(7)));
/// # Ok::<(), ninefold_core::Problem>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct Classes(pub(crate) BTreeSet<[u64; 5]>);

impl Classes {
    /// An empty set.
    pub fn new() -> Self {
        Self::default()
    }

    /// Returns whether no equivalent of the grid was there before.
    pub fn insert(&mut self, grid: &Grid) -> bool {
        self.0.insert(packed(grid.canon().digits(), [3, 3]))
    }

    /// Whether any equivalent of the grid is there.
    pub fn contains(&self, grid: &Grid) -> bool {
        self.0.contains(&packed(grid.canon().digits(), [3, 3]))
    }
}
