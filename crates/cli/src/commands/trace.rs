use crate::formats::FormatName;
use crate::options::Options;
use crate::{Exit, job};
use anyhow::Result;
use ninefold_core::{Status, Stream, Task};

/// Show the textbook's backtracking search, move by move
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  ninefold trace PUZZLE                Each placement and undo, indented by depth
  ninefold trace --all PUZZLE          Go on after each solution, through the whole tree
  ninefold trace --format json PUZZLE  The same moves as data")]
pub(crate) struct Trace {
    /// Go on after a solution, to find them all
    #[arg(long)]
    all: bool,

    /// Stop after this many placements and undos; 0 for no limit
    #[arg(long, value_name = "N", default_value_t = 10_000)]
    max_steps: u64,

    #[command(flatten)]
    options: Options,
}

impl Trace {
    pub(crate) fn run(self) -> Result<Exit> {
        let task = if self.all { Task::trace_all(self.max_steps) } else { Task::trace(self.max_steps) };
        let stream = Stream::new(self.options.solver()?, task);
        let summary = job::run(&self.options, stream, &[FormatName::Line, FormatName::Json])?;
        Ok(job::exit(&summary, &[Status::Solved]))
    }
}
