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
}

pub(super) const DASH: [f32; 2] = [2.0, 1.5];

impl Text {
    pub(super) fn new(text: impl Into<String>, at: Point, anchor: f32, size: f32) -> Self {
        Self { text: text.into(), at, anchor, size, is_bold: false, grey: 0.0 }
    }

    /// In smaller type, if it is wider than `room`.
    pub(super) fn fitted(self, room: f32) -> Self {
        Self { size: self.size * room / self.width().max(room), ..self }
    }

    /// In Helvetica. It is exact for digits and for capitals in the plain weight, and near enough for the rest.
    pub(super) fn width(&self) -> f32 {
        const CAPITALS: [u16; 26] = [
            667, 667, 722, 722, 667, 611, 778, 722, 278, 500, 667, 556, 833, 722, 778, 667, 778, 722, 667, 611, 722,
            667, 944, 667, 667, 611,
        ];
        let width_of = |symbol: char| match symbol {
            'A'..='Z' => CAPITALS[symbol as usize - 'A' as usize],
            ' ' | ',' | '.' | ':' | '/' | 'f' | 't' | 'i' | 'j' | 'l' => 278,
            'r' | '-' => 333,
            'm' | 'w' => 833,
            '\0'..='?' | 'a'..='z' => 556,
            _ => 1000,
        };
        self.text.chars().map(|symbol| f32::from(width_of(symbol))).sum::<f32>() * self.size / 1000.0
    }
}
