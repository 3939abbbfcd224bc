//! Getting the kernel out of a large subtree that has no solution.
//!
//! In a sparse puzzle, a few digits may contradict each other while the kernel tries every way to place the
//! others. The general engine guesses where dead ends have been, so it sees that in a moment. Only nodes
//! without a solution are dropped, so no answer depends on when this is done.

use crate::general::{self, Mask, Progress};
use crate::grid::PuzzleRef;
use ninefold_kernel::{Backend, Tree};

/// Returns whether any node was dropped. `milliseconds` is about how long the kernel works between two tries.
pub(super) fn prune(tree: &mut Tree, backend: Backend, milliseconds: u64) -> bool {
    // Givens that take this long are nearly always lost, where pencilmarks are often just hard.
    let guesses = milliseconds * if tree.is_of_givens() { 400 } else { 16 };
    let model = general::model_of(PuzzleRef::Givens(&[0; 81]).rules());
    tree.prune(|masks| {
        let mut search = general::Search::new(&model, &masks.map(Mask::from), backend);
        matches!(search.advance(guesses), Progress::Exhausted)
    })
}
