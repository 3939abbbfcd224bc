use crate::formats::FormatName;
use crate::options::Options;
use crate::{Exit, job};
use anyhow::Result;
use ninefold_core::{Rating, Status, Stream, Task};

/// Print each puzzle with its difficulty on the scale of Sudoku Explainer
#[derive(clap::Args)]
#[command(after_help = "\
The three numbers are the hardest step, the hardest up to the first placement, and the first.
Levels: easy up to 1.5, medium to 2.5, hard to 4.9, expert to 7.4, extreme above.

Examples:
  ninefold rate puzzles.txt            One line of PUZZLE ED=7.2/1.2/1.2 for each
  ninefold rate data.csv -o rated.csv  Add the ratings, the level and the hardest technique to a table
  ninefold rate --max 4.9 puzzles.txt  Spend no time on anything harder")]
pub(crate) struct Rate {
    /// Stop at the first step above this, and print `PUZZLE ED>RATING`
    #[arg(long, value_name = "RATING")]
    max: Option<Rating>,

    #[command(flatten)]
    options: Options,
}

impl Rate {
    pub(crate) fn run(self) -> Result<Exit> {
        let solver = self.options.solver()?.timeout(self.options.running.timeout.filter(|timeout| !timeout.is_zero()));
        let stream = Stream::new(solver, self.max.map_or(Task::rate(), Task::rate_up_to));
        let summary = job::run(&self.options, stream, FormatName::FOR_WORDS)?;
        Ok(job::exit(&summary, &[Status::Solved]))
    }
}
