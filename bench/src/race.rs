//! Several programs on one input, in turn.

use crate::launch::{self, Run};
use crate::programs::{Entrant, Job};
use crate::{Bench, answers};
use anyhow::{Context, Result, ensure};
use std::path::{Path, PathBuf};

const NOWHERE: &str = "/dev/null";

impl Bench {
    pub fn write(&self, name: &str, text: impl AsRef<[u8]>) -> Result<PathBuf> {
        let path = self.scratch.path().join(name);
        std::fs::write(&path, text)?;
        Ok(path)
    }

    /// Runs once, for the output. `None` if a peer declines.
    pub fn output_of(&self, entrant: &Entrant, input: &Path) -> Result<Option<String>> {
        let output = self.scratch.path().join("output");
        let status = launch::run(&entrant.command, entrant.cores, input, &output)?.status;
        if entrant.is_peer && status != 0 {
            return Ok(None);
        }
        ensure!(matches!(status, 0 | 1), "{} ended with status {status}", entrant.command.join(" "));
        Ok(Some(std::fs::read_to_string(output)?))
    }

    /// Checks the answers, then times each entrant that can do the job.
    pub fn race(&self, job: Job, puzzles: &str, entrants: &[Entrant]) -> Result<Vec<Option<Run>>> {
        let input = self.write("input", puzzles)?;
        let (mut agreed, mut able) = (None, Vec::new());
        for entrant in entrants {
            let output = self.output_of(entrant, &input)?;
            if let Some(output) = &output {
                let answers = answers::read(job, puzzles, output).with_context(|| entrant.name.clone())?;
                let agreed: &Vec<u64> = agreed.get_or_insert_with(|| answers.clone());
                if let Some(at) = agreed.iter().zip(&answers).position(|(a, b)| a != b) {
                    let puzzle = puzzles.lines().nth(at).unwrap_or_default();
                    anyhow::bail!("{} and {} disagree on {puzzle}", entrants[0].name, entrant.name);
                }
            }
            able.push(output.map(|_| (entrant, input.as_path())));
        }
        self.alternate_able(&able)
    }

    /// As `alternate`, with a gap for each entrant that has declined.
    pub fn alternate_able(&self, able: &[Option<(&Entrant, &Path)>]) -> Result<Vec<Option<Run>>> {
        let mut runs = self.alternate(&able.iter().flatten().copied().collect::<Vec<_>>())?.into_iter();
        Ok(able.iter().map(|entrant| entrant.and_then(|_| runs.next())).collect())
    }

    /// The least time and the most memory of each. Taking turns spreads the machine's noise over all.
    pub fn alternate(&self, entrants: &[(&Entrant, &Path)]) -> Result<Vec<Run>> {
        let mut best = vec![Run { seconds: f64::INFINITY, megabytes: 0.0, status: 0 }; entrants.len()];
        for _ in 0..self.options.runs {
            for ((entrant, input), best) in entrants.iter().zip(&mut best) {
                let run = run_once(entrant, input)?;
                *best =
                    Run { seconds: run.seconds.min(best.seconds), megabytes: run.megabytes.max(best.megabytes), ..run };
            }
        }
        Ok(best)
    }
}

pub fn run_once(entrant: &Entrant, input: &Path) -> Result<Run> {
    let run = launch::run(&entrant.command, entrant.cores, input, Path::new(NOWHERE))?;
    ensure!(run.status >= 0, "{} was killed", entrant.command.join(" "));
    Ok(run)
}
