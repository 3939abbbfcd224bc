//! What the user has chosen for a booklet's pages. Lengths are in points.

use super::page::Point;
use super::paper::A4;
use crate::grid::Error;
use crate::logic::Language;

named! {
    /// How a [`Booklet`](super::Booklet) groups its puzzles into sections. It prints and parses in lower case.
    Sections {
        /// A section for each level of difficulty.
        Level = "level",
        /// A section for each kind of puzzle, by its size and rules.
        Kind = "kind",
        /// A section for each kind, sorted by rising level. A kind with many puzzles has a section for each level.
        Both = "both",
    }
}

#[derive(Clone, Debug)]
pub(super) struct Design {
    pub(super) title: Option<String>,
    pub(super) language: Language,
    pub(super) size: Option<Point>,
    pub(super) margin: Option<f32>,
    pub(super) gutter: Option<f32>,
    pub(super) per_page: Option<usize>,
    pub(super) sections: Option<Sections>,
    pub(super) has_answers: bool,
    pub(super) first_puzzle: u32,
    pub(super) first_page: u32,
}

impl Design {
    pub(super) fn title(&self) -> String {
        self.title.clone().unwrap_or_else(|| self.language.printed("title", &[]))
    }

    /// The number that is printed on a page, from its place in the file.
    pub(super) fn page_number(&self, page: usize) -> u64 {
        u64::from(self.first_page) + page as u64
    }

    pub(super) fn size(&self) -> Point {
        self.size.unwrap_or(A4)
    }

    pub(super) fn margin(&self) -> f32 {
        self.margin.unwrap_or(0.08 * self.size()[0].min(self.size()[1]))
    }

    /// The width and the height of a page's *area*, which is the part between the margins. Nothing is printed outside
    /// it.
    pub(super) fn area(&self) -> Point {
        let [width, height] = self.size().map(|side| side - 2.0 * self.margin());
        [width - self.gutter.unwrap_or(0.0), height]
    }

    /// Whether a page lies on the right of the spine, as odd ones do.
    pub(super) fn is_on_right(&self, page: usize) -> bool {
        self.page_number(page) % 2 == 1
    }

    /// The top left of a page's area.
    pub(super) fn corner(&self, page: usize) -> Point {
        let gutter = if self.is_on_right(page) { self.gutter.unwrap_or(0.0) } else { 0.0 };
        [self.margin() + gutter, self.margin()]
    }
}

/// Refuses a user's text that has control characters. `name` is for the message.
pub(super) fn check_text(text: &str, name: &str) -> Result<(), Error> {
    match text.chars().find(|symbol| symbol.is_control() || matches!(symbol, '\u{FFFE}' | '\u{FFFF}')) {
        Some(symbol) => Err(Error(format!("no font can show {symbol:?} in the {name}"))),
        None => Ok(()),
    }
}
