//! The `sudoku` crate as a peer: `solve` or `count LIMIT`, a puzzle on each line of standard input.

use std::io::{self, BufRead, BufReader, BufWriter, Write};
use sudoku::Sudoku;

const BUFFER: usize = 64 << 10;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let limit: Option<usize> = std::env::args().nth(2).map(|limit| limit.parse()).transpose()?;
    let mut input = BufReader::with_capacity(BUFFER, io::stdin().lock());
    let mut output = BufWriter::with_capacity(BUFFER, io::stdout().lock());
    let mut line = String::new();
    while input.read_line(&mut line)? > 0 {
        let puzzle = Sudoku::from_str_line(line.trim_end()).map_err(|error| error.to_string())?;
        match limit {
            Some(limit) => write!(output, "{}", puzzle.solutions_count_up_to(limit))?,
            None => output.write_all(puzzle.some_solution().ok_or("no solution")?.to_str_line().as_bytes())?,
        }
        output.write_all(b"\n")?;
        line.clear();
    }
    Ok(output.flush()?)
}
