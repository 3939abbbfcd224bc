use crate::options::{Options, one_of};
use crate::{Exit, job};
use anyhow::Result;
use ninefold_core::{Status, Stream, Symbols, Task};

/// Print each puzzle in another format, without solving it
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  ninefold convert forum-post.txt                Turn any form into one line a puzzle
  ninefold convert data.csv -o phone.opensudoku  Take the format from the extension
  ninefold convert --format pretty PUZZLE        Draw a puzzle")]
pub(crate) struct Convert {
    /// The symbols to write: 1-9 and then A-P; A-Y; 0-F; or spaced numbers [default: the puzzle's own]
    #[arg(long, value_name = "NAME", value_parser = one_of(Symbols::ALL))]
    symbols: Option<Symbols>,

    #[command(flatten)]
    options: Options,
}

impl Convert {
    pub(crate) fn run(self) -> Result<Exit> {
        let stream = Stream::new(self.options.solver()?, self.symbols.map_or(Task::convert(), Task::convert_to));
        let summary = job::run(&self.options, stream)?;
        Ok(job::exit(&summary, &[Status::Solved]))
    }
}
