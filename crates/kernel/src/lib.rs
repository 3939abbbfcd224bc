//! The 9x9 search behind ninefold, with one puzzle in each SIMD lane.
//!
//! This crate is a part of `ninefold-core`, which pins its exact version. Use that one: it checks
//! input, runs threads and keeps its interface, where this one changes whenever speed asks for it.
//!
//! | module | job |
//! |---|---|
//! | `frame`, `tile` | the candidates of one node of a search, in the forms of the two layouts |
//! | `vector` | the few operations that each processor must supply |
//! | `band` | the rules, for three rows or three columns |
//! | `round` | some passes of them in either layout, and a verdict on each node |
//! | `guess` | where to branch, and the frames that result |
//! | `tree` | the open nodes of one puzzle |
//! | `schedule` | which node goes into which lane |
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

mod backend;
mod band;
mod frame;
mod guess;
mod round;
mod schedule;
mod search;
mod tile;
mod tree;
mod vector;

pub use backend::Backend;
pub use search::{Puzzles, Search, guesses_tried};
pub use tree::{Found, Goal, Tree};

/// A digit from 1 to 9 for each cell in reading order, or 0 for a blank.
/// Any other value leaves its cell without a candidate.
pub type Digits = [u8; 81];

/// The candidates of each cell in reading order. Bit 0 stands for the digit 1; bits above 8 are ignored.
pub type Masks = [u16; 81];
