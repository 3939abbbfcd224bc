use crate::options::Options;
use crate::{Exit, job};
use anyhow::Result;
use ninefold_core::{Status, Stream, Task};

/// Print each puzzle without the givens that it does not need
#[derive(clap::Args)]
#[command(after_help = "\
Givens are tried in reading order, so a puzzle always gives the same result.

Examples:
  ninefold minimize puzzles.txt
  ninefold minimize data.csv -o minimal.csv  Replace the puzzles, and keep the other columns")]
pub(crate) struct Minimize {
    #[command(flatten)]
    options: Options,
}

impl Minimize {
    pub(crate) fn run(self) -> Result<Exit> {
        let stream = Stream::new(self.options.solver()?, Task::minimize());
        let summary = job::run(&self.options, stream)?;
        Ok(job::exit(&summary, &[Status::Solved]))
    }
}
