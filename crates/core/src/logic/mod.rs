//! Solving as a person does, on the scale of Sudoku Explainer 1.2.1.
//!
//! A *finder* reads a position and returns a [`Step`] as data. `path` tries the finders in order, and
//! `words` turns a step into sentences. A rating depends on which of several equal steps is taken, so
//! the order of every loop in a finder is part of the scale.

mod any_rules;
mod chains;
mod finders;
mod group;
mod hint;
mod path;
mod position;
mod rating;
mod sheet;
mod solver;
mod step;
mod technique;
#[cfg(test)]
mod tests;
mod words;

pub use hint::{Hint, Mistakes};
pub use path::Order;
pub use rating::{Grade, Level, Rating};
pub use solver::Explanation;
pub use step::{Candidate, Cause, Link, Step};
pub use technique::Technique;

pub(crate) use hint::hint;
pub(crate) use path::{Means, grade};
pub(crate) use position::Position;
pub(crate) use sheet::Sheet;
pub(crate) use solver::{NOT_RATED, explain, rate};

use crate::grid::{bits, count, lowest};
