//! Moving about a board: neighbours, rows, columns and diagonals.

use super::Outline;

/// A number of rows down and columns across. Either may be negative.
pub(crate) type Offset = [isize; 2];

impl Outline {
    /// The cell's row and column as signed numbers, so that a step can be added to them.
    pub(crate) fn position(&self, cell: usize) -> Offset {
        self.place(cell).map(|at| at as isize)
    }

    fn cell_at_position(&self, [row, column]: Offset) -> Option<usize> {
        self.cell_at([row.try_into().ok()?, column.try_into().ok()?])
    }

    /// The cell that is one such step away, if it exists.
    pub(crate) fn moved(&self, cell: usize, [down, across]: Offset) -> Option<usize> {
        let [row, column] = self.position(cell);
        self.cell_at_position([row + down, column + across])
    }

    /// The number of steps along rows and columns from one cell to another.
    pub(crate) fn distance(&self, a: usize, b: usize) -> usize {
        let [a, b] = [a, b].map(|cell| self.place(cell));
        a[0].abs_diff(b[0]) + a[1].abs_diff(b[1])
    }

    pub(crate) fn are_adjacent(&self, a: usize, b: usize) -> bool {
        self.distance(a, b) == 1
    }

    pub(crate) fn are_in_one_row(&self, a: usize, b: usize) -> bool {
        self.place(a)[0] == self.place(b)[0]
    }

    /// The cells that share a wall with this cell, in reading order.
    pub(crate) fn around(self, cell: usize) -> impl Iterator<Item = usize> {
        [[-1, 0], [0, -1], [0, 1], [1, 0]].into_iter().filter_map(move |step| self.moved(cell, step))
    }

    /// All the pairs of cells that are one of these steps apart.
    pub(crate) fn pairs(self, steps: &'static [Offset]) -> impl Iterator<Item = [usize; 2]> {
        self.places().enumerate().flat_map(move |(cell, [row, column])| {
            let other =
                move |&[down, across]: &Offset| self.cell_at_position([row as isize + down, column as isize + across]);
            steps.iter().filter_map(other).map(move |other| [cell, other])
        })
    }

    /// All the pairs of cells that share a wall.
    pub(crate) fn neighbours(self) -> impl Iterator<Item = [usize; 2]> {
        self.pairs(&[[0, 1], [1, 0]])
    }

    /// The square of four cells that has this one at its top left.
    pub(crate) fn square(&self, cell: usize) -> Option<[usize; 4]> {
        Some([cell, self.moved(cell, [0, 1])?, self.moved(cell, [1, 0])?, self.moved(cell, [1, 1])?])
    }

    /// The cells reached by repeating a step from `start`, up to the next edge. `start` is left out, and may be off the
    /// grid.
    pub(crate) fn ray(&self, start: Offset, step: Offset) -> Vec<usize> {
        if step == [0, 0] {
            return Vec::new();
        }
        (1..).map_while(|steps| self.cell_at_position([0, 1].map(|axis| start[axis] + steps * step[axis]))).collect()
    }

    /// The rows and columns that start at this cell, and have room for an outside clue before it.
    pub(crate) fn outside_lines(&self, first: usize) -> Vec<Vec<usize>> {
        let [rows, columns] = self.sides();
        let [top, left] = self.position(first);
        let mut lines = Vec::new();
        for (_, [row, column]) in self.grids_containing(first) {
            let of_row = [(column == 0, [0, 1], columns), (column + 1 == columns, [0, -1], columns)];
            let of_column = [(row == 0, [1, 0], rows), (row + 1 == rows, [-1, 0], rows)];
            for (is_at_edge, step, length) in of_row.into_iter().chain(of_column) {
                let clue = [top - step[0], left - step[1]];
                if is_at_edge && self.cell_at_position(clue).is_none() {
                    lines.push(self.ray(clue, step)[..length].to_vec());
                }
            }
        }
        lines
    }

    /// The step from each cell to the next, if the cells are a whole diagonal from one edge to another.
    pub(crate) fn direction_of(&self, cells: &[usize]) -> Option<Offset> {
        let [row, column] = self.position(*cells.first()?);
        [[1, 1], [1, -1], [-1, -1], [-1, 1]].into_iter().find(|&[down, across]| {
            let before = [row - down, column - across];
            self.cell_at_position(before).is_none() && self.ray(before, [down, across]) == cells
        })
    }

    /// The cell among `cells` that is nearest to `other`.
    pub(crate) fn nearest(&self, cells: &[usize], other: usize) -> usize {
        cells.iter().copied().min_by_key(|&cell| self.distance(cell, other)).unwrap_or(other)
    }
}
