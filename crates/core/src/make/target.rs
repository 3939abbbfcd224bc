//! The difficulty that a generated puzzle should have, as a level or a technique, and how far a draft is from it.

use super::symmetry::Orbit;
use crate::general::{Mask, NarrowSearch, Progress, model_of};
use crate::grid::{General, PuzzleRef, Rules, Symbols, lone_rank};
use crate::logic::{Candidate, Difficulty, FinderContext, Level, Position, Resources, Technique, TechniqueSet};
use crate::solve::TimedOut;
use ninefold_kernel::Backend;
use std::sync::Arc;

/// A draft counts as improper unless this many guesses show that it has just one solution.
const MOST_GUESSES: u64 = 500;

#[derive(Clone, Copy)]
pub(super) struct Target {
    techniques: TechniqueSet,
    technique: Option<Technique>,
    /// Whether the puzzle must be this hard. If not, an easier one will do too.
    pub(super) is_exact: bool,
}

/// How a draft compares with the target. A number is the count of candidates that the techniques leave. Smaller values
/// are nearer to the target.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Verdict {
    Fits,
    TooHard(u32),
    /// The draft has several solutions. This is checked only from the level hard upwards.
    Improper(u32),
    /// This counts as furthest, because it gives no measure of progress towards the target.
    TooEasy,
}

pub(super) struct Evaluation {
    pub(super) verdict: Verdict,
    /// The cells that the techniques leave open.
    pub(super) open: Vec<usize>,
}

impl Target {
    /// `None` if the level does not have the technique.
    pub(super) fn new(level: Option<Level>, technique: Option<Technique>) -> Option<Self> {
        let techniques = technique
            .map_or(level.map(TechniqueSet::of_level), |technique| TechniqueSet::of_technique(technique, level))?;
        Some(Self { techniques, technique, is_exact: true })
    }

    /// The default for variants: medium or easier, so that an ordinary player can finish the puzzle.
    pub(super) fn ordinary() -> Self {
        Self { techniques: TechniqueSet::of_level(Level::Medium), technique: None, is_exact: false }
    }

    pub(super) fn level(self) -> Level {
        self.techniques.level()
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
        let context = FinderContext { resources, unique: if is_unique { Some(&masks) } else { None } };
        self.techniques.apply_until(&mut position, context, &|position| position.masks[cell].count_ones() < 2)
    }

    /// Makes a hard puzzle as easy as it can be without dropping below the target's level. Each orbit of the solution
    /// is added as givens, unless the lower levels would then solve the puzzle. Returns whether the result needs
    /// exactly the target's level.
    pub(super) fn add_givens_back(
        self,
        rules: &Arc<Rules>,
        digits: &mut [u8],
        solution: &[u8],
        orbits: &[&Orbit],
        resources: Resources<'_>,
    ) -> Result<bool, TimedOut> {
        let lower = self.techniques.below_its_level();
        let context = FinderContext { resources, unique: None };
        let mut position = start(rules, digits.to_vec()).0;
        if lower.apply_until(&mut position, context, &Position::is_full)? {
            return Ok(false);
        }
        for orbit in orbits {
            let mut next = position.clone();
            let open = orbit.iter().filter(|&&cell| position.digits[cell] == 0);
            if open.clone().count() == 0 {
                continue;
            }
            for &cell in open {
                next.place(Candidate { cell, digit: solution[cell] }, &mut |_| {});
            }
            if !lower.apply_until(&mut next, context, &Position::is_full)? {
                for &cell in *orbit {
                    digits[cell] = solution[cell];
                }
                position = next;
            }
        }
        let masks = start(rules, digits.to_vec()).1;
        self.techniques.apply_until(
            &mut position,
            FinderContext { resources, unique: Some(&masks) },
            &Position::is_full,
        )
    }

    /// The difficulty of a proper puzzle, if it is what was asked for.
    pub(super) fn judge(self, puzzle: PuzzleRef<'_>, resources: Resources<'_>) -> Result<Option<Difficulty>, TimedOut> {
        let context = FinderContext { resources, unique: Some(&puzzle.masks()) };
        let solved = self.techniques.solve(&Position::of_puzzle(puzzle), context)?;
        let (difficulty, is_solved) = (Difficulty::of(&solved), solved.1);
        let fits = is_solved
            && difficulty.level == self.level()
            && self.technique.is_none_or(|it| difficulty.technique == Some(it));
        Ok(fits.then_some(difficulty))
    }

    /// Tries to solve a draft with each level in turn. It may have many solutions, but one that fits is proper.
    pub(super) fn evaluate(
        self,
        draft: PuzzleRef<'_>,
        backend: Backend,
        resources: Resources<'_>,
    ) -> Result<Evaluation, TimedOut> {
        let mut position = Position::of_puzzle(draft);
        let context = FinderContext { resources, unique: None };
        let mut verdict: fn(u32) -> Verdict = Verdict::TooHard;
        for &level in &Level::ALL[..=self.level() as usize] {
            // A search refuses most drafts far sooner than the harder techniques give up.
            if level == Level::Hard && !is_proper(draft, backend) {
                verdict = Verdict::Improper;
                break;
            }
            if self.techniques.up_to(level).apply_until(&mut position, context, &Position::is_full)? {
                let has_level = level == self.level() || !self.is_exact;
                let fits = has_level && (self.technique.is_none() || self.judge(draft, resources)?.is_some());
                return Ok(Evaluation {
                    verdict: if fits { Verdict::Fits } else { Verdict::TooEasy },
                    open: Vec::new(),
                });
            }
        }
        let open = (0..position.digits.len()).filter(|&cell| position.digits[cell] == 0).collect();
        Ok(Evaluation { verdict: verdict(position.masks.iter().map(|mask| mask.count_ones()).sum()), open })
    }
}

/// The position with these givens, and its candidates before any digit has ruled out another.
fn start(rules: &Arc<Rules>, digits: Vec<u8>) -> (Position, Vec<Mask>) {
    let puzzle = PuzzleRef::General(&General { rules: Arc::clone(rules), digits, symbols: Symbols::Digits });
    (Position::of_puzzle(puzzle), puzzle.masks())
}

/// Whether a short search shows that the draft has exactly one solution.
fn is_proper(draft: PuzzleRef<'_>, backend: Backend) -> bool {
    let model = model_of(draft.rules());
    let mut search = NarrowSearch::new(&model, &draft.masks(), backend);
    matches!(search.advance(MOST_GUESSES), Progress::Solved(_))
        && matches!(search.advance(MOST_GUESSES), Progress::Exhausted)
}
