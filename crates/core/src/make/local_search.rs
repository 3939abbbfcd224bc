//! One round of generating puzzles whose givens lie on a pattern, by local search.
//!
//! The cells are fixed, so thinning cannot be used. Instead a *walk* changes up to three digits at a time. It is best
//! first: it goes on from the grid with the fewest solutions, then the one closest to the requested rating, and then
//! the newest. So it first descends to a puzzle with one solution, and then moves among such puzzles.

use super::classic::{ClassicDraft, Round, free_digits, full_grid};
use super::{Generated, Pattern};
use crate::grid::{Digits, PuzzleRef};
use crate::solve::{Question, Results, TimedOut};
use ninefold_kernel::Puzzles;
use rustc_hash::FxHashSet;
use std::cmp::Reverse;
use std::collections::BinaryHeap;

/// The puzzles of one walk are much alike, so a round mixes this many walks. It has just one if walks are slow: when
/// they must rate their puzzles, or the pattern has fewer than `FEW_GIVENS` cells.
const WALKS: usize = 8;
const FEW_GIVENS: usize = 22;
/// A walk ends after this many steps that have brought it no closer.
const PATIENCE: usize = 200;
const NEIGHBOURS: usize = 128;
/// Counting stops here, so that a step costs little even far from any proper puzzle.
const MOST_SOLUTIONS: u64 = 2000;
/// A walk keeps grids with up to this many solutions, as bridges from one group of proper puzzles to the next.
const FEW_SOLUTIONS: u64 = 4;

/// A grid's number of solutions, and then its [`ClassicDraft::distance`]. Lower is better.
type Cost = (u64, usize);

impl Round<'_> {
    pub(super) fn local_search(mut self, pattern: Pattern, is_first: bool) -> Result<Vec<Generated>, TimedOut> {
        let is_rated = self.request.asks_difficulty();
        let mut drafts = Vec::new();
        for walk in 0..if is_rated || pattern.cells().len() < FEW_GIVENS { 1 } else { WALKS } {
            let start = (is_first && walk == 0).then_some(pattern.0);
            drafts.extend(self.walk(pattern, start)?.into_iter().enumerate());
        }
        // Bit-reversed order spreads the first few puzzles along each walk, so that they are least alike.
        drafts.sort_by_cached_key(|(at, _)| at.reverse_bits());
        Ok(drafts.into_iter().map(|(_, draft)| Self::finish(draft)).collect())
    }

    fn walk(&mut self, pattern: Pattern, start: Option<Digits>) -> Result<Vec<ClassicDraft>, TimedOut> {
        let cells = pattern.cells();
        let mut results = Results::default();
        let mut places = BinaryHeap::new();
        let mut seen = FxHashSet::default();
        let mut made = Vec::new();
        // On a sparse pattern, the puzzle that the pattern came from may be the only proper one that a walk can find.
        if let Some(start) = start.filter(|start| self.worker.only_solution(PuzzleRef::Givens(start)).is_ok()) {
            seen.insert(start);
            places.push((Reverse((1, usize::MAX)), 0, start));
        }
        let (mut closest, mut patience): (Cost, _) = ((u64::MAX, 0), PATIENCE);
        while patience > 0 {
            self.clock.check()?;
            let here = places.pop().map(|(Reverse(cost), _, givens)| (cost, givens));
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
                let mut draft = ClassicDraft { givens, solution: found.solution, grade: None, distance: 0 };
                if solutions == 1 {
                    self.judge(&mut draft)?;
                    if draft.distance == 0 {
                        made.push(draft);
                    }
                }
                let cost = (solutions, draft.distance);
                if (1..=most).contains(&solutions) {
                    places.push((Reverse(cost), seen.len() + at - grids.len(), givens));
                    if cost < closest {
                        (closest, patience) = (cost, PATIENCE);
                    }
                }
            }
        }
        Ok(made)
    }

    /// Puts new digits in up to three of the cells. A new digit repeats none among its peers, if it can.
    fn changed(&mut self, mut givens: Digits, cells: &[usize]) -> Digits {
        let picked = [(); 3].map(|()| cells[self.random.below(cells.len())]);
        let picked = &picked[..[1, 2, 2, 3][self.random.below(4)]];
        for &cell in picked {
            givens[cell] = 0;
        }
        for &cell in picked {
            givens[cell] = self.random.bit(free_digits(&givens, cell)).ilog2() as u8;
        }
        givens
    }
}
