//! The vocabulary: digits, cells, houses, rules, grids, puzzles and solutions.

#[macro_use]
mod names;

mod cell;
mod classic;
mod conflict;
mod digit;
mod figure;
mod geometry;
mod house;
mod mask;
mod notation;
mod primitive;
mod puzzle;
mod rule;
mod rules;
mod set;
mod sketch;
mod variant;
mod verify;
mod view;

pub use cell::Cell;
pub use classic::Grid;
pub use conflict::Conflict;
pub use digit::Digit;
pub use house::House;
pub use names::UnknownName;
pub use notation::Symbols;
pub use puzzle::{Puzzle, Solution};
pub use rules::{BadRules, Rules};
pub use set::DigitSet;
pub use variant::Variant;

pub(crate) use conflict::clashing_cells;
pub(crate) use figure::{BLACK, Colour, DARK_GREY, Figure, GREY, WHITE, arrowhead, towards};
pub(crate) use house::HouseKind;
pub(crate) use mask::{bits, count, lowest, subsets};
pub(crate) use ninefold_kernel::{Digits, Masks};
pub(crate) use notation::{Notation, list};
pub(crate) use primitive::{Machine, Pair, Primitives, Sum};
pub(crate) use rule::{FPuzzles, Invention, Iss, Kind, Rule, Shape, Values, are_different};
pub(crate) use rules::{check_size, usual_box};
pub(crate) use sketch::Sketch;
pub(crate) use verify::{fault, fits_another_puzzle};
pub(crate) use view::{Classic, General, PuzzleRef};
