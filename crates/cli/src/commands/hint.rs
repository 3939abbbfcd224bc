use crate::options::{Options, Reasoning};
use crate::{Exit, job};
use anyhow::{Context, Result, ensure};
use ninefold_core::{Order, Status, Stream, Task};
use std::ffi::OsString;

/// Print the next step from a player's position, or the player's mistakes
#[derive(clap::Args)]
#[command(after_help = "\
A position is a partly filled grid, or pencilmarks.

Examples:
  ninefold hint --order player POSITION     The next placement, and the removals that it needs
  ninefold hint --order player --nudge ...  Only the technique, and where to look
  ninefold hint --all POSITION              Every step that is open
  ninefold hint --format pretty POSITION    Draw the next step
  ninefold hint --original PUZZLE POSITION  Point out any wrong entry first
  ninefold hint game.sdx                    The file tells givens from entries by itself")]
pub(crate) struct Hint {
    /// The puzzle that the player began with, or a file that holds it
    #[arg(long, value_name = "PUZZLE", value_hint = clap::ValueHint::FilePath)]
    original: Option<OsString>,

    /// Name the technique and where to look, without the result
    #[arg(long)]
    nudge: bool,

    /// List every step of the order `player` that is open
    #[arg(long)]
    all: bool,

    #[command(flatten)]
    reasoning: Reasoning,

    #[command(flatten)]
    options: Options,
}

impl Hint {
    pub(crate) fn run(self) -> Result<Exit> {
        let solver = self.options.solver()?;
        let Reasoning { order, lang } = self.reasoning;
        ensure!(!self.all || order.is_none_or(|order| order == Order::Player), "--all is for --order player");
        let task = if self.all { Task::all_hints() } else { Task::hint(order.unwrap_or_default()) };
        let mut stream = Stream::new(solver.clone(), if self.nudge { task.nudging() } else { task }).language(lang);
        if let Some(original) = &self.original {
            let original = self.options.second_reader(original, "the original")?.only_puzzle().context("--original")?;
            solver.check(&original).context("--original")?;
            stream = stream.original(original);
        }
        let summary = job::run(&self.options, stream)?;
        Ok(job::exit(&summary, &[Status::Solved]))
    }
}
