use crate::options::Options;
use crate::{Exit, job};
use anyhow::Result;
use ninefold_core::{Status, Stream, Task};

/// Print the digits that each cell has in some solution
#[derive(clap::Args)]
#[command(after_help = "\
A line has a place for every digit of every cell, with a dot where no solution has it.

Examples:
  ninefold candidates --format pretty draft.json  See where a puzzle is still open
  ninefold candidates --format json puzzles.txt   A list of digits for each cell")]
pub(crate) struct Candidates {
    #[command(flatten)]
    options: Options,
}

impl Candidates {
    pub(crate) fn run(self) -> Result<Exit> {
        let stream = Stream::new(self.options.solver()?, Task::candidates());
        let summary = job::run(&self.options, stream)?;
        Ok(job::exit(&summary, &[Status::Solved]))
    }
}
