use crate::document::Document;
use crate::options::{Options, one_of};
use crate::{Exit, job};
use anyhow::{Result, ensure};
use ninefold_core::{Engine, SearchTrees, Solver, Status, Stream, Task};

const STEPS_LISTED: u64 = 10_000;

/// Show a textbook's search: move by move, as totals, or as a tree
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  ninefold trace PUZZLE                              Each placement and undo, indented by depth
  ninefold trace --all PUZZLE                        Go on after each solution, through the whole tree
  ninefold trace --engine dlx --summary puzzles.txt  The counts that your own program should match
  ninefold trace --engine mrv PUZZLE -o tree.svg     Draw the tree")]
pub(crate) struct Trace {
    /// Reading order, fewest candidates, or dancing links
    #[arg(long, default_value = "backtrack", value_parser = one_of(&[Engine::Backtrack, Engine::Mrv, Engine::Dlx]))]
    engine: Engine,

    /// Go on after a solution, to find them all
    #[arg(long)]
    all: bool,

    /// Print only the totals: placements, undos, greatest depth and solutions
    #[arg(long)]
    summary: bool,

    /// Stop after this many placements and undos; 0 for no limit [default: 10000, and none for --summary and svg]
    #[arg(long, value_name = "N")]
    max_steps: Option<u64>,

    #[command(flatten)]
    options: Options,
}

impl Trace {
    pub(crate) fn run(self) -> Result<Exit> {
        let solver = self.options.solver()?.engine(self.engine);
        if self.options.writing.asks_for_svg() && !self.summary {
            return self.draw(&solver);
        }
        let max_steps = self.max_steps.unwrap_or(if self.summary { 0 } else { STEPS_LISTED });
        let task = if self.all { Task::trace_all(max_steps) } else { Task::trace(max_steps) };
        let stream = Stream::new(solver, if self.summary { task.summing() } else { task });
        Ok(job::exit(&job::run(&self.options, stream)?, &[Status::Solved]))
    }

    fn draw(&self, solver: &Solver) -> Result<Exit> {
        let Options { writing, reading, running, .. } = &self.options;
        let mut document = Document::open(reading, running)?;
        let output = document.output(writing.output.as_deref())?;
        let mut trees = SearchTrees::new().all(self.all).max_steps(self.max_steps.unwrap_or(0));
        document.gather(|puzzle| Some(puzzle.map_or(Ok(()), |puzzle| trees.add(solver, puzzle))));
        ensure!(!trees.is_empty(), "there is no tree to draw");
        document.write(output, trees.to_svg().as_bytes())
    }
}
