//! The puzzles of other sizes and variants that released seeds give. Nothing here may change what it does.
//!
//! A random number is drawn at each guess, and above 9x9 a given stays after so many guesses. So these puzzles depend
//! on every choice of a search and on all that its propagators remove. That search is kept here, apart from
//! `general`, which is free to change.

mod board;
mod cage;
mod implied;
mod layouts;
mod model;
mod round;
mod search;
mod sum;

pub(super) use model::Model;
pub(super) use round::{Filling, full_grid, may_be_solved};
