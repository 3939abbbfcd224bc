//! Writes messages to standard error, and shows progress there if it is a terminal.

use indicatif::{HumanCount, ProgressBar, ProgressDrawTarget, ProgressStyle};
use ninefold_core::{Event, ProblemKind, Status, Summary};
use std::fmt::Display;
use std::io::{IsTerminal, Write};
use std::time::{Duration, Instant};

/// Messages about records beyond this many are counted, not listed.
const MOST_MESSAGES: u64 = 20;
/// Work that is done sooner shows no bar.
const PROGRESS_DELAY: Duration = Duration::from_millis(500);
const TICK: Duration = Duration::from_millis(100);

/// Prints a message. Control characters are escaped, since a file name or a field in the message may contain some.
pub(crate) fn say(message: impl Display) {
    let escape = |symbol: char| if symbol.is_control() { symbol.escape_default().to_string() } else { symbol.into() };
    let message: String = message.to_string().chars().map(escape).collect();
    // If standard error cannot be written, there is nowhere left to say so.
    let _ = std::io::stderr().write_all(format!("ninefold: {message}\n").as_bytes());
}

/// A bar that stays hidden until the work has gone on for a while.
#[derive(Clone)]
pub(crate) struct Progress {
    bar: ProgressBar,
    start: Instant,
}

impl Progress {
    /// Makes a bar, if standard error is a terminal. `size` gives the total amount of work, if that is known. With
    /// `may_use_thread`, a thread keeps the bar moving during a slow puzzle.
    pub(crate) fn on_terminal(size: impl FnOnce() -> Option<u64>, may_use_thread: bool) -> Option<Self> {
        if !std::io::stderr().is_terminal() {
            return None;
        }
        let size = size();
        let template = if size.is_some() {
            "{spinner} {wide_bar} {percent:>3}%  {msg}  {elapsed}"
        } else {
            "{spinner} {msg}  {elapsed}"
        };
        let bar = ProgressBar::with_draw_target(size, ProgressDrawTarget::hidden())
            .with_style(ProgressStyle::with_template(template).ok()?);
        let progress = Self { bar, start: Instant::now() };
        if may_use_thread {
            let ticking = progress.clone();
            // Without the thread the bar still moves after each block.
            let _ = std::thread::Builder::new().spawn(move || {
                while !ticking.bar.is_finished() {
                    ticking.tick();
                    std::thread::sleep(TICK);
                }
            });
        }
        Some(progress)
    }

    fn show(&self, position: u64, puzzles: u64) {
        self.bar.set_position(position);
        self.bar.set_message(format!("{} puzzles", HumanCount(puzzles)));
        self.tick();
    }

    fn tick(&self) {
        if self.bar.is_hidden() && self.start.elapsed() > PROGRESS_DELAY {
            self.bar.set_draw_target(ProgressDrawTarget::stderr());
        }
        self.bar.tick();
    }

    /// Takes the bar off the screen while something else is written there.
    pub(crate) fn around<T>(progress: Option<&Self>, write: impl FnOnce() -> T) -> T {
        match progress {
            Some(progress) => progress.bar.suspend(write),
            None => write(),
        }
    }

    pub(crate) fn clear(&self) {
        self.bar.finish_and_clear();
    }
}

pub(crate) struct Report {
    quiet: bool,
    progress: Option<Progress>,
    record_messages: u64,
}

impl Report {
    pub(crate) fn new(quiet: bool, progress: Option<Progress>) -> Self {
        Self { quiet, progress, record_messages: 0 }
    }

    pub(crate) fn observe(&mut self, event: Event<'_>) {
        match (event, &self.progress) {
            (Event::Problem(problem), progress) => {
                let (is_listed, prefix) = match problem.kind() {
                    ProblemKind::Input => (true, ""),
                    ProblemKind::Warning => (!self.quiet, "warning: "),
                    _ => {
                        self.record_messages += 1;
                        (!self.quiet && self.record_messages <= MOST_MESSAGES, "")
                    }
                };
                if is_listed {
                    Progress::around(progress.as_ref(), || say(format_args!("{prefix}{problem}")));
                }
            }
            (Event::Progress { records, bytes, .. }, Some(progress)) => {
                progress.show(if bytes == 0 { records } else { bytes }, records);
            }
            (Event::Seed(seed), progress) if !self.quiet && std::io::stderr().is_terminal() => {
                Progress::around(progress.as_ref(), || say(format_args!("--seed {seed} repeats this run")));
            }
            _ => {}
        }
    }

    pub(crate) fn finish(&self) {
        if let Some(progress) = &self.progress {
            progress.clear();
        }
        match self.record_messages.saturating_sub(MOST_MESSAGES) {
            _ if self.quiet => {}
            0 => {}
            1 => say("1 more message is not listed"),
            more => say(format_args!("{} more messages are not listed", HumanCount(more))),
        }
    }
}

/// The summary that `check` prints at the end.
pub(crate) fn check_summary(summary: &Summary, time: Duration) -> String {
    let verdicts: Vec<_> = summary.counts().map(|(status, count)| format!("{} {status}", HumanCount(count))).collect();
    let noun = if summary.records() == 1 { "puzzle" } else { "puzzles" };
    let mut parts = vec![format!("{} {noun}: {}", HumanCount(summary.records()), verdicts.join(", "))];
    let claims = summary.right_claims() + summary.count(Status::WrongSolution);
    if claims > 0 {
        parts.push(format!("{} of {} claimed solutions right", HumanCount(summary.right_claims()), HumanCount(claims)));
    }
    match summary.givens().map(|givens| givens.into_inner()) {
        Some((fewest, most)) if fewest == most => parts.push(format!("{most} givens")),
        Some((fewest, most)) => parts.push(format!("{fewest} to {most} givens")),
        None => {}
    }
    let rate = summary.records() as f64 / time.as_secs_f64();
    let rate = if rate < 10.0 { format!("{rate:.2}") } else { HumanCount(rate as u64).to_string() };
    parts.push(format!("{rate} puzzles per second"));
    parts.join("; ")
}

/// The summary that `canon --dedupe` and `canon --exclude` print at the end.
pub(crate) fn filter_summary(summary: &Summary, dedupes: bool, excludes: bool) -> String {
    let kept = summary.count(Status::Solved) - summary.duplicates() - summary.excluded();
    let mut line = format!("{} read: {} kept", HumanCount(summary.records()), HumanCount(kept));
    if dedupes {
        line += &format!(", {} duplicate", HumanCount(summary.duplicates()));
    }
    if excludes {
        line += &format!(", {} excluded", HumanCount(summary.excluded()));
    }
    line
}
