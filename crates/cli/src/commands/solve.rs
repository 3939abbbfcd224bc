use crate::formats::FormatName;
use crate::options::Options;
use crate::{Exit, job};
use anyhow::Result;
use clap::ValueEnum;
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

    /// The algorithm
    #[arg(long, default_value = "auto")]
    engine: EngineName,

    #[command(flatten)]
    options: Options,
}

#[derive(Clone, Copy, ValueEnum)]
enum EngineName {
    /// The fastest
    Auto,
    /// The textbook's, cell by cell: slow, and finds the smallest solution first
    Backtrack,
}

impl Solve {
    pub(crate) fn run(self) -> Result<Exit> {
        let task = match (self.all, self.unique) {
            (true, _) => Task::solve_all(self.limit),
            (false, true) => Task::solve_unique(),
            (false, false) => Task::solve(),
        };
        let solver = self.options.solver()?.engine(match self.engine {
            EngineName::Auto => Engine::Auto,
            EngineName::Backtrack => Engine::Backtrack,
        });
        let summary = job::run(&self.options, Stream::new(solver, task), FormatName::value_variants())?;
        Ok(job::exit(&summary, &[Status::Solved]))
    }
}
