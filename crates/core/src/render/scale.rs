//! From lengths in cells to points. Lines and type grow where they would be too fine.

use super::page::{Grey, Point, SMALLEST_TYPE, THINNEST_LINE, Text};

/// Type may be so many cells higher than it was designed. More would run into its neighbours.
pub(super) const MOST_GROWTH: f32 = 0.15;
/// In cells. Still lower type, which only a setter's drawings have, may grow as if it were of this height.
pub(super) const LOWEST_TYPE: f32 = 0.2;

/// The finest lines and type that a grid may have. Lengths are in points.
#[derive(Clone, Copy)]
pub(super) struct Medium {
    pub(super) line: f32,
    /// That of a box.
    pub(super) wall: f32,
    type_size: f32,
    /// That of the digits that were not given. A press makes grey from dots, which blurs small type.
    pub(super) solved: Grey,
}

/// An image on a screen is shown at any size, so its type keeps its proportions.
pub(super) const SCREEN: Medium = Medium { line: 0.5, wall: 1.5, type_size: 0.0, solved: 0.35 };
pub(super) const PAPER: Medium = Medium { line: THINNEST_LINE, wall: 1.9, type_size: SMALLEST_TYPE, solved: 0.0 };

#[derive(Clone, Copy)]
pub(super) struct Scale {
    /// That of the first cell.
    pub(super) corner: Point,
    /// The side of a cell.
    pub(super) cell: f32,
    pub(super) medium: Medium,
}

impl Scale {
    pub(super) fn place(self, [x, y]: Point) -> Point {
        [self.corner[0] + x * self.cell, self.corner[1] + y * self.cell]
    }

    pub(super) fn places(self, points: &[Point]) -> Vec<Point> {
        points.iter().map(|&point| self.place(point)).collect()
    }

    pub(super) fn line_width(self, width: f32) -> f32 {
        (width * self.cell).max(self.medium.line)
    }

    pub(super) fn type_size(self, height: f32) -> f32 {
        (height * self.cell).max(self.medium.type_size.min((height.max(LOWEST_TYPE) + MOST_GROWTH) * self.cell))
    }

    /// A text whose digits and capitals have their middle at `centre`.
    pub(super) fn text(self, text: String, centre: Point, height: f32) -> Text {
        let ([x, y], size) = (self.place(centre), self.type_size(height));
        Text::new(text, [x, y + 0.355 * size], 0.5, size)
    }
}
