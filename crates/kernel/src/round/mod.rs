//! One round of the search: four passes of the rules over some nodes, and then a verdict on each node.
//!
//! There are two layouts: `wide` for a few dozen nodes, and `tiled` for one or two. They apply the same rules in the
//! same order, so a node gets the same result in either, on any processor, whatever the other lanes hold.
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
/// Puzzles of givens get the same rules as in `planes`, and stall only when the last two passes both find nothing. That
/// fixed point is the same in whatever order the rules run, so a tree is the same in all three layouts.
///
/// Pencilmarks never go into planes, so they can use more rules, which `pairs` switches on. Naked pairs and triples
/// make a hard one, which may have no solved cell to start from, ten times quicker. They work best late in a round, and
/// hidden triples then work best early.
const fn rules(pass: usize, pairs: bool) -> Rules {
    let (is_late, is_last) = (pass >= 2, pass == 3);
    Rules {
        hidden_triples: is_late != pairs,
        naked_sets: is_late && pairs,
        watch_changes: is_last || (is_late && !pairs),
        watch_empty: is_last,
    }
}

/// Which of the changes so far still count when the last pass starts. The first solution depends on the tree, so that
/// search must reach the fixed point, and all count. A count of solutions does not, so a quiet last pass is enough.
#[inline(always)]
fn before_last_pass<V: Lanewise>(removed: V, goal: Goal) -> V {
    removed.and(removed.splat(if goal == Goal::First { u16::MAX } else { 0 }))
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
    /// The lanes that are neither dead nor solved. A guess is ready for each of them, whether or not it has stalled.
    #[inline(always)]
    pub(crate) fn open(self) -> u32 {
        !(self.dead | self.solved)
    }
}
