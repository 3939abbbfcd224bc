//! The few kinds of mark that a page has. Lengths are in points, from the top left.

use crate::grid::Colour;

pub(super) type Point = [f32; 2];

/// 0 is black and 1 is white.
pub(super) type Grey = f32;

pub(super) enum Mark {
    Fill {
        corner: Point,
        size: Point,
        grey: Grey,
    },
    Line {
        ends: [Point; 2],
        width: f32,
        grey: Grey,
        is_dashed: bool,
    },
    /// With round ends and corners.
    Stroke {
        points: Vec<Point>,
        width: f32,
        colour: Colour,
    },
    Patch {
        corner: Point,
        side: f32,
        colour: Colour,
    },
    Polygon {
        corners: Vec<Point>,
        colour: Colour,
    },
    Text(Text),
}

pub(super) struct Text {
    pub(super) text: String,
    /// On the baseline.
    pub(super) at: Point,
    /// How much of the text's width lies left of `at`: 0, a half or all.
    pub(super) anchor: f32,
    pub(super) size: f32,
    pub(super) is_bold: bool,
    pub(super) grey: Grey,
    /// The width that it must not pass, in whatever font it is set.
    #[cfg_attr(not(feature = "pdf"), expect(dead_code, reason = "only a PDF knows its fonts"))]
    pub(super) room: f32,
    /// It is a setter's. A sign that no font has, such as an emoji, must not stop the printing.
    #[cfg_attr(not(feature = "pdf"), expect(dead_code, reason = "only a PDF knows its fonts"))]
    pub(super) is_quoted: bool,
}

pub(super) const DASH: [f32; 2] = [2.0, 1.5];

impl Text {
    pub(super) fn new(text: impl Into<String>, at: Point, anchor: f32, size: f32) -> Self {
        Self { text: text.into(), at, anchor, size, is_bold: false, grey: 0.0, room: f32::INFINITY, is_quoted: false }
    }

    /// In smaller type, if it is wider than `room`.
    pub(super) fn fitted(self, room: f32) -> Self {
        Self { size: self.size * room / self.width().max(room), room, ..self }
    }

    /// An estimate, as the viewer of an SVG chooses the font. For digits in Helvetica it is exact.
    pub(super) fn width(&self) -> f32 {
        let width_of = |symbol: char| match symbol {
            ' ' | ',' | '.' | ':' | 'i' | 'l' => 0.278,
            _ if is_wide(symbol) => 1.0,
            _ if symbol.is_uppercase() => 0.7,
            _ => 0.556,
        };
        self.text.chars().map(width_of).sum::<f32>() * self.size * if self.is_bold { 1.1 } else { 1.0 }
    }
}

/// Whether it is of East Asia, where signs are square and a line may break between any two.
pub(super) fn is_wide(symbol: char) -> bool {
    symbol >= '\u{2E80}'
}
