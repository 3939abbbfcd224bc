//! The 9x9 search behind ninefold, with one puzzle in each SIMD lane.
//!
//! This crate is an internal part of `ninefold-core`, which pins its exact version. Use `ninefold-core` instead: it
//! checks input, runs threads and has a stable interface, whereas this crate changes whenever speed calls for it.
//!
//! The search is depth first. A *node* is the candidates of one position, and a *round* applies the rules to many nodes
//! at once, one in each *lane* of a vector. A node in which the rules find nothing more has *stalled*, and gets a
//! guess. Nodes are arranged in one of three *layouts*, depending on how many there are: planes, wide or tiled.
//!
//! | module | job |
//! |---|---|
//! | `vector` | the few operations that each processor must supply, and all the `unsafe` |
//! | `band` | the rules, for three rows or three columns |
//! | `guess` | where to branch, and the children that result |
//! | `planes` | the layout for hundreds of nodes, with a bit for each |
//! | `round` | the wide layout for a few dozen nodes, and the tiled layout for one or two |
//! | `frame`, `tile` | one node, as the wide and the tiled layout store it |
//! | `tree` | the open nodes of one puzzle |
//! | `schedule` | which node goes into which layout and lane |
//! | `search`, `puzzles`, `backend` | the public interface |
//!
//! ```
//! use ninefold_kernel::{Backend, Goal, Puzzles, Search, Tree};
//!
//! let mut search = Search::new(Backend::best());
//! let mut tree = Tree::new(Puzzles::Givens(&[[0; 81]]), 0, Goal::Count(1000));
//! while !tree.is_finished() {
//!     search.advance(&mut tree, 100);
//! }
//! assert_eq!(tree.take_found().count, 1000);
//! ```

#![deny(unsafe_code)]

/// Repeats a block for each value, so that indices are constants and arrays stay in registers.
/// The optimiser does not unroll loops as large as these.
macro_rules! unroll {
    ($name:ident in [$($value:expr),+] $body:block) => {
        $({
            let $name: usize = $value;
            $body
        })+
    };
}

/// Runs `$work` in a function of its own, compiled with the instructions of the vector `$cpu`.
///
/// A `$subject` is passed as that function's argument, so the compiler knows that it aliases nothing else. It does not
/// know that of a reference that the closure captures.
macro_rules! out_of_line {
    ($cpu:expr, $subject:ident => $work:expr) => {
        $crate::vector::Instructions::out_of_line(
            $cpu,
            $subject,
            #[inline(always)]
            |$subject| $work,
        )
    };
    ($cpu:expr, $work:expr) => {
        $crate::vector::Instructions::out_of_line(
            $cpu,
            (),
            #[inline(always)]
            |()| $work,
        )
    };
}

mod backend;
mod band;
mod frame;
mod guess;
mod planes;
mod puzzles;
mod round;
mod schedule;
mod search;
mod tile;
mod tree;
#[allow(unsafe_code, reason = "intrinsics need it")]
mod vector;

pub use backend::Backend;
pub use frame::{Digits, Masks};
pub use puzzles::Puzzles;
pub use search::{Search, guesses_tried};
pub use tree::{Found, Goal, Tree};
