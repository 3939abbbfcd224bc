//! Drawing puzzles as SVG and PDF: single grids, solving steps, search trees, worksheets and whole books.
//!
//! Everything is first drawn as a list of the simple marks in `page`, which `svg` and `pdf` then write. `grid` draws
//! one grid. For a booklet, each puzzle is an `entry`, `sections` puts the entries in order, each becomes a `card` with
//! its captions, `layout` places the cards on pages, and `sheets` or `book` adds the rest of each page.

#[cfg(feature = "pdf")]
mod book;
mod booklet;
mod card;
mod dark;
mod design;
mod drawings;
mod empty_grid;
mod entry;
#[cfg(feature = "pdf")]
mod fonts;
mod footprint;
mod grid;
mod layout;
mod page;
mod paper;
#[cfg(feature = "pdf")]
mod pdf;
mod room;
mod scale;
mod sections;
mod sheets;
mod step;
mod svg;
mod tree;

#[cfg(feature = "pdf")]
pub use book::Book;
pub use booklet::{Booklet, Split};
pub use design::Sections;
pub use paper::{Length, PageSize};
pub use tree::SearchTrees;

pub(crate) use empty_grid::EmptyGrid;
pub(crate) use step::image as step_image;
