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
mod local_search;
mod minimize;
mod others;
mod pattern;
mod ramp;
mod random;
mod regions;
mod rounds;
mod setter;
mod singles;
mod small_canon;
mod solver;
mod symmetry;
mod thin;
mod transform;

pub use classes::{Classes, Compared};
pub use generator::{GenerateError, Generated, Generator};
pub use pattern::Pattern;
pub use random::seed_of;
pub use symmetry::Symmetry;
pub use transform::Transform;

pub(crate) use minimize::Minimizing;
use random::Random;
