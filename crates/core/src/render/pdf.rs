//! Marks as PDF, in the Helvetica that every viewer and printer has.

use super::page::{DASH, Mark, Point};
use pdf_writer::types::{LineCapStyle, LineJoinStyle};
use pdf_writer::{Content, Finish, Name, Pdf, Rect, Ref, Str, TextStr};

const FONTS: [Name<'_>; 2] = [Name(b"Helvetica"), Name(b"Helvetica-Bold")];

/// The symbols of Windows-1252 from 128 to 159, which Latin-1 lacks.
const BEYOND_LATIN: &str = "€\0‚ƒ„…†‡ˆ‰Š‹Œ\0Ž\0\0‘’“”•–—˜™š›œ\0žŸ";

/// The symbol's code in the font, if it has it.
pub(super) fn encode(symbol: char) -> Option<u8> {
    match symbol {
        ' '..='~' | '\u{A0}'..='\u{FF}' => Some(symbol as u8),
        '\0' => None,
        _ => BEYOND_LATIN.chars().position(|known| known == symbol).map(|at| 128 + at as u8),
    }
}

fn rounded(length: f32) -> f32 {
    (100.0 * length).round() / 100.0
}

fn channels(colour: u32) -> [f32; 3] {
    [16, 8, 0].map(|shift| rounded((colour >> shift & 0xFF) as f32 / 255.0))
}

fn content(marks: &[Mark], page_height: f32) -> Content {
    let mut content = Content::new();
    let flipped = |[x, y]: Point| (rounded(x), rounded(page_height - y));
    for mark in marks {
        match mark {
            Mark::Fill { corner, size, grey } => {
                let (x, y) = flipped(*corner);
                content.set_fill_gray(*grey).rect(x, y, rounded(size[0]), -rounded(size[1])).fill_nonzero();
            }
            Mark::Line { ends, width, grey, is_dashed } => {
                let [(x, y), (to_x, to_y)] = ends.map(flipped);
                content.set_stroke_gray(*grey).set_line_width(rounded(*width));
                content.set_line_cap(if *is_dashed {
                    LineCapStyle::ButtCap
                } else {
                    LineCapStyle::ProjectingSquareCap
                });
                content
                    .set_dash_pattern(DASH.into_iter().filter(|_| *is_dashed), 0.0)
                    .move_to(x, y)
                    .line_to(to_x, to_y)
                    .stroke();
            }
            Mark::Stroke { points, width, colour } => {
                let [red, green, blue] = channels(*colour);
                content.set_stroke_rgb(red, green, blue).set_line_width(rounded(*width)).set_dash_pattern([], 0.0);
                content.set_line_cap(LineCapStyle::RoundCap).set_line_join(LineJoinStyle::RoundJoin);
                for (at, (x, y)) in points.iter().copied().map(flipped).enumerate() {
                    if at == 0 {
                        content.move_to(x, y)
                    } else {
                        content.line_to(x, y)
                    };
                }
                content.stroke();
            }
            Mark::Patch { corner, side, colour } => {
                let ((x, y), [red, green, blue]) = (flipped(*corner), channels(*colour));
                content.set_fill_rgb(red, green, blue).rect(x, y, rounded(*side), -rounded(*side)).fill_nonzero();
            }
            Mark::Text(text) => {
                let (x, y) = flipped([text.at[0] - text.anchor * text.width(), text.at[1]]);
                let codes: Vec<u8> = text.text.chars().filter_map(encode).collect();
                content
                    .set_fill_gray(text.grey)
                    .begin_text()
                    .set_font(FONTS[usize::from(text.is_bold)], rounded(text.size));
                content.next_line(x, y).show(Str(&codes)).end_text();
            }
        }
    }
    content
}

pub(super) fn write(pages: impl ExactSizeIterator<Item = Vec<Mark>>, [width, height]: Point, title: &str) -> Vec<u8> {
    let (mut pdf, mut next) = (Pdf::new(), Ref::new(1));
    let [catalog, tree, information, plain, bold] = [(); 5].map(|()| next.bump());
    let mut kids = Vec::new();
    for marks in pages {
        let (id, contents) = (next.bump(), next.bump());
        let mut page = pdf.page(id);
        page.media_box(Rect::new(0.0, 0.0, width, height)).parent(tree).contents(contents);
        page.resources().fonts().pair(FONTS[0], plain).pair(FONTS[1], bold);
        page.finish();
        pdf.stream(contents, &content(&marks, height).finish());
        kids.push(id);
    }
    for (id, font) in [plain, bold].into_iter().zip(FONTS) {
        pdf.type1_font(id).base_font(font).encoding_predefined(Name(b"WinAnsiEncoding"));
    }
    pdf.catalog(catalog).pages(tree);
    pdf.pages(tree).count(kids.len() as i32).kids(kids);
    pdf.document_info(information).title(TextStr(title)).producer(TextStr("ninefold"));
    pdf.finish()
}
