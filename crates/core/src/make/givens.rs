//! Chooses the givens of one puzzle of any size and rules.
//!
//! It starts from the full solution, and tries to remove each orbit of givens in a random order. Without a target, an
//! orbit goes if the solution stays unique. With one, it goes only if the target's techniques find its digits again,
//! which also proves that the solution is unique.

use super::symmetry::Orbit;
use super::target::Target;
use super::{Generator, Random};
use crate::general::{Mask, NarrowSearch, Progress, model_of};
use crate::grid::Rules;
use crate::logic::{Level, Resources};
use crate::solve::{Clock, TimedOut, Worker};
use std::sync::Arc;

/// Above this size a search for a second solution may not end.
const LARGEST_SEARCHED: usize = 9;
/// On a larger grid, a given stays if this many guesses do not show that it can go.
const GUESSES_FOR_A_GIVEN: u64 = 24;

/// Says whether a given must stay. It gets candidates in which the given's cell has every digit but its own, and the
/// cell.
type IsNeeded<'a> = &'a dyn Fn(&[Mask], usize) -> Result<bool, TimedOut>;

pub(super) struct GivensChooser<'a> {
    pub(super) rules: &'a Arc<Rules>,
    pub(super) solution: &'a [u8],
    pub(super) orbits: &'a [Orbit],
    pub(super) worker: &'a Worker<'a>,
    pub(super) clock: &'a Clock,
}

impl GivensChooser<'_> {
    /// Returns the givens, or `None` if the puzzle has turned out to miss the target.
    pub(super) fn choose(
        &self,
        request: &Generator,
        target: Option<Target>,
        random: &mut Random,
    ) -> Result<Option<Vec<u8>>, TimedOut> {
        let (mut fewest, mut digits) = (*request.givens.start(), self.solution.to_vec());
        if let Some(level_givens) = &request.level_givens {
            fewest = level_givens.start() + random.below(level_givens.clone().count());
        }
        let resources = Resources { clock: self.clock, pool: self.worker.pool };
        let by_search: IsNeeded<'_> = &|masks, _| self.may_be_solved(masks);
        let Some(target) = target else {
            self.thin(&mut digits, fewest, random, by_search)?;
            return Ok(Some(digits));
        };
        // The harder techniques are slow, and thinning with them seldom gives a puzzle that needs them. So this starts
        // from a minimal puzzle, and adds back as many givens as it can while the puzzle still needs them.
        let searches = self.rules.size() <= LARGEST_SEARCHED && target.level() >= Level::Hard;
        if searches {
            self.thin(&mut digits, fewest, random, by_search)?;
            if target.level() == Level::Extreme {
                return Ok(Some(digits));
            }
            if !target.add_givens_back(
                self.rules,
                &mut digits,
                self.solution,
                &self.shuffled_orbits(random),
                resources,
            )? {
                return Ok(None);
            }
        }
        self.thin(&mut digits, fewest, random, &|masks, cell| {
            Ok((searches && self.may_be_solved(masks)?)
                || !target.finds(self.rules, masks, cell, searches, resources)?)
        })?;
        // A number of givens that was asked for takes priority over the default level.
        if !target.is_exact {
            self.thin(&mut digits, *request.givens.end(), random, by_search)?;
        }
        Ok(Some(digits))
    }

    fn may_be_solved(&self, masks: &[Mask]) -> Result<bool, TimedOut> {
        if self.rules.size() <= LARGEST_SEARCHED {
            return Ok(self.worker.solve_masks(self.rules, masks, &mut self.clock.clone())?.is_some());
        }
        self.clock.check()?;
        let model = model_of(self.rules);
        let mut search = NarrowSearch::new(&model, masks, self.worker.backend());
        Ok(!matches!(search.advance(GUESSES_FOR_A_GIVEN), Progress::Exhausted))
    }

    fn shuffled_orbits(&self, random: &mut Random) -> Vec<&Orbit> {
        let mut orbits = Vec::from_iter(self.orbits);
        random.shuffle(&mut orbits);
        orbits
    }

    /// Removes each orbit of givens, unless one of its cells is needed.
    fn thin(
        &self,
        digits: &mut [u8],
        fewest: usize,
        random: &mut Random,
        is_needed: IsNeeded<'_>,
    ) -> Result<(), TimedOut> {
        let all = (1 << self.rules.size()) - 1;
        let mut spare = digits.iter().filter(|&&digit| digit != 0).count().saturating_sub(fewest);
        let mut masks: Vec<Mask> =
            digits.iter().map(|&digit| if digit == 0 { all } else { 1 << (digit - 1) }).collect();
        'orbits: for orbit in self.shuffled_orbits(random) {
            if orbit.len() > spare || digits[orbit[0]] == 0 {
                continue;
            }
            let mut without = masks.clone();
            for &cell in orbit {
                without[cell] ^= all;
                if is_needed(&without, cell)? {
                    continue 'orbits;
                }
                without[cell] = all;
            }
            for &cell in orbit {
                digits[cell] = 0;
            }
            (masks, spare) = (without, spare - orbit.len());
        }
        Ok(())
    }
}
