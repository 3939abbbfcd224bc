//! A whole answer to POJ 3074: `rustc -O examples/judge.rs && ./judge < examples/judge.txt`
//!
//! It is backtracking with one change. Each step branches on whichever has the fewest options: an empty cell and its
//! possible digits, or a missing digit and its possible places in a row, a column or a box.

use std::io::{self, Read};

/// A set of digits has bit 1 for the digit 1, and so on.
const ALL_DIGITS: u16 = 0b11_1111_1110;

/// The rows are houses 0 to 8, the columns 9 to 17, and the boxes 18 to 26.
fn houses_of(cell: usize) -> [usize; 3] {
    [cell / 9, 9 + cell % 9, 18 + cell / 27 * 3 + cell % 9 / 3]
}

struct Sudoku {
    /// 0 is a blank.
    grid: [usize; 81],
    /// The digits that each house has.
    used: [u16; 27],
}

impl Sudoku {
    /// Places a digit, or takes it out again.
    fn flip(&mut self, cell: usize, digit: usize) {
        self.grid[cell] ^= digit;
        for &house in &houses_of(cell) {
            self.used[house] ^= 1 << digit;
        }
    }

    fn candidates(&self, cell: usize) -> u16 {
        let taken = houses_of(cell).iter().fold(0, |taken, &house| taken | self.used[house]);
        ALL_DIGITS & !taken
    }

    /// The fewest placements of which one must be right. `None` if the grid is full.
    fn fewest_options(&self) -> Option<Vec<(usize, usize)>> {
        let blanks = || (0..81).filter(|&cell| self.grid[cell] == 0);
        let fitting = |cell: usize| (1..10).filter(move |digit| self.candidates(cell) >> digit & 1 == 1);
        let cell = blanks().min_by_key(|&cell| self.candidates(cell).count_ones())?;
        let mut options: Vec<_> = fitting(cell).map(|digit| (cell, digit)).collect();
        if options.len() < 2 {
            return Some(options);
        }
        let mut places = [[0; 10]; 27];
        for cell in blanks() {
            for digit in fitting(cell) {
                houses_of(cell).iter().for_each(|&house| places[house][digit] += 1);
            }
        }
        for (house, places) in places.iter().enumerate() {
            for digit in (1..10).filter(|digit| self.used[house] >> digit & 1 == 0) {
                if places[digit] < options.len() {
                    let fits = |&cell: &usize| houses_of(cell).contains(&house) && fitting(cell).any(|it| it == digit);
                    options = blanks().filter(fits).map(|cell| (cell, digit)).collect();
                }
            }
        }
        Some(options)
    }

    /// Fills the grid, or leaves it as it was.
    fn solve(&mut self) -> bool {
        let Some(options) = self.fewest_options() else { return true };
        for (cell, digit) in options {
            self.flip(cell, digit);
            if self.solve() {
                return true;
            }
            self.flip(cell, digit);
        }
        false
    }
}

fn main() -> io::Result<()> {
    let mut input = String::new();
    io::stdin().read_to_string(&mut input)?;
    for line in input.split_whitespace().take_while(|&line| line != "end") {
        println!("{}", answer(line).unwrap_or_else(|| "no solution".to_owned()));
    }
    Ok(())
}

fn answer(line: &str) -> Option<String> {
    let mut sudoku = Sudoku { grid: [0; 81], used: [0; 27] };
    for (cell, symbol) in line.bytes().enumerate().take(81).filter(|it| (b'1'..=b'9').contains(&it.1)) {
        let digit = usize::from(symbol - b'0');
        if sudoku.candidates(cell) >> digit & 1 == 0 {
            return None;
        }
        sudoku.flip(cell, digit);
    }
    sudoku.solve().then(|| sudoku.grid.iter().map(usize::to_string).collect())
}
