//! Puzzles laid out on pages, with numbers, levels and answers.

use super::design::{Design, Sections};
use super::entry::Entry;
use super::paper::{Length, PageSize};
use super::scale::PAPER;
use super::{sheets, svg};
use crate::grid::{Error, Puzzle};
use crate::logic::Language;
use crate::solve::{Failure, Solver};

/// A booklet is limited to the cells of 2,000 classic puzzles, because all of it is made in memory.
const MOST_CELLS: usize = 2000 * 81;

named! {
    /// What each file of [`Booklet::to_svg_files`] holds. It prints and parses in lower case.
    Split {
        /// Each file is one page.
        Page = "page",
        /// Each file is one grid without captions: a puzzle, or its answer.
        Puzzle = "puzzle",
    }
}

/// Printable pages of numbered puzzles, as SVG or PDF. Set its options, add the puzzles, and then write it.
///
/// ```
/// use ninefold_core::{Booklet, Generator, Solver};
///
/// let mut booklet = Booklet::new().title("Friday").per_page(4).answers(true);
/// for made in Generator::new(Solver::new(), 1).take(8)? {
///     booklet.add(&Solver::new(), made.puzzle)?;
/// }
/// assert!(booklet.to_svg()?.contains("Friday: answers"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Booklet {
    design: Design,
    #[cfg(feature = "pdf")]
    fonts: Vec<super::fonts::FontFile>,
    #[cfg(feature = "pdf")]
    book: Option<super::Book>,
    entries: Vec<Entry>,
    cells: usize,
}

impl Default for Booklet {
    fn default() -> Self {
        Self::new()
    }
}

impl Booklet {
    /// An empty booklet with the defaults: up to four puzzles on each A4 page, the title "Sudoku", and no answers.
    pub fn new() -> Self {
        let design = Design {
            title: None,
            language: Language::English,
            size: None,
            margin: None,
            gutter: None,
            per_page: None,
            sections: None,
            has_answers: false,
            first_puzzle: 1,
            first_page: 1,
        };
        Self {
            design,
            #[cfg(feature = "pdf")]
            fonts: Vec::new(),
            #[cfg(feature = "pdf")]
            book: None,
            entries: Vec::new(),
            cells: 0,
        }
    }

    /// Sets the heading of each page, or the title of a book.
    #[must_use]
    pub fn title(mut self, title: &str) -> Self {
        self.design.title = Some(title.to_owned());
        self
    }

    /// Sets the language of the captions, rules and other words that the booklet adds.
    #[must_use]
    pub fn language(mut self, language: Language) -> Self {
        self.design.language = language;
        self
    }

    /// Sets the number of puzzles on a page: 1, 2, 4 or 6.
    ///
    /// A grid still gets more room if it needs it and is larger than both 9x9 and the booklet's smallest grid. If this
    /// is not set, any grid that needs more room gets it.
    #[must_use]
    pub fn per_page(mut self, per_page: usize) -> Self {
        self.design.per_page = Some(per_page);
        self
    }

    /// Sets the size of the pages.
    #[must_use]
    pub fn page_size(mut self, size: PageSize) -> Self {
        self.design.size = Some(size.0);
        self
    }

    /// Sets the margin on every side. By default it is 8% of the page's shorter side.
    #[must_use]
    pub fn margin(mut self, margin: Length) -> Self {
        self.design.margin = Some(margin.0);
        self
    }

    /// Sets an extra margin for binding, on the left of odd pages and on the right of even ones.
    #[must_use]
    pub fn gutter(mut self, gutter: Length) -> Self {
        self.design.gutter = Some(gutter.0);
        self
    }

    /// Sets the number of the first puzzle. The default is 1.
    #[must_use]
    pub fn start(mut self, number: u32) -> Self {
        self.design.first_puzzle = number;
        self
    }

    /// Sets the number of the first page. The default is 1.
    #[must_use]
    pub fn first_page(mut self, number: u32) -> Self {
        self.design.first_page = number;
        self
    }

    /// Groups the puzzles into sections, each of which starts on a new page under its own heading. The puzzles are
    /// numbered in that new order.
    #[must_use]
    pub fn sections(mut self, sections: Sections) -> Self {
        self.design.sections = Some(sections);
        self
    }

    /// Sets whether pages of solutions follow the puzzles.
    #[must_use]
    pub fn answers(mut self, has_answers: bool) -> Self {
        self.design.has_answers = has_answers;
        self
    }

    /// Makes the booklet a whole book, which only [`Booklet::to_pdf`] can write. A book always has sections and
    /// answers. By default its pages are 6x9 inches, with a gutter of 5 mm.
    #[cfg(feature = "pdf")]
    #[must_use]
    pub fn book(mut self, book: super::Book) -> Self {
        self.book = Some(book);
        self
    }

    /// Adds a font for the PDF, from the bytes of a TrueType or OpenType file. Each character is set in the first added
    /// font that has it, or else in the bundled DejaVu Sans Condensed, or else in one of the system's fonts.
    ///
    /// # Errors
    /// If the bytes are not such a font, or its licence forbids embedding.
    #[cfg(feature = "pdf")]
    pub fn font(mut self, bytes: Vec<u8>) -> Result<Self, Error> {
        self.fonts.push(super::fonts::FontFile::new(bytes)?);
        Ok(self)
    }

    /// Adds the next puzzle, which the solver solves and grades. The level is left out if grading takes longer than the
    /// solver's timeout.
    ///
    /// # Errors
    /// If the puzzle does not have exactly one solution. It is still added, with a word such as "multiple" in place of
    /// its level.
    pub fn add(&mut self, solver: &Solver, puzzle: Puzzle) -> Result<(), Failure> {
        self.add_labelled(solver, puzzle, "")
    }

    /// Like [`Booklet::add`], with a label of up to 200 characters to print beside the puzzle's number.
    pub(crate) fn add_labelled(&mut self, solver: &Solver, puzzle: Puzzle, label: &str) -> Result<(), Failure> {
        if self.is_over_limit() {
            return Ok(());
        }
        self.cells += puzzle.rules().cell_count();
        let (entry, failure) = Entry::new(solver, puzzle, label);
        self.entries.push(entry);
        failure.map_or(Ok(()), Err)
    }

    /// Leaves the next place empty, so that the puzzles after an unreadable one keep their numbers.
    pub(crate) fn skip(&mut self) {
        if !self.is_over_limit() {
            self.cells += 81;
            self.entries.push(Entry::UNREADABLE);
        }
    }

    /// Whether it has more cells than 2,000 classic puzzles. Then it takes no more, and cannot be printed.
    pub(crate) fn is_over_limit(&self) -> bool {
        self.cells > MOST_CELLS
    }

    /// Writes one SVG image, with the pages one below the other.
    pub fn to_svg(&self) -> Result<String, Error> {
        self.check_for_svg()?;
        Ok(svg::write(sheets::pages(&self.design, &self.entries).map(|marks| (marks, self.design.size()))))
    }

    /// Writes an SVG image for each page or each grid. Each item is a suffix for the file's name, such as `007` or
    /// `007-answer`, and the image.
    pub fn to_svg_files(&self, split: Split) -> Result<Vec<(String, String)>, Error> {
        self.check_for_svg()?;
        let design = &self.design;
        let mut files = Vec::new();
        if split == Split::Page {
            for (at, marks) in sheets::pages(design, &self.entries).enumerate() {
                files.push((design.page_number(at), "", svg::write([(marks, design.size())].into_iter())));
            }
        } else {
            for card in sheets::sections(design, &self.entries).iter().flat_map(|section| &section.cards) {
                let Some(puzzle) = &card.entry.puzzle else { continue };
                files.push((card.number, "", puzzle.image(None, PAPER)));
                if design.has_answers && card.entry.answer().is_some() {
                    files.push((card.number, "-answer", puzzle.image(card.entry.answer(), PAPER)));
                }
            }
        }
        let digits = files.last().map_or(0, |(number, ..)| number.to_string().len()).max(3);
        Ok(files.into_iter().map(|(number, part, image)| (format!("{number:0digits$}{part}"), image)).collect())
    }

    /// Writes a PDF file, and returns its bytes. The glyphs that it uses are embedded.
    #[cfg(feature = "pdf")]
    pub fn to_pdf(&self) -> Result<Vec<u8>, Error> {
        self.check()?;
        let fonts = super::fonts::Fonts::new(&self.fonts);
        if let Some(book) = &self.book {
            return book.to_pdf(&self.design, &self.entries, fonts);
        }
        let mut pdf = super::pdf::Pdf::new(&self.design, fonts);
        sheets::pages(&self.design, &self.entries).try_for_each(|marks| pdf.add_page(&marks))?;
        pdf.finish()
    }

    /// Checks the options alone, so that a mistake in them can be reported before any puzzle is read.
    pub(crate) fn check_design(&self) -> Result<(), Error> {
        #[cfg(feature = "pdf")]
        if let Some(book) = &self.book {
            return book.check(&self.design);
        }
        sheets::check(&self.design)
    }

    fn check_for_svg(&self) -> Result<(), Error> {
        #[cfg(feature = "pdf")]
        if self.book.is_some() {
            return Err(Error::new("a book is a PDF, and cannot be written as SVG"));
        }
        self.check()
    }

    fn check(&self) -> Result<(), Error> {
        self.check_design()?;
        if self.is_over_limit() {
            Err(Error::new("a booklet is limited to 2,000 classic puzzles, or as many cells"))
        } else if self.entries.iter().all(|entry| entry.puzzle.is_none()) {
            Err(Error::new("there is no puzzle to print"))
        } else {
            Ok(())
        }
    }
}
