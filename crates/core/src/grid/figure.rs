//! The shapes that rules are drawn with. Lengths are in cells, and points are `[x, y]` from the top left of the grid.

pub(crate) type Point = [f32; 2];
/// `0xRRGGBB`.
pub(crate) type Colour = u32;

pub(crate) const BLACK: Colour = 0x00_00_00;
pub(crate) const GREY: Colour = 0xC4_C4_C4;
pub(crate) const DARK_GREY: Colour = 0x80_80_80;
pub(crate) const WHITE: Colour = 0xFF_FF_FF;

pub(crate) enum Figure {
    /// A line through some points, with round ends and corners.
    Stroke {
        points: Vec<Point>,
        width: f32,
        colour: Colour,
    },
    Disc {
        centre: Point,
        radius: f32,
        fill: Colour,
        outline: Colour,
    },
    Square {
        centre: Point,
        side: f32,
        colour: Colour,
    },
    Label {
        centre: Point,
        text: String,
        height: f32,
    },
    /// A dashed outline, with a label in its corner.
    Cage {
        cells: Vec<usize>,
        label: String,
    },
}

/// The point that lies `share` of the way from `from` to `to`. A negative share leads away from `to`.
pub(crate) fn towards(from: Point, to: Point, share: f32) -> Point {
    [0, 1].map(|axis| from[axis] + share * (to[axis] - from[axis]))
}

/// Two strokes of this length that meet at `tip`, and point away from `from`.
pub(crate) fn arrowhead(from: Point, tip: Point, length: f32, colour: Colour) -> Figure {
    let [x, y] = [0, 1].map(|axis| from[axis] - tip[axis]);
    let scale = length / (2.0 * (x * x + y * y)).sqrt().max(f32::EPSILON);
    let barb = |side: f32| [tip[0] + scale * (x - side * y), tip[1] + scale * (y + side * x)];
    Figure::Stroke { points: vec![barb(1.0), tip, barb(-1.0)], width: 0.045, colour }
}
