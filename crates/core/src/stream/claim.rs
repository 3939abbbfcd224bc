//! Testing a claimed solution against the rules, with no search.

use crate::grid::{Cell, Conflict, Digits, Grid, PuzzleRef};

/// Why `claimed` does not solve the puzzle, as the end of a sentence. Any valid solution passes.
pub(super) fn fault(puzzle: PuzzleRef<'_>, claimed: &Digits) -> Option<String> {
    let grid = Grid(*claimed);
    for cell in Cell::all() {
        let Some(digit) = grid.get(cell) else { return Some(format!("leaves {cell} blank")) };
        if !puzzle.candidates(cell).contains(digit) {
            return Some(match puzzle.givens().get(cell) {
                Some(given) => format!("has {digit} in {cell}, where the puzzle gives {given}"),
                None => format!("has {digit} in {cell}, which is not among that cell's candidates"),
            });
        }
    }
    Conflict::find(&grid).map(|conflict| format!("has {conflict}"))
}

/// Whether a wrong answer is a good grid that has little to do with this puzzle.
pub(super) fn fits_another_puzzle(puzzle: PuzzleRef<'_>, claimed: &Digits) -> bool {
    let givens = puzzle.givens();
    let changed = givens.digits().iter().zip(claimed).filter(|&(&given, &digit)| given != 0 && given != digit).count();
    2 * changed > usize::from(puzzle.count_givens())
        && fault(PuzzleRef::Givens(Grid::EMPTY.digits()), claimed).is_none()
}
