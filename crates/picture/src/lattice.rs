//! Grows a lattice outwards from one seed cell, by following the lines in the picture.
//!
//! A *node* is a corner of cells, and its four *arms* are the cell sides that meet there. Each new node's position is
//! predicted from the nodes around it, and then corrected by looking for its arms. No single shape is fitted to the
//! whole grid, so the lattice can follow perspective and curved pages.

use crate::pixels::Pyramid;
use crate::point::{Frame, Point};
use std::collections::VecDeque;

/// The column and the row of a node. The seed's top left corner is `[0, 0]`.
pub(crate) type Index = [i32; 2];

/// The lattice reaches this far from its seed, which is enough to see that a grid goes on past nine cells.
pub(crate) const REACH: i32 = 11;
const SIDE: usize = 2 * REACH as usize + 1;
/// Right, down, left and up.
pub(crate) const STEPS: [Index; 4] = [[1, 0], [0, 1], [-1, 0], [0, -1]];

/// An arm is looked for in `STRIPS` parallel strips, each `STRIP` of a cell wide.
const STRIPS: usize = 21;
const STRIP: f32 = 0.04;

#[derive(Clone, Copy)]
struct Node {
    place: Point,
    /// The contrast of each arm, or 0 where there is none.
    arms: [f32; 4],
}

impl Node {
    /// Whether it has both a horizontal and a vertical arm. Only then is its position fixed in both directions.
    fn is_crossing(&self) -> bool {
        self.arms[0] + self.arms[2] > 0.0 && self.arms[1] + self.arms[3] > 0.0
    }
}

pub(crate) struct Lattice {
    seed: Frame,
    nodes: Vec<Option<Node>>,
    /// How many nodes were looked for.
    pub(crate) effort: usize,
}

impl Lattice {
    pub(crate) fn grow(pyramid: &Pyramid, cell: Frame) -> Self {
        let seed = Frame { origin: cell.at(-0.5, -0.5), ..cell };
        let mut lattice = Self { seed, nodes: vec![None; SIDE * SIDE], effort: 0 };
        // Each entry has its distance from the last crossing. Going on a little without one lets a thick line lead
        // across a box whose thin lines are lost.
        let mut queue = VecDeque::from([[0, 0], [1, 0], [0, 1], [1, 1]].map(|index| (index, 0)));
        // Text can look like lines too. So the neighbours of an unclear node wait until the clear ones are done.
        let mut waiting = VecDeque::new();
        while let Some((index, distance)) = queue.pop_front().or_else(|| waiting.pop_front()) {
            let Some(slot) = slot(index).filter(|&slot| lattice.nodes[slot].is_none()) else { continue };
            let frame = lattice.predict(index, |_| true);
            if !frame.is_squarish() || !(0.4..2.5).contains(&(frame.pitch() / seed.pitch())) {
                continue;
            }
            let node = measure(pyramid, frame);
            lattice.nodes[slot] = Some(node);
            lattice.effort += 1;
            let distance = if node.is_crossing() { 0 } else { distance + 1 };
            let is_clean = !node.arms.contains(&0.0) && (node.place - frame.origin).length() < 0.1 * frame.pitch();
            let queue = if is_clean { &mut queue } else { &mut waiting };
            for (step, _) in STEPS.iter().zip(node.arms).filter(|&(_, arm)| arm > 0.0 && distance < 3) {
                queue.push_back(([index[0] + step[0], index[1] + step[1]], distance));
            }
        }
        lattice
    }

    fn node(&self, index: Index) -> Option<&Node> {
        self.nodes[slot(index)?].as_ref()
    }

    /// The contrast of the line from a node to the next one right (`axis` 0) or down (1), or 0 if there is none.
    pub(crate) fn line(&self, index: Index, axis: usize) -> f32 {
        let arm = |index: Index, arm: usize| self.node(index).map_or(0.0, |node| node.arms[arm]);
        arm(index, axis).max(arm([index[0] + STEPS[axis][0], index[1] + STEPS[axis][1]], axis + 2))
    }

    /// The cells that have a line on every side.
    pub(crate) fn closed_cells(&self) -> Vec<Frame> {
        let cell = |[x, y]: Index| {
            let [a, b, c, d] = [[x, y], [x + 1, y], [x + 1, y + 1], [x, y + 1]].map(|index| self.node(index));
            let corners = [a?, b?, c?, d?];
            let is_closed = corners.iter().enumerate().all(|(side, corner)| corner.arms[side] > 0.0);
            is_closed.then(|| Frame::of_corners(corners.map(|corner| corner.place)))
        };
        (-REACH..REACH).flat_map(|y| (-REACH..REACH).map(move |x| [x, y])).filter_map(cell).collect()
    }

    /// The position of a grid's node. Nodes outside the grid are ignored, and so is a measurement that is an outlier.
    pub(crate) fn place(&self, index: Index, is_inside: impl Fn(Index) -> bool) -> Point {
        let expected = self.predict(index, |other| other != index && is_inside(other));
        let measured = self.node(index).filter(|node| node.is_crossing()).map(|node| node.place);
        measured
            .filter(|&place| (place - expected.origin).length() < 0.15 * expected.pitch())
            .unwrap_or(expected.origin)
    }

    /// Fits a frame to the nodes near `index` by weighted least squares. Where they are too few, the seed decides.
    fn predict(&self, index: Index, is_used: impl Fn(Index) -> bool) -> Frame {
        const PULL_OF_SEED: f32 = 0.01;
        let prior = Frame { origin: self.seed.at(index[0] as f32, index[1] as f32), ..self.seed };
        // The sums of the normal equations, for the offsets from the prior.
        let (mut total, mut sx, mut sy, mut sxx, mut sxy, mut syy) = (1e-6, 0.0, 0.0, PULL_OF_SEED, 0.0, PULL_OF_SEED);
        let [mut offsets, mut by_x, mut by_y] = [Point::default(); 3];
        for [dx, dy] in (-3..=3).flat_map(|dy| (-3..=3).map(move |dx| [dx, dy])) {
            let other = [index[0] + dx, index[1] + dy];
            let Some(node) = self.node(other) else { continue };
            if !is_used(other) {
                continue;
            }
            let (x, y) = (dx as f32, dy as f32);
            let weight = if node.is_crossing() { 1.0 } else { 0.05 } / (1.0 + 0.5 * (x * x + y * y)).powi(2);
            let offset = (node.place - prior.at(x, y)) * weight;
            (total, sx, sy) = (total + weight, sx + weight * x, sy + weight * y);
            (sxx, sxy, syy) = (sxx + weight * x * x, sxy + weight * x * y, syy + weight * y * y);
            (offsets, by_x, by_y) = (offsets + offset, by_x + offset * x, by_y + offset * y);
        }
        let (x, y) = (sx / total, sy / total);
        let (sxx, sxy, syy) = (sxx - sx * x, sxy - sx * y, syy - sy * y);
        let (by_x, by_y, inverse) = (by_x - offsets * x, by_y - offsets * y, 1.0 / (sxx * syy - sxy * sxy));
        let (across, down) = ((by_x * syy - by_y * sxy) * inverse, (by_y * sxx - by_x * sxy) * inverse);
        let origin = prior.origin + offsets * (1.0 / total) - across * x - down * y;
        Frame { origin, across: prior.across + across, down: prior.down + down }
    }
}

fn slot(index: Index) -> Option<usize> {
    let [x, y] = index.map(|at| (at + REACH) as usize);
    (x < SIDE && y < SIDE).then(|| y * SIDE + x)
}

/// Looks for the node that is expected at the frame's origin.
fn measure(pyramid: &Pyramid, frame: Frame) -> Node {
    let mut node = Node { place: frame.origin, arms: [0.0; 4] };
    for (axis, (along, sideways)) in [(frame.across, frame.down), (frame.down, frame.across)].into_iter().enumerate() {
        let mut arms = [1.0, -1.0].map(|sign| arm(pyramid, Frame { across: along * sign, down: sideways, ..frame }));
        // Two arms that are not in line cannot both be the grid's.
        if let [Some((_, first)), Some((_, second))] = arms
            && (first - second).abs() > 0.18
        {
            let farther = if first.abs() < second.abs() { 1 } else { 0 };
            arms[farther] = None;
        }
        let count = arms.iter().flatten().count() as f32;
        for (side, arm) in arms.into_iter().enumerate() {
            let Some((contrast, offset)) = arm else { continue };
            node.arms[axis + 2 * side] = contrast;
            node.place = node.place + sideways * (offset / count);
        }
    }
    node
}

/// Looks for a line that runs one step `across` from near the origin. Returns its contrast, and how far `down` it lies.
///
/// It goes by changes of brightness, so a dark line, a light one and the border between two tints all count.
fn arm(pyramid: &Pyramid, frame: Frame) -> Option<(f32, f32)> {
    if !pyramid.contains(frame.at(0.6, -0.15)) && !pyramid.contains(frame.at(0.6, 0.15)) {
        return None;
    }
    let level = pyramid.level(frame.pitch(), 20.0);
    let offset = |strip: f32| (strip - (STRIPS - 1) as f32 / 2.0) * STRIP;
    let quarters: [[f32; STRIPS - 1]; 4] = std::array::from_fn(|quarter| {
        let places = [0, 1, 2].map(|sample| 0.12 + 0.069 * (3 * quarter + sample) as f32);
        let brightness: [f32; STRIPS] =
            std::array::from_fn(|strip| places.iter().map(|&x| level.at(frame.at(x, offset(strip as f32)))).sum());
        std::array::from_fn(|strip| (brightness[strip + 1] - brightness[strip]).abs() / 3.0)
    });
    // A digit's stroke covers only some quarters of the arm, and a line covers all. So the two weakest quarters decide.
    let response: [f32; STRIPS - 5] = std::array::from_fn(|at| {
        let [a, b, c, d] =
            quarters.each_ref().map(|it| (it[at] + it[at + 4]) * 0.6 + it[at + 1] + it[at + 2] + it[at + 3]);
        (a + b).min(c + d).min(a.min(b) + c.min(d)) / 2.0
    });
    let place = |at: usize| offset(at as f32 + 2.5);
    let score = |at: usize| response[at] * (1.0 - (place(at) / 0.34).powi(2));
    let peak = (0..response.len()).max_by(|&a, &b| score(a).total_cmp(&score(b)))?;
    let mut sorted = response;
    let floor = *sorted.select_nth_unstable_by(2, f32::total_cmp).1;
    if response[peak] < 2.0 * floor + 2.5 || place(peak).abs() > 0.24 {
        return None;
    }
    // A wide line has two edges, and its middle is their centre of mass.
    let near = peak.saturating_sub(4)..response.len().min(peak + 5);
    let mass = |at: usize| (response[at] - (floor + response[peak]) / 2.0).max(0.0);
    let middle = near.clone().map(|at| mass(at) * place(at)).sum::<f32>() / near.map(mass).sum::<f32>();
    Some((response[peak] - floor, middle))
}
