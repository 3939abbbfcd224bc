//! Points and local coordinate frames in a picture.

use std::ops::{Add, Mul, Sub};

/// In pixels, from the top left corner of the picture.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Point {
    pub(crate) x: f32,
    pub(crate) y: f32,
}

impl Point {
    pub(crate) fn dot(self, other: Self) -> f32 {
        self.x * other.x + self.y * other.y
    }

    /// Positive if `other` lies clockwise.
    pub(crate) fn cross(self, other: Self) -> f32 {
        self.x * other.y - self.y * other.x
    }

    pub(crate) fn length(self) -> f32 {
        self.dot(self).sqrt()
    }
}

impl Add for Point {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self { x: self.x + other.x, y: self.y + other.y }
    }
}

impl Sub for Point {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self { x: self.x - other.x, y: self.y - other.y }
    }
}

impl Mul<f32> for Point {
    type Output = Self;

    fn mul(self, factor: f32) -> Self {
        Self { x: self.x * factor, y: self.y * factor }
    }
}

/// A local coordinate frame: a point, and the steps from it to the next column and the next row. Over a cell or two,
/// even a curved page is flat enough for this.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Frame {
    pub(crate) origin: Point,
    pub(crate) across: Point,
    pub(crate) down: Point,
}

impl Frame {
    /// The frame at the middle of a cell, from the cell's corners, clockwise from the top left.
    pub(crate) fn of_corners([a, b, c, d]: [Point; 4]) -> Self {
        Self { origin: (a + b + c + d) * 0.25, across: (b - a + c - d) * 0.5, down: (d - a + c - b) * 0.5 }
    }

    pub(crate) fn at(self, x: f32, y: f32) -> Point {
        self.origin + self.across * x + self.down * y
    }

    /// The inverse of [`Self::at`].
    pub(crate) fn locate(self, point: Point) -> [f32; 2] {
        let (offset, area) = (point - self.origin, self.across.cross(self.down));
        [offset.cross(self.down) / area, self.across.cross(offset) / area]
    }

    /// The size of a cell: the side of a square with the same area.
    pub(crate) fn pitch(self) -> f32 {
        self.across.cross(self.down).abs().sqrt()
    }

    /// Whether a page at any readable angle could have such a cell.
    pub(crate) fn is_squarish(self) -> bool {
        let (width, height) = (self.across.length(), self.down.length());
        width < 2.2 * height && height < 2.2 * width && self.across.dot(self.down).abs() < 0.6 * width * height
    }
}
