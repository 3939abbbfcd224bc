//! The front of a book: the title page, the imprint on its back, and the contents.

use super::column::{BODY, Column, PART, SMALL, SUBTITLE, Style, body_size};
use super::pages::{BookPage, BookPages, FOOT, thin_line};
use crate::grid::Error;
use crate::render::design::Design;
use crate::render::page::{Mark, THINNEST_LINE, Text};
use crate::render::pdf::Bookmark;

const TITLE: Style = Style { size: 3.3, is_bold: true, grey: 0.0 };
/// The heights of the contents' heading and of each line, as multiples of the body text's size.
const HEADING_HEIGHT: f32 = 7.0;
const LINE_HEIGHT: f32 = 2.3;

pub(super) fn title_page(design: &Design, subtitle: &str, author: &str) -> Result<Vec<Mark>, Error> {
    let marks = Column::display(design, 0, 0.4, |column| {
        column.headline(&design.title(), TITLE);
        column.skip(0.8);
        column.paragraph(subtitle, SUBTITLE);
        column.skip(4.0);
        emblem(column);
        column.skip(4.0);
        column.paragraph(author, Style { grey: 0.0, ..SUBTITLE });
    });
    marks.ok_or_else(|| Error::new("the title, the subtitle and the author are too long for the page"))
}

/// The ornament on the title page: one box of a puzzle, partly filled.
fn emblem(column: &mut Column) {
    let cell = 3.2 * column.em;
    let [left, top] = [column.at[0] + (column.width - 3.0 * cell) / 2.0, column.at[1]];
    let point = |x: f32, y: f32| [left + x * cell, top + y * cell];
    for (digit, x, y) in [("1", 0.0, 0.0), ("5", 1.0, 1.0), ("9", 2.0, 2.0)] {
        let digit = Text { is_bold: true, ..Text::new(digit, point(x + 0.5, y + 0.72), 0.5, 0.62 * cell) };
        column.marks.extend([Mark::Fill { corner: point(x, y), size: [cell; 2], grey: 0.88 }, Mark::Text(digit)]);
    }
    for (at, width) in [(1.0, THINNEST_LINE), (2.0, THINNEST_LINE), (0.0, 2.4), (3.0, 2.4)] {
        for ends in [[point(at, 0.0), point(at, 3.0)], [point(0.0, at), point(3.0, at)]] {
            column.marks.push(Mark::Line { ends, width, grey: 0.0, is_dashed: false });
        }
    }
    column.at[1] += 3.0 * cell;
}

pub(super) fn imprint_page(design: &Design, imprint: &str) -> Result<Vec<Mark>, Error> {
    let marks = Column::display(design, 1, 1.0, |column| {
        for line in imprint.lines() {
            column.paragraph(line, SMALL);
            column.skip(0.3);
        }
    });
    marks.ok_or_else(|| Error::new("the imprint is too long for the page"))
}

/// A part of the book, as the contents list it.
pub(super) struct ContentsLine {
    pub(super) bookmark: Bookmark,
    /// Which puzzles it has, if any.
    pub(super) puzzles: String,
}

impl ContentsLine {
    pub(super) fn plain(bookmark: Bookmark) -> Self {
        Self { bookmark, puzzles: String::new() }
    }
}

pub(super) struct Contents {
    first_page: usize,
    lines_per_page: usize,
}

impl Contents {
    /// Adds blank pages with room for this many lines. They are written last, when all page numbers are known.
    pub(super) fn reserve(book: &mut BookPages<'_>, lines: usize) -> Self {
        let room = (book.design.area()[1] - 2.0 * FOOT) / body_size(book.design) - HEADING_HEIGHT;
        let contents = Self { first_page: book.turn_to_right(), lines_per_page: (room / LINE_HEIGHT) as usize };
        for _ in 0..lines.div_ceil(contents.lines_per_page) {
            book.push(BookPage { foot: Some(String::new()), ..BookPage::default() });
        }
        contents
    }

    pub(super) fn write(self, book: &mut BookPages<'_>, parts: &[ContentsLine]) -> Bookmark {
        let design = book.design;
        let heading = design.language.printed("book.contents", &[]);
        for (page, parts) in (self.first_page..).zip(parts.chunks(self.lines_per_page)) {
            let mut column = Column::new(design, page, 0.0);
            column.skip(2.0);
            column.marks.push(Mark::Text(column.line(&heading, PART)));
            column.skip(HEADING_HEIGHT - 2.0);
            column.is_quoted = true;
            for part in parts {
                list(&mut column, part, design.page_number(part.bookmark.page));
            }
            book.page(page).marks = column.marks;
        }
        Bookmark::new(heading, self.first_page)
    }
}

/// A line of the contents: the name at the left, and at the right the puzzles and the page.
fn list(column: &mut Column, part: &ContentsLine, page: u64) {
    let ([left, top], em) = (column.at, column.em);
    let ending_at = |text: Text, right: f32| Text { at: [right, top + em], anchor: 1.0, ..text };
    let number = ending_at(column.line(&page.to_string(), Style { is_bold: true, ..BODY }), left + column.width);
    let puzzles = ending_at(column.line(&part.puzzles, SMALL), number.at[0] - number.width().max(2.5 * em) - em);
    let name = column.line(&part.bookmark.title, BODY).shortened(puzzles.at[0] - puzzles.width() - em - left);
    column.marks.extend([name, puzzles, number].map(Mark::Text));
    column.marks.push(thin_line([left, top + 1.8 * em], column.width));
    column.skip(LINE_HEIGHT);
}
