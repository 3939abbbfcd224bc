//! Running one process, pinned to its cores, for its time and peak memory.
//!
//! Linux counts a parent's memory in the peak of its child, so a fresh copy of this program, which holds
//! no puzzles, stands between the two.

use anyhow::{Context, Result, ensure};
use nix::sched::{CpuSet, sched_getaffinity, sched_setaffinity};
use nix::sys::resource::{UsageWho, getrusage};
use nix::unistd::Pid;
use std::fs::File;
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Instant;

const LAUNCHER: &str = "--as-launcher";

#[derive(Clone, Copy)]
pub struct Run {
    pub seconds: f64,
    pub megabytes: f64,
    /// -1 if the process was killed.
    pub status: i32,
}

pub fn run(command: &[String], cores: usize, input: &Path, output: &Path) -> Result<Run> {
    let mut launcher = Command::new(std::env::current_exe()?);
    launcher.args([LAUNCHER, &cores.to_string()]).arg(output).args(command).stdin(File::open(input)?);
    let report = launcher.stderr(Stdio::inherit()).output()?;
    ensure!(report.status.success(), "cannot run {}", command.join(" "));
    let report = String::from_utf8(report.stdout)?;
    let [seconds, megabytes, status] = report.split_whitespace().collect::<Vec<_>>()[..] else {
        anyhow::bail!("the launcher said {report:?}");
    };
    Ok(Run { seconds: seconds.parse()?, megabytes: megabytes.parse()?, status: status.parse()? })
}

pub fn is_launcher() -> bool {
    std::env::args().nth(1).is_some_and(|first| first == LAUNCHER)
}

pub fn act_as_launcher() -> Result<()> {
    let arguments: Vec<String> = std::env::args().skip(2).collect();
    let [cores, output, program, arguments @ ..] = &arguments[..] else { anyhow::bail!("too few arguments") };
    pin(cores.parse()?)?;
    let mut command = Command::new(program);
    command.args(arguments).stdout(File::create(output)?).stderr(Stdio::null());
    let start = Instant::now();
    let status = command.status().with_context(|| program.clone())?;
    let seconds = start.elapsed().as_secs_f64();
    let megabytes = getrusage(UsageWho::RUSAGE_CHILDREN)?.max_rss() as f64 * 1024.0 / 1e6;
    println!("{seconds} {megabytes} {}", status.code().unwrap_or(-1));
    Ok(())
}

/// Takes the last cores, since the first serves the most interrupts.
fn pin(cores: usize) -> Result<()> {
    let (allowed, mut chosen) = (sched_getaffinity(Pid::from_raw(0))?, CpuSet::new());
    for core in (0..CpuSet::count()).rev().filter(|&core| allowed.is_set(core) == Ok(true)).take(cores) {
        chosen.set(core)?;
    }
    Ok(sched_setaffinity(Pid::from_raw(0), &chosen)?)
}
