//! Finds *seeds*: likely cells, from which a lattice can be grown.
//!
//! Whatever its colours, a cell is a flat area with edges all round. So this finds the connected areas without edges,
//! and keeps those with four corners. One good cell is enough to start from, and its neighbours show the grid's
//! spacing.

use crate::pixels::Level;
use crate::point::{Frame, Point};

/// The differences in brightness that are tried as the threshold for an edge. A low one finds an app's faint lines, and
/// a high one ignores a photo's noise.
const EDGES: [u8; 3] = [10, 4, 24];
/// In pixels of the pyramid's level.
const SMALLEST_SIDE: u32 = 6;
const SMALLEST_LONE_SIDE: f32 = 24.0;
/// Even a hundred grids have fewer cells. Only a fine pattern has more, and pairing all of those would take long.
const MOST_CELLS: usize = 10_000;

/// A horizontal run of pixels without an edge.
struct Run {
    y: u32,
    start: u32,
    end: u32,
    /// An earlier run of the same area, or this one.
    parent: usize,
}

/// The cells that have neighbours, and then those that have none. A frame's origin is the middle of its cell.
pub(crate) fn seeds(level: &Level) -> [Vec<Frame>; 2] {
    let edges = edges(level);
    let (mut paired, mut lone) = (Vec::new(), Vec::new());
    let along = |cell: Frame| if level.width > level.height { cell.origin.x } else { cell.origin.y };
    for threshold in EDGES {
        let runs = flat_runs(&edges, level.width - 1, threshold);
        let mut cells: Vec<Frame> = areas(&runs).iter().filter_map(|area| quadrilateral(area)).collect();
        cells.truncate(MOST_CELLS);
        cells.sort_by(|&a, &b| along(a).total_cmp(&along(b)));
        for &cell in &cells {
            let before = |reach: f32| cells.partition_point(|&other| along(other) < along(cell) + reach * cell.pitch());
            match with_pitch(cell, &cells[before(-2.5)..before(2.5)]) {
                Some(cell) => paired.push(cell),
                None if (SMALLEST_LONE_SIDE..level.width.min(level.height) as f32 / 2.8).contains(&cell.pitch()) => {
                    lone.push(Frame { across: cell.across * 1.06, down: cell.down * 1.06, ..cell });
                }
                None => {}
            }
        }
    }
    let enlarged = |point: Point| point * (1.0 / level.scale);
    [paired, lone].map(|cells| {
        let in_picture =
            |it: &Frame| Frame { origin: enlarged(it.origin), across: enlarged(it.across), down: enlarged(it.down) };
        cells.iter().map(in_picture).collect()
    })
}

/// The range of brightness in each block of two pixels by two.
fn edges(level: &Level) -> Vec<u8> {
    let rows = || level.values.chunks_exact(level.width);
    let mut edges = Vec::with_capacity(level.values.len());
    for (upper, lower) in rows().zip(rows().skip(1)) {
        let blocks = upper.iter().zip(&upper[1..]).zip(lower.iter().zip(&lower[1..]));
        edges.extend(blocks.map(|((&a, &b), (&c, &d))| a.max(b).max(c.max(d)) - a.min(b).min(c.min(d))));
    }
    edges
}

/// Labels connected areas by union-find. In the result, a run's parent is the first run of its area.
fn flat_runs(edges: &[u8], width: usize, threshold: u8) -> Vec<Run> {
    fn root(runs: &mut [Run], mut at: usize) -> usize {
        while runs[at].parent != at {
            runs[at].parent = runs[runs[at].parent].parent;
            at = runs[at].parent;
        }
        at
    }
    let (mut runs, mut above) = (Vec::<Run>::new(), 0);
    let mut changes = vec![0; width + 2];
    for (y, row) in (0..).zip(edges.chunks_exact(width)) {
        // No branch here depends on a pixel, since noise would defeat its prediction.
        let (mut count, mut was_flat) = (0, false);
        for (x, &edge) in (0..).zip(row) {
            changes[count] = x;
            count += usize::from((edge < threshold) != was_flat);
            was_flat = edge < threshold;
        }
        changes[count] = width as u32;
        let row_start = runs.len();
        // Leaving out the shortest runs closes pinholes in lines.
        for &[start, end] in changes[..=count].as_chunks().0.iter().filter(|[start, end]| end - start > 1) {
            let new = runs.len();
            runs.push(Run { y, start, end, parent: new });
            while above < row_start && runs[above].end <= start {
                above += 1;
            }
            let mut other = above;
            while other < row_start && runs[other].start < end {
                let (a, b) = (root(&mut runs, other), root(&mut runs, new));
                runs[a.max(b)].parent = a.min(b);
                other += 1;
            }
        }
        above = row_start;
    }
    for at in 0..runs.len() {
        runs[at].parent = runs[runs[at].parent].parent;
    }
    runs
}

/// For each area that is tall enough, the left and right ends of each of its rows. Keeping only the ends fills in the
/// hole that a digit makes.
fn areas(runs: &[Run]) -> Vec<Vec<[Point; 2]>> {
    let mut heights = vec![0; runs.len()];
    for run in runs {
        heights[run.parent] = run.y + 1 - runs[run.parent].y;
    }
    let (mut areas, mut places) = (Vec::<Vec<[Point; 2]>>::new(), vec![0; runs.len()]);
    for (at, run) in runs.iter().enumerate().filter(|(_, run)| heights[run.parent] >= SMALLEST_SIDE) {
        if run.parent == at {
            places[at] = areas.len();
            areas.push(Vec::new());
        }
        let [left, right] = [run.start, run.end].map(|x| Point { x: x as f32 + 0.5, y: run.y as f32 + 1.0 });
        let area = &mut areas[places[run.parent]];
        match area.last_mut() {
            Some(row) if row[0].y == left.y => row[1] = right,
            _ => area.push([left, right]),
        }
    }
    areas
}

/// The area as a cell, turned as upright as it can be. `None` if it is not roughly a square.
fn quadrilateral(rows: &[[Point; 2]]) -> Option<Frame> {
    let outline = rows.as_flattened();
    let farthest = |distance: &dyn Fn(Point) -> f32| {
        outline.iter().copied().max_by(|&a, &b| distance(a).total_cmp(&distance(b))).unwrap_or_default()
    };
    let middle = outline.iter().fold(Point::default(), |sum, &point| sum + point) * (1.0 / outline.len() as f32);
    let a = farthest(&|point| (point - middle).length());
    let c = farthest(&|point| (point - a).length());
    let (b, d) = (farthest(&|point| (point - a).cross(c - a)), farthest(&|point| (c - a).cross(point - a)));
    let mut cell = Frame::of_corners([a, b, c, d]);
    let filled: f32 = rows.iter().map(|[left, right]| right.x - left.x).sum();
    // Rounded corners leave more outside the four points, and a circle leaves too much.
    let is_filled = (0.8..1.45).contains(&(filled / cell.pitch().powi(2)));
    let is_parallel = (a + c - b - d).length() < 0.35 * cell.pitch();
    for _ in 0..3 {
        if cell.across.x < cell.across.y.abs() {
            (cell.across, cell.down) = (cell.down, cell.across * -1.0);
        }
    }
    (is_filled && is_parallel && cell.is_squarish() && cell.pitch() >= SMALLEST_SIDE as f32).then_some(cell)
}

/// The cell's frame with the true steps to its neighbours, if it has a neighbour along each axis.
fn with_pitch(cell: Frame, near: &[Frame]) -> Option<Frame> {
    let is_alike = |other: &&Frame| (0.75..1.33).contains(&(other.pitch() / cell.pitch()));
    let step = |axis: usize| {
        near.iter().filter(is_alike).find_map(|other| {
            let place = cell.locate(other.origin);
            let is_next = (0.95..1.9).contains(&place[axis].abs()) && place[1 - axis].abs() < 0.3;
            is_next.then(|| (other.origin - cell.origin) * place[axis].signum())
        })
    };
    Some(Frame { across: step(0)?, down: step(1)?, ..cell }).filter(|cell| cell.is_squarish())
}
