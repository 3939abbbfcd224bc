use crate::options::Options;
use crate::report::say;
use crate::{Exit, job};
use anyhow::{Context, Result};
use indicatif::HumanCount;
use ninefold_core::{Classes, Format, ProblemKind, Status, Stream, Task};
use std::ffi::OsString;

/// Print the canonical form of each grid, or drop the grids that are equivalent to others
#[derive(clap::Args)]
#[command(after_help = "\
With --dedupe or --exclude, records pass through as they came, unless a format is asked for.

Examples:
  ninefold canon puzzles.txt                         The smallest equivalent of each
  ninefold canon --key data.csv -o keyed.csv         Add it as the column result_canon
  ninefold canon --dedupe data.csv -o distinct.csv   Keep the first of each class
  ninefold canon --exclude train.csv test.csv        Keep the test puzzles that are no training puzzle in disguise")]
pub(crate) struct Canon {
    /// Leave the puzzle as it is, and add its canonical form as a result; the format is then csv by default
    #[arg(long, conflicts_with_all = ["dedupe", "exclude"])]
    key: bool,

    /// Keep only the first record of each class of equivalent grids
    #[arg(long)]
    dedupe: bool,

    /// Drop the records that are equivalent to any grid in this file; may be repeated
    #[arg(long, value_name = "FILE", value_hint = clap::ValueHint::FilePath)]
    exclude: Vec<OsString>,

    #[command(flatten)]
    options: Options,
}

impl Canon {
    pub(crate) fn run(self) -> Result<Exit> {
        let is_filter = self.dedupe || !self.exclude.is_empty();
        let task = if self.dedupe {
            Task::dedupe()
        } else if is_filter {
            Task::filter()
        } else if self.key {
            Task::canon_key()
        } else {
            Task::canon()
        };
        let stream = Stream::new(self.options.solver()?, task).exclude(self.read_excluded()?);
        let (mut options, has_excluded) = (self.options, !self.exclude.is_empty());
        if is_filter || self.key {
            options.prefer(if self.key { Format::Csv } else { Format::Same })?;
        }
        let summary = job::run(&options, stream)?;
        if is_filter && !options.running.quiet {
            let kept = summary.count(Status::Solved) - summary.duplicates() - summary.excluded();
            let counts = [
                (true, kept, "kept"),
                (self.dedupe, summary.duplicates(), "duplicate"),
                (has_excluded, summary.excluded(), "excluded"),
            ];
            let counts: Vec<_> = counts
                .iter()
                .filter(|it| it.0)
                .map(|&(_, count, word)| format!("{} {word}", HumanCount(count)))
                .collect();
            say(format_args!("{} read: {}", HumanCount(summary.records()), counts.join(", ")));
        }
        Ok(job::exit(&summary, &[Status::Solved]))
    }

    /// A grid that was passed over would let its equivalents through, so every one must be read.
    fn read_excluded(&self) -> Result<Classes> {
        let mut classes = Classes::new();
        for file in &self.exclude {
            for item in self.options.second_reader(file, "the excluded ones")? {
                match item {
                    Ok(record) => {
                        let refusal =
                            || format!("--exclude: {}: line {}: not a classic 9x9 grid", file.display(), record.line());
                        classes.insert(&record.puzzle().to_grid().with_context(refusal)?);
                    }
                    Err(problem) if problem.kind() == ProblemKind::Warning => say(format_args!("warning: {problem}")),
                    Err(problem) => return Err(problem).context("--exclude"),
                }
            }
        }
        Ok(classes)
    }
}
