//! A book's pages, with their running heads and page numbers.

use crate::grid::Error;
use crate::render::design::Design;
use crate::render::layout::{Frame, Page};
use crate::render::page::{Mark, SMALLEST_TYPE, THINNEST_LINE, Text, smallest_type};
use crate::render::pdf::one_line;

/// The heights that the running head and the page's number take.
pub(super) const HEAD: f32 = 21.0;
pub(super) const FOOT: f32 = 16.0;

/// The part of a page that is left for grids.
pub(super) fn frame(design: &Design) -> Frame<'_> {
    Frame::new(design, HEAD + FOOT)
}

/// A thin grey line across the page.
pub(super) fn thin_line([left, y]: [f32; 2], width: f32) -> Mark {
    // A line reaches past its ends by half its width.
    let ends = [[left + THINNEST_LINE, y], [left + width - THINNEST_LINE, y]];
    Mark::Line { ends, width: THINNEST_LINE, grey: 0.6, is_dashed: false }
}

/// One page. By default it is blank.
#[derive(Default)]
pub(super) struct BookPage<'a> {
    pub(super) marks: Vec<Mark>,
    /// The page's puzzles or answers. They become marks only as the page is written, since a whole book's marks would
    /// take much memory.
    pub(super) grids: Option<Page<'a>>,
    /// The name of its part of the book. A page that opens a part has no running head.
    pub(super) head: Option<String>,
    /// The note at the foot, opposite the page number. With `None`, the page has no number either.
    pub(super) foot: Option<String>,
}

impl BookPage<'_> {
    /// A page with neither a running head nor a number.
    pub(super) fn bare(marks: Vec<Mark>) -> Self {
        Self { marks, ..Self::default() }
    }

    fn into_marks(self, design: &Design, page: usize) -> Result<Vec<Mark>, Error> {
        let ([left, top], [width, height]) = (design.corner(page), design.area());
        let mut marks = self.marks;
        let outer = if design.is_on_right(page) { 1.0 } else { 0.0 };
        let small = |text: String, side: f32, baseline: f32| Text {
            grey: 0.3,
            is_quoted: true,
            ..Text::new(text, [left + side * width, baseline], side, 8.0)
        };
        if let Some(part) = self.head {
            let part = small(part, outer, top + 7.5).shortened(0.6 * width);
            let title = small(one_line(&design.title()), 1.0 - outer, top + 7.5);
            let title = title.shortened(width - part.width() - 15.0);
            marks.extend([Mark::Text(title), Mark::Text(part), thin_line([left, top + 12.0], width)]);
        }
        if let Some(note) = self.foot {
            let number = small(design.page_number(page).to_string(), outer, top + height - 2.0);
            let number = Text { size: 9.0, grey: 0.0, ..number };
            let note = small(note, 1.0 - outer, top + height - 2.0).shortened(width - number.width() - 10.0);
            marks.extend([Mark::Text(note), Mark::Text(number)]);
        }
        if let Some(grids) = &self.grids {
            grids.draw(&mut marks, [left, top + HEAD]);
        }
        if smallest_type(&marks) < SMALLEST_TYPE {
            let what = match self.grids.iter().flat_map(Page::cards).next() {
                Some(card) => format!("the page of puzzle {}", card.number),
                None => format!("page {}", design.page_number(page)),
            };
            let advice = "give a larger --paper, or a smaller --margin or --per-page";
            return Err(Error(format!("{what} would need type below {SMALLEST_TYPE} pt; {advice}")));
        }
        Ok(marks)
    }
}

/// The pages so far. A page is identified by its index, from 0.
pub(super) struct BookPages<'a> {
    pub(super) design: &'a Design,
    pages: Vec<BookPage<'a>>,
}

impl<'a> BookPages<'a> {
    pub(super) fn new(design: &'a Design) -> Self {
        Self { design, pages: Vec::new() }
    }

    pub(super) fn next_page(&self) -> usize {
        self.pages.len()
    }

    pub(super) fn push(&mut self, content: BookPage<'a>) {
        self.pages.push(content);
    }

    pub(super) fn page(&mut self, page: usize) -> &mut BookPage<'a> {
        &mut self.pages[page]
    }

    /// Makes the next page a right-hand one, by adding a blank page if needed. Returns the next page's index.
    pub(super) fn turn_to_right(&mut self) -> usize {
        if !self.design.is_on_right(self.next_page()) {
            self.push(BookPage::default());
        }
        self.next_page()
    }

    /// The marks of each page in turn, or an error for a page whose type would be too small to print.
    pub(super) fn into_marks(self) -> impl Iterator<Item = Result<Vec<Mark>, Error>> {
        self.pages.into_iter().enumerate().map(|(page, content)| content.into_marks(self.design, page))
    }
}
