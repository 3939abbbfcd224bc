//! One round of puzzles on a pattern: walks that change a digit or two at a time.
//!
//! A walk goes on from the best grid that it has seen: that with the fewest solutions, then the one that is closest to
//! the rating, and then the newest. So it first descends to a proper puzzle, and then keeps among those.

use super::classic::{Draft, Round, free_digits, full_grid};
use super::{Generated, Pattern};
use crate::grid::{Digits, PuzzleRef};
use crate::solve::{Question, Results, TimedOut};
use ninefold_kernel::Puzzles;
use rustc_hash::FxHashSet;
use std::cmp::Reverse;
use std::collections::BinaryHeap;

/// The puzzles of one walk are much alike, so several take turns. Where walks are slow, a round has just one:
/// when they must rate, and with fewer givens than this.
const WALKS: usize = 8;
const FEW_GIVENS: usize = 22;
/// A walk ends after this many steps that have brought it no closer.
const PATIENCE: usize = 200;
const NEIGHBOURS: usize = 128;
/// Counting stops here, so that a step costs little even far from any proper puzzle.
const MOST_SOLUTIONS: u64 = 2000;
/// A walk remembers grids with this many solutions, to cross by them from one group of proper puzzles to the next.
const FEW_SOLUTIONS: u64 = 4;

/// The solutions of a grid, and then its [`Draft::distance`].
type Farness = (u64, usize);

impl Round<'_> {
    pub(super) fn local_search(mut self, pattern: Pattern, is_first: bool) -> Result<Vec<Generated>, TimedOut> {
        let is_rated = self.request.asks_difficulty();
        let mut drafts = Vec::new();
        for walk in 0..if is_rated || pattern.cells().len() < FEW_GIVENS { 1 } else { WALKS } {
            let start = (is_first && walk == 0).then_some(pattern.0);
            drafts.extend(self.walk(pattern, start)?.into_iter().enumerate());
        }
        // In this order, any first few of a walk's puzzles lie far apart on it.
        drafts.sort_by_cached_key(|(at, _)| at.reverse_bits());
        Ok(drafts.into_iter().map(|(_, draft)| Self::finish(draft)).collect())
    }

    fn walk(&mut self, pattern: Pattern, start: Option<Digits>) -> Result<Vec<Draft>, TimedOut> {
        let (cells, mut results) = (pattern.cells(), Results::default());
        let (mut places, mut seen, mut made) = (BinaryHeap::new(), FxHashSet::default(), Vec::new());
        // On a sparse pattern, the puzzle that it was taken from may be the only way in.
        if let Some(start) = start.filter(|start| self.worker.only_solution(PuzzleRef::Givens(start)).is_ok()) {
            seen.insert(start);
            places.push((Reverse((1, usize::MAX)), 0, start));
        }
        let (mut closest, mut patience): (Farness, _) = ((u64::MAX, 0), PATIENCE);
        while patience > 0 {
            self.clock.check()?;
            let here = places.pop().map(|(Reverse(farness), _, givens)| (farness, givens));
            let next = |_| match here {
                Some((_, givens)) => self.changed(givens, &cells),
                None => pattern.cut_from(&full_grid(&mut self.random)),
            };
            let grids: Vec<_> = (0..NEIGHBOURS).map(next).filter(|grid| seen.insert(*grid)).collect();
            let most = here.map_or(MOST_SOLUTIONS, |((solutions, _), _)| solutions.max(FEW_SOLUTIONS));
            let counts = self.worker.ask_all(Puzzles::Givens(&grids), Question::how_many(most + 1), &mut results);
            patience -= 1;
            for (at, (&givens, found)) in grids.iter().zip(counts).enumerate() {
                let solutions = TimedOut::check(found.into())?.count;
                let mut draft = Draft { givens, solution: found.solution, grade: None, distance: 0 };
                if solutions == 1 {
                    self.judge(&mut draft)?;
                    made.extend((draft.distance == 0).then_some(draft));
                }
                let farness = (solutions, draft.distance);
                if (1..=most).contains(&solutions) {
                    places.push((Reverse(farness), seen.len() + at - grids.len(), givens));
                    (closest, patience) = if farness < closest { (farness, PATIENCE) } else { (closest, patience) };
                }
            }
        }
        Ok(made)
    }

    /// With new digits in up to three cells, which clash with nothing if there are such.
    fn changed(&mut self, mut givens: Digits, cells: &[usize]) -> Digits {
        let picked = [(); 3].map(|()| cells[self.random.below(cells.len())]);
        let picked = &picked[..[1, 2, 2, 3][self.random.below(4)]];
        picked.iter().for_each(|&cell| givens[cell] = 0);
        for &cell in picked {
            givens[cell] = self.random.bit(free_digits(&givens, cell)).ilog2() as u8;
        }
        givens
    }
}
