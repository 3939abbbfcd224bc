use crate::options::{Options, one_of};
use crate::{Exit, job};
use anyhow::Result;
use ninefold_core::{Engine, Status, Stream, Task};

/// Print the solution of each puzzle (the default command)
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  ninefold < puzzles.txt                    One solved line for each puzzle
  ninefold --format same poj2676.in         Answer in the layout of the input
  ninefold --unique --format pretty PUZZLE  Draw the solution, or show what is wrong with the puzzle
  ninefold --all --limit 10 PUZZLE          List up to ten solutions")]
pub(crate) struct Solve {
    /// Answer `multiple` for a puzzle that has more than one solution
    #[arg(long, conflicts_with = "all")]
    unique: bool,

    /// Print every solution, with an empty line between puzzles
    #[arg(long)]
    all: bool,

    /// The most solutions that --all prints for a puzzle; 0 for no limit
    #[arg(long, value_name = "N", default_value_t = 1000, requires = "all")]
    limit: u64,

    /// The fastest algorithm, or a textbook's: reading order, fewest candidates, or dancing links
    #[arg(long, default_value = "auto", value_parser = one_of(Engine::ALL))]
    engine: Engine,

    #[command(flatten)]
    options: Options,
}

impl Solve {
    pub(crate) fn run(self) -> Result<Exit> {
        let task = match (self.all, self.unique) {
            (true, _) => Task::solve_all(self.limit),
            (false, true) => Task::solve_unique(),
            (false, false) => Task::solve(),
        };
        let solver = self.options.solver()?.engine(self.engine);
        let summary = job::run(&self.options, Stream::new(solver, task))?;
        Ok(job::exit(&summary, &[Status::Solved]))
    }
}
