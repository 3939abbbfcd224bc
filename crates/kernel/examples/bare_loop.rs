//! A minimal program that solves lines of exactly 81 symbols. The benchmark compares the real program with it.

use ninefold_kernel::{Backend, Found, Goal, Puzzles, Search};
use std::io::{self, Read, Write};

const LINE: usize = 82;
const BATCH: usize = 4096;

fn main() -> io::Result<()> {
    let (mut input, mut output) = (io::stdin().lock(), io::stdout().lock());
    let (mut search, mut helper) = (Search::new(Backend::best()), Search::new(Backend::best()));
    let mut text = Vec::with_capacity(BATCH * LINE);
    let (mut puzzles, mut results) = (vec![[0; 81]; BATCH], vec![Found::NONE; BATCH]);
    while input.by_ref().take((BATCH * LINE) as u64).read_to_end(&mut text)? > 0 {
        let (lines, rest) = text.as_chunks_mut::<LINE>();
        let mut is_clean = rest.is_empty();
        for (line, puzzle) in lines.iter().zip(&mut puzzles) {
            let is_symbol = |symbol: &u8| symbol.is_ascii_digit() | (*symbol == b'.');
            is_clean &= line[..81].iter().fold(line[81] == b'\n', |so_far, symbol| so_far & is_symbol(symbol));
            puzzle.iter_mut().zip(line).for_each(|(digit, symbol)| *digit = symbol.saturating_sub(b'0'));
        }
        let results = &mut results[..lines.len()];
        search.run(Puzzles::Givens(&puzzles[..lines.len()]), Goal::First, results, &mut |mut tree| {
            helper.advance(&mut tree, usize::MAX);
            tree.take_found()
        });
        if !is_clean || results.iter().any(|found| found.count == 0) {
            return Err(io::Error::other("a line that is not a solvable puzzle"));
        }
        for (line, found) in lines.iter_mut().zip(results) {
            line.iter_mut().zip(&found.solution).for_each(|(symbol, digit)| *symbol = b'0' | digit);
        }
        output.write_all(&text)?;
        text.clear();
    }
    Ok(())
}
