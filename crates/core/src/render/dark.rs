//! Recolouring a grid for a dark screen. This works from the marks alone, so a new kind of rule needs nothing here.
//!
//! The further a colour is from white on paper, the lighter it becomes, and it keeps its hue. A mark that may lie under
//! a digit stays dim, so that the digit can be read. Only dots keep their colours, since black and white are their
//! meaning.

use super::footprint::{Bounds, is_area, is_shape, is_wall};
use super::page::Mark;
use super::scale::Scale;
use crate::grid::{BLACK, Colour, WHITE};

pub(super) const BACKGROUND: Colour = 0x1C_21_2C;
/// The colour of the light edge around a dark dot.
const RIM: Colour = 0xD5_D9_E3;
/// The brightness that black gets where it may lie under a digit. The digit then has a contrast of 3 to 1.
const DIM: f32 = 0.335;
/// The brightness that black gets elsewhere.
const BRIGHT: f32 = 0.86;
/// A digit can be read across a line of any colour that is narrower than this, in cells.
const FINE: f32 = 0.075;
/// A line that is narrower than this, in cells, may be a little lighter than a filled area.
const THIN: f32 = 0.11;
/// Only this many of the latest areas are searched for a text's background, which bounds the time.
const MOST_AREAS: usize = 2000;

/// A filled shape, which may be the background of a text.
struct Area {
    bounds: Bounds,
    is_dot: bool,
    on_paper: Colour,
}

/// Each mark with the colour that replaces its own.
pub(super) fn recoloured(marks: &[Mark], scale: Scale) -> Vec<(Mark, Colour)> {
    let (mut painted, mut areas) = (Vec::new(), Vec::new());
    let is_small = |mark: &Mark| {
        let bounds = Bounds::of(mark, scale);
        is_shape(mark) && (bounds.is_aside() || bounds.longer_side() < 0.35)
    };
    let are_one_dot = |one: &Mark, other: &Mark| {
        let middle = Bounds { reach: [0.02; 2], ..Bounds::of(one, scale) };
        is_small(one) && is_small(other) && middle.contains(Bounds::of(other, scale).centre)
    };
    let mut following = marks.iter().skip(1);
    for parts in marks.chunk_by(are_one_dot) {
        let is_dot = is_small(&parts[0]) && keeps_colours(parts, scale);
        if is_dot {
            painted.extend(backing(parts, scale));
        }
        for mark in parts {
            let (bounds, on_paper, next) = (Bounds::of(mark, scale), mark.colour(), following.next());
            let colour = match mark {
                _ if is_dot => on_paper,
                Mark::Text(_) => of_text(on_paper, bounds, &areas),
                _ => inverted(on_paper, width_under_digits(mark, next, scale)),
            };
            painted.push((mark.clone(), colour));
            if is_dot || is_area(mark) {
                areas.push(Area { bounds, is_dot, on_paper });
            }
        }
    }
    painted
}

/// Whether a small shape is a dot whose colours must stay. One that is all white only hides the lines under it. One in
/// the middle of a cell lies under a digit, and has to be dimmed unless it is black or white.
fn keeps_colours(shape: &[Mark], scale: Scale) -> bool {
    let is_white = |part: &Mark| ink(part.colour()) < 0.03;
    let is_plain = |part: &Mark| is_white(part) || channels(part.colour()).iter().all(|&level| level < 0.2);
    !shape.iter().all(is_white) && (Bounds::of(&shape[0], scale).is_aside() || shape.iter().all(is_plain))
}

/// A mark to draw under a dot, in place of the white paper: a light rim for a dark dot, or a white face for a dot that
/// is only an outline.
fn backing(dot: &[Mark], scale: Scale) -> Option<(Mark, Colour)> {
    let (points, width) = match &dot[0] {
        Mark::Stroke { points, width, .. } => (points, *width),
        Mark::Polygon { corners, .. } => (corners, 0.0),
        _ => return None,
    };
    let Some(face) = dot.iter().rfind(|part| is_area(part)) else {
        return Some((Mark::Polygon { corners: points.clone(), colour: WHITE }, WHITE));
    };
    if brightness(channels(face.colour())) > DIM {
        return None;
    }
    // A setter's outline lies half outside the face, and would hide a narrower rim.
    let rim = if dot.iter().all(is_area) { 0.025 } else { 0.04 };
    let points = [&points[..], &points[..1]].concat();
    Some((Mark::Stroke { points, width: width + 2.0 * rim * scale.cell, colour: RIM }, RIM))
}

/// The colour of a text, which depends on the area that it stands on.
fn of_text(on_paper: Colour, bounds: Bounds, areas: &[Area]) -> Colour {
    // A text that is much larger than a dot is not on it, but over it.
    let holds_it = |area: &&Area| area.bounds.contains(bounds.centre) && area.bounds.reach[1] > 0.6 * bounds.reach[1];
    match areas.iter().rev().take(MOST_AREAS).find(holds_it) {
        Some(area) if area.is_dot => on_paper,
        Some(area) if ink(area.on_paper) > ink(on_paper) => inverted(BLACK, 0.0),
        _ => inverted(on_paper, 0.0),
    }
}

/// How wide a part of the mark may lie under a digit, in cells. `next` is the mark that is drawn after it.
fn width_under_digits(mark: &Mark, next: Option<&Mark>, scale: Scale) -> f32 {
    let Mark::Stroke { points, width, colour } = mark else {
        return if is_area(mark) { 1.0 } else { 0.0 };
    };
    match next {
        // A narrower stroke over it leaves only a ring.
        Some(Mark::Stroke { points: same, width: inner, colour: other })
            if same == points && inner < width && other != colour =>
        {
            (width - inner) / 2.0 / scale.cell
        }
        _ if points.windows(2).all(|ends| is_wall(ends, *width, scale)) => 0.0,
        _ => width / scale.cell,
    }
}

/// The dark theme's colour for a colour on paper. `width` is how much of the mark may lie under a digit, in cells.
fn inverted(colour: Colour, width: f32) -> Colour {
    let (parts, background) = (channels(colour), channels(BACKGROUND));
    let ink = ink(colour);
    let (least, most) = (1.0 - ink, parts[0].max(parts[1]).max(parts[2]));
    // Most fills are pale, so those get most of the range.
    let darkest = brightness(background);
    let mut wanted = darkest + (DIM - darkest) * 1.15 * ink / (ink + 0.15);
    if width < THIN {
        wanted += 0.4 * (wanted - darkest);
    }
    if width < FINE {
        wanted = wanted.max(darkest + (BRIGHT - darkest) * (1.0 - (least + most) / 2.0));
    }
    // A dim colour needs more saturation than a pale one to show its hue.
    let saturation = 0.9 * (most - least) / (most - least + 0.12);
    let tone = [0, 1, 2].map(|at| {
        let grey = background[at] + wanted - darkest;
        let hue = (parts[at] - least) / (most - least).max(0.001);
        (1.0 - saturation) * grey + saturation * hue * wanted
    });
    let [red, green, blue] = tone.map(|part| (255.0 * part * wanted / brightness(tone)).round() as u8);
    u32::from_be_bytes([0, red, green, blue])
}

/// Red, green and blue, each from 0 to 1.
fn channels(colour: Colour) -> [f32; 3] {
    [16, 8, 0].map(|shift| f32::from((colour >> shift) as u8) / 255.0)
}

/// How far a colour is from white, from 0 to 1.
fn ink(colour: Colour) -> f32 {
    let [red, green, blue] = channels(colour);
    1.0 - red.min(green).min(blue)
}

/// The level of a grey that looks about as bright.
fn brightness([red, green, blue]: [f32; 3]) -> f32 {
    (0.2126 * red * red + 0.7152 * green * green + 0.0722 * blue * blue).sqrt()
}
