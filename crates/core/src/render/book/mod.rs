//! A whole book: the title page, the contents, how to play, the chapters and the answers, in that order.

mod chapters;
mod column;
mod examples;
mod front;
mod leaf;
mod lessons;

use super::design::{Design, Sections, check_text};
use super::entry::Entry;
use super::fonts::Fonts;
use super::layout::usual_size;
use super::paper::MILLIMETRE;
use super::pdf::{Bookmark, Pdf};
use crate::grid::Error;
use chapters::Chapter;
use front::{Contents, Listed};
use leaf::{Leaf, Leaves};

const SIX_BY_NINE: [f32; 2] = [432.0, 648.0];
const GUTTER: f32 = 5.0 * MILLIMETRE;
/// In characters, of the title or any other text at the front.
const LONGEST_TEXT: usize = 2000;

/// What a book says about itself besides its title, for [`Booklet::book`](super::Booklet::book).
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
    /// With no author and no imprint.
    pub fn new() -> Self {
        Self::default()
    }

    /// The line under the title. By default it has the number of puzzles and their levels.
    #[must_use]
    pub fn subtitle(self, subtitle: &str) -> Self {
        Self { subtitle: Some(subtitle.to_owned()), ..self }
    }

    /// For the title page, and the properties of the file.
    #[must_use]
    pub fn author(self, author: &str) -> Self {
        Self { author: author.to_owned(), ..self }
    }

    /// Lines for the back of the title page, such as the copyright and the ISBN.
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
        leaf::frame(design).check()?;
        column::check_room(design)?;
        front::title_page(design, &subtitle, &self.author)?;
        front::imprint_page(design, &self.imprint).map(drop)
    }

    pub(super) fn to_pdf(&self, design: &Design, entries: &[Entry], fonts: Fonts) -> Result<Vec<u8>, Error> {
        let design = &with_defaults(design);
        let mut chapters = Chapter::all(design, entries);
        let lessons = lessons::take_from(&mut chapters, design.language);
        let subtitle = self.subtitle.clone().unwrap_or_else(|| chapters::summary(&chapters, design.language));

        // The contents and the openers name later pages, so their places are held until all pages are known.
        let mut leaves = Leaves::new(design);
        leaves.push(Leaf::bare(front::title_page(design, &subtitle, &self.author)?));
        leaves.push(Leaf::bare(front::imprint_page(design, &self.imprint)?));
        let contents = Contents::reserve(&mut leaves, chapters.len() + 2);
        let how_to_play = lessons::add_pages(&mut leaves, &lessons)?;
        let (listed, answers) = chapters::add_pages(&mut leaves, &chapters, usual_size(entries), &how_to_play)?;
        leaves.turn_to_right();
        let all: Vec<_> = [Listed::plain(how_to_play)].into_iter().chain(listed).chain([answers]).collect();
        let bookmarks: Vec<Bookmark> =
            [contents.write(&mut leaves, &all)].into_iter().chain(all.into_iter().map(|it| it.bookmark)).collect();

        let mut pdf = Pdf::new(design, fonts).bound(&self.author, &subtitle, &bookmarks);
        leaves.into_marks().try_for_each(|marks| pdf.add_page(&marks?))?;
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
