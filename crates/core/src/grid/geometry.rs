//! Neighbours, lines and diagonals of a grid.

use super::{Kind, Rules};

impl Rules {
    pub(crate) fn are_adjacent(&self, a: usize, b: usize) -> bool {
        a.abs_diff(b) == self.size || (a.abs_diff(b) == 1 && a / self.size == b / self.size)
    }

    /// All the pairs of cells that are one of these moves apart, each so many rows down and columns across.
    pub(crate) fn pairs(&self, moves: &'static [(usize, isize)]) -> impl Iterator<Item = [usize; 2]> {
        let size = self.size;
        let pair = move |cell: usize, (down, across): (usize, isize)| {
            let (row, column) = (cell / size + down, (cell % size).checked_add_signed(across)?);
            (row < size && column < size).then_some([cell, row * size + column])
        };
        (0..size * size).flat_map(move |cell| moves.iter().filter_map(move |&step| pair(cell, step)))
    }

    /// All the pairs of cells that share a wall.
    pub(crate) fn neighbours(&self) -> impl Iterator<Item = [usize; 2]> {
        self.pairs(&[(0, 1), (1, 0)])
    }

    /// Those that have no rule of these kinds between them.
    pub(crate) fn neighbours_without(&self, kinds: [&'static Kind; 2]) -> impl Iterator<Item = [usize; 2]> {
        let marked: Vec<_> =
            kinds.into_iter().flat_map(|kind| self.of_kind(kind)).map(|rule| rule.cell_set()).collect();
        self.neighbours().filter(move |pair| !marked.iter().any(|cells| cells == pair))
    }

    /// The cells after a place, which may be outside the grid, in steps of so many rows and columns.
    pub(crate) fn ray(&self, start: [isize; 2], step: [isize; 2]) -> Vec<usize> {
        let within = |at: isize| usize::try_from(at).ok().filter(|&at| at < self.size);
        let cell =
            |steps: isize| Some(within(start[0] + steps * step[0])? * self.size + within(start[1] + steps * step[1])?);
        (1..=self.size as isize).map_while(cell).filter(|_| step != [0, 0]).collect()
    }

    /// Each row and column, from either end.
    pub(crate) fn outside_lines(&self) -> impl Iterator<Item = Vec<usize>> {
        let end = self.size as isize;
        let starts = move |at| [([at, -1], [0, 1]), ([at, end], [0, -1]), ([-1, at], [1, 0]), ([end, at], [-1, 0])];
        (0..end).flat_map(starts).map(|(start, step)| self.ray(start, step))
    }

    /// The step of a diagonal that runs from one edge to another, if the cells are that.
    pub(crate) fn direction_of(&self, cells: &[usize]) -> Option<[isize; 2]> {
        let [row, column] = [cells.first()? / self.size, cells[0] % self.size].map(|at| at as isize);
        [[1, 1], [1, -1], [-1, -1], [-1, 1]].into_iter().find(|&[down, across]| {
            self.ray([row, column], [-down, -across]).is_empty()
                && self.ray([row - down, column - across], [down, across]) == cells
        })
    }

    /// The one of some cells that is nearest to another.
    pub(crate) fn nearest(&self, cells: &[usize], other: usize) -> usize {
        let distance = |cell: &usize| {
            (cell / self.size).abs_diff(other / self.size) + (cell % self.size).abs_diff(other % self.size)
        };
        cells.iter().copied().min_by_key(distance).unwrap_or(other)
    }
}
