//! Solves each line of standard input with a call of its own, as a game or a server would.
//!
//! `cargo run --release --example one_at_a_time < examples/judge.txt`
//!
//! An argument names the vector instructions to use.

use ninefold_core::{Grid, Simd, Solver};
use std::io::{self, BufRead, BufReader, BufWriter, Write};

const BUFFER: usize = 64 << 10;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let wanted = std::env::args().nth(1);
    let simd = Simd::available().find(|simd| wanted.as_ref().is_none_or(|name| name == simd.name()));
    let solver = Solver::new().threads(1).simd(simd.ok_or("this processor lacks those instructions")?);
    let mut input = BufReader::with_capacity(BUFFER, io::stdin().lock());
    let mut output = BufWriter::with_capacity(BUFFER, io::stdout().lock());
    let mut line = String::new();
    while input.read_line(&mut line)? > 0 && line.trim_end() != "end" {
        let grid: Grid = line.trim_end().parse()?;
        writeln!(output, "{}", solver.solve(&grid.into())?)?;
        line.clear();
    }
    Ok(output.flush()?)
}
