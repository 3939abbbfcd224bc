//! One round: the rules run four passes over some nodes, and each gets a verdict.
//!
//! There are two layouts: `wide` for a few dozen nodes, and `tiled` for one or two. They apply the same rules in the
//! same order, so a node has the same fate in either, on any processor and beside any neighbours.
//!
//! With one permutation in every band, a digit has at most one cell in each box: 81 candidates in all.
//! If no cell is empty they form a solution, and no further pass is needed to confirm it.

pub(crate) mod tiled;
mod transpose;
pub(crate) mod wide;

use crate::band::Rules;
use crate::tree::Goal;
use crate::vector::Lanewise;

/// The rules of a round's four passes: across, down, across, down.
///
/// Givens get the rules of `planes`, and stall only when the last two passes both find nothing. That fixed point is
/// the same in whatever order the rules run, so a tree is the same in all three layouts.
///
/// Pencilmarks never go into planes, and get more. Naked `pairs` and triples make a hard one, which may have no solved
/// cell to start from, ten times quicker. They pay late in a round, and hidden triples then pay early.
const fn rules(pass: usize, pairs: bool) -> Rules {
    let (is_late, is_last) = (pass >= 2, pass == 3);
    Rules {
        hidden_triples: is_late != pairs,
        naked_sets: is_late && pairs,
        watch_changes: is_last || (is_late && !pairs),
        watch_empty: is_last,
    }
}

/// A count is the same in any tree, so it need not wait for the fixed point: a quiet last pass is enough.
#[inline(always)]
fn before_last_pass<V: Lanewise>(removed: V, goal: Goal) -> V {
    removed.and(removed.splat(if goal == Goal::First { u16::MAX } else { 0 }))
}

/// What a puzzle came as, which decides on the rules of its rounds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum InputKind {
    Givens,
    Candidates,
}

/// The verdicts of a round, as sets of lanes. A lane in none of them is still changing.
#[derive(Clone, Copy)]
pub(crate) struct Verdicts {
    pub(crate) dead: u32,
    pub(crate) solved: u32,
    /// Alive and unsolved, and no longer changing.
    pub(crate) stalled: u32,
}

impl Verdicts {
    /// Every lane that is neither dead nor solved has a guess, stalled or not.
    #[inline(always)]
    pub(crate) fn open(self) -> u32 {
        !(self.dead | self.solved)
    }
}
