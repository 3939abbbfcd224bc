use crate::formats::FormatName;
use crate::options::{Options, one_of};
use crate::{Exit, job};
use anyhow::Result;
use ninefold_core::{Order, Status, Stream, Task};

/// Print every step of the solution, as a person would reason
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  ninefold explain PUZZLE                  A line for each step
  ninefold explain --format pretty PUZZLE  Draw each step on the grid
  ninefold explain --order se PUZZLE       The steps that give the rating")]
pub(crate) struct Explain {
    /// Which step to take first: the one that a learner sees, or the one behind the rating
    #[arg(long, default_value = "learner", value_parser = one_of(Order::ALL))]
    order: Order,

    #[command(flatten)]
    options: Options,
}

impl Explain {
    pub(crate) fn run(self) -> Result<Exit> {
        let stream = Stream::new(self.options.solver()?, Task::explain(self.order));
        let summary = job::run(&self.options, stream, FormatName::FOR_WORDS)?;
        Ok(job::exit(&summary, &[Status::Solved]))
    }
}
