//! The types that the whole library shares: boards, rules, puzzles and solutions.
//!
//! A [`Puzzle`] is givens under some [`Rules`], and is passed around as a [`PuzzleRef`]. [`Rules`] are a [`Geometry`]
//! (the cells, digits and houses), a list of further rules, and perhaps the [`Source`] of what a setter said. Each
//! [`Rule`] has a [`RuleKind`], which draws it as [`Figure`]s and lowers it to the [`Primitives`] that the engines work
//! with.

#[macro_use]
mod names;

mod automaton;
mod cages;
mod classic;
mod conflict;
mod disjunction;
mod drawing;
mod error;
mod figure;
mod geometry;
mod house;
mod mask;
mod neighbours;
mod notation;
mod outline;
mod primitive;
mod puzzle;
mod rule;
mod rule_figures;
mod rules;
mod sentences;
mod source;
mod verify;
mod view;

pub use classic::Grid;
pub use error::{Error, without_flags};
pub use house::House;
pub use notation::Symbols;
pub use outline::Layout;
pub use puzzle::{Puzzle, Solution};
pub use rule::Rule;
pub use rules::Rules;

pub(crate) use automaton::{Automaton, BREAK, NO_DIGIT, Transition};
pub(crate) use outline::{MOST_CELLS, Outline};

pub(crate) use conflict::{Conflict, clashing_cells};
pub(crate) use drawing::{Drawing, DrawingKind, colour_of, faded};
pub(crate) use figure::{BLACK, Colour, DARK_GREY, Figure, GREY, Point, WHITE, arrowhead, towards};
pub(crate) use geometry::{Geometry, HIGHEST_DIGIT, box_that_tiles, check_size, usual_box};
pub(crate) use house::{BEARINGS, GridName, HouseKind};
pub(crate) use mask::{bits, count, lone_rank, lowest, subsets};
pub(crate) use ninefold_kernel::{Digits, Masks};
pub(crate) use notation::{Notation, list};
pub(crate) use primitive::{Disjunction, Edge, Formula, Machine, Pair, Primitives, RulePrimitives, Sum};
pub(crate) use rule::{ClueGenerator, Clues, Label, Payload, RuleKind, Shape, Values, are_different};
pub(crate) use source::{PictureDetails, SOURCE_KEYS, Source, printable};
pub(crate) use verify::{fault, fits_another_puzzle};
pub(crate) use view::{ALL_NINE, Classic, General, PuzzleRef};
