//! Solving one puzzle or many: picks the engine, and keeps the threads busy.

mod crew;
mod outcome;
pub(crate) mod questions;
mod simd;
mod solver;
pub(crate) mod textbook;
mod worker;

pub use outcome::{Count, Failure};
pub use simd::Simd;
pub use solver::{Engine, Solver};

pub(crate) use crew::{Cores, Crew, lock};
pub(crate) use outcome::{Question, TimedOut};
pub(crate) use worker::{Clock, Results, Worker};
