//! Draws the shapes of thermometers, arrows and other lines, as short random walks. Their digits are chosen later.

use super::Random;
use super::symmetry::Image;
use crate::grid::Outline;

/// The moves of a line in order round the compass, as rows down and columns across.
const MOVES: [[isize; 2]; 8] = [[0, 1], [1, 1], [1, 0], [1, -1], [0, -1], [-1, -1], [-1, 0], [-1, 1]];
/// Turns in eighths of a circle. A line mostly goes straight on, and never turns by more than a right angle.
const TURNS: [usize; 9] = [0, 0, 0, 1, 7, 2, 2, 6, 6];
const TRIES: usize = 100;

pub(super) type Line = Vec<usize>;

/// Draws a line and its images under the symmetry. They neither cross nor share a cell with each other, or with the
/// lines that are already `drawn`.
pub(super) fn draw(
    length: usize,
    drawn: &[&[usize]],
    outline: Outline,
    images: &[Image],
    random: &mut Random,
) -> Option<Vec<Line>> {
    (0..TRIES).find_map(|_| {
        let line = random_walk(length, outline, random)?;
        let mut lines = Vec::<Line>::new();
        for image in images {
            let copy: Line = line.iter().map(|&cell| image[cell]).collect();
            if lines.contains(&copy) {
                continue;
            }
            if drawn.iter().copied().chain(lines.iter().map(Vec::as_slice)).any(|other| meet(&copy, other, outline)) {
                return None;
            }
            lines.push(copy);
        }
        Some(lines)
    })
}

/// A random line, or `None` if it runs off the board or into itself.
fn random_walk(length: usize, outline: Outline, random: &mut Random) -> Option<Line> {
    let mut line = vec![random.below(outline.cell_count())];
    // Three in four set out along a row or a column.
    let mut heading = 2 * random.below(4) + random.below(4) / 3;
    while line.len() < length {
        let last = line[line.len() - 1];
        let next = outline.moved(last, MOVES[heading])?;
        if meet(&[last, next], &line[..line.len() - 1], outline) {
            return None;
        }
        line.push(next);
        heading = (heading + TURNS[random.below(TURNS.len())]) % 8;
    }
    Some(line)
}

/// Whether two lines share a cell or cross. Strokes that cross have the same middle.
fn meet(one: &[usize], other: &[usize], outline: Outline) -> bool {
    let middle = |stroke: &[usize]| {
        let [from, to] = [outline.place(stroke[0]), outline.place(stroke[1])];
        [from[0] + to[0], from[1] + to[1]]
    };
    one.iter().any(|cell| other.contains(cell))
        || one.windows(2).map(middle).any(|own| other.windows(2).any(|stroke| middle(stroke) == own))
}
