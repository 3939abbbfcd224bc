//! The `ninefold` command: arguments in, exit status out. The work is done by `ninefold-core`.
//!
//! This crate is a library only so that the Python package can include the command. It is not a public interface.

#![forbid(unsafe_code)]

mod arguments;
mod atomic_file;
mod commands;
mod exit;
mod gzip;
mod inputs;
mod interrupt;
mod invocation;
mod manual;
mod output;
mod report;
mod run;

use exit::{Exit, report_fatal};
use std::ffi::OsString;

/// Runs with the arguments that follow the program's name. It may end the process itself.
#[doc(hidden)]
pub fn run(arguments: impl IntoIterator<Item = OsString>) -> u8 {
    let outcome = arguments::parse(arguments).and_then(|parsed| match parsed {
        None => Ok(Exit::Success),
        Some((name, _)) if name == "manual" => manual::manual(arguments::cli()),
        Some((name, matches)) if name == "completions" => manual::completions(arguments::cli(), &matches),
        Some((name, matches)) => run::run(&name, &matches),
    });
    outcome.unwrap_or_else(|error| report_fatal(&error)) as u8
}
