//! A naive solver for any rules. It knows a puzzle by its JSON record, and shares nothing with the real ones.

use serde_json::Value;

pub(crate) struct Naive {
    size: usize,
    pub(crate) givens: Vec<u8>,
    peers: Vec<Vec<usize>>,
    cages: Vec<(u64, Vec<usize>)>,
}

fn numbers(list: &Value) -> Vec<usize> {
    list.as_array().unwrap().iter().map(|number| number.as_u64().unwrap() as usize).collect()
}

impl Naive {
    pub(crate) fn of(puzzle: &ninefold_core::Puzzle) -> Self {
        Self::new(&serde_json::from_str(&puzzle.to_json()).unwrap())
    }

    pub(crate) fn new(record: &Value) -> Self {
        let digit = |symbol: char| symbol.to_digit(26).unwrap_or(0) as u8;
        let givens: Vec<u8> = record["puzzle"].as_str().unwrap().chars().map(digit).collect();
        let size = givens.len().isqrt();
        let squarest = (1..=size.isqrt()).rfind(|&rows| size.is_multiple_of(rows)).unwrap();
        let height = record.get("box").map_or(squarest, |shape| numbers(shape)[0]);
        let width = size / height;
        let has = |name: &str| record["variants"].as_array().is_some_and(|all| all.iter().any(|it| it == name));
        let cages = record["cages"].as_array().into_iter().flatten();
        let cages: Vec<_> = cages.map(|cage| (cage["sum"].as_u64().unwrap(), numbers(&cage["cells"]))).collect();
        let in_one_window = |a: usize, b: usize, side: usize| {
            let mut starts = (1..size - side).step_by(side + 1);
            starts.any(|start| [a, b].iter().all(|at| (start..start + side).contains(at)))
        };
        let sees = |a: usize, b: usize| {
            let ([row, column], [other_row, other_column]) = ([a / size, a % size], [b / size, b % size]);
            let (down, across) = (row.abs_diff(other_row), column.abs_diff(other_column));
            let shares_box = row / height == other_row / height && column / width == other_column / width;
            let is_on_diagonal = |on: &dyn Fn(usize, usize) -> bool| on(row, column) && on(other_row, other_column);
            (down == 0 || across == 0)
                || record["regions"].as_str().map_or(shares_box, |labels| labels[a..=a] == labels[b..=b])
                || (has("x") && (is_on_diagonal(&|r, c| r == c) || is_on_diagonal(&|r, c| r + c == size - 1)))
                || (has("windoku")
                    && in_one_window(row, other_row, height)
                    && in_one_window(column, other_column, width))
                || (has("antiknight") && down * across == 2)
                || (has("antiking") && down * across == 1)
                || (has("disjoint") && down.is_multiple_of(height) && across.is_multiple_of(width))
                || cages.iter().any(|(_, cells)| cells.contains(&a) && cells.contains(&b))
        };
        let peers = (0..size * size).map(|a| (0..size * size).filter(|&b| a != b && sees(a, b)).collect()).collect();
        Self { size, givens, peers, cages }
    }

    fn fits(&self, grid: &[u8], cell: usize, digit: u8) -> bool {
        let may_add_up = |(sum, cells): &(u64, Vec<usize>)| {
            let others = || cells.iter().filter(|&&other| other != cell).map(|&other| u64::from(grid[other]));
            let total = u64::from(digit) + others().sum::<u64>();
            let blanks = others().filter(|&digit| digit == 0).count() as u64;
            (total + blanks..=total + blanks * self.size as u64).contains(sum)
        };
        self.peers[cell].iter().all(|&peer| grid[peer] != digit)
            && self.cages.iter().filter(|(_, cells)| cells.contains(&cell)).all(may_add_up)
    }

    fn keeps_rules(&self, grid: &[u8]) -> bool {
        (0..grid.len()).all(|cell| grid[cell] == 0 || self.fits(grid, cell, grid[cell]))
    }

    pub(crate) fn is_solution(&self, grid: &[u8]) -> bool {
        let is_filled =
            |(&digit, &given): (&u8, &u8)| (1..=self.size).contains(&digit.into()) && [0, digit].contains(&given);
        grid.len() == self.givens.len() && grid.iter().zip(&self.givens).all(is_filled) && self.keeps_rules(grid)
    }

    pub(crate) fn count(&self, limit: u64) -> u64 {
        self.count_without(&[], limit)
    }

    pub(crate) fn count_without(&self, removed: &[usize], limit: u64) -> u64 {
        let mut grid = self.givens.clone();
        removed.iter().for_each(|&cell| grid[cell] = 0);
        if self.keeps_rules(&grid) { self.search(&mut grid, limit) } else { 0 }
    }

    fn search(&self, grid: &mut [u8], limit: u64) -> u64 {
        let mut best: Option<(usize, Vec<u8>)> = None;
        for cell in (0..grid.len()).filter(|&cell| grid[cell] == 0) {
            let taken = self.peers[cell].iter().fold(0u32, |taken, &peer| taken | 1 << grid[peer]);
            let free = (1..=self.size as u8).filter(|digit| taken >> digit & 1 == 0);
            let digits: Vec<u8> = free.filter(|&digit| self.cages.is_empty() || self.fits(grid, cell, digit)).collect();
            if best.as_ref().is_none_or(|(_, fewest)| digits.len() < fewest.len())
                && best.insert((cell, digits)).1.len() < 2
            {
                break;
            }
        }
        let Some((cell, digits)) = best else { return 1 };
        let mut found = 0;
        for digit in digits {
            grid[cell] = digit;
            found += if found < limit { self.search(grid, limit - found) } else { 0 };
        }
        grid[cell] = 0;
        found
    }
}
