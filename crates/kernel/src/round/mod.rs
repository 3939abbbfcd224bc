//! One round: the rules run four passes over some nodes, and each gets a verdict.
//!
//! There are two layouts: `wide` for many nodes, and `tiled` for one or two. They apply the same rules in the same
//! order, so a node has the same fate in either, on any processor and beside any neighbours.
//!
//! With one permutation in every band, a digit has at most one cell in each box: 81 candidates in all.
//! If no cell is empty they form a solution, and no further pass is needed to confirm it.

pub(crate) mod tiled;
mod transpose;
pub(crate) mod wide;

use crate::band::Rules;

/// The rules of a round's four passes: across, down, across, down.
///
/// Hidden triples pay early, where they feed the later passes. Naked triples pay late, where they decide
/// whether a node has stalled. Naked `pairs` find little among givens that the other rules do not, but they
/// make a hard pencilmark puzzle, which may have no solved cell to start from, ten times quicker.
const fn rules(pass: usize, pairs: bool) -> Rules {
    let is_late = pass >= 2;
    Rules { hidden_triples: !is_late, naked_triples: is_late, naked_pairs: is_late && pairs, watch: pass == 3 }
}

/// What a puzzle came as, which decides on the rules of its rounds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Kind {
    Givens,
    Candidates,
}

/// The verdicts of a round, as sets of lanes. A lane in none of them is still changing.
#[derive(Clone, Copy)]
pub(crate) struct Verdicts {
    pub(crate) dead: u32,
    pub(crate) solved: u32,
    /// Alive and unsolved, and unchanged by the last pass.
    pub(crate) stalled: u32,
}

impl Verdicts {
    /// Every lane that is neither dead nor solved has a guess, stalled or not.
    #[inline(always)]
    pub(crate) fn open(self) -> u32 {
        !(self.dead | self.solved)
    }
}
