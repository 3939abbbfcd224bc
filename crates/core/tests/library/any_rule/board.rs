//! A board's cells, digits and houses.

use rand::prelude::*;
use std::collections::BTreeSet;
use std::ops::RangeInclusive;

/// A row and a column of the whole picture, from 0.
pub(super) type Place = [isize; 2];

#[derive(Clone)]
pub(crate) struct Board {
    /// The rows and the columns of each grid.
    pub(crate) sides: [usize; 2],
    /// The top left of each grid, in reading order.
    pub(crate) corners: Vec<[usize; 2]>,
    pub(crate) digits: RangeInclusive<usize>,
    /// Beside regions, they only place the windows and the disjoint groups.
    pub(crate) boxes: Option<[usize; 2]>,
    /// A label for each cell.
    pub(crate) regions: Option<Vec<usize>>,
    /// That of each cell, in reading order.
    pub(crate) places: Vec<Place>,
    /// The cells of each grid, row by row.
    grids: Vec<Vec<usize>>,
}

impl std::fmt::Debug for Board {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let Self { sides, corners, digits, boxes, regions, .. } = self;
        write!(f, "{sides:?} at {corners:?}, digits {digits:?}, boxes {boxes:?}, regions {regions:?}")
    }
}

impl Board {
    pub(crate) fn new(sides: [usize; 2], boxes: Option<[usize; 2]>, corners: &[[usize; 2]]) -> Self {
        let mut corners = corners.to_vec();
        corners.sort_unstable();
        let places_in = |&[top, left]: &[usize; 2]| {
            (0..sides[0] * sides[1]).map(move |at| [(top + at / sides[1]) as isize, (left + at % sides[1]) as isize])
        };
        let places = Vec::from_iter(BTreeSet::from_iter(corners.iter().flat_map(places_in)));
        let cells_in = |corner| places_in(corner).map(|place| places.binary_search(&place).unwrap()).collect();
        let grids = corners.iter().map(cells_in).collect();
        Self { sides, corners, digits: 1..=sides[0].max(sides[1]), boxes, regions: None, places, grids }
    }

    /// One grid, with boxes of this height.
    pub(crate) fn usual(size: usize, height: usize) -> Self {
        Self::new([size; 2], Some([height, size / height]), &[[0, 0]])
    }

    pub(crate) fn with_digits(self, digits: RangeInclusive<usize>) -> Self {
        Self { digits, ..self }
    }

    /// Regions that are the boxes, or else the longer lines, after some cells have changed places. Those have the same
    /// digit in some solution, so that one is left.
    fn with_regions(self, random: &mut impl Rng) -> Self {
        let grid = self.random_grid(&[], random).unwrap();
        let start = match self.boxes {
            Some(_) => self.boxes(),
            None => self.lines(usize::from(self.sides[0] > self.sides[1])),
        };
        let region = |cell| start.iter().position(|cells| cells.contains(&cell)).unwrap();
        let mut labels: Vec<usize> = (0..grid.len()).map(region).collect();
        for _ in 0..2 {
            let a = random.random_range(0..grid.len());
            labels.swap(a, (0..grid.len()).filter(|&b| grid[b] == grid[a]).choose(random).unwrap());
        }
        Self { regions: Some(labels), ..self }
    }

    pub(crate) fn cell_count(&self) -> usize {
        self.places.len()
    }

    pub(crate) fn digit_count(&self) -> usize {
        self.digits.end() + 1 - self.digits.start()
    }

    pub(crate) fn digits_of(&self, grid: &[u8]) -> Vec<usize> {
        grid.iter().map(|&rank| usize::from(rank) + self.digits.start() - 1).collect()
    }

    /// 0, 1 or 2 for a low, a middle or a high digit. The outer bands have a third of the digits each, to the nearest.
    pub(super) fn band(&self, digit: usize) -> usize {
        let outer = (self.digit_count() as f64 / 3.0).round() as usize;
        usize::from(digit >= self.digits.start() + outer) + usize::from(digit + outer > *self.digits.end())
    }

    pub(crate) fn cell_at(&self, place: Place) -> Option<usize> {
        self.places.binary_search(&place).ok()
    }

    pub(super) fn moved(&self, cell: usize, [down, across]: Place) -> Option<usize> {
        self.cell_at([self.places[cell][0] + down, self.places[cell][1] + across])
    }

    pub(super) fn distance(&self, a: usize, b: usize) -> usize {
        self.places[a][0].abs_diff(self.places[b][0]) + self.places[a][1].abs_diff(self.places[b][1])
    }

    pub(super) fn neighbours(&self, cell: usize) -> Vec<usize> {
        [[-1, 0], [0, -1], [0, 1], [1, 0]].iter().filter_map(|&step| self.moved(cell, step)).collect()
    }

    /// The four cells that have this one at their top left.
    pub(super) fn square(&self, cell: usize) -> Option<Vec<usize>> {
        [[0, 0], [0, 1], [1, 0], [1, 1]].iter().map(|&step| self.moved(cell, step)).collect()
    }

    /// For each grid in turn, the sets of its cells that get one label from their row and column in it.
    pub(super) fn sets(&self, label: impl Fn(usize, usize) -> Option<[usize; 2]>) -> Vec<Vec<usize>> {
        let labels: Vec<_> = (0..self.grids[0].len()).map(|at| label(at / self.sides[1], at % self.sides[1])).collect();
        let mut sets = Vec::new();
        for grid in &self.grids {
            for wanted in BTreeSet::from_iter(labels.iter().flatten()) {
                sets.push((0..grid.len()).filter(|&at| labels[at] == Some(*wanted)).map(|at| grid[at]).collect());
            }
        }
        sets
    }

    /// The rows for the axis 0, and the columns for 1.
    pub(super) fn lines(&self, axis: usize) -> Vec<Vec<usize>> {
        self.sets(|row, column| Some([[row, column][axis], 0]))
    }

    /// Or the regions, which replace them.
    pub(super) fn boxes(&self) -> Vec<Vec<usize>> {
        let Some(labels) = &self.regions else {
            return self.sets(|row, column| self.boxes.map(|[height, width]| [row / height, column / width]));
        };
        let cells_of = |&label| (0..labels.len()).filter(|&cell| labels[cell] == label).collect();
        BTreeSet::from_iter(labels).into_iter().map(cells_of).collect()
    }

    pub(crate) fn houses(&self) -> Vec<Vec<usize>> {
        [self.lines(0), self.lines(1), self.boxes()].concat()
    }
}

/// Two or three grids that have a solution. Their offsets are whole boxes, or any.
fn overlapping(sides: [usize; 2], boxes: Option<[usize; 2]>, is_aligned: bool, random: &mut impl Rng) -> Board {
    let unit = if is_aligned { boxes.unwrap() } else { [1, 1] };
    loop {
        let mut corners = BTreeSet::new();
        for _ in 0..random.random_range(2..=3) {
            // At the furthest, two grids only touch.
            corners.insert([0, 1].map(|axis| unit[axis] * random.random_range(0..=sides[axis] / unit[axis])));
        }
        let least = [0, 1].map(|axis| corners.iter().map(|corner| corner[axis]).min().unwrap());
        let corners: Vec<_> = corners.iter().map(|corner| [corner[0] - least[0], corner[1] - least[1]]).collect();
        let board = Board::new(sides, boxes, &corners);
        let is_on_boxes =
            |[height, width]: [usize; 2]| corners.iter().all(|[top, left]| top % height == 0 && left % width == 0);
        let overlaps = board.cell_count() < corners.len() * sides[0] * sides[1];
        if overlaps && boxes.is_some_and(is_on_boxes) == is_aligned && board.random_grid(&[], random).is_some() {
            return board;
        }
    }
}

/// The same board with so many more digits than it needs, from this one on.
fn from(lowest: usize, more: usize, board: Board) -> Board {
    let highest = lowest + board.digit_count() + more - 1;
    board.with_digits(lowest..=highest)
}

/// Small ones of every sort.
pub(crate) fn random_boards(random: &mut impl Rng) -> Vec<Board> {
    let one = |sides, boxes| Board::new(sides, boxes, &[[0, 0]]);
    let (small, wide, tall) = (Some([2, 2]), Some([2, 3]), Some([3, 2]));
    vec![
        from(0, 0, Board::usual(4, 2)),
        from(0, 0, Board::usual(9, 3)),
        from(random.random_range(2..=4), 0, Board::usual(6, 3)),
        from(random.random_range(7..=20), 0, Board::usual(6, 2)),
        from(1, 3, Board::usual(6, 2)),
        from(0, 6, Board::usual(4, 2)),
        one([5, 5], None),
        from(0, 1, one([5, 5], None).with_regions(random)),
        from(2, 0, Board::usual(6, 2).with_regions(random)),
        one([4, 6], wide),
        from(0, 0, one([6, 4], tall)),
        from(1, random.random_range(2..=4), one([3, 7], None)),
        overlapping([4, 4], small, true, random),
        from(0, 0, overlapping([4, 4], small, true, random).with_regions(random)),
        from(random.random_range(0..=3), 1, overlapping([4, 4], small, false, random)),
        from(1, 5, overlapping([4, 4], None, false, random)),
        from(random.random_range(0..=3), 0, overlapping([6, 6], wide, true, random)),
        overlapping([6, 6], wide, false, random),
        overlapping([4, 6], wide, true, random),
    ]
}
