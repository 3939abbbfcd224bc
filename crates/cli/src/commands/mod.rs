//! The commands, one to a file.

mod check;
mod completions;
mod convert;
mod count;
mod manual;
mod solve;
mod trace;

use crate::Exit;
use anyhow::Result;

#[derive(clap::Subcommand)]
pub(crate) enum Command {
    Solve(solve::Solve),
    Check(check::Check),
    Count(count::Count),
    Convert(convert::Convert),
    Trace(trace::Trace),
    Completions(completions::Completions),
    Manual(manual::Manual),
}

impl Command {
    pub(crate) fn run(self) -> Result<Exit> {
        match self {
            Self::Solve(command) => command.run(),
            Self::Check(command) => command.run(),
            Self::Count(command) => command.run(),
            Self::Convert(command) => command.run(),
            Self::Trace(command) => command.run(),
            Self::Completions(command) => command.run(),
            Self::Manual(manual::Manual) => manual::run(),
        }
    }
}

/// Writes a text that is the whole result of a command.
fn print(text: &[u8]) -> Result<Exit> {
    let mut output = crate::output::Output::open(None)?;
    std::io::Write::write_all(&mut output, text).map_err(|error| output.explain(error))?;
    Ok(Exit::Success)
}
