use crate::options::{FormatName, Options};
use crate::{Exit, job};
use anyhow::Result;
use clap::ValueEnum;
use ninefold_core::{Status, Stream, Task};

/// Print each puzzle in another format, without solving it
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  ninefold convert forum-post.txt                Turn any form into one line a puzzle
  ninefold convert data.csv -o phone.opensudoku  Take the format from the extension
  ninefold convert --format pretty PUZZLE        Draw a puzzle")]
pub(crate) struct Convert {
    #[command(flatten)]
    options: Options,
}

impl Convert {
    pub(crate) fn run(self) -> Result<Exit> {
        let stream = Stream::new(self.options.solver()?, Task::convert());
        let summary = job::run(&self.options, stream, FormatName::value_variants())?;
        Ok(job::exit(&summary, &[Status::Solved]))
    }
}
