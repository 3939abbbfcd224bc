use crate::Exit;
use crate::document::Document;
use crate::formats::is_not_for_text;
use crate::options::{Reading, Running, one_of};
use crate::output::telling_extension;
use anyhow::{Result, bail};
use ninefold_core::{Booklet, Format, Paper};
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
            Some(other) if is_not_for_text(other) || Format::of_extension(other).is_some() => {
                bail!("print cannot write .{other}; it writes .pdf and .svg")
            }
            Some(_) => false,
        };
        let mut document = Document::open(&self.reading, &self.running, self.output.as_deref())?;
        if document.is_for_terminal() && !is_svg {
            bail!("a PDF cannot be shown on a terminal; name a file with -o");
        }
        let mut booklet =
            Booklet::new().title(&self.title).per_page(self.per_page.parse()?).paper(self.paper).answers(self.answers);
        let solver = self.running.solver()?;
        document.gather(|puzzle| match puzzle {
            _ if booklet.is_over_limit() => None,
            Some(puzzle) => Some(booklet.add(&solver, puzzle.clone())),
            None => {
                booklet.skip();
                Some(Ok(()))
            }
        });
        document.finish(&if is_svg { booklet.to_svg()?.into_bytes() } else { booklet.to_pdf()? })
    }
}
