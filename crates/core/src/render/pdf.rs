//! Writing marks as PDF. Black and grey use the greyscale colour space, so that a press prints them with black ink
//! alone.

use super::design::Design;
use super::fonts::{Fonts, Run};
use super::page::{DASH, Grey, Mark, Point, SMALLEST_TYPE, Text};
use crate::grid::{Colour, Error};
use krilla::color::{luma, rgb};
use krilla::destination::XyzDestination;
use krilla::geom::{PathBuilder, Transform};
use krilla::metadata::{Metadata, PageLayout};
use krilla::outline::{Outline, OutlineNode};
use krilla::page::{NumberingStyle, PageLabel, PageSettings};
use krilla::paint::{Fill, LineCap, LineJoin, Paint, Stroke, StrokeDash};
use krilla::surface::Surface;
use std::num::NonZero;

/// The width of the outline that makes a regular font look bold, in ems.
const EMBOLDENING: f32 = 0.03;

fn grey(grey: Grey) -> Paint {
    luma::Color::new((255.0 * grey) as u8).into()
}

fn colour(colour: Colour) -> Paint {
    match colour.to_be_bytes() {
        [_, red, green, blue] if red == green && green == blue => luma::Color::new(red).into(),
        [_, red, green, blue] => rgb::Color::new(red, green, blue).into(),
    }
}

fn fill(paint: Paint) -> Option<Fill> {
    Some(Fill { paint, ..Fill::default() })
}

fn path(surface: &mut Surface<'_>, points: &[Point], fill: Option<Fill>, stroke: Option<Stroke>) {
    let mut path = PathBuilder::new();
    if let [[x, y], rest @ ..] = points {
        path.move_to(*x, *y);
        for &[x, y] in rest {
            path.line_to(x, y);
        }
    }
    surface.set_fill(fill);
    surface.set_stroke(stroke);
    if let Some(path) = path.finish() {
        surface.draw_path(&path);
    }
}

fn rectangle(surface: &mut Surface<'_>, [x, y]: Point, [width, height]: Point, paint: Paint) {
    path(surface, &[[x, y], [x + width, y], [x + width, y + height], [x, y + height]], fill(paint), None);
}

fn disc(surface: &mut Surface<'_>, [x, y]: Point, radius: f32, paint: Paint) {
    // With its control points this far along the tangents, a cubic curve is very nearly a quarter of a circle.
    let (mut path, reach) = (PathBuilder::new(), 0.5523);
    path.move_to(x + radius, y);
    for [dx, dy] in [[radius, 0.0], [0.0, radius], [-radius, 0.0], [0.0, -radius]] {
        let [end_x, end_y] = [x - dy, y + dx];
        path.cubic_to(x + dx - reach * dy, y + dy + reach * dx, end_x + reach * dx, end_y + reach * dy, end_x, end_y);
    }
    surface.set_fill(fill(paint));
    surface.set_stroke(None);
    if let Some(path) = path.finish() {
        surface.draw_path(&path);
    }
}

fn text(surface: &mut Surface<'_>, text: &Text, runs: &[Run]) {
    let width: f32 = runs.iter().map(Run::width).sum();
    // A text that is wider than was estimated gets smaller type. Once that is the smallest allowed, its letters are
    // narrowed.
    let size = (text.room / width).max(SMALLEST_TYPE).min(text.size);
    let narrowing = (text.room / (width * size)).min(1.0);
    surface.push_transform(&Transform::from_row(narrowing, 0.0, 0.0, 1.0, text.at[0], text.at[1]));
    let mut left = -text.anchor * width * size;
    surface.set_fill(fill(grey(text.grey)));
    for run in runs {
        let outline = || Stroke { paint: grey(text.grey), width: EMBOLDENING * size, ..Stroke::default() };
        surface.set_stroke((text.is_bold && !run.is_bold).then(outline));
        let start = krilla::geom::Point::from_xy(left, 0.0);
        surface.draw_glyphs(start, &run.glyphs, run.font.clone(), &run.text, size, false);
        left += run.width() * size;
    }
    surface.pop();
}

fn draw(surface: &mut Surface<'_>, mark: &Mark, fonts: &mut Fonts) -> Result<(), Error> {
    match *mark {
        Mark::Fill { corner, size, grey: shade } => rectangle(surface, corner, size, grey(shade)),
        Mark::Patch { corner, side, colour: shade } => rectangle(surface, corner, [side; 2], colour(shade)),
        Mark::Line { ends, width, grey: shade, is_dashed } => {
            let dash = is_dashed.then(|| StrokeDash { array: DASH.to_vec(), offset: 0.0 });
            let line_cap = if is_dashed { LineCap::Butt } else { LineCap::Square };
            path(surface, &ends, None, Some(Stroke { paint: grey(shade), width, line_cap, dash, ..Stroke::default() }));
        }
        // Viewers and presses disagree about a stroke of no length, so it is drawn as a filled disc.
        Mark::Stroke { ref points, width, colour: shade } if points.iter().all(|point| *point == points[0]) => {
            if let Some(&centre) = points.first() {
                disc(surface, centre, width / 2.0, colour(shade));
            }
        }
        Mark::Stroke { ref points, width, colour: shade } => {
            let round = Stroke { line_cap: LineCap::Round, line_join: LineJoin::Round, ..Stroke::default() };
            path(surface, points, None, Some(Stroke { paint: colour(shade), width, ..round }));
        }
        Mark::Polygon { ref corners, colour: shade } => path(surface, corners, fill(colour(shade)), None),
        Mark::Text(ref words) if words.is_quoted => {
            let shown = fonts.showable(&words.text);
            text(surface, words, fonts.runs(&shown, words.is_bold)?);
        }
        Mark::Text(ref words) => text(surface, words, fonts.runs(&words.text, words.is_bold)?),
    }
    Ok(())
}

/// Joins the lines of a text. A title may have line breaks for the title page, but needs one line everywhere else.
pub(super) fn one_line(text: &str) -> String {
    text.lines().collect::<Vec<_>>().join(" ")
}

/// An item of the outline that a viewer shows beside the pages.
pub(super) struct Bookmark {
    pub(super) title: String,
    /// The index of its page, from 0.
    pub(super) page: usize,
    pub(super) children: Vec<Bookmark>,
}

impl Bookmark {
    pub(super) fn new(title: String, page: usize) -> Self {
        Self { title, page, children: Vec::new() }
    }

    fn node(&self) -> OutlineNode {
        let top = XyzDestination::new(self.page, krilla::geom::Point::from_xy(0.0, 0.0));
        let mut node = OutlineNode::new(self.title.clone(), top);
        for child in &self.children {
            node.push_child(child.node());
        }
        node
    }
}

/// A file that is being written.
pub(super) struct Pdf {
    document: krilla::Document,
    metadata: Metadata,
    fonts: Fonts,
    size: Point,
    next_page: u64,
}

impl Pdf {
    pub(super) fn new(design: &Design, fonts: Fonts) -> Self {
        let metadata = Metadata::new().title(one_line(&design.title())).language(design.language.to_string());
        let metadata = metadata.producer("ninefold".to_owned());
        Self {
            document: krilla::Document::new(),
            metadata,
            fonts,
            size: design.size(),
            next_page: design.page_number(0),
        }
    }

    /// Sets up the file as a book: it names the author, and asks a viewer to show the bookmarks and facing pages.
    pub(super) fn bound(mut self, author: &str, subtitle: &str, bookmarks: &[Bookmark]) -> Self {
        let mut outline = Outline::new();
        for bookmark in bookmarks {
            outline.push_child(bookmark.node());
        }
        self.document.set_outline(outline);
        let authors = if author.is_empty() { Vec::new() } else { vec![one_line(author)] };
        let metadata = self.metadata.authors(authors).description(one_line(subtitle));
        Self { metadata: metadata.page_layout(PageLayout::TwoPageRight), ..self }
    }

    pub(super) fn add_page(&mut self, marks: &[Mark]) -> Result<(), Error> {
        let mut settings = PageSettings::from_wh(self.size[0], self.size[1]).unwrap_or_default();
        // With a label, a viewer counts the pages as they are printed. Its number must be a positive i32.
        if (1..=i32::MAX as u64).contains(&self.next_page) {
            let number = NonZero::new(self.next_page as u32);
            settings = settings.with_page_label(PageLabel::new(Some(NumberingStyle::Arabic), None, number));
        }
        self.next_page += 1;
        let mut page = self.document.start_page_with(settings);
        let mut surface = page.surface();
        marks.iter().try_for_each(|mark| draw(&mut surface, mark, &mut self.fonts))
    }

    pub(super) fn finish(mut self) -> Result<Vec<u8>, Error> {
        self.document.set_metadata(self.metadata);
        // A damaged font is the only thing in our pages that can make writing fail.
        let damaged = |_| Error("a font is damaged, and cannot be embedded; give another with --font".into());
        self.document.finish().map_err(damaged)
    }
}
