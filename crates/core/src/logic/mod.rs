//! Solving as a person does: hints, explanations, levels and ratings.
//!
//! A *finder* is a function that looks for one technique in a position, and returns what it finds as a [`Step`]. A step
//! is plain data, which `words` turns into sentences. There are two separate sets of finders:
//!
//! - `se` reproduces the ratings of the program Sudoku Explainer, for classic 9x9 puzzles. Comments call those ratings
//!   *the scale*.
//! - `techniques` has the techniques that players use, for any size and rules. It decides a puzzle's level.
//!
//! Two cells *see* each other, or are *peers*, if they cannot hold the same digit. A digit's *places* in a house are
//! the cells of that house where it is still a candidate.

mod analysis;
mod candidate;
mod game;
mod grading;
mod hint;
mod rating;
mod roles;
mod se;
mod solver;
mod step;
mod technique;
mod techniques;
#[cfg(test)]
mod test_positions;
mod words;

pub use analysis::Explanation;
pub use candidate::Candidate;
pub use grading::{Difficulty, Grade, Level};
pub use hint::{Hint, Mistakes};
pub use rating::Rating;
pub use step::{Order, Step};
pub use technique::Technique;
pub use words::Language;

pub(crate) use analysis::{
    NOT_RATED, difficulty, difficulty_of_solved, effort, effort_of_solved, explain, level, level_up_to, rate,
};
pub(crate) use game::Game;
pub(crate) use hint::{HintScope, hint};
pub(crate) use roles::RoleMembers;
pub(crate) use se::{ClassicPosition, Resources, grade};
pub(crate) use step::{Argument, Cause, Link, Proof};
pub(crate) use techniques::{ChainLink, Clue, FinderContext, LinkReason, Origin, Position, TechniqueSet};

use crate::grid::{bits, count, lowest};
