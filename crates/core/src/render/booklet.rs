//! Puzzles laid out on pages, with numbers, levels and answers.

use super::design::{Design, Sections};
use super::entry::Entry;
use super::paper::{Length, PageSize};
use super::scale::PAPER;
use super::{sheets, svg};
use crate::grid::{Error, Puzzle};
use crate::logic::Language;
use crate::solve::{Failure, Solver};

/// The whole booklet is made in memory. This many cells are 2,000 classic puzzles.
const MOST_CELLS: usize = 2000 * 81;

named! {
    /// What each file of [`Booklet::to_svg_files`] holds. It prints and parses in lower case.
    Split {
        /// A page.
        Page = "page",
        /// A bare grid: a puzzle, or its answer.
        Puzzle = "puzzle",
    }
}

/// Pages of puzzles to hand out.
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
    /// Up to four puzzles to an A4 page, under the title "Sudoku", without answers.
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

    /// The heading of each page, or the title of a book.
    #[must_use]
    pub fn title(mut self, title: &str) -> Self {
        self.design.title = Some(title.to_owned());
        self
    }

    /// The language of the booklet's own words.
    #[must_use]
    pub fn language(mut self, language: Language) -> Self {
        self.design.language = language;
        self
    }

    /// 1, 2, 4 or 6. A grid that is larger than 9x9, and than others in the booklet, gets more room if it needs it.
    /// Without this, every grid does.
    #[must_use]
    pub fn per_page(mut self, per_page: usize) -> Self {
        self.design.per_page = Some(per_page);
        self
    }

    /// The size of the pages.
    #[must_use]
    pub fn page_size(mut self, size: PageSize) -> Self {
        self.design.size = Some(size.0);
        self
    }

    /// The blank edge on every side. By default it is 8% of the page's shorter side.
    #[must_use]
    pub fn margin(mut self, margin: Length) -> Self {
        self.design.margin = Some(margin.0);
        self
    }

    /// More margin at the spine: on the left of odd pages, and on the right of even ones.
    #[must_use]
    pub fn gutter(mut self, gutter: Length) -> Self {
        self.design.gutter = Some(gutter.0);
        self
    }

    /// The number of the first puzzle.
    #[must_use]
    pub fn start(mut self, number: u32) -> Self {
        self.design.first_puzzle = number;
        self
    }

    /// The number of the first page.
    #[must_use]
    pub fn first_page(mut self, number: u32) -> Self {
        self.design.first_page = number;
        self
    }

    /// Gathers like puzzles in sections, each on new pages under its own heading. They are numbered in that order.
    #[must_use]
    pub fn sections(mut self, sections: Sections) -> Self {
        self.design.sections = Some(sections);
        self
    }

    /// Whether pages of solutions follow the puzzles.
    #[must_use]
    pub fn answers(mut self, has_answers: bool) -> Self {
        self.design.has_answers = has_answers;
        self
    }

    /// Makes it a whole book, which only [`Booklet::to_pdf`] writes. That always has sections and answers. Unless they
    /// are set, its pages are 6x9 inches, with a gutter of 5 mm.
    #[cfg(feature = "pdf")]
    #[must_use]
    pub fn book(mut self, book: super::Book) -> Self {
        self.book = Some(book);
        self
    }

    /// Adds the content of a TrueType or OpenType file, for a PDF. Each character is set in the first such font that
    /// has it, or else in the bundled DejaVu Sans Condensed, or else in one of the system's.
    ///
    /// # Errors
    /// If it is no such file, or its licence forbids embedding.
    #[cfg(feature = "pdf")]
    pub fn font(mut self, bytes: Vec<u8>) -> Result<Self, Error> {
        self.fonts.push(super::fonts::FontFile::new(bytes)?);
        Ok(self)
    }

    /// Adds the next puzzle, with its level unless that takes longer to find than the solver's timeout.
    ///
    /// # Errors
    /// A puzzle without exactly one solution is added all the same, with the word for that in place of its level.
    pub fn add(&mut self, solver: &Solver, puzzle: Puzzle) -> Result<(), Failure> {
        self.add_labelled(solver, puzzle, "")
    }

    /// The same as [`Booklet::add`], with a text of up to 200 characters to print beside its number.
    pub fn add_labelled(&mut self, solver: &Solver, puzzle: Puzzle, label: &str) -> Result<(), Failure> {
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

    /// One image, with the pages one below the other.
    pub fn to_svg(&self) -> Result<String, Error> {
        self.check_for_svg()?;
        Ok(svg::write(sheets::pages(&self.design, &self.entries).map(|marks| (marks, self.design.size()))))
    }

    /// Many images, each after an ending for its file's name: its number, as in `007`, or `007-answer`.
    pub fn to_svg_files(&self, split: Split) -> Result<Vec<(String, String)>, Error> {
        self.check_for_svg()?;
        let (design, mut files) = (&self.design, Vec::new());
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

    /// The bytes of a PDF file, which holds the parts of its fonts that it uses.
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

    /// What is wrong whatever the puzzles, which is best told before they are read.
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
            return Err(Error::new("a book is a PDF, and no SVG"));
        }
        self.check()
    }

    fn check(&self) -> Result<(), Error> {
        self.check_design()?;
        let refusal = if self.is_over_limit() {
            "a booklet is limited to 2,000 classic puzzles, or as many cells"
        } else if self.entries.iter().all(|entry| entry.puzzle.is_none()) {
            "there is no puzzle to print"
        } else {
            return Ok(());
        };
        Err(Error(refusal.to_owned()))
    }
}
