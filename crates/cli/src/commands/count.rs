use crate::options::Options;
use crate::{Exit, job};
use anyhow::Result;
use ninefold_core::{Status, Stream, Task};

/// Print the number of solutions of each puzzle
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  ninefold count puzzles.txt                   Count up to a million solutions of each
  ninefold count --limit 0 --timeout 0 PUZZLE  Count them all, however long it takes")]
pub(crate) struct Count {
    /// Stop at this many, and print `N+`; 0 for no limit
    #[arg(long, value_name = "N", default_value_t = 1_000_000)]
    limit: u64,

    /// Estimate a count that is too large to reach, and print it with its standard error
    #[arg(long, conflicts_with = "limit")]
    estimate: bool,

    #[command(flatten)]
    options: Options,
}

impl Count {
    pub(crate) fn run(self) -> Result<Exit> {
        let task = if self.estimate { Task::estimate() } else { Task::count(self.limit) };
        let stream = Stream::new(self.options.solver()?, task);
        let summary = job::run(&self.options, stream)?;
        Ok(job::exit(&summary, &[Status::Solved, Status::Unsolvable, Status::Conflict]))
    }
}
