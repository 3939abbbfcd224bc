//! Alternating chains: one finder, shortest first, that names each result by its shape.
//!
//! A *node* says that a digit is in one of a few cells. A link between two nodes is *strong* if at least one is true,
//! and *weak* if at most one is. A chain alternates them, with a strong link at each end. One of its ends is then
//! true, and any candidate that clashes with both is false.
//!
//! | module | job |
//! |---|---|
//! | `graph` | the nodes and links of a position |
//! | `search` | the shortest chains that have a result |
//! | `recipe` | the kinds of link that each technique may use |
//! | `shape` | the result of a chain, and its name |
//! | `chain` | a chain as a step holds it |

mod chain;
mod graph;
mod recipe;
mod search;
mod shape;

pub(crate) use chain::{Chain, ChainLink, Joint};
pub(super) use graph::Graphs;
pub(super) use recipe::{
    AIC, ALS_CHAIN, ALS_XY_WING, ALS_XZ, ANY_CHAIN, EMPTY_RECTANGLE, GROUPED, REMOTE_PAIR, TURBOT_FISH, W_WING,
    X_CHAIN, XY_CHAIN,
};
pub(super) use search::find;
