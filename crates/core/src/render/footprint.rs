//! The area that a mark covers, and where that lies among the cells. `dark` and `room` use this to tell dots, walls and
//! shading apart. Lengths are in cells, from the top left of the grid.

use super::page::{Mark, Point, Text};
use super::scale::Scale;

/// An upright rectangle.
#[derive(Clone, Copy)]
pub(super) struct Bounds {
    pub(super) centre: Point,
    /// Half its width and half its height.
    pub(super) reach: Point,
}

impl Bounds {
    /// The bounds of some points, grown by `margin` on every side. The arguments are in the page's units, not in cells.
    pub(super) fn around(points: &[Point], margin: f32, scale: Scale) -> Self {
        let (mut centre, mut reach) = ([0.0; 2], [0.0; 2]);
        for axis in 0..2 {
            let (mut low, mut high) = (f32::INFINITY, f32::NEG_INFINITY);
            for point in points {
                (low, high) = (low.min(point[axis]), high.max(point[axis]));
            }
            centre[axis] = ((low + high) / 2.0 - scale.corner[axis]) / scale.cell;
            reach[axis] = ((high - low) / 2.0 + margin) / scale.cell;
        }
        Self { centre, reach }
    }

    pub(super) fn of(mark: &Mark, scale: Scale) -> Self {
        let from_corner = |[x, y]: Point, [width, height]: Point| [[x, y], [x + width, y + height]];
        match mark {
            Mark::Fill { corner, size, .. } => Self::around(&from_corner(*corner, *size), 0.0, scale),
            Mark::Patch { corner, side, .. } => Self::around(&from_corner(*corner, [*side; 2]), 0.0, scale),
            Mark::Line { ends, width, .. } => Self::around(ends, width / 2.0, scale),
            Mark::Stroke { points, width, .. } => Self::around(points, width / 2.0, scale),
            Mark::Polygon { corners, .. } => Self::around(corners, 0.0, scale),
            Mark::Text(text) => Self::around(&corners_of(text), 0.0, scale),
        }
    }

    pub(super) fn longer_side(self) -> f32 {
        2.0 * self.reach[0].max(self.reach[1])
    }

    pub(super) fn contains(self, point: Point) -> bool {
        (0..2).all(|axis| (point[axis] - self.centre[axis]).abs() <= self.reach[axis])
    }

    /// Whether it is small, and leaves the middle of every cell free, as a dot on a wall or a corner does.
    pub(super) fn is_aside(self) -> bool {
        let from_middle = |axis: usize| (self.centre[axis] - self.centre[axis].floor() - 0.5).abs() - self.reach[axis];
        self.longer_side() < 0.9 && from_middle(0).max(from_middle(1)) > 0.04
    }
}

/// Two opposite corners of a text. The viewer chooses the font, so this allows for a wide one. Characters other than
/// digits vary most, and may hang below the baseline.
fn corners_of(text: &Text) -> [Point; 2] {
    let is_number = text.text.bytes().all(|sign| sign.is_ascii_digit() || sign == b' ');
    let (spare, depth) = if is_number { (0.0, 0.0) } else { (0.4, 0.2) };
    let ([x, y], width) = (text.at, 1.1 * text.width() + spare * text.size);
    let left = x - text.anchor * width;
    [[left, y - 0.75 * text.size], [left + width, y + depth * text.size]]
}

/// Whether a mark is a filled shape. A stroke of no length counts, since it is a disc.
pub(super) fn is_area(mark: &Mark) -> bool {
    match mark {
        Mark::Fill { .. } | Mark::Patch { .. } | Mark::Polygon { .. } => true,
        Mark::Stroke { points, .. } => points.iter().all(|point| *point == points[0]),
        Mark::Line { .. } | Mark::Text(_) => false,
    }
}

/// Whether it is an area, or the outline of one.
pub(super) fn is_shape(mark: &Mark) -> bool {
    is_area(mark) || matches!(mark, Mark::Stroke { points, .. } if points.first() == points.last())
}

/// Whether a piece of a stroke runs along the border between cells, as a wall or a cage that a setter drew does.
pub(super) fn is_wall(ends: &[Point], width: f32, scale: Scale) -> bool {
    let Bounds { centre, reach } = Bounds::around(ends, 0.0, scale);
    let runs_along =
        |axis: usize| reach[axis] < 0.02 && reach[1 - axis] > 0.1 && (centre[axis] - centre[axis].round()).abs() < 0.15;
    width < 0.3 * scale.cell && (runs_along(0) || runs_along(1))
}
