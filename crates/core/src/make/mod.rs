//! Making puzzles: generating, minimising, shuffling, and the canonical form.
//!
//! A seed gives the same puzzles on any machine and with any threads. So a puzzle may depend on the draws of `random`
//! and on a count of guesses, but never on the time, nor on which of several solutions the kernel happens to find.

mod aim;
mod cages;
mod canon;
mod classes;
mod classic;
mod feasible;
mod filling;
mod generator;
mod givens;
mod lines;
mod minimize;
mod others;
mod pattern;
mod ramp;
mod random;
mod regions;
mod rounds;
mod setter;
mod singles;
mod solver;
mod symmetry;
mod thin;
mod transform;
mod wander;

pub use classes::Classes;
pub use generator::{GenerateError, Generated, Generator};
pub use pattern::Pattern;
pub use symmetry::Symmetry;

pub(crate) use canon::canonical;
pub(crate) use minimize::Minimizing;
pub(crate) use random::Random;
pub(crate) use transform::Transform;
