//! Solving as a person does.
//!
//! A *finder* reads a position and returns a [`Step`] as data, and `words` turns a step into sentences. There are two
//! lists of finders: `se` is the scale of ratings for classic puzzles, and `techniques` has those that players use,
//! for any size and rules.

#[cfg(test)]
mod drafts;
mod game;
mod hint;
mod rating;
mod roles;
mod se;
mod solver;
mod step;
mod technique;
mod techniques;
mod words;

pub use hint::{Hint, Mistakes};
pub use rating::{Difficulty, Grade, Level, Rating};
pub use solver::Explanation;
pub use step::{Candidate, Order, Step};
pub use technique::Technique;
pub use words::Language;

pub(crate) use game::Game;
pub(crate) use hint::{HintScope, hint};
pub(crate) use roles::Part;
pub(crate) use se::{ClassicPosition, Resources, grade};
pub(crate) use solver::{
    NOT_RATED, difficulty, difficulty_of_solved, effort, effort_of_solved, explain, level, level_up_to, rate,
};
pub(crate) use step::{Argument, Cause, Link, Proof};
pub(crate) use techniques::{ChainLink, Clue, Joint, Origin, Position, Reach, Setting};

use crate::grid::{bits, count, lowest};
