//! Random full grids for any size and rules, by a search with random guesses and restarts.
//!
//! Limits on the search are counted in guesses and not in time, so that a seed always gives the same grid.

use super::Random;
use crate::general::{Mask, Model, NarrowSearch, Progress};
use crate::grid::Rules;
use crate::solve::{Clock, TimedOut};
use ninefold_kernel::Backend;

const GUESSES_BETWEEN_CLOCK_READINGS: u64 = 200;
/// A search for a full grid is started at most this many times, each time with more guesses allowed.
const RESTARTS: u64 = 40;
/// A change of the rules is dropped if this many guesses for each cell find no solution.
const GUESSES_FOR_A_CELL: u64 = 2;

/// What became of a search for a full grid.
pub(super) enum Filling {
    Found(Vec<u8>),
    Impossible,
    GivenUp,
}

#[derive(Clone, Copy)]
pub(super) struct GridFiller<'a> {
    pub(super) backend: Backend,
    pub(super) clock: &'a Clock,
}

impl GridFiller<'_> {
    pub(super) fn fill(self, rules: &Rules, random: &mut Random) -> Result<Filling, TimedOut> {
        let model = Model::new(rules);
        // Where any labelling will do for the first row, fixing it lets a search show that there is no grid.
        let fixed = if model.treats_digits_alike() { rules.size() } else { 0 };
        let mut masks: Vec<Mask> = vec![(1 << rules.size()) - 1; rules.cell_count()];
        for (digit, mask) in masks.iter_mut().take(fixed).enumerate() {
            *mask = 1 << digit;
        }
        for restart in 1..=RESTARTS {
            random.shuffle(&mut masks[..fixed]);
            let mut search = NarrowSearch::new(&model, &masks, self.backend);
            for _ in 0..2 * restart {
                self.clock.check()?;
                match search.advance_with(GUESSES_BETWEEN_CLOCK_READINGS, Some(&mut |mask| random.bit(mask))) {
                    Progress::Solved(solution) => return Ok(Filling::Found(solution.to_vec())),
                    Progress::Exhausted => return Ok(Filling::Impossible),
                    Progress::Paused => {}
                }
            }
        }
        Ok(Filling::GivenUp)
    }

    /// A solution that differs from a grid only in where the `moved` digits are.
    /// `None` unless a short search finds one.
    pub(super) fn refill(
        self,
        rules: &Rules,
        grid: &[u8],
        moved: Mask,
        random: &mut Random,
    ) -> Result<Option<Vec<u8>>, TimedOut> {
        self.clock.check()?;
        let masks = grid.iter().map(|digit| 1 << (digit - 1)).map(|own| if own & moved == 0 { own } else { moved });
        let (model, masks) = (Model::new(rules), Vec::from_iter(masks));
        let mut search = NarrowSearch::new(&model, &masks, self.backend);
        Ok(match search.advance_with(GUESSES_FOR_A_CELL * grid.len() as u64, Some(&mut |mask| random.bit(mask))) {
            Progress::Solved(solution) => Some(solution.to_vec()),
            Progress::Exhausted | Progress::Paused => None,
        })
    }
}
