//! Parsing paper sizes and lengths, such as `a5`, `6x9in` and `15mm`.

use super::page::Point;
use crate::grid::Error;
use std::str::FromStr;

pub(super) const MILLIMETRE: f32 = 72.0 / 25.4;
const UNITS: [(&str, f32); 5] =
    [("mm", MILLIMETRE), ("cm", 10.0 * MILLIMETRE), ("in", 72.0), ("\"", 72.0), ("pt", 1.0)];
/// The longest length allowed, which is a little less than the longest side that a PDF may have.
const LONGEST: f32 = 5000.0 * MILLIMETRE;
const SHORTEST_SIDE: f32 = 50.0 * MILLIMETRE;
pub(super) const A4: Point = [595.28, 841.89];
const NAMES: [(&str, Point); 7] = [
    ("a3", [841.89, 1190.55]),
    ("a4", A4),
    ("a5", [419.53, 595.28]),
    ("a6", [297.64, 419.53]),
    ("b5", [498.9, 708.66]),
    ("letter", [612.0, 792.0]),
    ("legal", [612.0, 1008.0]),
];

/// A length on paper. It parses from a number and `mm`, `cm`, `in` or `pt`; a bare number is in millimetres.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Length(pub(super) f32);

/// The width and height of a page. It parses from a name (`a3` to `a6`, `b5`, `letter` or `legal`), or from two
/// lengths, as in `6x9in` and `170x240mm`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct PageSize(pub(super) Point);

/// Splits a length into its number and, if it has a unit, that unit's size in points.
fn measure(text: &str) -> Option<(f32, Option<f32>)> {
    let text = text.trim();
    let with_unit = UNITS.iter().find_map(|&(unit, points)| Some((text.strip_suffix(unit)?, Some(points))));
    let (number, unit) = with_unit.unwrap_or((text, None));
    // The parser of f64 is linked anyway, and one of f32 would add to the WebAssembly.
    Some((number.trim().parse::<f64>().ok()? as f32, unit))
}

impl FromStr for Length {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let points = measure(&text.to_ascii_lowercase()).map(|(number, unit)| number * unit.unwrap_or(MILLIMETRE));
        let length = points.filter(|points| (0.0..=LONGEST).contains(points)).map(Self);
        length.ok_or_else(|| Error::expected(text, "a length from 0 to 5000mm, such as 15mm, 1.5cm, 0.5in or 36pt"))
    }
}

impl FromStr for PageSize {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let lower = text.trim().to_ascii_lowercase();
        let sides = || {
            let (width, height) = lower.split_once(['x', '×'])?;
            let [width, height] = [measure(width)?, measure(height)?];
            let shared_unit = height.1.or(width.1).unwrap_or(MILLIMETRE);
            Some([width, height].map(|(number, unit)| number * unit.unwrap_or(shared_unit)))
        };
        let size = NAMES.iter().find(|(name, _)| *name == lower).map(|&(_, size)| size).or_else(sides);
        if let Some(size) = size
            && size.iter().all(|side| (SHORTEST_SIDE..=LONGEST).contains(side))
        {
            return Ok(Self(size));
        }
        let names = NAMES.map(|(name, _)| name).join(", ");
        let expected = format!("one of: {names}; or sides from 50 to 5000mm and their unit, as 6x9in or 170x240mm");
        Err(Error::expected(text, expected))
    }
}
