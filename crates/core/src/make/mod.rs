//! Making puzzles: generating, minimising, shuffling, and the canonical form.
//!
//! Generating works in independent *rounds*, which `rounds` shares among threads. A round is run by `classic`, by
//! `local_search` for a pattern, or by `general_round` for any other size or rules. A *draft* is a puzzle that may not
//! yet fit the request. It is *proper* if it has exactly one solution, and to *thin* it is to remove givens while it
//! stays proper. An *orbit* is a set of cells that the symmetry maps to each other.
//!
//! A seed gives the same puzzles on any machine and with any threads. So a puzzle may depend on the draws of `random`
//! and on a count of guesses, but never on the time, nor on which of several solutions the kernel happens to find.

mod cages;
mod canon;
mod classes;
mod classic;
mod feasible;
mod filling;
mod general_round;
mod generator;
mod givens;
mod lines;
mod local_search;
mod minimize;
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
mod target;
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
