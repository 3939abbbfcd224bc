//! Solving one puzzle or many: picks the engine, and keeps the threads busy.

mod budget;
mod confirm;
mod contradiction;
pub(crate) mod diagnosis;
pub(crate) mod estimate;
mod outcome;
pub(crate) mod parts;
mod product;
pub(crate) mod questions;
mod rescue;
mod simd;
mod slices;
mod solver;
pub(crate) mod textbook;
mod thread_pool;
mod worker;

pub use estimate::Estimate;
pub use outcome::{Count, Failure};
pub use simd::Simd;
pub use solver::{Engine, Solver};
pub use textbook::{Move, Totals, Trace};

pub(crate) use crate::general::{Clock, TimedOut};
pub(crate) use outcome::{Outcome, Question};
pub(crate) use thread_pool::{Cores, ThreadPool, lock};
pub(crate) use worker::{Results, Worker};
