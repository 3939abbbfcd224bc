//! The textbook searches. They are written to be read, and make no attempt to be fast.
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
//! They differ only in their `Method`. Users store the totals of traces, so no order or tie-break may ever change.

mod backtrack;
mod dlx;
mod method;
mod mrv;
mod options;
mod trace;

pub use trace::{Move, Totals, Trace};

pub(crate) use options::TraceOptions;
pub(crate) use trace::admit;
