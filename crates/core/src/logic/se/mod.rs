//! The scale of Sudoku Explainer 1.2.1, for classic puzzles.
//!
//! A rating depends on which of several equal steps is taken, so the order of every loop in a finder is part of the
//! scale. Users store ratings, so a result here changes only where the reference shows it to be wrong.

mod chains;
mod finders;
mod group;
mod path;
mod position;
#[cfg(test)]
mod tests;

pub(crate) use path::{Resources, grade};
pub(super) use path::{branching_chain, explain, next_step};
pub(crate) use position::ClassicPosition;

use super::{Candidate, Cause, Grade, Link, Rating, Step, bits, count, lowest};
