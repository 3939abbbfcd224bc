//! Finding the part of each cell where a player's pencilmarks hide no clue and cross no wall.
//!
//! Each cell is a bitmap of 100 by 100 steps. The bounds of every obstacle are painted into it, and the largest empty
//! rectangle is the room. This works from the marks alone, so a new kind of rule needs nothing here.

use super::footprint::{Bounds, is_shape, is_wall};
use super::page::Mark;
use super::scale::Scale;
use crate::grid::Rules;

/// The steps along the side of a cell.
const STEPS: usize = 100;
/// Pencilmarks cannot be read in a rectangle that is narrower or lower than this many steps.
const LEAST: usize = 40;
/// How far pencilmarks keep from anything else, in cells.
const GAP: f32 = 0.015;

/// The bitmap of one cell: a number for each row, with a bit set for each step that is covered.
type Taken = [u128; STEPS];

/// For each cell, the margins to leave on its left, top, right and bottom, in hundredths of a cell.
pub(super) fn of_cells(marks: &[Mark], rules: &Rules, scale: Scale) -> Vec<[usize; 4]> {
    let mut cells = vec![[0; STEPS]; rules.cell_count()];
    let mut rooms = vec![[0; 4]; rules.cell_count()];
    // The lists come in order of importance. If one leaves a cell too little room, that cell avoids only the earlier
    // lists.
    for obstacles in obstacles(marks, scale) {
        for bounds in obstacles {
            take(&mut cells, bounds, rules);
        }
        for (room, taken) in rooms.iter_mut().zip(&cells) {
            *room = largest_room(taken).unwrap_or(*room);
        }
    }
    rooms
}

/// Three lists of obstacles: the walls and cage outlines, the clues, and the space beside texts. Any other mark may lie
/// under pencilmarks.
fn obstacles(marks: &[Mark], scale: Scale) -> [Vec<Bounds>; 3] {
    let (mut walls, mut clues, mut beside_texts) = (Vec::new(), Vec::new(), Vec::new());
    for mark in marks {
        let bounds = Bounds::of(mark, scale);
        match mark {
            Mark::Text(text) if text.size > scale.cell || text.text.trim().is_empty() => {}
            Mark::Text(_) => {
                clues.push(bounds);
                beside_texts.push(widened(bounds));
            }
            Mark::Line { ends: [from, to], .. } if from[0] == to[0] || from[1] == to[1] => walls.push(bounds),
            _ if bounds.is_aside() && is_round(mark, bounds) => {
                // A wide and a tall rectangle together approximate the disc, and leave the corners of its square free.
                let Bounds { centre, reach: [radius, _] } = bounds;
                clues.extend([[radius, 0.71 * radius], [0.71 * radius, radius]].map(|reach| Bounds { centre, reach }));
            }
            // A short stroke is a sign. A longer one is a line, even if it reaches the middle of no cell.
            _ if bounds.is_aside() && (is_shape(mark) || bounds.longer_side() < 0.5) => clues.push(bounds),
            Mark::Stroke { points, width, .. } => {
                let pieces = points.windows(2).filter(|ends| is_wall(ends, *width, scale));
                walls.extend(pieces.map(|ends| Bounds::around(ends, width / 2.0, scale)));
            }
            _ => {}
        }
    }
    [walls, clues, beside_texts]
}

/// Pencilmarks beside a cage's sum would read as more of its digits, so a text within a cell takes that cell's width.
fn widened(text: Bounds) -> Bounds {
    let Bounds { centre: [x, y], reach: [half_width, half_height] } = text;
    let middle = x.floor() + 0.5;
    let is_within = (x - middle).abs() + half_width < 0.5;
    if is_within { Bounds { centre: [middle, y], reach: [0.48, half_height] } } else { text }
}

/// Whether a mark is a circle. Ours are strokes of no length, and a setter's are polygons with many sides.
fn is_round(mark: &Mark, bounds: Bounds) -> bool {
    let (Mark::Stroke { points, .. } | Mark::Polygon { corners: points, .. }) = mark else { return false };
    is_shape(mark) && !(3..32).contains(&points.len()) && (bounds.reach[0] - bounds.reach[1]).abs() < 0.005
}

/// Paints an obstacle into the bitmap of every cell that it touches.
fn take(cells: &mut [Taken], bounds: Bounds, rules: &Rules) {
    let outline = rules.outline();
    let [across, down] = [0, 1].map(|axis| {
        let (centre, reach) = (bounds.centre[axis], bounds.reach[axis] + GAP);
        let (start, end) = ((centre - reach) * STEPS as f32, (centre + reach) * STEPS as f32);
        start as usize..(end.ceil() as usize).min(outline.extent()[1 - axis] * STEPS)
    });
    for row in down.start / STEPS..down.end.div_ceil(STEPS) {
        for column in across.start / STEPS..across.end.div_ceil(STEPS) {
            let Some(cell) = outline.cell_at([row, column]) else { continue };
            let within = |step: usize, line: usize| step.saturating_sub(line * STEPS).min(STEPS);
            let steps = (1 << within(across.end, column)) - (1 << within(across.start, column));
            for taken in &mut cells[cell][within(down.start, row)..within(down.end, row)] {
                *taken |= steps;
            }
        }
    }
}

/// The margins of the best empty rectangle, if any is large enough. Rectangles are ranked by area times shorter side,
/// since the shorter side sets the size of the type.
fn largest_room(taken: &Taken) -> Option<[usize; 4]> {
    let (mut best, mut best_worth) = (None, 0);
    // A rectangle that starts or ends between equal rows could be higher.
    let edges: Vec<_> = (0..=STEPS).filter(|&at| at == 0 || at == STEPS || taken[at] != taken[at - 1]).collect();
    for (at, &top) in edges.iter().enumerate() {
        let mut blocked = u128::MAX << STEPS;
        for &bottom in &edges[at + 1..] {
            blocked |= taken[bottom - 1];
            let (height, mut left) = (bottom - top, blocked.trailing_ones() as usize);
            while height >= LEAST && left + LEAST <= STEPS {
                let width = (blocked >> left).trailing_zeros() as usize;
                let worth = width * height * width.min(height);
                if width >= LEAST && worth > best_worth {
                    (best, best_worth) = (Some([left, top, STEPS - left - width, STEPS - bottom]), worth);
                }
                left += width + (blocked >> (left + width)).trailing_ones() as usize;
            }
        }
    }
    best
}
