//! The general engine's whole search, which combines the narrow search and the wide one.
//!
//! The narrow search costs nothing to start and finishes most puzzles, so it goes first. The wide search is faster on
//! large trees, but must compile the rules before it can start. It is therefore set up only after the narrow search has
//! worked for about as long as compiling takes. From then on the two take turns, and each resumes where it paused.
//!
//! Turns are measured in counted work and not in time, so the order of solutions depends on the puzzle alone.

use super::kempe::kempe_swap;
use super::narrow::{NarrowSearch, Progress};
use super::wide::WideSearch;
use super::{Clock, Hardware, Model, Start, TimedOut, Visit, is_single};
use rustc_hash::FxHashSet;

/// The unit of work is about a nanosecond.
const MICROSECONDS: u64 = 1000;
/// The wide search works this long before the narrow one gets another turn. That is enough for most puzzles.
const HEAD_START: u64 = 3000 * MICROSECONDS;
/// The wide search counts as stuck while more than this fraction of its tree is left.
const NEARLY_ALL: f32 = 0.99;
/// Both searches may find the same solution, so solutions are remembered to avoid reporting one twice. After this many,
/// only one of the searches continues, and no more need remembering.
const MOST_SEEN: usize = 1000;
/// A larger grid with only binary constraints is never widened, since clause learning is several times faster there.
const MOST_CELLS_WITHOUT_SUMS: usize = 256;
const WORK_BETWEEN_CLOCK_READINGS: u64 = 500 * MICROSECONDS;
const GUESSES_IN_A_STEP: u64 = 4;

pub(super) struct CombinedSearch<'a> {
    model: &'a Model,
    hardware: Hardware<'a>,
    narrow: NarrowSearch<'a>,
    /// The narrow search's turn ends when its total work passes this value.
    pub(super) end_of_turn: u64,
    seen: FxHashSet<Vec<u8>>,
}

/// How a turn ended.
#[derive(PartialEq)]
enum Turn {
    Paused,
    /// There are no more solutions, or no more are wanted.
    Finished,
}

impl<'a> CombinedSearch<'a> {
    pub(super) fn new(model: &'a Model, Start { masks, preferred }: Start<'_>, hardware: Hardware<'a>) -> Self {
        let mut narrow = NarrowSearch::new(model, masks, hardware.backend);
        narrow.prefer(preferred);
        let open = narrow.root().iter().filter(|&&mask| !is_single(mask));
        let candidates: u64 = open.map(|mask| u64::from(mask.count_ones())).sum();
        // Setting up the wide search compiles the rules, and then probes every candidate.
        let widening = (200 + 15 * model.implied.len() as u64) * MICROSECONDS + candidates * candidates / 2;
        let end_of_turn = narrow.work() + widening;
        Self { model, hardware, narrow, end_of_turn, seen: FxHashSet::default() }
    }

    pub(super) fn run(mut self, clock: &mut Clock, visit: Visit<'_>) -> Result<(), TimedOut> {
        if self.narrow_turn(clock, visit)? == Turn::Finished {
            return Ok(());
        }
        // Charge for setting up the wide search, which takes about as long as the first turn did.
        clock.spend(self.end_of_turn)?;
        let may_gain =
            !self.model.has_only_binary_constraints() || self.model.layout.peers.len() <= MOST_CELLS_WITHOUT_SUMS;
        if may_gain
            && self.seen.len() < MOST_SEEN
            && let Some(wide) =
                WideSearch::new(self.model, self.narrow.root(), self.narrow.weights(), self.hardware.backend)
            && self.take_turns(wide, clock, visit)? == Turn::Finished
        {
            return Ok(());
        }
        self.end_of_turn = u64::MAX;
        self.narrow_turn(clock, visit).map(drop)
    }

    /// Alternates the wide and the narrow search. [`Turn::Paused`] means that the narrow one is to finish alone.
    fn take_turns(&mut self, mut wide: WideSearch, clock: &mut Clock, visit: Visit<'_>) -> Result<Turn, TimedOut> {
        let (mut all_work, mut has_found, mut has_tried_kempe_swap) = (0, false, false);
        while !wide.is_exhausted() {
            clock.check()?;
            let is_alone = self.seen.len() >= MOST_SEEN;
            if is_alone && !has_found {
                return Ok(Turn::Paused);
            } else if !is_alone {
                wide.restart_if_due();
            }
            let (solutions, work) = wide.step(self.hardware);
            (all_work, has_found) = (all_work + work, has_found || !solutions.is_empty());
            for solution in solutions {
                let is_new = if is_alone { !self.seen.contains(&solution) } else { self.seen.insert(solution.clone()) };
                if is_new && visit(&solution, clock).is_break() {
                    return Ok(Turn::Finished);
                }
            }
            if !wide.is_exhausted() {
                clock.spend(work)?;
            }
            if !has_tried_kempe_swap && self.seen.len() == 1 && all_work > HEAD_START && !wide.is_exhausted() {
                has_tried_kempe_swap = true;
                if self.try_kempe_swap(clock, visit) == Turn::Finished {
                    return Ok(Turn::Finished);
                }
            }
            if !has_found && all_work > HEAD_START && !wide.is_exhausted() {
                self.end_of_turn += (work as f32 * self.narrow_share(&wide)) as u64;
                if self.narrow_turn(clock, visit)? == Turn::Finished {
                    return Ok(Turn::Finished);
                }
            }
        }
        Ok(Turn::Finished)
    }

    /// Tries to turn the only solution so far into a second one by a Kempe swap, and reports it to `visit`.
    fn try_kempe_swap(&mut self, clock: &mut Clock, visit: Visit<'_>) -> Turn {
        let first = self.seen.iter().next();
        let swapped = first.and_then(|first| kempe_swap(self.model, self.narrow.root(), first, self.hardware.backend));
        let Some(swapped) = swapped else { return Turn::Paused };
        self.seen.insert(swapped.clone());
        if visit(&swapped, clock).is_break() { Turn::Finished } else { Turn::Paused }
    }

    /// How much work the narrow search gets for each unit that the wide search has done. With only binary constraints
    /// its learned clauses are short, and it may be a thousand times faster. With sums it seldom wins.
    fn narrow_share(&self, wide: &WideSearch) -> f32 {
        match (self.model.has_only_binary_constraints(), wide.share_left() > NEARLY_ALL) {
            (true, true) => 4.0,
            (true, false) if self.model.layout.size > 9 => 1.0,
            (false, true) => 0.1,
            _ => 0.0,
        }
    }

    fn narrow_turn(&mut self, clock: &mut Clock, visit: Visit<'_>) -> Result<Turn, TimedOut> {
        let mut next_reading = self.narrow.work() + WORK_BETWEEN_CLOCK_READINGS;
        let is_alone = self.end_of_turn == u64::MAX;
        while self.narrow.work() <= self.end_of_turn {
            let work_before = self.narrow.work();
            match self.narrow.advance(GUESSES_IN_A_STEP) {
                Progress::Solved(solution) => {
                    let is_new =
                        if is_alone { !self.seen.contains(solution) } else { self.seen.insert(solution.to_vec()) };
                    if is_new && visit(solution, clock).is_break() {
                        return Ok(Turn::Finished);
                    }
                }
                Progress::Exhausted => return Ok(Turn::Finished),
                Progress::Paused => {}
            }
            clock.spend(self.narrow.work() - work_before)?;
            if self.narrow.work() >= next_reading {
                clock.check()?;
                next_reading = self.narrow.work() + WORK_BETWEEN_CLOCK_READINGS;
            }
        }
        Ok(Turn::Paused)
    }
}
