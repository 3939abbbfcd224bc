//! Testing a claimed solution against the rules, with no search.

use super::{Conflict, PuzzleRef};

/// Why `claimed` does not solve the puzzle, as the end of a sentence. Any valid solution passes.
pub(crate) fn fault(puzzle: PuzzleRef<'_>, claimed: &[u8]) -> Option<String> {
    let (masks, notation) = (puzzle.masks(), puzzle.notation());
    if claimed.len() != masks.len() {
        return Some(format!("has {} cells, where the puzzle has {}", claimed.len(), masks.len()));
    }
    if let Some(at) = (0..masks.len()).find(|&at| claimed[at] == 0 || masks[at] >> (claimed[at] - 1) & 1 == 0) {
        let (digit, cell) = (notation.digit(claimed[at]), notation.cell(at));
        return Some(match puzzle.digits()[at] {
            _ if claimed[at] == 0 => format!("leaves {cell} blank"),
            0 => format!("has {digit} in {cell}, which is not among that cell's candidates"),
            given => format!("has {digit} in {cell}, where the puzzle gives {}", notation.digit(given)),
        });
    }
    let wrong_sum = || {
        puzzle.rules().cages.iter().zip(1..).find_map(|(cage, number)| {
            let sum: usize = cage.cells.iter().map(|&cell| usize::from(claimed[cell])).sum();
            (sum != cage.sum).then(|| format!("has the sum {sum} in cage {number}, which needs {}", cage.sum))
        })
    };
    puzzle.with_digits(claimed, Conflict::find).map(|conflict| format!("has {conflict}")).or_else(wrong_sum)
}

/// Whether a wrong answer is a good grid that has little to do with this puzzle.
pub(crate) fn fits_another_puzzle(puzzle: PuzzleRef<'_>, claimed: &[u8]) -> bool {
    let givens = puzzle.digits();
    let changed = givens.iter().zip(claimed).filter(|&(&given, &digit)| given != 0 && given != digit).count();
    2 * changed > puzzle.count_givens()
        && puzzle.with_digits(&vec![0; givens.len()], |empty| fault(empty, claimed)).is_none()
}
