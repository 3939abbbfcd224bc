//! A request for a level or a technique on the players' scale, and how far a draft is from it.

use super::symmetry::Orbit;
use crate::general::{Mask, Progress, Search, model_of};
use crate::grid::{General, PuzzleRef, Rules, Symbols, lone_rank};
use crate::logic::{Candidate, Difficulty, Level, Position, Reach, Resources, Setting, Technique};
use crate::solve::TimedOut;
use ninefold_kernel::Backend;
use std::sync::Arc;

/// A draft counts as improper unless this many guesses show that it has just one solution.
const MOST_GUESSES: u64 = 500;

#[derive(Clone, Copy)]
pub(super) struct Aim {
    reach: Reach,
    technique: Option<Technique>,
    /// If not, an easier puzzle will do too.
    pub(super) is_exact: bool,
}

/// How a draft compares with an aim, with the number of candidates that the techniques leave. The nearest come first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Miss {
    None,
    TooHard(u32),
    /// It has several solutions. Only the harder levels ask.
    Improper(u32),
    /// It is last because it shows no way to the aim.
    TooEasy,
}

pub(super) struct Trial {
    pub(super) miss: Miss,
    /// The cells that the techniques leave open.
    pub(super) open: Vec<usize>,
}

impl Aim {
    /// `None` if the level does not have the technique.
    pub(super) fn new(level: Option<Level>, technique: Option<Technique>) -> Option<Self> {
        let reach = technique.map_or(level.map(Reach::of_level), |technique| Reach::of_technique(technique, level))?;
        Some(Self { reach, technique, is_exact: true })
    }

    /// What an ordinary player can finish.
    pub(super) fn ordinary() -> Self {
        Self { reach: Reach::of_level(Level::Medium), technique: None, is_exact: false }
    }

    pub(super) fn level(self) -> Level {
        self.reach.level()
    }

    /// Whether the techniques find the digit of `cell`.
    pub(super) fn finds(
        self,
        rules: &Arc<Rules>,
        masks: &[Mask],
        cell: usize,
        is_unique: bool,
        resources: Resources<'_>,
    ) -> Result<bool, TimedOut> {
        let digits = masks.iter().map(|&mask| lone_rank(mask)).collect();
        let (mut position, masks) = start(rules, digits);
        let setting = Setting { resources, unique: is_unique.then_some(&masks) };
        self.reach.hurry(&mut position, setting, &|position| position.masks[cell].count_ones() < 2)
    }

    /// Gives a proper puzzle each orbit of its solution, unless the lower levels would then solve it.
    /// Returns whether it has thus come to this level.
    pub(super) fn ease(
        self,
        rules: &Arc<Rules>,
        digits: &mut [u8],
        solution: &[u8],
        orbits: &[&Orbit],
        resources: Resources<'_>,
    ) -> Result<bool, TimedOut> {
        let (lower, setting) = (self.reach.below_its_level(), Setting { resources, unique: None });
        let mut position = start(rules, digits.to_vec()).0;
        if lower.hurry(&mut position, setting, &Position::is_full)? {
            return Ok(false);
        }
        for orbit in orbits {
            let (mut next, open) = (position.clone(), orbit.iter().filter(|&&cell| position.digits[cell] == 0));
            if open.clone().count() == 0 {
                continue;
            }
            open.for_each(|&cell| next.place(Candidate { cell, digit: solution[cell] }, &mut |_| {}));
            if !lower.hurry(&mut next, setting, &Position::is_full)? {
                orbit.iter().for_each(|&cell| digits[cell] = solution[cell]);
                position = next;
            }
        }
        let masks = start(rules, digits.to_vec()).1;
        self.reach.hurry(&mut position, Setting { resources, unique: Some(&masks) }, &Position::is_full)
    }

    /// The difficulty of a proper puzzle, if it is what was asked for.
    pub(super) fn judge(self, puzzle: PuzzleRef<'_>, resources: Resources<'_>) -> Result<Option<Difficulty>, TimedOut> {
        let way =
            self.reach.solve(&Position::of_puzzle(puzzle), Setting { resources, unique: Some(&puzzle.masks()) })?;
        let difficulty = Difficulty::of(&way);
        let fits = way.1
            && difficulty.level == self.level()
            && self.technique.is_none_or(|it| difficulty.technique == Some(it));
        Ok(fits.then_some(difficulty))
    }

    /// Tries a draft that may have many solutions, level by level. One that does not miss has only one.
    pub(super) fn try_out(
        self,
        draft: PuzzleRef<'_>,
        backend: Backend,
        resources: Resources<'_>,
    ) -> Result<Trial, TimedOut> {
        let (mut position, setting) = (Position::of_puzzle(draft), Setting { resources, unique: None });
        let mut miss: fn(u32) -> Miss = Miss::TooHard;
        for &level in &Level::ALL[..=self.level() as usize] {
            // A search refuses most drafts far sooner than the harder techniques give up.
            if level == Level::Hard && !is_proper(draft, backend) {
                miss = Miss::Improper;
                break;
            }
            if self.reach.up_to(level).hurry(&mut position, setting, &Position::is_full)? {
                let has_level = level == self.level() || !self.is_exact;
                let fits = has_level && (self.technique.is_none() || self.judge(draft, resources)?.is_some());
                return Ok(Trial { miss: if fits { Miss::None } else { Miss::TooEasy }, open: Vec::new() });
            }
        }
        let open = (0..position.digits.len()).filter(|&cell| position.digits[cell] == 0).collect();
        Ok(Trial { miss: miss(position.masks.iter().map(|mask| mask.count_ones()).sum()), open })
    }
}

/// The position with these givens, and its candidates before any digit has ruled out another.
fn start(rules: &Arc<Rules>, digits: Vec<u8>) -> (Position, Vec<Mask>) {
    let puzzle = PuzzleRef::General(&General { rules: Arc::clone(rules), digits, symbols: Symbols::Digits });
    (Position::of_puzzle(puzzle), puzzle.masks())
}

/// For a draft that has a solution.
fn is_proper(draft: PuzzleRef<'_>, backend: Backend) -> bool {
    let model = model_of(draft.rules());
    let mut search = Search::new(&model, &draft.masks(), backend);
    matches!(search.advance(MOST_GUESSES), Progress::Solved(_))
        && matches!(search.advance(MOST_GUESSES), Progress::Exhausted)
}
