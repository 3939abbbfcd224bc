use crate::formats::{FormatName, is_not_for_text};
use crate::inputs::Source;
use crate::options::{Reading, Running, one_of};
use crate::output::{Output, is_standard_output, telling_extension};
use crate::report::{Report, say};
use crate::{Exit, job};
use anyhow::{Result, bail};
use ninefold_core::{Booklet, Event, Paper, ProblemKind};
use std::io::Write;
use std::path::PathBuf;

/// Lay the puzzles out on pages, as PDF or SVG
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  ninefold generate -n 24 --difficulty medium | ninefold print --answers -o book.pdf
  ninefold print --per-page 1 --title 'Class 4B' --paper letter puzzles.txt -o sheets.pdf
  ninefold print --per-page 1 PUZZLE -o one.svg")]
pub(crate) struct Print {
    /// The puzzles on a page
    #[arg(long, value_name = "N", default_value = "4", value_parser = ["1", "2", "4", "6"])]
    per_page: String,

    /// Add pages with the solutions
    #[arg(long)]
    answers: bool,

    /// The heading of each page
    #[arg(long, default_value = "Sudoku")]
    title: String,

    /// The size of the pages
    #[arg(long, default_value = "a4", value_parser = one_of(Paper::ALL), ignore_case = true)]
    paper: Paper,

    /// The form of the output [default: pdf, or svg if --output ends in .svg]
    #[arg(long, value_parser = ["pdf", "svg"])]
    format: Option<String>,

    /// Write to a file, which is replaced only when it is complete
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,

    #[command(flatten)]
    reading: Reading,

    #[command(flatten)]
    running: Running,
}

impl Print {
    pub(crate) fn run(self) -> Result<Exit> {
        let extension = self.output.as_deref().and_then(telling_extension).map(str::to_ascii_lowercase);
        let is_svg = match self.format.as_deref().or(extension.as_deref()) {
            Some("pdf") | None => false,
            Some("svg") => true,
            Some(other) if is_not_for_text(other) || FormatName::of_extension(other).is_some() => {
                bail!("print cannot write .{other}; it writes .pdf and .svg")
            }
            Some(_) => false,
        };
        let sources = self.reading.sources()?;
        let file = self.output.as_deref().filter(|path| !is_standard_output(path));
        if sources.iter().any(|source| file.map_or_else(|| source.is_standard_output(), |path| source.is_file(path))) {
            bail!("the output is also an input, and its puzzles would be lost; write to another file");
        }
        let (solver, mut output) = (self.running.solver()?, Output::open(self.output.as_deref())?);
        if output.is_terminal && !is_svg {
            bail!("a PDF cannot be shown on a terminal; name a file with -o");
        }
        if self.reading.inputs.is_empty() && sources.iter().any(Source::is_keyboard) && !self.running.quiet {
            say(job::HINT);
        }
        let mut booklet =
            Booklet::new().title(&self.title).per_page(self.per_page.parse()?).paper(self.paper).answers(self.answers);
        let (mut report, mut exit) = (Report::new(self.running.quiet, None), Exit::Success);
        let mut reader = self.reading.reader(&sources);
        for item in reader.by_ref() {
            match item {
                _ if booklet.is_over_limit() => break,
                Ok(record) => {
                    if let Err(failure) = booklet.add(&solver, record.puzzle().clone()) {
                        report.observe(Event::Problem(&record.problem(&failure)));
                        exit = exit.max(Exit::Failure);
                    }
                }
                Err(problem) => {
                    report.observe(Event::Problem(&problem));
                    exit = if problem.kind() == ProblemKind::Warning { exit } else { Exit::Error };
                    if problem.kind() == ProblemKind::Record {
                        booklet.skip();
                    }
                }
            }
        }
        report.finish();
        let bytes = if is_svg { booklet.to_svg()?.into_bytes() } else { booklet.to_pdf()? };
        output.write_all(&bytes).map_err(|error| output.explain(error))?;
        if reader.is_cut_short() && output.replaces_file() {
            return Err(output.set_aside(job::CUT_SHORT));
        }
        output.commit().map(|()| exit)
    }
}
