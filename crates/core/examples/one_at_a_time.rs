//! Solves each line of standard input with a call of its own, as a game or a server would.
//!
//! `cargo run --release --example one_at_a_time < examples/judge.txt`
//!
//! An argument names the vector instructions to use.

use ninefold_core::{Grid, Simd, Solver};
use std::io::{self, BufWriter, Write};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let wanted = std::env::args().nth(1);
    let simd = Simd::available().find(|simd| wanted.as_ref().is_none_or(|name| name == simd.name()));
    let solver = Solver::new().threads(1).simd(simd.ok_or("this processor lacks those instructions")?);
    let mut output = BufWriter::new(io::stdout().lock());
    for line in io::stdin().lines() {
        let line = line?;
        if line == "end" {
            break;
        }
        let grid: Grid = line.parse()?;
        writeln!(output, "{}", solver.solve(&grid.into())?)?;
    }
    Ok(output.flush()?)
}
