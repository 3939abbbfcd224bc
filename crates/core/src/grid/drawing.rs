//! The lines, shapes and texts that a setter drew in another program, whose meaning is not stated.
//!
//! Lengths are in cells, and points are `[x, y]` from the top left of the grid.

use super::figure::{BLACK, Colour, GREY, Point, WHITE};
use super::outline::Outline;
use serde_json::{Value, json};
use std::hash::{Hash, Hasher};

/// Coordinates and sizes are clamped to this many cells.
const FARTHEST: f32 = 100.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum DrawingKind {
    Line,
    Arrow,
    /// A circle, or a pill if it is longer than it is wide.
    Circle,
    Rectangle,
    Text,
    Cage,
    /// An invisible cage, which setters add so that a playing program checks that its digits differ.
    HiddenCage,
}

const NAMES: [(DrawingKind, &str); 7] = [
    (DrawingKind::Line, "line"),
    (DrawingKind::Arrow, "arrow"),
    (DrawingKind::Circle, "circle"),
    (DrawingKind::Rectangle, "rectangle"),
    (DrawingKind::Text, "text"),
    (DrawingKind::Cage, "cage"),
    (DrawingKind::HiddenCage, "hidden-cage"),
];

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Drawing {
    pub(crate) mark: DrawingKind,
    /// The points of a line, the centres of a cage's cells, or the centre of anything else. There is at least one.
    pub(crate) points: Vec<Point>,
    /// The width and the height. A line has only a width, and a text only a height.
    pub(crate) size: [f32; 2],
    /// In degrees, clockwise.
    pub(crate) angle: f32,
    /// The colour of a line, a text or a shape's outline.
    pub(crate) colour: Option<Colour>,
    pub(crate) fill: Option<Colour>,
    pub(crate) text: String,
}

impl Drawing {
    pub(crate) fn new(mark: DrawingKind, points: Vec<Point>, size: [f32; 2], colour: Option<Colour>) -> Self {
        Self { mark, points, size, angle: 0.0, colour, fill: None, text: String::new() }
    }

    pub(crate) fn of_text(centre: Point, text: &str, height: f32, colour: Option<Colour>) -> Self {
        Self {
            text: text.to_owned(),
            ..Self::new(DrawingKind::Text, vec![centre], [0.0, height], colour.or(Some(BLACK)))
        }
    }

    pub(crate) fn of_cage(mark: DrawingKind, centres: Vec<Point>, label: &str) -> Self {
        Self { text: label.to_owned(), ..Self::new(mark, centres, [0.0; 2], Some(BLACK)) }
    }

    /// Thick lines along the border of some cells.
    pub(crate) fn of_walls(cells: &[usize], outline: &Outline) -> Vec<Self> {
        let mut walls = Vec::new();
        for &cell in cells {
            let [y, x] = outline.place(cell).map(|at| at as f32 + 0.5);
            for step in [[0, 1], [1, 0], [0, -1], [-1, 0]] {
                if outline.moved(cell, step).is_some_and(|other| !cells.contains(&other)) {
                    let [down, across] = step.map(|it| it as f32 / 2.0);
                    let ends = vec![[x + across - down, y + down - across], [x + across + down, y + down + across]];
                    walls.push(Self::new(DrawingKind::Line, ends, [0.06, 0.0], Some(BLACK)));
                }
            }
        }
        walls
    }

    pub(crate) fn centre(&self) -> Point {
        self.points[0]
    }

    /// The cells that its points lie in, each once and in order of number.
    pub(crate) fn cells(&self, outline: &Outline) -> Vec<usize> {
        let mut cells: Vec<_> = self.points.iter().filter_map(|&point| outline.cell_under(point)).collect();
        cells.sort_unstable();
        cells.dedup();
        cells
    }

    /// Makes its numbers finite, and rounds them so that JSON keeps them exactly. `None` if there is nothing to see.
    pub(super) fn tidied(mut self) -> Option<Self> {
        let tidy =
            |number: f32, most: f32| if number.is_nan() { 0.0 } else { rounded(number.clamp(-most, most)) as f32 };
        for at in self.points.iter_mut().flatten() {
            *at = tidy(*at, FARTHEST);
        }
        self.size = self.size.map(|length| tidy(length.abs(), FARTHEST));
        self.angle = tidy(self.angle % 360.0, 360.0);
        let is_visible =
            self.colour.or(self.fill).is_some() && (self.mark != DrawingKind::Text || !self.text.is_empty());
        (is_visible && !self.points.is_empty()).then_some(self)
    }

    pub(super) fn to_json(&self) -> Value {
        let name = NAMES.iter().find(|(mark, _)| *mark == self.mark).map(|(_, name)| name);
        let points: Vec<_> = self.points.iter().map(|point| point.map(rounded)).collect();
        let mut json = json!({"type": name, "points": points});
        if self.size != [0.0; 2] {
            json["size"] = json!(self.size.map(rounded));
        }
        if self.angle != 0.0 {
            json["angle"] = json!(rounded(self.angle));
        }
        if !self.text.is_empty() {
            json["text"] = json!(self.text);
        }
        for (key, colour) in [("colour", self.colour), ("fill", self.fill)] {
            if let Some(colour) = colour {
                json[key] = json!(format!("#{colour:06x}"));
            }
        }
        json
    }

    pub(super) fn from_json(json: &Value) -> Option<Self> {
        let number = |value: &Value| value.as_f64().map(|number| number as f32);
        let pair = |value: &Value| Some([number(&value[0])?, number(&value[1])?]);
        Some(Self {
            mark: NAMES.iter().find(|(_, name)| json["type"] == *name)?.0,
            points: json["points"].as_array()?.iter().map(pair).collect::<Option<_>>()?,
            size: pair(&json["size"]).unwrap_or_default(),
            angle: number(&json["angle"]).unwrap_or_default(),
            colour: json["colour"].as_str().and_then(colour_of),
            fill: json["fill"].as_str().and_then(colour_of),
            text: json["text"].as_str().unwrap_or_default().to_owned(),
        })
    }
}

impl Eq for Drawing {}

impl Hash for Drawing {
    fn hash<H: Hasher>(&self, state: &mut H) {
        (self.mark, self.points.len(), self.colour).hash(state);
    }
}

fn rounded(number: f32) -> f64 {
    (f64::from(number) * 1000.0).round() / 1000.0
}

/// A CSS colour as it looks on white paper, or `None` if it is transparent. Setters' colours are nearly all in hex, so
/// any name but `white` is read as grey.
pub(crate) fn colour_of(text: &str) -> Option<Colour> {
    let hex = text.trim().trim_start_matches('#');
    let long: String =
        hex.chars().flat_map(|digit| std::iter::repeat_n(digit, if hex.len() < 6 { 2 } else { 1 })).collect();
    match (long.len(), u32::from_str_radix(&long, 16)) {
        (6, Ok(colour)) => Some(colour),
        (8, Ok(colour)) => (colour & 0xFF > 0).then(|| faded(colour >> 8, colour as u8)),
        _ if ["", "none", "transparent"].contains(&hex) => None,
        _ if hex == "white" => Some(WHITE),
        _ => Some(GREY),
    }
}

/// How a colour looks on white paper, at an opacity of up to 255.
pub(crate) fn faded(colour: Colour, opacity: u8) -> Colour {
    let fade = |part: u8| 255 - (u32::from(255 - part) * u32::from(opacity) / 255) as u8;
    u32::from_be_bytes(colour.to_be_bytes().map(fade)) & 0xFF_FF_FF
}

impl Outline {
    pub(crate) fn cell_under(&self, [x, y]: Point) -> Option<usize> {
        if x < 0.0 || y < 0.0 { None } else { self.cell_at([y as usize, x as usize]) }
    }
}
