//! The commands, one to a file.

mod candidates;
mod canon;
mod check;
mod completions;
mod convert;
mod count;
mod explain;
mod generate;
mod hint;
mod manual;
mod minimize;
mod print;
mod rate;
mod shuffle;
mod solve;
mod trace;

use crate::Exit;
use anyhow::Result;

#[derive(clap::Subcommand)]
pub(crate) enum Command {
    Solve(solve::Solve),
    Check(check::Check),
    Count(count::Count),
    Candidates(candidates::Candidates),
    Convert(convert::Convert),
    Trace(trace::Trace),
    Rate(rate::Rate),
    Explain(explain::Explain),
    Hint(hint::Hint),
    Generate(generate::Generate),
    Minimize(minimize::Minimize),
    Canon(canon::Canon),
    Shuffle(shuffle::Shuffle),
    Print(print::Print),
    Completions(completions::Completions),
    Manual(manual::Manual),
}

impl Command {
    pub(crate) fn run(self) -> Result<Exit> {
        match self {
            Self::Solve(command) => command.run(),
            Self::Check(command) => command.run(),
            Self::Count(command) => command.run(),
            Self::Candidates(command) => command.run(),
            Self::Convert(command) => command.run(),
            Self::Trace(command) => command.run(),
            Self::Rate(command) => command.run(),
            Self::Explain(command) => command.run(),
            Self::Hint(command) => command.run(),
            Self::Generate(command) => command.run(),
            Self::Minimize(command) => command.run(),
            Self::Canon(command) => command.run(),
            Self::Shuffle(command) => command.run(),
            Self::Print(command) => command.run(),
            Self::Completions(command) => command.run(),
            Self::Manual(manual::Manual) => manual::run(),
        }
    }
}

/// Writes a text that is the whole result of a command.
fn print_text(text: &[u8]) -> Result<Exit> {
    let mut output = crate::output::Output::open(None)?;
    std::io::Write::write_all(&mut output, text).map_err(|error| output.explain(error))?;
    Ok(Exit::Success)
}

/// The user's seed, or a fresh one, which a person at a terminal is told so that they can repeat the run.
fn seed_or_fresh(seed: Option<u64>, is_quiet: bool) -> u64 {
    seed.unwrap_or_else(|| {
        let seed = fastrand::u64(..1 << 48);
        if !is_quiet && std::io::IsTerminal::is_terminal(&std::io::stderr()) {
            crate::report::say(format_args!("--seed {seed} repeats this run"));
        }
        seed
    })
}
