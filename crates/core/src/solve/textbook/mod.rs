//! The searches of the textbooks. They are here to be read, and are slow on purpose.
//!
//! All are one depth-first search, which `trace` runs a move at a time:
//!
//! ```text
//! search():
//!     if the grid is full, it is a solution
//!     for each choice in method.choices():
//!         method.place(choice)
//!         search()
//!         method.undo(choice)
//! ```
//!
//! They differ in their `Method` alone. People store their counts, so no order or tie-break may ever change.

mod backtrack;
mod dlx;
mod method;
mod mrv;
mod trace;
mod walk;

pub use trace::{Move, Totals, Trace};

pub(crate) use trace::admit;
pub(crate) use walk::Walk;
