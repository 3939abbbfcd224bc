//! Solving one puzzle or many: picks the engine, and keeps the threads busy.
//!
//! | module | job |
//! |---|---|
//! | `solver`, `engine`, `simd` | the public [`Solver`] and its settings |
//! | `single`, `slices` | its methods for one puzzle, and for many |
//! | `outcome` | what can be asked of a puzzle, and the answers |
//! | `worker` | runs a search on the kernel, the general engine or a textbook engine |
//! | `thread_pool`, `slow_tree` | lend idle cores, and finish a slow kernel search with them |
//! | `product`, `estimate` | count very many solutions, exactly or roughly |
//! | `confirm` | tests an imported puzzle that may have lost a rule |
//! | `parts`, `questions` | treat a puzzle as removable givens and clues, and ask which are needed |
//! | `diagnosis`, `contradiction`, `budget` | look for the mistake in a broken puzzle |
//! | `textbook` | the three slow engines, for teaching |

mod budget;
mod confirm;
mod contradiction;
pub(crate) mod diagnosis;
mod engine;
pub(crate) mod estimate;
mod outcome;
pub(crate) mod parts;
mod product;
pub(crate) mod questions;
mod simd;
mod single;
mod slices;
mod slow_tree;
mod solver;
pub(crate) mod textbook;
mod thread_pool;
mod worker;

pub use engine::Engine;
pub use estimate::Estimate;
pub use outcome::{Count, Failure};
pub use simd::Simd;
pub use solver::Solver;
pub use textbook::{Move, Totals, Trace};

pub(crate) use crate::general::{Clock, TimedOut};
pub(crate) use outcome::{Outcome, Question};
pub(crate) use thread_pool::{Cores, ThreadPool, lock};
pub(crate) use worker::{Results, Worker};
