//! Picks the whole grids out of a lattice, which may also cover a neighbouring grid, a border or a crossword.
//!
//! Every square of the lattice with a suitable size is scored: its inner lines should be present and stop at its sides,
//! and the lines between its boxes should be the strongest.

use crate::lattice::{Index, Lattice, REACH};
use crate::math::quantile;
use crate::point::{Frame, Point};

/// The side of a square in the lattice, and the size of the grid that it stands for. Some apps draw only the boxes, so
/// a square of 3 may be a 9x9 grid.
const SIZES: [(i32, usize); 4] = [(9, 9), (6, 6), (4, 4), (3, 9)];

/// Where a grid's cells are.
#[derive(Clone)]
pub(crate) struct Outline {
    pub(crate) size: usize,
    /// The corners of its cells, row by row.
    nodes: Vec<Point>,
    /// The rows and columns of a box.
    pub(crate) box_shape: [usize; 2],
    /// Whether its thick lines are irregular, as in a jigsaw.
    pub(crate) is_irregular: bool,
    /// Whether it has lines between its cells, and not only between its boxes.
    pub(crate) is_ruled: bool,
}

impl Outline {
    pub(crate) fn cells(&self) -> impl Iterator<Item = Frame> {
        (0..self.size * self.size).map(|cell| {
            let (first, stride) = (cell + cell / self.size, self.size + 1);
            Frame::of_corners([first, first + 1, first + stride + 1, first + stride].map(|at| self.nodes[at]))
        })
    }

    /// Clockwise from the top left.
    pub(crate) fn corners(&self) -> [Point; 4] {
        let last = self.nodes.len() - 1;
        [0, self.size, last, last - self.size].map(|at| self.nodes[at])
    }

    /// Whether its sides run along those of the picture.
    pub(crate) fn is_axis_aligned(&self) -> bool {
        let corners = self.corners();
        let mut sides = (0..4).map(|at| corners[(at + 1) % 4] - corners[at]);
        sides.all(|side| side.x.abs().min(side.y.abs()) < 0.03 * side.length())
    }

    pub(crate) fn covers(&self, point: Point) -> bool {
        let corners = self.corners();
        let sides = [0, 1, 2, 3].map(|at| (corners[(at + 1) % 4] - corners[at]).cross(point - corners[at]) > 0.0);
        sides.iter().all(|&side| side == sides[0])
    }

    /// The flat 9x9 grid that has this cell in its middle.
    pub(crate) fn extended_from(&self, middle: Frame) -> Self {
        let node = |at: usize| middle.at((at % 10) as f32 - 4.5, (at / 10) as f32 - 4.5);
        Self { nodes: (0..100).map(node).collect(), ..*self }
    }

    pub(crate) fn is_close_to(&self, other: &Self) -> bool {
        let reach = 0.15 * (self.nodes[1] - self.nodes[0]).length();
        self.size == other.size && self.nodes.iter().zip(&other.nodes).all(|(&a, &b)| (a - b).length() < reach)
    }

    /// Undoes a pose: that many quarter turns to the left, after a mirroring if it is 4 or more.
    pub(crate) fn upright(&self, pose: usize) -> Self {
        let (last, stride) = (self.size, self.size + 1);
        let node = |at: usize| {
            let (row, column) = (at / stride, if pose >= 4 { last - at % stride } else { at % stride });
            let (row, column) = (0..pose % 4).fold((row, column), |(row, column), _| (last - column, row));
            self.nodes[row * stride + column]
        };
        let box_shape = [self.box_shape[pose % 2], self.box_shape[1 - pose % 2]];
        Self { nodes: (0..self.nodes.len()).map(node).collect(), box_shape, ..*self }
    }
}

/// A square of the lattice.
#[derive(Clone, Copy)]
struct Square<'a> {
    lattice: &'a Lattice,
    start: Index,
    side: i32,
}

impl Square<'_> {
    /// The contrast of one of the lines that run along an axis, beside one cell.
    fn segment(self, axis: usize, line: i32, cell: i32) -> f32 {
        let [x, y] = if axis == 0 { [cell, line] } else { [line, cell] };
        self.lattice.line([self.start[0] + x, self.start[1] + y], axis)
    }

    /// The fraction of the inner lines that are present where they pass one column or row of cells.
    fn share(self, axis: usize, cell: i32) -> f32 {
        (1..self.side).filter(|&line| self.segment(axis, line, cell) > 0.0).count() as f32 / (self.side - 1) as f32
    }

    /// How clearly every `period`th line is thicker: the weakest of those lines, over the strongest of the other inner
    /// ones.
    fn emphasis(self, axis: usize, period: i32) -> f32 {
        let contrast = |line: i32| quantile((0..self.side).map(|cell| self.segment(axis, line, cell)), 0.5) + 1.0;
        let lines =
            |are_thick: bool| (1..self.side).filter(move |line| (line % period == 0) == are_thick).map(contrast);
        quantile(lines(true), 0.0) / quantile(lines(false), 0.99)
    }

    /// The likeliest rows and columns of a box, and how plainly the lines show it.
    fn boxes(self) -> ([i32; 2], f32) {
        let shown =
            |[rows, columns]: [i32; 2]| ([rows, columns], self.emphasis(0, rows).min(self.emphasis(1, columns)));
        match self.side {
            9 => shown([3, 3]),
            6 => match shown([3, 2]) {
                (shape, emphasis) if emphasis > 1.15 => (shape, emphasis),
                _ => shown([2, 3]),
            },
            4 => shown([2, 2]),
            _ => ([1, 1], 1.0),
        }
    }

    /// How much the square looks like a grid. `None` unless its lines reach every side and stop there.
    fn score(self) -> Option<f32> {
        let mut inside = 0.0;
        for (axis, cell) in (0..self.side).flat_map(|cell| [(0, cell), (1, cell)]) {
            // A grid has at least the lines between its boxes, and the gap between two grids has none.
            let share = self.share(axis, cell);
            if share <= 0.24 {
                return None;
            }
            inside += share / (2 * self.side) as f32;
        }
        let beyond = [(0, -1), (1, -1), (0, self.side), (1, self.side)].map(|(axis, cell)| self.share(axis, cell));
        let emphasis = self.boxes().1;
        let (least, stops) = if self.side == 9 {
            // One side may touch a crossword. On squared paper all lines go on, and only the boxes show the grid.
            (0.5, beyond.iter().filter(|&&share| share > 0.85).count() < 2 || emphasis > 1.3)
        } else {
            // The gap to a neighbouring grid can be much less than a cell. Only clear boxes distinguish a small grid
            // from part of a larger one.
            let has_boxes = self.side == 3 || emphasis > 1.3;
            (0.8, beyond.iter().filter(|&&share| share >= 0.6).count() <= usize::from(has_boxes))
        };
        (inside > least && stops).then(|| inside - 0.1 * beyond.iter().sum::<f32>() + 0.2 * emphasis.min(2.0))
    }

    /// Whether many line segments inside the boxes are far stronger than many between them, as in a jigsaw.
    fn is_irregular(self, box_shape: [i32; 2]) -> bool {
        let segments = |are_between: bool| {
            let lines = [0, 1].into_iter().flat_map(move |axis| (1..self.side).map(move |line| (axis, line)));
            let lines = lines.filter(move |&(axis, line)| (line % box_shape[axis] == 0) == are_between);
            lines.flat_map(move |(axis, line)| (0..self.side).map(move |cell| self.segment(axis, line, cell)))
        };
        let (thin, thick) = (quantile(segments(false), 0.4), quantile(segments(true), 0.9));
        let middle = (thin + thick) / 2.0;
        thick > 1.6 * thin && quantile(segments(false), 0.88) > middle && quantile(segments(true), 0.2) < middle
    }

    fn outline(self, size: usize) -> Outline {
        let is_inside = |index: Index| (0..2).all(|axis| (0..=self.side).contains(&(index[axis] - self.start[axis])));
        let place =
            |x: usize, y: usize| self.lattice.place([self.start[0] + x as i32, self.start[1] + y as i32], is_inside);
        let parts = size / self.side as usize;
        let node = |at: usize| {
            let (x, y) = (at % (size + 1), at / (size + 1));
            let between = |at: usize, place: &dyn Fn(usize) -> Point| match at % parts {
                0 => place(at / parts),
                rest => place(at / parts) + (place(at / parts + 1) - place(at / parts)) * (rest as f32 / parts as f32),
            };
            between(y, &|y| between(x, &|x| place(x, y)))
        };
        let box_shape = self.boxes().0;
        Outline {
            size,
            nodes: (0..(size + 1) * (size + 1)).map(node).collect(),
            box_shape: box_shape.map(|length| length as usize * parts),
            is_irregular: parts == 1 && self.is_irregular(box_shape),
            is_ruled: parts == 1,
        }
    }
}

/// The squares around the seed that may be grids: the likeliest of each size, from the largest.
pub(crate) fn outlines(lattice: &Lattice) -> impl Iterator<Item = Outline> {
    SIZES.into_iter().flat_map(move |(side, size)| {
        let starts = || -REACH..=REACH - side;
        let squares = starts().flat_map(|y| starts().map(move |x| Square { lattice, start: [x, y], side }));
        let mut scored: Vec<_> = squares.filter_map(|square| Some((square.score()?, square))).collect();
        scored.sort_by(|a, b| a.0.total_cmp(&b.0));
        // A neighbouring grid has seeds of its own, and here only rules out the squares that overlap it.
        while let Some((_, best)) = scored.pop() {
            if best.start.iter().all(|start| (1 - side..=0).contains(start)) {
                return Some(best.outline(size));
            }
            scored.retain(|(_, other)| (0..2).any(|axis| (other.start[axis] - best.start[axis]).abs() >= side));
        }
        None
    })
}
