//! The givens of one puzzle of any size and rules.

use super::aim::Aim;
use super::symmetry::Orbit;
use super::{Generator, Random};
use crate::general::{Mask, Progress, Search, model_of};
use crate::grid::Rules;
use crate::logic::{Level, Resources};
use crate::solve::{Clock, TimedOut, Worker};
use std::sync::Arc;

/// Above this size a search for a second solution may not end.
const LARGEST_SEARCHED: usize = 9;
/// There, a given stays if this many guesses do not show that it can go.
const GUESSES_FOR_A_GIVEN: u64 = 24;

/// Gets a cell, and the candidates in which it has every digit but its own.
type IsNeeded<'a> = &'a dyn Fn(&[Mask], usize) -> Result<bool, TimedOut>;

pub(super) struct Givens<'a> {
    pub(super) rules: &'a Arc<Rules>,
    pub(super) solution: &'a [u8],
    pub(super) orbits: &'a [Orbit],
    pub(super) worker: &'a Worker<'a>,
    pub(super) clock: &'a Clock,
}

impl Givens<'_> {
    /// With an aim, a given goes only if its techniques can find it again. That leaves the puzzle as hard as it may be.
    /// `None` if it has turned out to miss the aim.
    pub(super) fn choose(
        &self,
        request: &Generator,
        aim: Option<Aim>,
        random: &mut Random,
    ) -> Result<Option<Vec<u8>>, TimedOut> {
        let (mut fewest, mut digits) = (*request.givens.start(), self.solution.to_vec());
        if let Some(band) = &request.band {
            fewest = band.start() + random.below(band.clone().count());
        }
        let resources = Resources { clock: self.clock, pool: self.worker.pool };
        let by_search: IsNeeded<'_> = &|masks, _| self.may_be_solved(masks);
        let Some(aim) = aim else {
            self.thin(&mut digits, fewest, random, by_search)?;
            return Ok(Some(digits));
        };
        // The harder techniques are slow, and thinning by them seldom ends with a need for them. So the start is
        // a minimal puzzle, which gets back all the givens that it can have and still need them.
        let searches = self.rules.size() <= LARGEST_SEARCHED && aim.level() >= Level::Hard;
        if searches {
            self.thin(&mut digits, fewest, random, by_search)?;
            if aim.level() == Level::Extreme {
                return Ok(Some(digits));
            }
            if !aim.ease(self.rules, &mut digits, self.solution, &self.shuffled_orbits(random), resources)? {
                return Ok(None);
            }
        }
        self.thin(&mut digits, fewest, random, &|masks, cell| {
            Ok((searches && self.may_be_solved(masks)?) || !aim.finds(self.rules, masks, cell, searches, resources)?)
        })?;
        // A number of givens that was asked for goes before a level that was not.
        if !aim.is_exact {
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
        let mut search = Search::new(&model, masks, self.worker.backend());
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
            orbit.iter().for_each(|&cell| digits[cell] = 0);
            (masks, spare) = (without, spare - orbit.len());
        }
        Ok(())
    }
}
