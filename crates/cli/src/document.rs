//! What a command does that makes one document of all its puzzles: gather, report, write.

use crate::inputs::Source;
use crate::options::{Reading, Running};
use crate::output::{Output, is_standard_output};
use crate::report::{Report, say};
use crate::{Exit, job};
use anyhow::{Result, bail};
use ninefold_core::{Event, Failure, ProblemKind, Puzzle, Reader};
use std::io::Write;
use std::path::Path;

pub(crate) struct Document {
    sources: Vec<Source>,
    reader: Reader,
    report: Report,
    exit: Exit,
    is_typed: bool,
}

impl Document {
    pub(crate) fn open(reading: &Reading, running: &Running) -> Result<Self> {
        let sources = reading.sources()?;
        Ok(Self {
            reader: reading.reader(&sources),
            report: Report::new(running.quiet, None),
            exit: Exit::Success,
            is_typed: reading.inputs.is_empty() && sources.iter().any(Source::is_keyboard) && !running.quiet,
            sources,
        })
    }

    pub(crate) fn output(&self, path: Option<&Path>) -> Result<Output> {
        let file = path.filter(|path| !is_standard_output(path));
        let is_output = |source: &Source| file.map_or_else(|| source.is_standard_output(), |path| source.is_file(path));
        if self.sources.iter().any(is_output) {
            bail!("the output is also an input, and its puzzles would be lost; write to another file");
        }
        Output::open(path)
    }

    /// Shows `add` each puzzle, and `None` for a record that cannot be read, until it answers `None`.
    pub(crate) fn gather(&mut self, mut add: impl FnMut(Option<&Puzzle>) -> Option<Result<(), Failure>>) {
        if self.is_typed {
            say(job::HINT);
        }
        for item in self.reader.by_ref() {
            let (problem, exit) = match item {
                Ok(record) => match add(Some(record.puzzle())) {
                    Some(Ok(())) => continue,
                    Some(Err(refusal @ Failure::Unsupported(_))) => (record.problem(&refusal), Exit::Error),
                    Some(Err(failure)) => (record.problem(&failure), Exit::Failure),
                    None => break,
                },
                Err(problem) if problem.kind() == ProblemKind::Warning => (problem, Exit::Success),
                Err(problem) if problem.kind() == ProblemKind::Record && add(None).is_none() => break,
                Err(problem) => (problem, Exit::Error),
            };
            self.report.observe(Event::Problem(&problem));
            self.exit = self.exit.max(exit);
        }
        self.report.finish();
    }

    pub(crate) fn write(&self, mut output: Output, bytes: &[u8]) -> Result<Exit> {
        output.write_all(bytes).map_err(|error| output.explain(error))?;
        if self.reader.is_cut_short() && output.replaces_file() {
            return Err(output.set_aside(job::CUT_SHORT));
        }
        output.commit().map(|()| self.exit)
    }
}
