//! Puzzles on paper. `page` lays out marks, and `pdf` and `svg` each write them.

mod booklet;
mod grid;
mod page;
#[cfg(feature = "pdf")]
mod pdf;
mod svg;
mod tree;

pub use booklet::{Booklet, Paper, PrintError};
pub use tree::SearchTrees;

pub(crate) use svg::empty_grid;
