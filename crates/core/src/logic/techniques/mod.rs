//! The techniques that players use. They know only houses, peers and clues, so they work for every size and rule.
//!
//! | module | job |
//! |---|---|
//! | `structure` | the houses, peers and clues of a puzzle's rules |
//! | `position`, `conflicts` | the candidates, and why two of them conflict |
//! | `scan`, `flow` | what a finder is given, and how it reports its steps |
//! | `ladder` | the finders in order, each with its level |
//! | `path`, `needed` | solving step by step, and dropping the steps that were not needed |
//! | `effort` | how long a person takes |
//! | `next` | a short path to the next placement, for a hint |
//! | `cells`, `choices` | a set of cells, and the search behind subsets and fish |
//! | the others | one family of finders each |
//!
//! A new technique needs a finder, a line in `Technique`, a rung in `ladder`, and sentences in `words`. Each step must
//! list its *dependencies*: the cells and places where it relies on candidates being gone.

mod cells;
mod chains;
mod choices;
mod clues;
mod conflicts;
mod effort;
mod fish;
mod flow;
mod ladder;
mod leftovers;
mod locked;
mod needed;
mod next;
mod path;
mod position;
mod scan;
mod singles;
mod structure;
mod subsets;
#[cfg(test)]
mod tests;
mod uniqueness;
mod what_if;
mod wings;

pub(crate) use chains::{Chain, ChainLink, LinkReason};
pub(crate) use clues::{Clue, Demand, Origin};
pub(crate) use effort::effort;
pub(crate) use next::HintSearch;
pub(crate) use path::{TechniqueSet, open_steps};
pub(crate) use position::Position;
pub(crate) use scan::FinderContext;
