use crate::options::Options;
use crate::{Exit, job};
use anyhow::{Result, bail};
use ninefold_core::{Rating, Status, Stream, Task};

/// Print each puzzle with its difficulty
#[derive(clap::Args)]
#[command(after_help = "\
On the scale `se`, the three numbers are the hardest step, the hardest up to the first placement, and the first.
Its levels: easy up to 1.5, medium to 2.5, hard to 4.9, expert to 7.4, extreme above.
On the scale `player`, singles are easy, subsets medium, fish and wings hard, chains expert, and the rest extreme.

Examples:
  ninefold rate puzzles.txt            One line of PUZZLE ED=7.2/1.2/1.2 for each
  ninefold rate --scale player FILE    One line of PUZZLE hard (w-wing) for each
  ninefold rate data.csv -o rated.csv  Add the ratings, the level and the hardest technique to a table
  ninefold rate --only easy,hard FILE  Keep the puzzles of those levels
  ninefold rate --max 4.9 puzzles.txt  Spend no time on anything harder")]
pub(crate) struct Rate {
    /// Stop at the first step above this, and print `PUZZLE ED>RATING`
    #[arg(long, value_name = "RATING")]
    max: Option<Rating>,

    /// The scale [default: se for classic 9x9 puzzles, and player for any other]
    #[arg(long, value_enum)]
    scale: Option<Scale>,

    /// Print no ratings, but pass on the records that have one of these levels or failures, as they came
    #[arg(long, value_name = "LEVEL", value_delimiter = ',', conflicts_with = "max")]
    only: Vec<String>,

    #[command(flatten)]
    options: Options,
}

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
enum Scale {
    /// The numbers of Sudoku Explainer, for classic 9x9 puzzles
    Se,
    /// The level and the hardest technique, for any size and rules
    Player,
}

impl Rate {
    pub(crate) fn run(mut self) -> Result<Exit> {
        let solver = self.options.solver()?.timeout(self.options.running.timeout.filter(|timeout| !timeout.is_zero()));
        let task = match (self.scale, self.max) {
            (Some(Scale::Player), Some(_)) => bail!("--max is for --scale se"),
            (Some(Scale::Player), None) => Task::difficulty(),
            (_, Some(most)) => Task::rate_up_to(most),
            (Some(Scale::Se), None) => Task::rate_up_to("20".parse()?),
            (None, None) => Task::rate(),
        };
        let stream = self.options.sift(Stream::new(solver, task), &self.only)?;
        let summary = job::run(&self.options, stream)?;
        Ok(job::exit(&summary, &[Status::Solved]))
    }
}
