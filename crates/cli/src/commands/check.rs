use crate::options::Options;
use crate::report::say;
use crate::{Exit, job};
use anyhow::Result;
use indicatif::HumanCount;
use ninefold_core::{Status, Stream, Summary, Task};
use std::ffi::OsString;
use std::time::{Duration, Instant};

/// Print a verdict on each puzzle and on any solution claimed for it, then a summary
#[derive(clap::Args)]
#[command(after_help = "\
Verdicts: unique, multiple, unsolvable, conflict, wrong-solution, not-minimal, unknown, invalid

Examples:
  ninefold check data.csv.gz -o audit.csv         Audit a data set, and its column of solutions
  ninefold check in.txt --answers out.txt         Test the output of your own solver
  ninefold check run.jsonl --answer-column reply  Grade the replies of a language model
  ninefold check --only unique data.csv           Keep the rows of proper puzzles
  ninefold check --format pretty PUZZLE           Find a typo")]
pub(crate) struct Check {
    /// Test these solutions, one for each puzzle in turn; any valid solution passes
    #[arg(long, value_name = "FILE", value_hint = clap::ValueHint::FilePath)]
    answers: Option<OsString>,

    /// The column or JSON key with the claimed solution, which may be prose; csv and json then count its right cells
    #[arg(long, value_name = "NAME", conflicts_with = "answers")]
    answer_column: Option<String>,

    /// Answer `not-minimal` for a puzzle that has a given it does not need
    #[arg(long)]
    minimal: bool,

    /// Print no verdicts, but pass on the records that have one of these, as they came
    #[arg(long, value_name = "VERDICT", value_delimiter = ',')]
    only: Vec<String>,

    #[command(flatten)]
    options: Options,
}

impl Check {
    pub(crate) fn run(mut self) -> Result<Exit> {
        self.options.reading.answer_column = self.answer_column.take();
        let start = Instant::now();
        let mut stream =
            Stream::new(self.options.solver()?, if self.minimal { Task::check_minimal() } else { Task::check() });
        if let Some(answers) = &self.answers {
            stream = stream.answers(self.options.second_reader(answers, "the answers")?);
        }
        let stream = self.options.sift(stream, &self.only)?;
        let summary = job::run(&self.options, stream)?;
        if !self.options.running.quiet && summary.records() > 0 {
            say(describe(&summary, start.elapsed()));
        }
        Ok(job::exit(&summary, &[Status::Unique]))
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
