//! Turning the lines, shapes and texts that a setter drew into marks.

use super::page::{Mark, Point, Text};
use super::scale::Scale;
use crate::grid::{Drawing, DrawingKind, Figure, Rules, WHITE, arrowhead};

/// Drawings may reach this many cells beyond the grid. Any that reach further are left out.
const WIDEST_MARGIN: f32 = 8.0;
const OUTLINE: f32 = 0.03;

/// How many cells a drawing reaches beyond the grid.
fn reach(drawing: &Drawing, rules: &Rules) -> f32 {
    let [rows, columns] = rules.outline().extent().map(|cells| cells as f32);
    let is_shape = matches!(drawing.mark, DrawingKind::Circle | DrawingKind::Rectangle);
    let points = if is_shape { corners(drawing) } else { drawing.points.clone() };
    points.iter().flat_map(|&[x, y]| [-x, -y, x - columns, y - rows]).fold(0.0, f32::max)
}

/// The whole cells that the drawings need on each side of the grid.
pub(super) fn margin(rules: &Rules) -> usize {
    let is_seen = |drawing: &&Drawing| [drawing.colour, drawing.fill].iter().flatten().any(|&colour| colour != WHITE);
    let reaches = rules.drawings().iter().filter(is_seen).map(|drawing| reach(drawing, rules));
    reaches.filter(|&reach| reach <= WIDEST_MARGIN).fold(0.0, |most, reach| f32::max(most, reach - 0.05)).ceil()
        as usize
}

/// Texts, and small shapes on walls and corners, lie over the walls.
fn is_on_top(drawing: &Drawing) -> bool {
    let is_on_wall = drawing.centre().iter().any(|at| (at - at.round()).abs() < 0.2);
    match drawing.mark {
        DrawingKind::Circle | DrawingKind::Rectangle => is_on_wall && drawing.size[0].max(drawing.size[1]) < 0.9,
        mark => mark == DrawingKind::Text,
    }
}

/// Draws one layer of the drawings: those that lie under the grid's walls, or with `on_top` those that lie over them.
pub(super) fn draw(marks: &mut Vec<Mark>, rules: &Rules, on_top: bool, scale: Scale) {
    let stroke = |points: &[Point], width: f32, colour| Mark::Stroke {
        points: scale.places(points),
        width: scale.line_width(width),
        colour,
    };
    let room = margin(rules) as f32 + 0.1;
    let shown = rules.drawings().iter().filter(|it| is_on_top(it) == on_top && reach(it, rules) <= room);
    // Shading is translucent in the setter's program but opaque here, so it is drawn first.
    let is_shading = |it: &&Drawing| it.size[0].min(it.size[1]) > 0.95 && it.fill.is_some_and(|fill| fill != WHITE);
    let (shading, others): (Vec<_>, Vec<_>) = shown.partition(is_shading);
    for drawing in shading.into_iter().chain(others) {
        let [width, height] = drawing.size;
        let colour = drawing.colour.unwrap_or(WHITE);
        match drawing.mark {
            DrawingKind::Line | DrawingKind::Arrow => {
                marks.push(stroke(&drawing.points, width, colour));
                if let (DrawingKind::Arrow, &[.., before, tip]) = (drawing.mark, &drawing.points[..])
                    && let Figure::Stroke { points, .. } = arrowhead(before, tip, 0.2, colour)
                {
                    marks.push(stroke(&points, width, colour));
                }
            }
            DrawingKind::Circle | DrawingKind::Rectangle => {
                let corners = corners(drawing);
                if let Some(colour) = drawing.fill {
                    marks.push(Mark::Polygon { corners: scale.places(&corners), colour });
                }
                if drawing.colour.is_some() && drawing.colour != drawing.fill {
                    marks.push(stroke(&[&corners[..], &corners[..1]].concat(), OUTLINE, colour));
                }
            }
            DrawingKind::Text => {
                let text = scale.text(upright(drawing), drawing.centre(), height);
                let brightness = colour.to_be_bytes().into_iter().map(f32::from).sum::<f32>() / 765.0;
                marks.push(Mark::Text(Text { grey: brightness * brightness, is_quoted: true, ..text }));
            }
            // The setter's cages are drawn together with the cages of the rules.
            DrawingKind::Cage | DrawingKind::HiddenCage => {}
        }
    }
}

/// The text to show. Marks cannot rotate text, so a rotated arrow or sign is replaced by the character that points that
/// way.
fn upright(text: &Drawing) -> String {
    let eighths = (text.angle / 45.0).round().rem_euclid(8.0) as usize;
    let turned = |signs: &str| {
        let signs: Vec<char> = signs.chars().collect();
        let at = signs.iter().position(|sign| text.text == sign.to_string())?;
        Some(signs[(at + eighths * signs.len() / 8) % signs.len()].to_string())
    };
    [">∨<∧", ">v<^", "→↘↓↙←↖↑↗"].into_iter().find_map(turned).unwrap_or_else(|| text.text.clone())
}

/// The corners of a rectangle, or of a polygon that approximates a circle or a pill.
fn corners(shape: &Drawing) -> Vec<Point> {
    let ([width, height], [x, y]) = (shape.size, shape.centre());
    let (radius, steps) = if shape.mark == DrawingKind::Circle { (width.min(height) / 2.0, 8) } else { (0.0, 0) };
    let (sine, cosine) = shape.angle.to_radians().sin_cos();
    let mut corners = Vec::new();
    for (quarter, [right, down]) in [[1.0, 1.0], [-1.0, 1.0], [-1.0, -1.0], [1.0, -1.0]].into_iter().enumerate() {
        for step in 0..=steps {
            let turn = (90.0 * quarter as f32 + 90.0 / 8.0 * step as f32).to_radians();
            let across = right * (width / 2.0 - radius) + radius * turn.cos();
            let along = down * (height / 2.0 - radius) + radius * turn.sin();
            corners.push([x + across * cosine - along * sine, y + across * sine + along * cosine]);
        }
    }
    corners
}
