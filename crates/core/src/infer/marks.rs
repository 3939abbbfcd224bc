//! Finding the clues that are not lines through cells: cages, and marks in cells, on walls, on corners and outside the
//! grid.

use super::shapes::{Group, Item, Look, add, cells_around, cells_within, distance, off_centre};
use crate::grid::{BLACK, Drawing, DrawingKind, Outline, Point, Rules, WHITE, towards};
use std::collections::BTreeMap;

/// The signs that point, with their directions as `[x, y]`.
const SIGNS: [(&str, Point); 8] = [
    ("<‹˂←", [-1.0, 0.0]),
    (">›˃→", [1.0, 0.0]),
    ("^∧Λ˄↑", [0.0, -1.0]),
    ("∨˅↓", [0.0, 1.0]),
    ("↖", [-1.0, -1.0]),
    ("↗", [1.0, -1.0]),
    ("↘", [1.0, 1.0]),
    ("↙", [-1.0, 1.0]),
];

/// The groups of such clues. `bulbs` are the cells whose circles belong to lines, and are skipped here.
pub(super) fn groups(drawings: &[Drawing], rules: &Rules, bulbs: &[usize]) -> Vec<Group> {
    let outline = &rules.outline();
    let mut groups = Vec::new();
    let texts: Vec<&Drawing> = drawings.iter().filter(|drawing| drawing.mark == DrawingKind::Text).collect();
    for drawing in drawings {
        match drawing.mark {
            DrawingKind::Cage | DrawingKind::HiddenCage => add_cage(drawing, &texts, outline, &mut groups),
            DrawingKind::Circle | DrawingKind::Rectangle => add_shape(drawing, &texts, bulbs, outline, &mut groups),
            DrawingKind::Text => add_sign(drawing, outline, &mut groups),
            DrawingKind::Line | DrawingKind::Arrow => add_stroke(drawing, outline, &mut groups),
        }
    }
    add_corners(drawings, &texts, outline, &mut groups);
    add_outside_clues(drawings, &texts, outline, &mut groups);
    groups
}

fn add_cage(cage: &Drawing, texts: &[&Drawing], outline: &Outline, groups: &mut Vec<Group>) {
    let cells = cage.cells(outline);
    // The sum may be a text of its own, in the top left corner.
    let first = cells.iter().min().map(|&cell| outline.place(cell));
    let is_label = |text: &&&Drawing| {
        first.is_some_and(|[row, column]| distance(text.centre(), [column as f32 + 0.2, row as f32 + 0.2]) < 0.15)
    };
    let label = if cage.text.is_empty() { texts.iter().find(is_label).unwrap_or(&cage) } else { cage };
    let numbers = Vec::from_iter(label.text.parse().ok());
    let look = match (cage.mark, numbers.is_empty()) {
        (_, false) => Look::Cage,
        (DrawingKind::HiddenCage, true) => Look::HiddenCage,
        (_, true) => Look::BareCage,
    };
    if cells.len() == cage.points.len() {
        add(groups, look, cage.colour.unwrap_or(BLACK), Item { cells, numbers });
    }
}

/// Adds a circle or rectangle as shading, as a mark in a cell, or as a dot on a wall.
fn add_shape(shape: &Drawing, texts: &[&Drawing], bulbs: &[usize], outline: &Outline, groups: &mut Vec<Group>) {
    let [width, height] = shape.size;
    let centre = shape.centre();
    let fill = shape.fill.unwrap_or(WHITE);
    if fill == WHITE && shape.colour.is_none_or(|colour| colour == WHITE) {
        return;
    }
    if shape.mark == DrawingKind::Rectangle && width.min(height) > 0.95 && fill != WHITE {
        return add(groups, Look::Shading, fill, cells_within(centre, shape.size, outline));
    }
    let Some(cells) = cells_around(centre, 0.12, outline) else { return };
    match cells[..] {
        [cell] if off_centre(centre) < 0.1 && width > 0.4 && width.max(height) < 1.1 => {
            if shape.mark == DrawingKind::Rectangle {
                add(groups, Look::Square, fill, cells);
            } else if !bulbs.contains(&cell) {
                add(groups, Look::Circle, fill, cells);
            }
        }
        [_, _] if (0.1..0.62).contains(&width) && (width - height).abs() < 0.1 => {
            match texts.iter().find(|text| distance(text.centre(), centre) < 0.15).map(|text| text.text.parse()) {
                None => add(groups, Look::Dot, fill, cells),
                Some(Ok(number)) => add(groups, Look::Dot, fill, Item { cells, numbers: vec![number] }),
                // The shape is only the background of a letter, such as an X.
                Some(Err(_)) => {}
            }
        }
        _ => {}
    }
}

/// Where a text's sign points, if it has one.
fn direction_of(text: &Drawing) -> Option<Point> {
    let (_, [x, y]) = SIGNS.iter().find(|(signs, _)| text.text.contains(|symbol| signs.contains(symbol)))?;
    let (sine, cosine) = text.angle.to_radians().sin_cos();
    Some([x * cosine - y * sine, x * sine + y * cosine])
}

/// Adds a text on a wall, if it is an X, a V or a sign that points.
fn add_sign(text: &Drawing, outline: &Outline, groups: &mut Vec<Group>) {
    let Some(cells) = cells_around(text.centre(), 0.15, outline).filter(|cells| cells.len() == 2) else { return };
    match (text.text.as_str(), direction_of(text)) {
        ("X" | "x", _) => add(groups, Look::X, BLACK, cells),
        ("V" | "v", _) => add(groups, Look::V, BLACK, cells),
        (_, Some(direction)) => add_pointer(text.centre(), direction, outline, groups),
        _ => {}
    }
}

/// Adds a mark that is near a wall, if it points across that wall.
fn add_pointer(place: Point, direction: Point, outline: &Outline, groups: &mut Vec<Group>) {
    let axis = usize::from(direction[1].abs() > direction[0].abs());
    let side = |offset: f32| {
        let mut point = place;
        point[axis] = place[axis].round() + offset * direction[axis].signum();
        outline.cell_under(point)
    };
    let is_across = direction[axis].abs() > 3.0 * direction[1 - axis].abs();
    if let (Some(from), Some(to)) = (side(-0.5), side(0.5))
        && is_across
        && (place[axis] - place[axis].round()).abs() < 0.3
    {
        add(groups, Look::Pointer, BLACK, vec![from, to]);
    }
}

/// Adds a line if it is a chevron, a short arrow, or a diagonal from corner to corner.
fn add_stroke(stroke: &Drawing, outline: &Outline, groups: &mut Vec<Group>) {
    let (first, last) = (stroke.points[0], stroke.points[stroke.points.len() - 1]);
    let way = |from: Point, to: Point| [to[0] - from[0], to[1] - from[1]];
    let [across, down] = way(first, last);
    let middle = towards(first, last, 0.5);
    let length = distance(first, last);
    let is_straight = stroke.points.iter().all(|&it| distance(first, it) + distance(it, last) < length + 0.01);
    match (stroke.mark, &stroke.points[..]) {
        (DrawingKind::Line, &[_, tip, _]) if length < 0.7 && distance(middle, tip) < 0.5 => {
            add_pointer(towards(middle, tip, 0.5), way(middle, tip), outline, groups);
        }
        (DrawingKind::Arrow, [_, _]) if length < 0.5 => add_pointer(middle, [across, down], outline, groups),
        (DrawingKind::Line, _) if is_straight && length > 1.0 && (across.abs() - down.abs()).abs() < 0.1 => {
            let is_at_corner = |point: Point| distance(point, point.map(f32::round)) < 0.15;
            let (start, steps) = (first.map(f32::round), across.abs().round());
            let centre = |step: usize| towards(start, last.map(f32::round), (step as f32 + 0.5) / steps);
            let cells: Vec<_> = (0..steps as usize).filter_map(|step| outline.cell_under(centre(step))).collect();
            if is_at_corner(first) && is_at_corner(last) && !cells.is_empty() {
                add(groups, Look::Diagonal, stroke.colour.unwrap_or(BLACK), cells);
            }
        }
        _ => {}
    }
}

/// Adds the circles on corners that have digits in them. One circle's digits may be in several texts.
fn add_corners(drawings: &[Drawing], texts: &[&Drawing], outline: &Outline, groups: &mut Vec<Group>) {
    let is_circled = |text: &Drawing| {
        drawings
            .iter()
            .any(|it| it.mark == DrawingKind::Circle && distance(it.centre(), text.centre().map(f32::round)) < 0.1)
    };
    let mut corners: BTreeMap<usize, Item> = BTreeMap::new();
    for text in texts.iter().filter(|text| !text.text.contains(char::is_alphabetic)) {
        if let Some(cells) =
            cells_around(text.centre(), 0.27, outline).filter(|cells| cells.len() == 4 && is_circled(text))
        {
            let digits = text.text.chars().filter_map(|symbol| symbol.to_digit(10));
            corners.entry(cells[0]).or_insert(cells.into()).numbers.extend(digits.map(|digit| digit as usize));
        }
    }
    for item in corners.into_values().filter(|item| !item.numbers.is_empty()) {
        add(groups, Look::Corner, WHITE, item);
    }
}

/// Adds the numbers outside the grid. A number near a diagonal arrow belongs to that diagonal, and any other to its row
/// or column.
fn add_outside_clues(drawings: &[Drawing], texts: &[&Drawing], outline: &Outline, groups: &mut Vec<Group>) {
    let is_outside = |drawing: &Drawing| outline.cell_under(drawing.centre()).is_none();
    let number = |text: &Drawing| {
        let is_sign = |symbol: char| symbol == ' ' || SIGNS.iter().any(|(signs, _)| signs.contains(symbol));
        text.text.trim_matches(is_sign).parse::<usize>().ok()
    };
    let mut clues: Vec<(&Drawing, usize)> =
        texts.iter().filter(|text| is_outside(text)).filter_map(|&text| Some((text, number(text)?))).collect();
    for drawing in drawings.iter().filter(|drawing| is_outside(drawing)) {
        let (tail, tip) = (drawing.centre(), drawing.points[drawing.points.len() - 1]);
        let (direction, tip) = match (drawing.mark, direction_of(drawing)) {
            (DrawingKind::Arrow, _) => ([tip[0] - tail[0], tip[1] - tail[1]], tip),
            (DrawingKind::Text, Some(direction)) => {
                (direction, [0, 1].map(|axis| tail[axis] + 0.3 * direction[axis].signum()))
            }
            _ => continue,
        };
        let [across, down] = direction.map(|length| length.signum() as isize);
        let [x, y] = tip.map(|at| at.round() as isize);
        let cells = outline.ray([y - isize::from(down > 0), x - isize::from(across > 0)], [down, across]);
        let is_diagonal = direction[0].abs().min(direction[1].abs()) > 0.4 * direction[0].abs().max(direction[1].abs());
        let apart = |at: usize| (100.0 * distance(clues[at].0.centre(), tail)) as usize;
        let nearest = (0..clues.len()).min_by_key(|&at| apart(at)).filter(|&at| apart(at) < 90);
        if is_diagonal
            && !cells.is_empty()
            && let Some(nearest) = nearest
        {
            add(groups, Look::OutsideDiagonal, BLACK, Item { cells, numbers: vec![clues.remove(nearest).1] });
        }
    }
    for (text, number) in clues {
        let [x, y] = text.centre().map(|at| at.floor() as isize);
        let inward = [[0, 1], [1, 0], [0, -1], [-1, 0]].map(|step| outline.ray([y, x], step));
        if let Some(cells) = inward.into_iter().find(|cells| !cells.is_empty()) {
            add(groups, Look::Outside, text.colour.unwrap_or(BLACK), Item { cells, numbers: vec![number] });
        }
    }
}
