use crate::Exit;
use crate::document::Document;
use crate::formats::is_not_for_text;
use crate::options::{Reading, Running, one_of};
use crate::output::telling_extension;
use anyhow::{Context, Result, bail};
use ninefold_core::{Booklet, Format, Language, Length, PageSize, Sections, Split};
use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};

/// The largest collections of Chinese fonts have about half as much.
const LARGEST_FONT: u64 = 256 << 20;

/// Lay the puzzles out on pages, as PDF or SVG
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  ninefold generate -n 24 --difficulty medium | ninefold print --answers -o book.pdf
  ninefold print --per-page 1 --title 'Class 4B' --paper letter puzzles.txt -o sheets.pdf
  ninefold print --paper 6x9in --gutter 6mm --sections --answers puzzles.jsonl -o book.pdf
  ninefold print --split puzzle --answers puzzles.txt -o grid.svg   grid-001.svg, grid-001-answer.svg, ...")]
pub(crate) struct Print {
    /// The puzzles on a page; among smaller grids, one above 9x9 still gets room [default: as many as fit well, up to 4]
    #[arg(long, value_name = "N", value_parser = ["1", "2", "4", "6"])]
    per_page: Option<String>,

    /// Add pages with the solutions
    #[arg(long)]
    answers: bool,

    /// The heading of each page [default: Sudoku]
    #[arg(long)]
    title: Option<String>,

    /// The language of the booklet's own words: English, or Simplified Chinese (model-translated)
    #[arg(long, default_value = "en", value_parser = one_of(Language::ALL))]
    lang: Language,

    /// For a PDF, a TrueType or OpenType font to use before the bundled one and the system's; may be repeated
    #[arg(long = "font", value_name = "FILE")]
    fonts: Vec<PathBuf>,

    /// The size of the pages: a3, a4, a5, a6, b5, letter, legal, or WxH as in 6x9in and 170x240mm
    #[arg(long, value_name = "SIZE", default_value = "a4")]
    paper: PageSize,

    /// The blank edge on every side, as in 15mm or 0.5in [default: 8% of the shorter side]
    #[arg(long, value_name = "LENGTH")]
    margin: Option<Length>,

    /// More margin at the spine: on the left of odd pages, and on the right of even ones
    #[arg(long, value_name = "LENGTH", default_value = "0")]
    gutter: Length,

    /// The number of the first puzzle
    #[arg(long, value_name = "N", default_value_t = 1)]
    start: u32,

    /// The number of the first page
    #[arg(long, value_name = "N", default_value_t = 1)]
    first_page: u32,

    /// Start a new page, under a heading, where the level or the kind of puzzle changes
    #[arg(long, value_name = "BY", value_parser = one_of(Sections::ALL))]
    #[arg(num_args = 0..=1, require_equals = true, default_missing_value = "both")]
    sections: Option<Sections>,

    /// Write an SVG for each page, or for each bare grid, with its number added to the name of --output
    #[arg(long, value_name = "BY", value_parser = one_of(Split::ALL), requires = "output")]
    split: Option<Split>,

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
        if is_svg && !self.fonts.is_empty() {
            bail!("--font is for a PDF; an SVG leaves the font to the program that shows it");
        }
        let (booklet, mut document) = (self.booklet()?, Document::open(&self.reading, &self.running)?);
        if let Some(split) = self.split {
            let is_named_svg = |path: &&Path| path.extension().is_some_and(|it| it.eq_ignore_ascii_case("svg"));
            let path = self.output.as_deref().filter(|path| is_svg && is_named_svg(path));
            let stem = path.context("--split writes SVG files; give -o a name that ends in .svg")?.with_extension("");
            let files = self.fill(booklet, &mut document)?.to_svg_files(split)?;
            return files.iter().try_fold(Exit::Success, |_, (ending, image)| {
                let mut name = stem.clone().into_os_string();
                name.push(format!("-{ending}.svg"));
                document.write(document.output(Some(name.as_ref()))?, image.as_bytes())
            });
        }
        let output = document.output(self.output.as_deref())?;
        if output.is_terminal && !is_svg {
            bail!("a PDF cannot be shown on a terminal; name a file with -o");
        }
        let booklet = self.fill(booklet, &mut document)?;
        document.write(output, &if is_svg { booklet.to_svg()?.into_bytes() } else { booklet.to_pdf()? })
    }

    fn fill(&self, mut booklet: Booklet, document: &mut Document) -> Result<Booklet> {
        let solver = self.running.solver()?;
        document.gather(|puzzle| match puzzle {
            _ if booklet.is_over_limit() => None,
            Some(puzzle) => Some(booklet.add(&solver, puzzle.clone())),
            None => {
                booklet.skip();
                Some(Ok(()))
            }
        });
        Ok(booklet)
    }

    fn booklet(&self) -> Result<Booklet> {
        let mut booklet = Booklet::new().language(self.lang).answers(self.answers);
        booklet = booklet.page_size(self.paper).gutter(self.gutter).start(self.start).first_page(self.first_page);
        booklet = self.title.iter().fold(booklet, |booklet, title| booklet.title(title));
        booklet = self.margin.into_iter().fold(booklet, Booklet::margin);
        booklet = self.sections.into_iter().fold(booklet, Booklet::sections);
        booklet = self.per_page.as_deref().map(str::parse).transpose()?.into_iter().fold(booklet, Booklet::per_page);
        self.fonts.iter().try_fold(booklet, |booklet, path| {
            let with_font = read_font(path).and_then(|bytes| Ok(booklet.font(bytes)?));
            with_font.with_context(|| format!("--font {}", path.display()))
        })
    }
}

fn read_font(path: &Path) -> Result<Vec<u8>> {
    let mut bytes = Vec::new();
    if File::open(path)?.take(LARGEST_FONT + 1).read_to_end(&mut bytes)? as u64 > LARGEST_FONT {
        bail!("a font is limited to 256 MiB");
    }
    Ok(bytes)
}
