//! Puzzles on paper. `sections` puts them in order, `layout` shares out the pages, and `sheets` or `book` adds the
//! rest. All that comes down to the marks of `page`, which `pdf` and `svg` each write.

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
