//! The 9x9 search behind ninefold, with one puzzle in each SIMD lane.
//!
//! This crate is a part of `ninefold-core`, which pins its exact version. Use that one: it checks
//! input, runs threads and keeps its interface, where this one changes whenever speed asks for it.
//!
//! | module | job |
//! |---|---|
//! | `vector` | the few operations that each processor must supply, and all the `unsafe` |
//! | `band` | the rules, for three rows or three columns |
//! | `guess` | where to branch, and the frames that result |
//! | `planes` | the layout for hundreds of nodes, with a bit for each |
//! | `round` | the layouts for a few dozen nodes and for one, with 16 bits for a cell |
//! | `frame`, `tile` | the candidates of one node, in the forms of those two |
//! | `tree` | the open nodes of one puzzle |
//! | `schedule` | which node goes into which layout and lane |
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

/// Makes `$work` a function of its own, which has the instructions of the vector `$cpu`.
///
/// A `$subject` becomes its argument, and so is known to overlap nothing else. What a closure captures is not.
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
mod round;
mod schedule;
mod search;
mod tile;
mod tree;
#[allow(unsafe_code, reason = "intrinsics need it")]
mod vector;

pub use backend::Backend;
pub use search::{Puzzles, Search, guesses_tried};
pub use tree::{Found, Goal, Tree};

/// A digit from 1 to 9 for each cell in reading order, or 0 for a blank.
/// Any other value leaves its cell without a candidate.
pub type Digits = [u8; 81];

/// The candidates of each cell in reading order. Bit 0 stands for the digit 1; bits above 8 are ignored.
pub type Masks = [u16; 81];
