//! Finding the clues that are drawn as lines.
//!
//! Each drawn line is first traced into a path of cells. The paths are then sorted by what they are attached to: arrows
//! first, then *dumbbells* (lines between two circles), then thermometers. What is left is plain lines. Setters often
//! draw one clue in several pieces, so pieces are joined, and branches are followed back to their bulb.

use super::phrases::DUMBBELLS;
use super::prose::Prose;
use super::shapes::{Group, Item, Look, MOST_CELLS, add, cells_within, distance, off_centre};
use crate::grid::{Colour, Drawing, DrawingKind, Outline, Point, Rules, WHITE, faded, towards};

/// Lines and bulbs beyond this many are ignored, since they are a picture and not clues.
const MOST_PATHS: usize = 400;
const LONGEST_PATH: usize = 200;

#[derive(Clone)]
struct Path {
    cells: Vec<usize>,
    colour: Colour,
    width: f32,
    has_head: bool,
}

/// A circle, a pill or a diamond that lines may start from.
struct Bulb {
    cells: Vec<usize>,
    fill: Option<Colour>,
    width: f32,
}

/// Returns the groups of lines, and the cells whose circles are the ends of those lines and so are not clues of their
/// own.
pub(super) fn groups(drawings: &[Drawing], rules: &Rules, prose: &Prose) -> (Vec<Group>, Vec<usize>) {
    let outline = &rules.outline();
    let mut paths: Vec<Path> = drawings.iter().filter_map(|it| trace(it, outline)).take(MOST_PATHS).collect();
    if paths.iter().map(|path| path.cells.len()).sum::<usize>() > MOST_CELLS {
        paths.clear();
    }
    let bulbs: Vec<Bulb> = drawings.iter().filter_map(|it| bulb(it, outline)).take(MOST_PATHS).collect();
    let mut groups = Vec::new();
    take_arrows(&mut paths, &bulbs, &mut groups);
    paths.retain(|path| path.cells.len() > 1 && !path.has_head);
    let (has_thermos, has_dumbbells) = (prose.has("thermo"), prose.has(DUMBBELLS));
    if has_dumbbells || !has_thermos {
        take_dumbbells(&mut paths, &bulbs, has_thermos, has_dumbbells, &mut groups);
    }
    take_thermos(&mut paths, &bulbs, &mut groups);
    let mut used = Vec::new();
    for group in &groups {
        for Item { cells, .. } in &group.items {
            match group.look {
                Look::Thermo => used.push(cells[0]),
                Look::Dumbbell => used.extend([cells[0], cells[cells.len() - 1]]),
                _ => {}
            }
        }
    }
    for path in paths {
        add(&mut groups, Look::Line, path.colour, path.cells);
    }
    (groups, used)
}

/// Traces a drawn line into cells. `None` if it does not run through the middles of cells.
fn trace(drawing: &Drawing, outline: &Outline) -> Option<Path> {
    let mut points = drawing.points.clone();
    let has_head = drawing.mark == DrawingKind::Arrow;
    // An arrow may start on the very wall of its circle's cell.
    if let [first, second, ..] = points[..]
        && has_head
        && off_centre(first) > 0.47
        && off_centre(second) < 0.37
    {
        points[0] = towards(first, second, -0.3 / distance(first, second));
    }
    let colour = drawing.colour.filter(|&colour| colour != WHITE && (has_head || drawing.mark == DrawingKind::Line))?;
    let (first, last) = (points[0], points[points.len() - 1]);
    if off_centre(first).max(off_centre(last)) > 0.47 || points.iter().all(|&point| distance(point, first) < 0.1) {
        return None;
    }
    // A curve may graze a cell that it does not visit.
    let is_visit = |&(at, point): &(usize, &Point)| at == 0 || at + 1 == points.len() || off_centre(*point) < 0.37;
    let mut cells: Vec<usize> = Vec::new();
    for (_, &point) in points.iter().enumerate().filter(is_visit) {
        let cell = outline.cell_under(point)?;
        if let Some(&before) = cells.last() {
            cells.extend(cells_between(before, cell, outline)?);
        }
        cells.push(cell);
        cells.dedup();
        if cells.len() > LONGEST_PATH {
            return None;
        }
    }
    Some(Path { cells, colour, width: drawing.size[0], has_head })
}

/// The cells between two points of a line, which a straight stretch passes without a point of its own. Any other step,
/// such as a knight's move, passes no cell.
fn cells_between(from: usize, to: usize, outline: &Outline) -> Option<Vec<usize>> {
    let [down, across] = [0, 1].map(|axis| outline.position(to)[axis] - outline.position(from)[axis]);
    let is_straight = down == 0 || across == 0 || down.abs() == across.abs();
    let steps = if is_straight { down.abs().max(across.abs()) } else { 1 };
    (1..steps).map(|step| outline.moved(from, [down.signum() * step, across.signum() * step])).collect()
}

fn bulb(drawing: &Drawing, outline: &Outline) -> Option<Bulb> {
    let [mut width, mut height] = drawing.size;
    if (drawing.angle.abs() % 180.0 - 90.0).abs() < 1.0 {
        (width, height) = (height, width);
    }
    let is_diamond = drawing.mark == DrawingKind::Rectangle && drawing.angle % 90.0 != 0.0;
    let is_bulb = (drawing.mark == DrawingKind::Circle || is_diamond) && (0.36..=1.05).contains(&width.min(height));
    let is_seen = [drawing.colour, drawing.fill].iter().flatten().any(|&colour| colour != WHITE);
    let cells = if is_bulb && is_seen { cells_within(drawing.centre(), [width, height], outline) } else { Vec::new() };
    let fill = drawing.fill.filter(|&fill| fill != WHITE);
    (1..=3).contains(&cells.len()).then_some(Bulb { cells, fill, width: width.min(height) })
}

/// For each path that is joined to a root, directly or through other paths, its cells from that root on. A path without
/// an arrowhead may have been drawn in either direction.
fn rooted(paths: &[Path], is_root: impl Fn(&Path, usize) -> bool) -> Vec<Option<Vec<usize>>> {
    let mut found: Vec<Option<Vec<usize>>> = vec![None; paths.len()];
    let directions = |path: &Path| {
        let backwards = path.cells.iter().rev().copied().collect();
        if path.has_head { vec![path.cells.clone()] } else { vec![path.cells.clone(), backwards] }
    };
    for (at, path) in paths.iter().enumerate() {
        found[at] = directions(path).into_iter().find(|cells| is_root(path, cells[0]));
    }
    // Branches are rarely more than a few deep.
    for _ in 0..6 {
        for (at, path) in paths.iter().enumerate() {
            let from_stem = |cells: Vec<usize>| {
                let stems = paths.iter().zip(&found).filter(|(stem, _)| stem.colour == path.colour);
                let stems = stems.filter_map(|(_, stem)| stem.as_ref());
                let forks = stems.filter_map(|stem| Some((stem, stem.iter().position(|&cell| cell == cells[0])?)));
                let (stem, fork) = forks.min_by_key(|(stem, fork)| fork + 1 != stem.len())?;
                Some([&stem[..fork], &cells].concat())
            };
            if found[at].is_none() {
                found[at] = directions(path).into_iter().find_map(from_stem);
            }
        }
    }
    found
}

/// Moves the arrows from `paths` to `groups`. An arrow is a path with a head that leads back to a bulb.
fn take_arrows(paths: &mut Vec<Path>, bulbs: &[Bulb], groups: &mut Vec<Group>) {
    let bulb_at = |cell: usize| bulbs.iter().filter(|it| it.cells.contains(&cell)).max_by_key(|it| it.cells.len());
    let is_shaft = |path: &Path| {
        paths.iter().any(|head| head.has_head && head.colour == path.colour && (head.width - path.width).abs() < 0.05)
    };
    let (shafts, mut others): (Vec<Path>, Vec<Path>) = paths.iter().cloned().partition(is_shaft);
    let mut arrows = Vec::new();
    for (path, cells) in shafts.iter().zip(rooted(&shafts, |_, cell| bulb_at(cell).is_some())) {
        if path.has_head
            && let Some(cells) = cells
            && let Some(bulb) = bulb_at(cells[0])
        {
            let shaft: Vec<_> = cells.iter().copied().skip_while(|cell| bulb.cells.contains(cell)).collect();
            if !shaft.is_empty() {
                let item = Item { cells: [&bulb.cells[..], &shaft].concat(), numbers: vec![bulb.cells.len()] };
                add(groups, Look::Arrow, path.colour, item);
                arrows.push(cells);
            }
        }
    }
    let is_in_arrow = |path: &Path| arrows.iter().any(|arrow| path.cells.iter().all(|cell| arrow.contains(cell)));
    others.extend(shafts.into_iter().filter(|path| !is_in_arrow(path)));
    *paths = others;
}

/// Moves each stretch of line between two bulbs from `paths` to `groups`. Unless the prose mentions such lines
/// (`are_mentioned`), every line of that colour must have a bulb at both ends.
fn take_dumbbells(
    paths: &mut Vec<Path>,
    bulbs: &[Bulb],
    has_thermos: bool,
    are_mentioned: bool,
    groups: &mut Vec<Group>,
) {
    let is_stop = |cell: usize, path: &Path| {
        bulbs.iter().any(|it| it.cells == [cell] && it.width > 0.5 && !(has_thermos && is_bulb_of(it, path)))
    };
    let mut all = Vec::new();
    while let Some(style) = paths.pop() {
        let (mut alike, others): (Vec<Path>, _) =
            std::mem::take(paths).into_iter().partition(|it| it.colour == style.colour);
        *paths = others;
        alike.push(style.clone());
        let pieces: Vec<_> = alike.iter().map(|path| path.cells.clone()).collect();
        let mut found = Vec::new();
        let mut is_all_taken = true;
        for mut line in joined(pieces) {
            // A loop may start anywhere, so rotate it to start at a bulb.
            if line.last() == line.first()
                && let Some(stop) = line.iter().position(|&cell| is_stop(cell, &style))
            {
                line = [&line[stop..], &line[1..=stop]].concat();
            }
            let stops: Vec<usize> = (0..line.len()).filter(|&at| is_stop(line[at], &style)).collect();
            let is_whole = stops.first() == Some(&0) && stops.last() == Some(&(line.len() - 1));
            is_all_taken &= is_whole;
            if is_whole || are_mentioned {
                found.extend(stops.windows(2).map(|ends| line[ends[0]..=ends[1]].to_vec()));
            }
        }
        // Among lines of another kind, a few may end in circles by chance.
        if is_all_taken || are_mentioned {
            alike.retain(|path| {
                !found.iter().any(|line| path.cells.windows(2).any(|step| step.iter().all(|it| line.contains(it))))
            });
            for line in found {
                add(groups, Look::Dumbbell, style.colour, line);
            }
        }
        all.extend(alike);
    }
    *paths = all;
}

/// Whether a bulb has the colour of a path and is wider, as a thermometer's is.
fn is_bulb_of(bulb: &Bulb, path: &Path) -> bool {
    let is_alike = |fill: Colour| {
        fill.to_be_bytes().iter().zip(path.colour.to_be_bytes()).all(|(one, other)| one.abs_diff(other) < 48)
    };
    // Some editors draw the line at half the strength of its bulb.
    bulb.fill.is_some_and(|fill| is_alike(fill) || is_alike(faded(fill, 128)))
        && bulb.width > 0.45
        && bulb.width > 1.2 * path.width
}

/// Moves the thermometers from `paths` to `groups`. Each branch becomes a thermometer of its own, from the bulb.
fn take_thermos(paths: &mut Vec<Path>, bulbs: &[Bulb], groups: &mut Vec<Group>) {
    let is_root = |path: &Path, cell: usize| bulbs.iter().any(|it| it.cells == [cell] && is_bulb_of(it, path));
    // One line may run out from both sides of a bulb.
    for at in 0..paths.len() {
        let (path, last) = (&paths[at], paths[at].cells.len() - 1);
        let middle = (1..last).find(|&at| is_root(path, path.cells[at]));
        if let Some(middle) = middle
            && !is_root(path, path.cells[0])
            && !is_root(path, path.cells[last])
        {
            paths.push(Path { cells: path.cells[middle..].to_vec(), ..*path });
            paths[at].cells.truncate(middle + 1);
        }
    }
    let found = rooted(paths, is_root);
    for (path, cells) in std::mem::take(paths).into_iter().zip(found) {
        match cells {
            Some(cells) => add(groups, Look::Thermo, path.colour, cells),
            None => paths.push(path),
        }
    }
}

/// Joins pieces of line wherever exactly two ends meet in a cell.
pub(super) fn joined(mut lines: Vec<Vec<usize>>) -> Vec<Vec<usize>> {
    let ends = |line: &Vec<usize>| [line[0], line[line.len() - 1]];
    for cell in lines.iter().flat_map(ends).collect::<Vec<_>>() {
        let count = lines.iter().flat_map(ends).filter(|&end| end == cell).count();
        let meeting: Vec<usize> = (0..lines.len()).filter(|&at| ends(&lines[at]).contains(&cell)).collect();
        if let ([first, second], 2) = (&meeting[..], count) {
            let (mut tail, head) = (lines.remove(*second), &mut lines[*first]);
            if head[0] == cell {
                head.reverse();
            }
            if tail[0] != cell {
                tail.reverse();
            }
            head.extend(&tail[1..]);
        }
    }
    lines
}
