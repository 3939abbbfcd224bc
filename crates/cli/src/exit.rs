//! The exit status.

use crate::report::say;
use std::io::ErrorKind;

/// The exit statuses. The highest that applies is the one that is returned.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Exit {
    Success = 0,
    /// Some puzzle failed.
    Failure = 1,
    /// Unreadable input, wrong usage, or an I/O error.
    Error = 2,
}

/// Reports an error that ends the run. A closed pipe is not an error, since its reader has all that it wants.
pub(crate) fn report_fatal(error: &anyhow::Error) -> Exit {
    if error.downcast_ref::<std::io::Error>().is_some_and(|error| error.kind() == ErrorKind::BrokenPipe) {
        return Exit::Success;
    }
    say(format_args!("{error:#}"));
    Exit::Error
}
