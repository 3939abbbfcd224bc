//! The vocabulary: houses, rules, grids, puzzles and solutions.

#[macro_use]
mod names;

mod classic;
mod conflict;
mod error;
mod figure;
mod geometry;
mod house;
mod mask;
mod notation;
mod primitive;
mod puzzle;
mod rule;
mod rules;
mod sketch;
mod unread;
mod variant;
mod verify;
mod view;

pub use classic::Grid;
pub use error::Error;
pub use house::House;
pub use notation::Symbols;
pub use puzzle::{Puzzle, Solution};
pub use rules::Rules;
pub use variant::Variant;

pub(crate) use conflict::{Conflict, clashing_cells};
pub(crate) use figure::{BLACK, Colour, DARK_GREY, Figure, GREY, WHITE, arrowhead, towards};
pub(crate) use house::HouseKind;
pub(crate) use mask::{bits, count, lowest, subsets};
pub(crate) use ninefold_kernel::{Digits, Masks};
pub(crate) use notation::{Notation, list};
pub(crate) use primitive::{Machine, Pair, Primitives, Sum};
pub(crate) use rule::{FPuzzles, Invention, Iss, Kind, Rule, Shape, Values, are_different};
pub(crate) use rules::{check_size, usual_box};
pub(crate) use sketch::Sketch;
pub(crate) use unread::Unread;
pub(crate) use verify::{fault, fits_another_puzzle};
pub(crate) use view::{ALL_NINE, Classic, General, PuzzleRef};
