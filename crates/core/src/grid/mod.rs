//! The vocabulary: digits, cells, houses, sets of them, grids, puzzles and solutions.

mod cell;
mod classic;
mod conflict;
mod digit;
mod house;
mod puzzle;
mod set;

pub use cell::Cell;
pub use classic::Grid;
pub use conflict::Conflict;
pub use digit::Digit;
pub use house::House;
pub use puzzle::{Puzzle, Solution};
pub use set::{CellSet, DigitSet};

pub(crate) use conflict::clashing_cells;
pub(crate) use ninefold_kernel::{Digits, Masks};
pub(crate) use puzzle::PuzzleRef;
