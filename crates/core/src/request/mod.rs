//! The options of each command, with their help, their defaults and their checks.
//!
//! The command line and the bindings all set options by name on a [`Task`], so they behave alike. When the task is run,
//! each command's `into_work` checks its options against each other, and turns them into [`Work`](context::Work).
//! Messages name an option by its flag, such as `--limit`; `without_flags` rewrites them for the bindings.

#[macro_use]
mod options;

mod common;
mod context;
mod documents;
mod layout;
mod making;
mod reasoning;
mod solving;
mod stream;
mod task;
mod values;

pub use options::TaskOption;
pub use stream::Stream;
pub use task::Task;

pub(crate) use options::option_error;
pub(crate) use values::{Limit, OptionValue};
