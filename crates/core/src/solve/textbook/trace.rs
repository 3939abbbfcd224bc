//! The depth-first search that all textbook methods share.
//!
//! It keeps an explicit stack in place of recursion, so that it can pause after each move and act as an iterator.

use super::backtrack::Backtrack;
use super::dlx::Dlx;
use super::method::{Choice, Method, Problem};
use super::mrv::Mrv;
use crate::grid::{Conflict, Puzzle, PuzzleRef};
use crate::solve::{Clock, Engine, Failure, TimedOut};
use std::fmt;
use std::ops::ControlFlow;

const MOVES_BETWEEN_CLOCK_READINGS: u64 = 1 << 12;

/// What a textbook search has just done. Cells count from 0 in reading order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Move {
    /// It wrote a digit in a cell.
    Place {
        /// The cell's index.
        cell: usize,
        /// The digit, counting from 1.
        digit: u8,
    },
    /// It erased the last digit that it had placed.
    Undo {
        /// The cell's index.
        cell: usize,
        /// The digit, counting from 1.
        digit: u8,
    },
    /// It found the grid full.
    Solution,
}

/// What a textbook search has done so far. Givens do not count. It prints as `placements 8, undos 2, ...`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Totals {
    /// Digits written.
    pub placements: u64,
    /// Digits erased.
    pub undos: u64,
    /// The greatest number of placed digits that were on the grid at once.
    pub depth: usize,
    /// Full grids reached.
    pub solutions: u64,
    /// Whether everything has been tried, so that there are no more solutions.
    pub complete: bool,
}

impl fmt::Display for Totals {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { placements, undos, depth, solutions, .. } = self;
        write!(f, "placements {placements}, undos {undos}, depth {depth}, solutions {solutions}")
    }
}

/// An iterator over the moves of a textbook search. After a solution it backtracks and goes on, as after a dead end.
///
/// ```
/// use ninefold_core::{Engine, Move, Trace};
///
/// let mut trace = Trace::new(&".42........1..4.".parse()?, Engine::Dlx)?;
/// trace.find(|&made| made == Move::Solution);
/// assert_eq!(trace.digits()[..4], [1, 4, 2, 3]);
/// assert_eq!(trace.totals().to_string(), "placements 12, undos 0, depth 12, solutions 1");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Trace {
    method: Box<dyn Method>,
    grid: Vec<u8>,
    blanks: usize,
    /// The choices that are still to be tried, at all depths. The next one is last.
    waiting: Vec<Choice>,
    /// Each placement that stands, and how many choices were left waiting when it was made.
    path: Vec<(Choice, usize)>,
    /// Whether the last move was a placement, so that the choices that follow it have yet to be listed.
    has_just_placed: bool,
    totals: Totals,
}

/// Fails unless the textbook searches can handle the puzzle.
pub(crate) fn admit(puzzle: PuzzleRef<'_>) -> Result<(), Failure> {
    let rules = puzzle.rules().without_marks();
    let geometry = &rules.geometry;
    let has_only_boxes = geometry.is_usual_square()
        && geometry.box_shape.is_some()
        && geometry.regions.is_none()
        && rules.list.is_empty()
        && rules.source.is_none();
    if has_only_boxes {
        Ok(())
    } else {
        Err(Failure::Unsupported("the textbook searches are for grids with boxes and no further rule"))
    }
}

impl Trace {
    /// Starts a search. [`Engine::Auto`] cannot be traced, so it is taken as [`Engine::Backtrack`].
    ///
    /// # Errors
    /// The puzzle has a rule beyond rows, columns and boxes, or its givens clash.
    pub fn new(puzzle: &Puzzle, engine: Engine) -> Result<Self, Failure> {
        Self::of(puzzle.as_ref(), engine)
    }

    pub(crate) fn of(puzzle: PuzzleRef<'_>, engine: Engine) -> Result<Self, Failure> {
        admit(puzzle)?;
        // A search tests only the digits that it places, so it would never notice two givens that clash.
        if let Some(conflict) = Conflict::find(puzzle) {
            return Err(Failure::Conflict(conflict.to_string()));
        }
        let (rules, grid) = (puzzle.rules(), puzzle.digits().into_owned());
        let size = rules.size();
        let houses =
            (0..grid.len()).map(|cell| [cell / size, size + cell % size, 2 * size + rules.geometry.region_of(cell)]);
        let allowed: Vec<_> = puzzle.masks().iter().zip(rules.marks()).map(|(mask, marks)| mask & marks).collect();
        if grid.iter().zip(&allowed).any(|(&given, &allowed)| given != 0 && allowed == 0) {
            return Err(Failure::Unsolvable);
        }
        let problem = Problem { size, houses: houses.collect(), allowed };
        let mut method: Box<dyn Method> = match engine {
            Engine::Auto | Engine::Backtrack => Box::new(Backtrack::new(problem)),
            Engine::Mrv => Box::new(Mrv::new(problem)),
            Engine::Dlx => Box::new(Dlx::new(problem)),
        };
        for (cell, &digit) in grid.iter().enumerate().filter(|(_, digit)| **digit != 0) {
            method.place(Choice { cell, digit });
        }
        let (blanks, totals) = (grid.len() - puzzle.count_givens(), Totals::default());
        Ok(Self { method, grid, blanks, waiting: Vec::new(), path: Vec::new(), has_just_placed: true, totals })
    }

    /// The grid as it stands, in reading order and with 0 for a blank.
    pub fn digits(&self) -> &[u8] {
        &self.grid
    }

    /// What it has done so far.
    pub fn totals(&self) -> Totals {
        self.totals
    }

    /// The number of digits on the grid that the search has placed.
    pub(crate) fn depth(&self) -> usize {
        self.path.len()
    }

    /// Calls `observe` with each move and the search after that move, until it breaks or the time is up.
    pub(crate) fn run(
        &mut self,
        mut clock: Clock,
        mut observe: impl FnMut(Move, &Self, &mut Clock) -> ControlFlow<()>,
    ) -> Result<(), TimedOut> {
        for number in 1_u64.. {
            if number.is_multiple_of(MOVES_BETWEEN_CLOCK_READINGS) {
                clock.check()?;
            }
            if self.next().is_none_or(|made| observe(made, self, &mut clock).is_break()) {
                break;
            }
        }
        Ok(())
    }
}

impl Iterator for Trace {
    type Item = Move;

    fn next(&mut self) -> Option<Move> {
        let of_earlier_depths = self.path.last().map_or(0, |last| last.1);
        if std::mem::take(&mut self.has_just_placed) {
            if self.path.len() == self.blanks {
                self.totals.solutions += 1;
                return Some(Move::Solution);
            }
            self.method.choices(&self.grid, &mut self.waiting);
            self.waiting[of_earlier_depths..].reverse();
        }
        if self.waiting.len() > of_earlier_depths
            && let Some(choice @ Choice { cell, digit }) = self.waiting.pop()
        {
            self.method.place(choice);
            self.path.push((choice, self.waiting.len()));
            (self.grid[cell], self.has_just_placed) = (digit, true);
            self.totals.placements += 1;
            self.totals.depth = self.totals.depth.max(self.path.len());
            Some(Move::Place { cell, digit })
        } else if let Some((choice @ Choice { cell, digit }, _)) = self.path.pop() {
            self.method.undo(choice);
            self.grid[cell] = 0;
            self.totals.undos += 1;
            Some(Move::Undo { cell, digit })
        } else {
            self.totals.complete = true;
            None
        }
    }
}

impl fmt::Debug for Trace {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Trace({})", self.totals)
    }
}
