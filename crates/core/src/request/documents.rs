//! The commands whose answer is one book or picture: `print`, `tree` and `draw`.

use super::context::{Context, Work};
use super::options::{option_error, refuse_together, set_if_given};
use super::values::Limit;
use crate::grid::{Error, Puzzle};
use crate::logic::{Game, Language, Step};
use crate::read::{Record, members, text_of};
use crate::render::{Booklet, Length, PageSize, SearchTrees, Sections, Split, step_image};
use crate::solve::{Engine, Failure, Solver, Worker};
use crate::stream::{Event, Summary, gather};
use crate::write::Format;

options! {
    /// The puzzles on pages.
    PrintArgs {
        /// Make a whole book as a PDF, with a title page, contents, how to play, chapters and answers
        book: bool,
        /// How many puzzles go on a page: 1, 2, 4 or 6. A grid larger than 9x9 gets more room if the document also has
        /// smaller grids [default: as many as fit well, up to 4]
        per_page: Option<usize> = "N",
        /// Add pages with the solutions
        answers: bool,
        /// The heading of each page, or the title of a book [default: Sudoku]
        title: Option<String> = "TITLE",
        /// With --book, the line under the title [default: the number of puzzles and their levels]
        subtitle: Option<String> = "TEXT",
        /// With --book, the author's name
        author: Option<String> = "NAME",
        /// With --book, text for the back of the title page, such as the copyright and ISBN
        imprint: Option<String> = "TEXT",
        /// The language of the text that ninefold adds: `en` for English (the default), or `zh` for Simplified Chinese
        /// (model-translated)
        lang: Option<Language> = "LANG",
        /// The page size: a3, a4, a5, a6, b5, letter, legal, or a width and height such as 6x9in or 170x240mm
        /// [default: a4, or 6x9in for a book]
        paper: Option<PageSize> = "SIZE",
        /// The margin on every side, such as 15mm or 0.5in [default: 8% of the page's shorter side]
        margin: Option<Length> = "LENGTH",
        /// Extra margin for the binding: on the left of odd pages, and on the right of even pages
        /// [default: 0, or 5mm for a book]
        gutter: Option<Length> = "LENGTH",
        /// Number the puzzles from N [default: 1]
        start: Option<u32> = "N",
        /// Number the pages from N [default: 1]
        first_page: Option<u32> = "N",
        /// Group the puzzles under headings, by `level`, by `kind` (size and rules), or by `both` (the default if no
        /// value is given). Puzzles are numbered in their new order
        sections: Option<Sections> = "BY",
        /// Write a separate SVG file for each `page`, or for each `puzzle` (its grid alone). The files are named after
        /// --output, with a number added
        split: Option<Split> = "BY",
    }
}

impl PrintArgs {
    pub(super) fn into_work(self, context: &mut Context<'_>) -> Result<Work, Error> {
        let formats: &[_] = if cfg!(feature = "pdf") { &[Format::Pdf, Format::Svg] } else { &[Format::Svg] };
        let format = context.format(formats[0], |format| formats.contains(&format))?;
        if format == Format::Svg && !context.extras.fonts.is_empty() {
            return Err(Error::new("--font is for a PDF; the fonts of an SVG are chosen by its viewer"));
        } else if format == Format::Pdf && self.split.is_some() {
            return Err(Error::new("--split writes SVG files, so the format cannot be pdf"));
        } else if format == Format::Svg && self.book {
            return Err(Error::new("--book writes a PDF, so the format cannot be svg"));
        } else if !self.book && (self.subtitle.is_some() || self.author.is_some() || self.imprint.is_some()) {
            return Err(Error::new("--subtitle, --author and --imprint need --book"));
        }
        let mut booklet = Booklet::new().answers(self.answers);
        booklet = set_if_given(booklet, self.per_page, Booklet::per_page);
        booklet = set_if_given(booklet, self.title.as_deref(), Booklet::title);
        booklet = set_if_given(booklet, self.lang, Booklet::language);
        booklet = set_if_given(booklet, self.paper, Booklet::page_size);
        booklet = set_if_given(booklet, self.margin, Booklet::margin);
        booklet = set_if_given(booklet, self.gutter, Booklet::gutter);
        booklet = set_if_given(booklet, self.start, Booklet::start);
        booklet = set_if_given(booklet, self.first_page, Booklet::first_page);
        booklet = set_if_given(booklet, self.sections, Booklet::sections);
        #[cfg(feature = "pdf")]
        for (font, number) in std::mem::take(&mut context.extras.fonts).into_iter().zip(1..) {
            booklet = booklet.font(font).map_err(|error| Error(format!("--font {number}: {error}")))?;
        }
        #[cfg(feature = "pdf")]
        if self.book {
            use crate::render::Book;
            let book = set_if_given(Book::new(), self.subtitle.as_deref(), Book::subtitle);
            let book = set_if_given(book, self.author.as_deref(), Book::author);
            booklet = booklet.book(set_if_given(book, self.imprint.as_deref(), Book::imprint));
        }
        booklet.check_design()?;

        let summary = gather(&mut context.reader, context.observe, |record| match record {
            _ if booklet.is_over_limit() => None,
            Some(record) => {
                match booklet.add_labelled(&context.solver, record.puzzle_with_source(), record.shown_label()) {
                    // An imported puzzle is printed as its setter drew it, even if some rule was not understood.
                    Err(Failure::Unsure(_)) if !record.puzzle().as_ref().is_from_picture() => Some(Ok(())),
                    added => Some(added),
                }
            }
            None => {
                booklet.skip();
                Some(Ok(()))
            }
        });
        if let Some(split) = self.split {
            for (ending, image) in &booklet.to_svg_files(split)? {
                (context.observe)(Event::File(ending, image));
            }
            return Ok(Work::Document(Vec::new(), summary));
        }
        #[cfg(feature = "pdf")]
        if format == Format::Pdf {
            return Ok(Work::Document(booklet.to_pdf()?, summary));
        }
        Ok(Work::Document(booklet.to_svg()?.into(), summary))
    }
}

options! {
    /// A drawing of a textbook algorithm's search tree.
    TreeArgs {
        /// The search algorithm: `backtrack`, `mrv` or `dlx`
        engine: Option<Engine> = "NAME",
        /// Keep searching after the first solution
        all: bool,
        /// Stop after this many placements and undos [default: no limit]
        max_steps: Option<Limit> = "N",
        /// Whether to draw the puzzle, the totals and the legend as well as the tree [default: true]
        legend: Option<bool> = "BOOL",
    }
}

impl TreeArgs {
    pub(super) fn into_work(self, context: &mut Context<'_>) -> Result<Work, Error> {
        context.format(Format::Svg, |format| format == Format::Svg)?;
        let solver = set_if_given(context.solver.clone(), self.engine, Solver::engine);
        let mut trees =
            set_if_given(SearchTrees::new().all(self.all), self.max_steps.map(|it| it.0), SearchTrees::max_steps);
        trees.is_bare = self.legend == Some(false);
        let summary = gather(&mut context.reader, context.observe, |record| {
            Some(record.map_or(Ok(()), |record| trees.add(&solver, &record.puzzle_with_source())))
        });
        if trees.is_empty() {
            return Err(Error::new("there is no tree to draw"));
        }
        Ok(Work::Document(trees.to_svg().into(), summary))
    }
}

options! {
    /// A drawing of one grid.
    DrawArgs {
        /// A solution to fill the grid with
        solution: Option<String> = "GRID",
        /// A step to show on the grid: one that `hint` or `explain` gave for this puzzle, or just that step's text
        step: Option<String> = "STEP",
    }
}

impl DrawArgs {
    pub(super) fn into_work(self, context: &mut Context<'_>) -> Result<Work, Error> {
        context.format(Format::Svg, |format| format == Format::Svg)?;
        refuse_together(["solution", "step"], self.solution.is_some() && self.step.is_some())?;
        let original = context.original()?;
        let record = context.only_record()?;
        let image = match self.step {
            Some(step) => context.solver.with_worker(|worker| draw_step(worker, &record, original.as_ref(), &step))?,
            None => {
                let puzzle = record.puzzle_with_source();
                puzzle.to_svg(self.solution.map(|claim| puzzle.verify(&claim)).transpose()?.as_ref())
            }
        };
        Ok(Work::Document(image.into(), Summary::default()))
    }
}

/// Draws a step. A request gives only the step's text, so we solve the puzzle again until a step has that text, which
/// also gives the position to draw it on.
fn draw_step(worker: &Worker<'_>, record: &Record, original: Option<&Puzzle>, step: &str) -> Result<String, Error> {
    let members = members(step.as_bytes()).unwrap_or_default();
    let text = members.iter().find(|(key, _)| key == "text").map_or(step.into(), |(_, text)| text_of(text.get()));
    let puzzle = match original {
        Some(_) => record.puzzle().as_read(),
        None => worker.confirmed(record.puzzle().as_ref()).map_err(Error::new)?,
    };
    let original = original.map(Puzzle::as_ref);
    let game = Game { puzzle: puzzle.as_ref(), original, entries: record.puzzle().entries(), marks: record.marks()? };
    let is_wanted = |step: &Step| Language::ALL.iter().any(|&language| step.text(language) == text);
    match game.find_step(worker, &is_wanted).map_err(Error::new)? {
        Some((step, position)) => Ok(step_image(&step, &text, &position, &original.unwrap_or(game.puzzle).digits())),
        None => Err(option_error("step", "this is not a step that `hint` or `explain` gives for this puzzle")),
    }
}
