//! The `ninefold` command: arguments in, exit status out. The work is done by `ninefold-core`.
//!
//! It is a library only so that the Python package can hold it too, and is no interface for others.

#![forbid(unsafe_code)]

mod arguments;
mod commands;
mod inputs;
mod interrupt;
mod job;
mod manual;
mod output;
mod packer;
mod replacement;
mod report;
mod request;

use std::ffi::OsString;
use std::io::ErrorKind;

/// The exit statuses. The highest that applies is the one that is returned.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Exit {
    Success = 0,
    /// Some puzzle failed.
    Failure = 1,
    /// Unreadable input, wrong usage, or an I/O error.
    Error = 2,
}

/// Tells of an error that ends the run. A closed pipe is none: its reader has all that it wants.
fn conclude(error: &anyhow::Error) -> Exit {
    if error.downcast_ref::<std::io::Error>().is_some_and(|error| error.kind() == ErrorKind::BrokenPipe) {
        return Exit::Success;
    }
    report::say(format_args!("{error:#}"));
    Exit::Error
}

/// Runs with the arguments that follow the program's name. It may end the process itself.
#[doc(hidden)]
pub fn run(arguments: impl IntoIterator<Item = OsString>) -> u8 {
    let outcome = arguments::parse(arguments).and_then(|parsed| match parsed {
        None => Ok(Exit::Success),
        Some((name, _)) if name == "manual" => manual::manual(arguments::cli()),
        Some((name, matches)) if name == "completions" => manual::completions(arguments::cli(), &matches),
        Some((name, matches)) => job::run(&name, &matches),
    });
    outcome.unwrap_or_else(|error| conclude(&error)) as u8
}
