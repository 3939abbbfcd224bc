use crate::options::{Options, Reasoning};
use crate::{Exit, job};
use anyhow::Result;
use ninefold_core::{Status, Stream, Task};

/// Print every step of the solution, as a person would reason
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  ninefold explain --order player PUZZLE   Each step, by the name that players know
  ninefold explain --format pretty PUZZLE  Draw each step on the grid
  ninefold explain --order se PUZZLE       The steps that give the rating")]
pub(crate) struct Explain {
    #[command(flatten)]
    reasoning: Reasoning,

    #[command(flatten)]
    options: Options,
}

impl Explain {
    pub(crate) fn run(self) -> Result<Exit> {
        let Reasoning { order, lang } = self.reasoning;
        let stream = Stream::new(self.options.solver()?, Task::explain(order.unwrap_or_default())).language(lang);
        let summary = job::run(&self.options, stream)?;
        Ok(job::exit(&summary, &[Status::Solved]))
    }
}
