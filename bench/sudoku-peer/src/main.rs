//! The `sudoku` crate as a peer: `solve`, `count LIMIT` or `canon` of each line of standard input, or `generate N`.

use std::io::{self, BufRead, BufReader, BufWriter, Write};
use sudoku::{Sudoku, Symmetry};

const BUFFER: usize = 64 << 10;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let job = std::env::args().nth(1).unwrap_or_default();
    let number: usize = std::env::args().nth(2).map_or(Ok(0), |number| number.parse())?;
    let mut input = BufReader::with_capacity(BUFFER, io::stdin().lock());
    let mut output = BufWriter::with_capacity(BUFFER, io::stdout().lock());
    if job == "generate" {
        for _ in 0..number {
            writeln!(output, "{}", Sudoku::generate_with_symmetry(Symmetry::None).to_str_line())?;
        }
    }
    let mut line = String::new();
    while input.read_line(&mut line)? > 0 {
        let puzzle = Sudoku::from_str_line(line.trim_end()).map_err(|error| error.to_string())?;
        match job.as_str() {
            "count" => write!(output, "{}", puzzle.solutions_count_up_to(number))?,
            "solve" => output.write_all(puzzle.some_solution().ok_or("no solution")?.to_str_line().as_bytes())?,
            "canon" => output.write_all(puzzle.canonicalized().ok_or("not proper")?.0.to_str_line().as_bytes())?,
            _ => return Err("no such job".into()),
        }
        output.write_all(b"\n")?;
        line.clear();
    }
    Ok(output.flush()?)
}
