use crate::formats::FormatName;
use crate::options::{Options, one_of};
use crate::{Exit, job};
use anyhow::{Context, Result};
use ninefold_core::{Order, Status, Stream, Task};
use std::ffi::OsString;

/// Print the next step from a player's position, or the player's mistakes
#[derive(clap::Args)]
#[command(after_help = "\
A position is a partly filled grid, or pencilmarks.

Examples:
  ninefold hint --format pretty POSITION    Draw the next step
  ninefold hint --original PUZZLE POSITION  Point out any wrong entry first
  ninefold hint game.sdx                    The file tells givens from entries by itself")]
pub(crate) struct Hint {
    /// The puzzle that the player began with, or a file that holds it
    #[arg(long, value_name = "PUZZLE", value_hint = clap::ValueHint::FilePath)]
    original: Option<OsString>,

    /// Which step to take first: the one that a learner sees, or the one behind the rating
    #[arg(long, default_value = "learner", value_parser = one_of(Order::ALL))]
    order: Order,

    #[command(flatten)]
    options: Options,
}

impl Hint {
    pub(crate) fn run(self) -> Result<Exit> {
        let solver = self.options.solver()?;
        let mut stream = Stream::new(solver.clone(), Task::hint(self.order));
        if let Some(original) = &self.original {
            let original = self.options.second_reader(original, "the original")?.only_puzzle().context("--original")?;
            solver.check(&original).context("--original")?;
            stream = stream.original(original);
        }
        let summary = job::run(&self.options, stream, FormatName::FOR_WORDS)?;
        Ok(job::exit(&summary, &[Status::Solved]))
    }
}
