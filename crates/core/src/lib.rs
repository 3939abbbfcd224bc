//! A very fast Sudoku solver, which also checks, rates, explains, generates and prints puzzles, and reads them in many
//! formats.
//!
//! ```
//! use ninefold_core::{Puzzle, Solver};
//!
//! let puzzle: Puzzle = "
//!     . 2 7 | 3 8 . | . 1 .
//!     . 1 . | . . 6 | 7 3 5
//!     . . . | . . . | . 2 9
//!     ------+-------+------
//!     3 . 5 | 6 9 2 | . 8 .
//!     . . . | . . . | . . .
//!     . 6 . | 1 7 4 | 5 . 3
//!     ------+-------+------
//!     6 4 . | . . . | . . .
//!     9 5 1 | 8 . . | . 7 .
//!     . 8 . | . 6 5 | 3 4 .
//! ".parse()?;
//! let solution = Solver::new().solve(&puzzle)?;
//! assert!(solution.to_string().starts_with("527389416"));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! | for | use |
//! |---|---|
//! | one puzzle, or a slice | [`Solver`] |
//! | the puzzles of a file, in any format | [`Reader`] |
//! | any command, from bytes to bytes, in constant memory | [`Task`], [`Stream`] |
//! | other sizes, overlapping grids, variants and any further rule | [`Rules`], [`Rule`] |
//! | new puzzles | [`Generator`] |
//! | equivalent grids | [`Grid::canon`], [`Classes`], [`Transform`] |
//! | the moves of a textbook search | [`Trace`], [`SearchTrees`] |
//! | PDF and SVG | [`Booklet`] |
//! | all of it from another language, as JSON | [`Solver::call`] |
//!
//! The library never prints or exits, and no input makes it panic.
//!
//! The Cargo features `threads`, `gzip`, `utf16`, `xml`, `workbooks`, `pictures` and `pdf` are on by default. Without
//! `threads`, all work is done on the caller's thread. Without `pdf`, a booklet can only be SVG. Each of the others
//! adds a kind of input; without the feature, such input gets an error that says so.

#![forbid(unsafe_code)]

#[macro_use]
mod grid;

mod call;
mod general;
mod infer;
mod logic;
mod make;
mod read;
mod render;
mod request;
mod rules;
mod solve;
mod stream;
mod write;

pub use grid::{Error, Grid, House, Layout, Puzzle, Rule, Rules, Solution, Symbols, without_flags};
pub use logic::{
    Candidate, Difficulty, Explanation, Grade, Hint, Language, Level, Mistakes, Order, Rating, Step, Technique,
};
pub use make::{Classes, Compared, GenerateError, Generated, Generator, Pattern, Symmetry, Transform, seed_of};
pub use read::{Input, InputFormat, Problem, ProblemKind, Reader, Record};
#[cfg(feature = "pdf")]
pub use render::Book;
pub use render::{Booklet, Length, PageSize, SearchTrees, Sections, Split};
pub use request::{Stream, Task, TaskOption};
pub use rules::Variant;
pub use solve::{Count, Engine, Estimate, Failure, Move, Simd, Solver, Totals, Trace};
pub use stream::{Event, Summary};
pub use write::{Format, Status};
