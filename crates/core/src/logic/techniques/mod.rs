//! The techniques that players use, written once over houses, sight and clues, so that they serve every size and rule.
//!
//! | module | job |
//! |---|---|
//! | `plan`, `position`, `clashes`, `scan` | the rules, a position, its links, and what a finder is given |
//! | `ladder` | the finders in order, each with its level |
//! | `path`, `needs` | the way through a puzzle, and which of its steps matter |
//! | `effort` | how long that way takes a person |
//! | `next` | a short way to the next placement |
//! | the others | a family of finders each |
//!
//! A new technique is a finder, a line of `Technique`, and its sentences in `words`. Each step lists its *grounds*:
//! the cells and places whose missing candidates it relies on.

mod cells;
mod chains;
mod clashes;
mod clues;
mod effort;
mod fish;
mod ladder;
mod leftovers;
mod locked;
mod needs;
mod next;
mod path;
mod plan;
mod position;
mod scan;
mod singles;
mod subsets;
#[cfg(test)]
mod tests;
mod uniqueness;
mod what_if;
mod wings;

pub(crate) use chains::{Chain, ChainLink, Joint};
pub(crate) use clues::{Clue, Demand, Origin};
pub(crate) use effort::effort;
pub(crate) use next::Next;
pub(crate) use path::{Reach, open_steps};
pub(crate) use position::Position;
pub(crate) use scan::Setting;
