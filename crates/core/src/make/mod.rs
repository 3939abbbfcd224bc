//! Making puzzles: generating, minimising, shuffling, and the canonical form.
//!
//! Users store seeds and canonical forms. So a classic puzzle depends only on the draws of `random`, on whether
//! puzzles have one solution, and on their ratings: never on which solution the kernel happens to find first.
//! Any other also depends on the course of the search in `v1`, and never on that of `general`; and one
//! with a level on the players' scale, on what each level's techniques can find.

mod aim;
mod canon;
mod classes;
mod classic;
mod feasible;
mod generator;
mod others;
mod pattern;
mod random;
mod rounds;
mod solver;
mod symmetry;
mod thin;
mod transform;
mod v1;
mod wander;

pub use classes::Classes;
pub use generator::{GenerateError, Generated, Generator};
pub use pattern::Pattern;
pub use symmetry::Symmetry;

pub(crate) use canon::canonical;
pub(crate) use random::Random;
pub(crate) use thin::Minimizing;
pub(crate) use transform::Transform;
