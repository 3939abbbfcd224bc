//! Converting lengths in cells to points. Lines and type are enlarged where they would be too fine to print.

use super::page::{Grey, Point, SMALLEST_TYPE, THINNEST_LINE, Text};

/// Type may be enlarged by at most this many cells. More would run into its neighbours.
pub(super) const MOST_GROWTH: f32 = 0.15;
/// Type that is lower than this many cells, which only a setter's drawings have, may be enlarged as if it had this
/// height.
pub(super) const LOWEST_TYPE: f32 = 0.2;

/// The finest lines and type that a grid may have on a screen, or on paper. Lengths are in points.
#[derive(Clone, Copy)]
pub(super) struct Medium {
    pub(super) line: f32,
    /// The width of a box's wall.
    pub(super) wall: f32,
    type_size: f32,
    /// The grey of digits that are not givens. On paper it is black, since a press makes grey from dots, which blurs
    /// small type.
    pub(super) solved: Grey,
}

/// An image on a screen is shown at any size, so its type keeps its proportions.
pub(super) const SCREEN: Medium = Medium { line: 0.5, wall: 1.5, type_size: 0.0, solved: 0.35 };
pub(super) const PAPER: Medium = Medium { line: THINNEST_LINE, wall: 1.9, type_size: SMALLEST_TYPE, solved: 0.0 };

/// Where a grid lies on the page, and how large it is.
#[derive(Clone, Copy)]
pub(super) struct Scale {
    /// The top left corner of the grid's cells.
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
