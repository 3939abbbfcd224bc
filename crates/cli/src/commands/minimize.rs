use crate::options::{Options, one_of};
use crate::{Exit, job};
use anyhow::Result;
use ninefold_core::{Status, Stream, Symmetry, Task};

/// Print each puzzle without the givens that it does not need
#[derive(clap::Args)]
#[command(after_help = "\
Without --seed, givens are tried in reading order, so a puzzle always gives the same result.

Examples:
  ninefold minimize puzzles.txt
  ninefold minimize data.csv -o minimal.csv  Replace the puzzles, and keep the other columns
  ninefold minimize --seed 1 --symmetry half-turn grids.txt")]
pub(crate) struct Minimize {
    /// Try the givens in a random order, which depends on this number and the record's place
    #[arg(long)]
    seed: Option<u64>,

    /// Remove givens in symmetric sets; the puzzle must have that symmetry, as any full grid does
    #[arg(long, value_name = "NAME", default_value = "none", value_parser = one_of(Symmetry::ALL))]
    symmetry: Symmetry,

    #[command(flatten)]
    options: Options,
}

impl Minimize {
    pub(crate) fn run(self) -> Result<Exit> {
        let stream = Stream::new(self.options.solver()?, Task::minimize_with(self.symmetry, self.seed));
        let summary = job::run(&self.options, stream)?;
        Ok(job::exit(&summary, &[Status::Solved]))
    }
}
