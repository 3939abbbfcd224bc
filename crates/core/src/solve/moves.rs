//! The textbook search, one move at a time, for a caller that draws it.

use super::Failure;
use super::textbook::{UNSUPPORTED, fits};
use crate::grid::{Cell, Conflict, Digit, DigitSet, Grid, Puzzle};

impl Puzzle {
    /// The moves of the textbook search, made as they are asked for: a digit written in a cell, or `None` where one
    /// is rubbed out. They end when the grid is full, or when all has been tried.
    ///
    /// ```
    /// use ninefold_core::{Engine, Grid, Puzzle, Solver};
    ///
    /// let (puzzle, mut grid) = (Puzzle::from(Grid::EMPTY), Grid::EMPTY);
    /// for (cell, digit) in puzzle.trace()? {
    ///     grid.set(cell, digit);
    /// }
    /// assert_eq!(Some(grid), Solver::new().engine(Engine::Backtrack).solve(&puzzle)?.to_grid());
    /// # Ok::<(), ninefold_core::Failure>(())
    /// ```
    ///
    /// # Errors
    /// The puzzle is not a classic 9x9 one, or its givens clash.
    pub fn trace(&self) -> Result<impl Iterator<Item = (Cell, Option<Digit>)> + use<>, Failure> {
        let puzzle = self.as_ref().classic().ok_or(UNSUPPORTED)?;
        if let Some(conflict) = Conflict::find(self.as_ref()) {
            return Err(Failure::Conflict(conflict));
        }
        let grid = Grid(puzzle.givens());
        let blanks = Cell::all().filter(|&cell| grid.get(cell).is_none());
        let blanks = blanks.map(|cell| (cell, puzzle.candidates(cell))).collect();
        Ok(Moves { grid, blanks, depth: 0, undone: None }.fuse())
    }
}

/// The search with its stack laid open, since a recursion cannot be set aside between two moves.
struct Moves {
    grid: Grid,
    /// The cells to fill, with their candidates. The first `depth` of them hold a digit.
    blanks: Vec<(Cell, DigitSet)>,
    depth: usize,
    /// The digit that the last move rubbed out. Only higher ones are left to try in its cell.
    undone: Option<Digit>,
}

impl Iterator for Moves {
    type Item = (Cell, Option<Digit>);

    fn next(&mut self) -> Option<Self::Item> {
        let (mut cell, candidates) = *self.blanks.get(self.depth)?;
        let digit = candidates.iter().find(|&digit| Some(digit) > self.undone && fits(&self.grid, cell, digit));
        if digit.is_some() {
            self.depth += 1;
        } else {
            self.depth = self.depth.checked_sub(1)?;
            cell = self.blanks[self.depth].0;
        }
        self.undone = self.grid.get(cell);
        self.grid.set(cell, digit);
        Some((cell, digit))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::solve::textbook::{Move, backtrack};
    use std::ops::ControlFlow;

    const SOLVABLE: &str = "1.....7.47..9.5..........98....1.64.4.3.2.8.7.16.7....82..........8.6..16.7.....9";

    fn moves_of_recursion(puzzle: &Puzzle) -> Vec<(Cell, Option<Digit>)> {
        let mut moves = Vec::new();
        let _ = backtrack(puzzle.as_ref().classic().unwrap(), &mut |made| {
            moves.push(match made {
                Move::Place { cell, digit, .. } => (cell, Some(digit)),
                Move::Undo { cell, .. } => (cell, None),
                Move::Solved { .. } => return ControlFlow::Break(()),
            });
            ControlFlow::Continue(())
        });
        moves
    }

    #[test]
    fn the_trace_makes_the_moves_of_the_recursion() {
        let unsolvable: Puzzle = SOLVABLE.replacen("1.", "13", 1).replacen("13.", "132", 1).parse().unwrap();
        assert_eq!(crate::Solver::new().solve(&unsolvable), Err(Failure::Unsolvable));
        let mut candidates = [DigitSet::ALL; 81];
        candidates[..3].fill(Digit::all().skip(5).collect());
        for puzzle in [SOLVABLE.parse().unwrap(), unsolvable, Grid::EMPTY.into(), Puzzle::from_candidates(candidates)] {
            let expected = moves_of_recursion(&puzzle);
            assert!(expected.iter().any(|(_, digit)| digit.is_none()));
            assert_eq!(puzzle.trace().unwrap().collect::<Vec<_>>(), expected);
        }
    }

    #[test]
    fn givens_that_clash_have_no_trace() {
        let puzzle: Puzzle = SOLVABLE.replacen("1.", "11", 1).parse().unwrap();
        assert!(matches!(puzzle.trace(), Err(Failure::Conflict(_))));
    }
}
