//! The search as a whole. It begins narrow, which costs nothing to start, and widens once it has worked for about as
//! long as that takes. From then on the two take turns, and each goes on from where it was.
//!
//! Turns are measured in work that is counted, not timed, so the order of solutions depends on the puzzle alone.

use super::narrow::{Progress, Search};
use super::twin::twin_of;
use super::wide::Wide;
use super::{Clock, Hardware, Model, Start, TimedOut, Visit, is_single};
use rustc_hash::FxHashSet;

/// Work is counted in about nanoseconds.
const MICROSECONDS: u64 = 1000;
/// The wide search has this long to itself, in which it ends most puzzles.
const HEAD_START: u64 = 3000 * MICROSECONDS;
/// It counts as lost while it has more than this of its tree left.
const NEARLY_ALL: f32 = 0.99;
/// Solutions are remembered, so that none is shown twice. After so many, one of the two goes on alone.
const MOST_SEEN: usize = 1000;
/// On a larger board with only rules of two cells, clauses beat width several times over.
const MOST_CELLS_WITHOUT_SUMS: usize = 256;
const WORK_BETWEEN_CLOCK_READINGS: u64 = 500 * MICROSECONDS;
const GUESSES_IN_A_STEP: u64 = 4;

pub(super) struct Growing<'a> {
    model: &'a Model,
    hardware: Hardware<'a>,
    narrow: Search<'a>,
    /// The work at which its turn ends.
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

impl<'a> Growing<'a> {
    pub(super) fn new(model: &'a Model, Start { masks, preferred }: Start<'_>, hardware: Hardware<'a>) -> Self {
        let mut narrow = Search::new(model, masks, hardware.backend);
        narrow.prefer(preferred);
        let open = narrow.root().iter().filter(|&&mask| !is_single(mask));
        let candidates: u64 = open.map(|mask| u64::from(mask.count_ones())).sum();
        // Widening compiles the rules, and then tries each candidate against all others.
        let widening = (200 + 15 * model.implied.len() as u64) * MICROSECONDS + candidates * candidates / 2;
        let end_of_turn = narrow.work() + widening;
        Self { model, hardware, narrow, end_of_turn, seen: FxHashSet::default() }
    }

    pub(super) fn run(mut self, clock: &mut Clock, visit: Visit<'_>) -> Result<(), TimedOut> {
        if self.narrow_turn(clock, visit)? == Turn::Finished {
            return Ok(());
        }
        // Widening takes about as long as that turn did.
        clock.spend(self.end_of_turn)?;
        let may_gain = !self.model.has_only_pairs() || self.model.layout.peers.len() <= MOST_CELLS_WITHOUT_SUMS;
        if may_gain
            && self.seen.len() < MOST_SEEN
            && let Some(wide) = Wide::new(self.model, self.narrow.root(), self.narrow.weights(), self.hardware.backend)
            && self.take_turns(wide, clock, visit)? == Turn::Finished
        {
            return Ok(());
        }
        self.end_of_turn = u64::MAX;
        self.narrow_turn(clock, visit).map(drop)
    }

    /// Pauses only to leave the rest to the narrow search.
    fn take_turns(&mut self, mut wide: Wide, clock: &mut Clock, visit: Visit<'_>) -> Result<Turn, TimedOut> {
        let (mut all_work, mut has_found, mut has_sought_twin) = (0, false, false);
        while !wide.is_exhausted() {
            clock.check()?;
            let is_alone = self.seen.len() >= MOST_SEEN;
            if is_alone && !has_found {
                return Ok(Turn::Paused);
            } else if !is_alone {
                wide.restart_if_due();
            }
            let (solutions, work) = wide.shift(self.hardware);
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
            if !has_sought_twin && self.seen.len() == 1 && all_work > HEAD_START && !wide.is_exhausted() {
                has_sought_twin = true;
                if self.show_twin(clock, visit) == Turn::Finished {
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

    /// Of the only solution so far.
    fn show_twin(&mut self, clock: &mut Clock, visit: Visit<'_>) -> Turn {
        let first = self.seen.iter().next();
        let twin = first.and_then(|first| twin_of(self.model, self.narrow.root(), first, self.hardware.backend));
        let Some(twin) = twin else { return Turn::Paused };
        self.seen.insert(twin.clone());
        if visit(&twin, clock).is_break() { Turn::Finished } else { Turn::Paused }
    }

    /// How long the narrow search works, for each moment of the wide one. Its clauses are short under rules of two
    /// cells, where it may be a thousand times the faster. Under sums it seldom wins.
    fn narrow_share(&self, wide: &Wide) -> f32 {
        match (self.model.has_only_pairs(), wide.share_left() > NEARLY_ALL) {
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
