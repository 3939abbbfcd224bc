//! Alternating inference chains (AICs). One search finds all kinds, the shortest first, and names each by its shape.
//!
//! A *node* says that a digit is in one of a few cells. A link between two nodes is *strong* if at least one is true,
//! and *weak* if at most one is. A chain alternates them, with a strong link at each end. One of its ends is then true,
//! so any candidate that conflicts with both ends is false.
//!
//! | module | job |
//! |---|---|
//! | `graph` | the nodes and links of a position |
//! | `search` | the shortest chains that remove something |
//! | `spec` | the kinds of link that each technique may use |
//! | `shape` | what a chain removes, and its name |
//! | `chain` | a chain as a step stores it |

mod chain;
mod graph;
mod search;
mod shape;
mod spec;

pub(crate) use chain::{Chain, ChainLink, LinkReason};
pub(super) use graph::Graphs;
pub(super) use search::find;
pub(super) use spec::{
    AIC, ALS_CHAIN, ALS_XY_WING, ALS_XZ, ANY_CHAIN, EMPTY_RECTANGLE, GROUPED, REMOTE_PAIR, TURBOT_FISH, W_WING,
    X_CHAIN, XY_CHAIN,
};
