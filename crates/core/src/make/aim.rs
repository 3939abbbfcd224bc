//! A request for a level or a technique on the players' scale.
//!
//! A given goes only if the techniques of that level can find it again. That leaves the puzzle as hard as it may be,
//! and it is kept if it then needs the level.

use crate::general::Mask;
use crate::grid::{General, PuzzleRef, Rules, Symbols};
use crate::logic::{Difficulty, Level, Means, Reach, Setting, Sheet, Technique};
use crate::solve::TimedOut;
use std::sync::Arc;

#[derive(Clone, Copy)]
pub(super) struct Aim {
    reach: Reach,
    technique: Option<Technique>,
}

impl Aim {
    /// `None` if the level does not have the technique.
    pub(super) fn new(level: Option<Level>, technique: Option<Technique>) -> Option<Self> {
        let reach = technique.map_or(level.map(Reach::of_level), |technique| Reach::of_technique(technique, level))?;
        Some(Self { reach, technique })
    }

    pub(super) fn level(self) -> Level {
        self.reach.level()
    }

    /// Whether the techniques find the digit of `cell`. Those of the last level are left to the final test.
    pub(super) fn finds(
        self,
        rules: &Arc<Rules>,
        masks: &[Mask],
        cell: usize,
        is_unique: bool,
        means: Means<'_>,
    ) -> Result<bool, TimedOut> {
        if is_unique && self.level() == Level::Extreme {
            return Ok(true);
        }
        let digits = masks.iter().map(|mask| if mask.is_power_of_two() { mask.ilog2() as u8 + 1 } else { 0 }).collect();
        let puzzle = PuzzleRef::General(&General { rules: Arc::clone(rules), digits, symbols: Symbols::Digits });
        let masks = puzzle.masks();
        let setting = Setting { means, unique: is_unique.then_some(&masks) };
        Ok(self.reach.walk(Sheet::of_puzzle(puzzle), setting, |sheet| sheet.masks[cell].count_ones() < 2)?.1)
    }

    /// The difficulty of a proper puzzle, if it is what was asked for.
    pub(super) fn judge(self, puzzle: PuzzleRef<'_>, means: Means<'_>) -> Result<Option<Difficulty>, TimedOut> {
        let way = self.reach.solve(&Sheet::of_puzzle(puzzle), Setting { means, unique: Some(&puzzle.masks()) })?;
        let difficulty = Difficulty::of(&way);
        let fits = way.1
            && difficulty.level == self.level()
            && self.technique.is_none_or(|it| difficulty.technique == Some(it));
        Ok(fits.then_some(difficulty))
    }
}
