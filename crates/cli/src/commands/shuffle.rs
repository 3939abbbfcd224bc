use crate::options::Options;
use crate::{Exit, job};
use anyhow::Result;
use ninefold_core::{Status, Stream, Task};

/// Print random equivalents of each puzzle, with its solution changed to match
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  ninefold shuffle --seed 7 puzzles.txt             One equivalent of each
  ninefold shuffle -n 10 train.csv -o tenfold.csv  Ten of each, with the other columns repeated")]
pub(crate) struct Shuffle {
    /// The number of equivalents of each puzzle
    #[arg(short = 'n', long, value_name = "N", default_value_t = 1, value_parser = clap::value_parser!(u64).range(1..))]
    number: u64,

    /// The same seed and input give the same output [default: a fresh one]
    #[arg(long)]
    seed: Option<u64>,

    #[command(flatten)]
    options: Options,
}

impl Shuffle {
    pub(crate) fn run(self) -> Result<Exit> {
        let task = Task::shuffle(self.number, super::seed_or_fresh(self.seed, self.options.running.quiet));
        let summary = job::run(&self.options, Stream::new(self.options.solver()?, task))?;
        Ok(job::exit(&summary, &[Status::Solved]))
    }
}
