//! A column of text that is written down a page, and the styles of its paragraphs.

use crate::grid::Error;
use crate::render::design::Design;
use crate::render::page::{Mark, Point, SMALLEST_TYPE, Text};
use crate::render::paper::MILLIMETRE;

/// The distance between lines, as a multiple of the type size.
const LEADING: f32 = 1.35;
/// The least width and height between the margins that holds a heading, an example and some lines of text.
const SMALLEST_AREA: f32 = 75.0 * MILLIMETRE;

pub(super) fn check_room(design: &Design) -> Result<(), Error> {
    if design.area().iter().any(|&side| side < SMALLEST_AREA) {
        return Err(Error::new("a book needs 75 mm each way between its margins"));
    }
    Ok(())
}

/// The size of the body text, which grows with the page. All other measures of text are multiples of it.
pub(super) fn body_size(design: &Design) -> f32 {
    let [width, height] = design.area();
    (width.min(0.7 * height) / 34.0).clamp(8.5, 13.0)
}

/// A kind of paragraph.
#[derive(Clone, Copy)]
pub(super) struct Style {
    /// The type size, as a multiple of the body text's.
    pub(super) size: f32,
    pub(super) is_bold: bool,
    pub(super) grey: f32,
}

pub(super) const BODY: Style = Style { size: 1.0, is_bold: false, grey: 0.0 };
pub(super) const SMALL: Style = Style { size: 0.85, is_bold: false, grey: 0.3 };
pub(super) const LESSON: Style = Style { size: 1.35, is_bold: true, grey: 0.0 };
pub(super) const PART: Style = Style { size: 2.3, is_bold: true, grey: 0.0 };
pub(super) const SUBTITLE: Style = Style { size: 1.5, is_bold: false, grey: 0.3 };

pub(super) struct Column {
    pub(super) marks: Vec<Mark>,
    /// The top left corner of whatever is written next.
    pub(super) at: Point,
    pub(super) width: f32,
    /// The size of the body's type.
    pub(super) em: f32,
    /// 0 for lines that start at the left, and a half for centred ones.
    anchor: f32,
    /// Whether the text may be a setter's, which is printed even if no font has one of its characters.
    pub(super) is_quoted: bool,
}

impl Column {
    /// An empty column that starts at the top of a page's area.
    pub(super) fn new(design: &Design, page: usize, anchor: f32) -> Self {
        let (at, width) = (design.corner(page), design.area()[0]);
        Self { marks: Vec::new(), at, width, em: body_size(design), anchor, is_quoted: false }
    }

    /// Lays out a page of centred text, such as a title page. `share` of the spare height goes above the text. The type
    /// shrinks until everything fits, and the result is `None` if it would be too small to print.
    pub(super) fn display(design: &Design, page: usize, share: f32, write: impl Fn(&mut Self)) -> Option<Vec<Mark>> {
        let (top, height) = (design.corner(page)[1], design.area()[1]);
        let mut em = body_size(design);
        while em >= SMALLEST_TYPE / 2.0 {
            let mut trial = Self { em, ..Self::new(design, page, 0.5) };
            write(&mut trial);
            let spare = top + height - trial.at[1];
            if spare >= 0.0 {
                let mut column = Self { em, ..Self::new(design, page, 0.5) };
                column.at[1] += share * spare;
                write(&mut column);
                return Some(column.marks);
            }
            em *= 0.9;
        }
        None
    }

    pub(super) fn skip(&mut self, ems: f32) {
        self.at[1] += ems * self.em;
    }

    /// One line of text at the current position. It is not added to the column.
    pub(super) fn line(&self, text: &str, style: Style) -> Text {
        let size = (style.size * self.em).max(SMALLEST_TYPE);
        let at = [self.at[0] + self.anchor * self.width, self.at[1] + size];
        let text = Text::new(text, at, self.anchor, size);
        Text { is_bold: style.is_bold, grey: style.grey, is_quoted: self.is_quoted, ..text }
    }

    pub(super) fn paragraph(&mut self, text: &str, style: Style) {
        // Large type needs less room between its lines.
        let leading = if style.size > 2.0 { 1.2 } else { LEADING };
        for line in self.line(text, style).wrapped(self.width, leading) {
            self.at[1] += leading * line.size;
            self.marks.push(Mark::Text(line));
        }
    }

    /// A centred heading, in smaller type if that keeps its longest word whole.
    pub(super) fn headline(&mut self, text: &str, style: Style) {
        let widest = text.split_whitespace().map(|word| self.line(word, style).width()).fold(0.0, f32::max);
        let shrinking = (0.98 * self.width / widest).clamp(0.6, 1.0);
        self.paragraph(text, Style { size: shrinking * style.size, ..style });
    }
}
