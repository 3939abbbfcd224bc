//! A whole book: the title page, the contents, how to play, the chapters and the answers, in that order.

mod chapters;
mod column;
mod examples;
mod front;
mod lessons;
mod pages;

use super::design::{Design, Sections, check_text};
use super::entry::Entry;
use super::fonts::Fonts;
use super::layout::usual_size;
use super::paper::MILLIMETRE;
use super::pdf::{Bookmark, Pdf};
use crate::grid::Error;
use chapters::Chapter;
use front::{Contents, ContentsLine};
use pages::{BookPage, BookPages};

/// The default page size of 6x9 inches, in points.
const SIX_BY_NINE: [f32; 2] = [432.0, 648.0];
const GUTTER: f32 = 5.0 * MILLIMETRE;
/// The limit on the title, and on each other text at the front, in characters.
const LONGEST_TEXT: usize = 2000;

/// The subtitle, author and imprint of a book. Pass it to [`Booklet::book`](super::Booklet::book), which turns a
/// booklet into a whole book. The title is set on the booklet.
///
/// ```
/// use ninefold_core::{Book, Booklet, Generator, Solver};
///
/// let mut booklet = Booklet::new().title("Rainy Days").book(Book::new().author("Your Name"));
/// for made in Generator::new(Solver::new(), 1).take(4)? {
///     booklet.add(&Solver::new(), made.puzzle)?;
/// }
/// assert!(booklet.to_pdf()?.starts_with(b"%PDF-"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct Book {
    subtitle: Option<String>,
    author: String,
    imprint: String,
}

impl Book {
    /// A book with the default subtitle, and no author or imprint.
    pub fn new() -> Self {
        Self::default()
    }

    /// Sets the line under the title. By default it gives the number of puzzles and their levels.
    #[must_use]
    pub fn subtitle(self, subtitle: &str) -> Self {
        Self { subtitle: Some(subtitle.to_owned()), ..self }
    }

    /// Sets the author, who is named on the title page and in the PDF's properties.
    #[must_use]
    pub fn author(self, author: &str) -> Self {
        Self { author: author.to_owned(), ..self }
    }

    /// Sets the lines on the back of the title page, such as the copyright and the ISBN.
    #[must_use]
    pub fn imprint(self, imprint: &str) -> Self {
        Self { imprint: imprint.to_owned(), ..self }
    }

    pub(super) fn check(&self, design: &Design) -> Result<(), Error> {
        let design = &with_defaults(design);
        let (title, subtitle) = (design.title(), self.subtitle.clone().unwrap_or_default());
        let texts = [("title", &title), ("subtitle", &subtitle), ("author", &self.author), ("imprint", &self.imprint)];
        for (name, text) in texts {
            text.lines().try_for_each(|line| check_text(line, name))?;
            if text.chars().count() > LONGEST_TEXT {
                return Err(Error(format!("the {name} is past the limit of {LONGEST_TEXT} characters")));
            }
        }
        if !design.is_on_right(0) {
            return Err(Error::new("a book starts on a right-hand page, so --first-page must be odd"));
        }
        pages::frame(design).check()?;
        column::check_room(design)?;
        front::title_page(design, &subtitle, &self.author)?;
        front::imprint_page(design, &self.imprint).map(drop)
    }

    pub(super) fn to_pdf(&self, design: &Design, entries: &[Entry], fonts: Fonts) -> Result<Vec<u8>, Error> {
        let design = &with_defaults(design);
        let mut chapters = Chapter::all(design, entries);
        let lessons = lessons::take_from(&mut chapters, design.language);
        let subtitle = self.subtitle.clone().unwrap_or_else(|| chapters::summary(&chapters, design.language));

        // The contents name later pages, so blank pages hold their place until all page numbers are known.
        let mut book = BookPages::new(design);
        book.push(BookPage::bare(front::title_page(design, &subtitle, &self.author)?));
        book.push(BookPage::bare(front::imprint_page(design, &self.imprint)?));
        let contents = Contents::reserve(&mut book, chapters.len() + 2);
        let how_to_play = lessons::add_pages(&mut book, &lessons)?;
        let (listed, answers) = chapters::add_pages(&mut book, &chapters, usual_size(entries), &how_to_play)?;
        book.turn_to_right();
        let all: Vec<_> = [ContentsLine::plain(how_to_play)].into_iter().chain(listed).chain([answers]).collect();
        let bookmarks: Vec<Bookmark> =
            [contents.write(&mut book, &all)].into_iter().chain(all.into_iter().map(|it| it.bookmark)).collect();

        let mut pdf = Pdf::new(design, fonts).bound(&self.author, &subtitle, &bookmarks);
        book.into_marks().try_for_each(|marks| pdf.add_page(&marks?))?;
        pdf.finish()
    }
}

fn with_defaults(design: &Design) -> Design {
    Design {
        size: design.size.or(Some(SIX_BY_NINE)),
        gutter: design.gutter.or(Some(GUTTER)),
        sections: design.sections.or(Some(Sections::Both)),
        ..design.clone()
    }
}
