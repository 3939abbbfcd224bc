//! Solves the lines of standard input a batch at a time.
//!
//! `cargo run --release --example in_batches 100 < examples/judge.txt`
//!
//! The first argument is the size of a batch. A second names the vector instructions to use.

use ninefold_core::{Grid, Puzzle, Simd, Solver};
use std::io::{self, BufRead, BufReader, BufWriter, Write};

const BUFFER: usize = 64 << 10;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let size: usize = std::env::args().nth(1).ok_or("give the size of a batch")?.parse()?;
    let wanted = std::env::args().nth(2);
    let simd = Simd::available().find(|simd| wanted.as_ref().is_none_or(|name| name == simd.name()));
    let solver = Solver::new().threads(1).simd(simd.ok_or("this processor lacks those instructions")?);
    let mut input = BufReader::with_capacity(BUFFER, io::stdin().lock());
    let mut output = BufWriter::with_capacity(BUFFER, io::stdout().lock());
    let (mut line, mut batch, mut has_more) = (String::new(), Vec::<Puzzle>::new(), true);
    while has_more {
        line.clear();
        has_more = input.read_line(&mut line)? > 0 && line.trim_end() != "end";
        if has_more {
            batch.push(line.trim_end().parse::<Grid>()?.into());
        }
        if batch.len() >= size || !has_more {
            for solution in solver.solve_many(&batch) {
                writeln!(output, "{}", solution?)?;
            }
            batch.clear();
        }
    }
    Ok(output.flush()?)
}
