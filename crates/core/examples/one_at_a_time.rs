//! Solves each line of standard input with a call of its own, as a game or a server would.
//!
//! `cargo run --release --example one_at_a_time < examples/judge.txt`

use ninefold_core::{Grid, Solver};
use std::io::{self, BufWriter, Write};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let solver = Solver::new().threads(1);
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
