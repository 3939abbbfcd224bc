//! Puzzles on paper. `layout` puts the marks of `page` in their places, and `pdf` and `svg` each write them.

mod booklet;
mod drawings;
mod entry;
#[cfg(feature = "pdf")]
mod fonts;
mod grid;
mod layout;
mod page;
mod paper;
#[cfg(feature = "pdf")]
mod pdf;
mod svg;
mod tree;

pub use booklet::{Booklet, Split};
pub use entry::Sections;
pub use paper::{Length, PageSize};
pub use tree::SearchTrees;

pub(crate) use svg::empty_grid;
