//! Rates classic puzzles as Sudoku Explainer 1.2.1 does.
//!
//! The puzzle is solved by always taking the easiest step, and its rating is that of the hardest step taken. The result
//! depends on which of several equal steps is chosen, so the order of every loop in a finder matters. Users store
//! ratings, so change a result only where Sudoku Explainer shows it to be wrong.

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
