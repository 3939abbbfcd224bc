//! Marks as PDF. Black and grey are in a printer's one ink.

use super::fonts::{Fonts, Run};
use super::page::{DASH, Grey, Mark, Point, Text};
use crate::grid::Colour;
use crate::grid::Error;
use krilla::color::{luma, rgb};
use krilla::geom::PathBuilder;
use krilla::metadata::Metadata;
use krilla::page::PageSettings;
use krilla::paint::{Fill, LineCap, LineJoin, Paint, Stroke, StrokeDash};
use krilla::surface::Surface;

/// The outline that makes a plain font bold, in type of size 1.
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
    points.iter().take(1).for_each(|&[x, y]| path.move_to(x, y));
    points.iter().skip(1).for_each(|&[x, y]| path.line_to(x, y));
    surface.set_fill(fill);
    surface.set_stroke(stroke);
    path.finish().iter().for_each(|path| surface.draw_path(path));
}

fn rectangle(surface: &mut Surface<'_>, [x, y]: Point, [width, height]: Point, paint: Paint) {
    path(surface, &[[x, y], [x + width, y], [x + width, y + height], [x, y + height]], fill(paint), None);
}

fn text(surface: &mut Surface<'_>, text: &Text, runs: &[Run]) {
    let width: f32 = runs.iter().map(Run::width).sum();
    let size = text.size.min(text.room / width);
    let mut left = text.at[0] - text.anchor * width * size;
    surface.set_fill(fill(grey(text.grey)));
    for run in runs {
        let outline = || Stroke { paint: grey(text.grey), width: EMBOLDENING * size, ..Stroke::default() };
        surface.set_stroke((text.is_bold && !run.is_bold).then(outline));
        let start = krilla::geom::Point::from_xy(left, text.at[1]);
        surface.draw_glyphs(start, &run.glyphs, run.font.clone(), &run.text, size, false);
        left += run.width() * size;
    }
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
        Mark::Stroke { ref points, width, colour: shade } => {
            let round = Stroke { line_cap: LineCap::Round, line_join: LineJoin::Round, ..Stroke::default() };
            // A disc is a stroke that goes nowhere, and such a path would be left out.
            let points: Vec<_> = points.iter().copied().chain(points.last().map(|&[x, y]| [x + 0.01, y])).collect();
            path(surface, &points, None, Some(Stroke { paint: colour(shade), width, ..round }));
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

pub(super) fn write(
    pages: impl Iterator<Item = Vec<Mark>>,
    [width, height]: Point,
    title: String,
    mut fonts: Fonts,
) -> Result<Vec<u8>, Error> {
    let mut document = krilla::Document::new();
    document.set_metadata(Metadata::new().title(title).producer("ninefold".to_owned()));
    for marks in pages {
        let mut page = document.start_page_with(PageSettings::from_wh(width, height).unwrap_or_default());
        let mut surface = page.surface();
        marks.iter().try_for_each(|mark| draw(&mut surface, mark, &mut fonts))?;
    }
    // Nothing else in these pages can be refused.
    document.finish().map_err(|_| Error("a font is damaged, and cannot be embedded; give another with --font".into()))
}
