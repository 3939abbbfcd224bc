use crate::inputs::Source;
use crate::options::{FormatName, Options};
use crate::report::say;
use crate::{Exit, job};
use anyhow::{Context, Result, bail};
use indicatif::HumanCount;
use ninefold_core::{Reader, Status, Stream, Summary, Task};
use std::ffi::OsString;
use std::time::{Duration, Instant};

/// Print a verdict on each puzzle and on any solution claimed for it, then a summary
#[derive(clap::Args)]
#[command(after_help = "\
Verdicts: unique, multiple, unsolvable, conflict, wrong-solution, not-minimal, unknown, invalid

Examples:
  ninefold check data.csv.gz -o audit.csv  Audit a data set, and its column of solutions
  ninefold check in.txt --answers out.txt  Test the output of your own solver
  ninefold check --format pretty PUZZLE    Find a typo")]
pub(crate) struct Check {
    /// Test these solutions, one for each puzzle in turn; any valid solution passes
    #[arg(long, value_name = "FILE", value_hint = clap::ValueHint::FilePath)]
    answers: Option<OsString>,

    /// Answer `not-minimal` for a puzzle that has a given it does not need
    #[arg(long)]
    minimal: bool,

    #[command(flatten)]
    options: Options,
}

impl Check {
    pub(crate) fn run(self) -> Result<Exit> {
        let start = Instant::now();
        let mut stream =
            Stream::new(self.options.solver()?, if self.minimal { Task::check_minimal() } else { Task::check() });
        if let Some(answers) = &self.answers {
            stream = stream.answers(self.open_answers(Source::new(answers, self.options.inputs.len() + 1))?);
        }
        let summary = job::run(&self.options, stream, FormatName::FOR_WORDS)?;
        if !self.options.quiet && summary.records() > 0 {
            say(describe(&summary, start.elapsed()));
        }
        Ok(job::exit(&summary, &[Status::Unique]))
    }

    fn open_answers(&self, answers: Source) -> Result<Reader> {
        let is_standard_input = |source: &Source| matches!(source, Source::StandardInput);
        match &answers {
            Source::StandardInput if Source::all(&self.options.inputs).iter().any(is_standard_input) => {
                bail!("the puzzles and the answers cannot both come from standard input")
            }
            // Otherwise a mistyped name would be told as a missing answer for every puzzle.
            Source::File(path) => {
                let unreadable = || format!("{}: cannot be read", path.display());
                if path.metadata().with_context(unreadable)?.is_dir() {
                    bail!("{}: it is a directory, not a file", unreadable());
                }
            }
            _ => {}
        }
        Ok(Reader::new([answers.to_input()]).ignore_end(self.options.ignore_end))
    }
}

fn describe(summary: &Summary, time: Duration) -> String {
    let verdicts: Vec<_> = summary.counts().map(|(status, count)| format!("{} {status}", HumanCount(count))).collect();
    let noun = if summary.records() == 1 { "puzzle" } else { "puzzles" };
    let mut parts = vec![format!("{} {noun}: {}", HumanCount(summary.records()), verdicts.join(", "))];
    let claims = summary.right_claims() + summary.count(Status::WrongSolution);
    if claims > 0 {
        parts.push(format!("{} of {} claimed solutions right", HumanCount(summary.right_claims()), HumanCount(claims)));
    }
    parts.extend(summary.givens().map(|givens| match givens.into_inner() {
        (fewest, most) if fewest == most => format!("{most} givens"),
        (fewest, most) => format!("{fewest} to {most} givens"),
    }));
    let rate = summary.records() as f64 / time.as_secs_f64();
    let rate = if rate < 10.0 { format!("{rate:.2}") } else { HumanCount(rate as u64).to_string() };
    parts.push(format!("{rate} puzzles per second"));
    parts.join("; ")
}
