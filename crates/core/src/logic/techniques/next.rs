//! Chooses the steps of a hint: a short path to the next placement, or failing that a digit of the solution.
//!
//! The named techniques, up to the level expert, are tried first. Where they stall, or their path is long, *what-ifs*
//! (see `what_if`) are aimed at the wrong candidates of one cell or house. The solution says which those are, so no
//! time is spent on assumptions that are true.

use super::ladder::LADDER;
use super::needed::only_needed;
use super::path::TechniqueSet;
use super::scan::{FinderContext, Scan};
use super::{Position, what_if};
use crate::general::propagated;
use crate::grid::bits;
use crate::logic::step::Proof;
use crate::logic::{Candidate, Level, Step, Technique};
use crate::solve::TimedOut;
use ninefold_kernel::Backend;

/// For a path of more steps than this, what-ifs are tried as a short cut.
const LONG: usize = 16;
/// A path with what-ifs is no help to a player if it needs more rounds of them than this, or has more steps.
const MOST_ROUNDS: usize = 8;
const MOST_STEPS: usize = 40;

/// The position that a player has, and what is known about it.
#[derive(Clone, Copy)]
pub(crate) struct HintSearch<'a> {
    pub(crate) start: &'a Position,
    pub(crate) solution: &'a [u8],
    pub(crate) context: FinderContext<'a>,
}

impl HintSearch<'_> {
    /// The next step. A player without pencilmarks cannot note a removal, and so gets every step up to a placement. The
    /// list is empty if no path is found.
    pub(crate) fn steps(self, has_marks: bool) -> Result<Vec<Step>, TimedOut> {
        let is_classic = self.start.structure.is_classic();
        if has_marks {
            let techniques = if is_classic { TechniqueSet::ALL } else { TechniqueSet::of_level(Level::Expert) };
            if let Some(step) = techniques.next_step(self.start, self.context)? {
                return Ok(vec![step]);
            }
        }
        let mut path = match self.path()? {
            Some(path) => path,
            // Sudoku Explainer's forcing chains go further, but are for classic puzzles only.
            None if is_classic => self.until_placement(TechniqueSet::ALL, &mut Vec::new())?.unwrap_or_default(),
            None => Vec::new(),
        };
        if has_marks {
            path.truncate(1);
        }
        Ok(path)
    }

    fn path(self) -> Result<Option<Vec<Step>>, TimedOut> {
        let named = TechniqueSet::of_level(Level::Expert);
        let mut steps = Vec::new();
        if let Some(path) = self.until_placement(named, &mut steps)? {
            return self.cut_short(path).map(Some);
        }
        for _ in 0..MOST_ROUNDS {
            let Some(what_ifs) = self.nearest_what_ifs(&steps, usize::MAX)? else { break };
            steps.extend(what_ifs);
            if let Some(path) = self.until_placement(named, &mut steps)? {
                return Ok(Some(self.cut_short(path)?).filter(|path| path.len() <= MOST_STEPS));
            }
        }
        Ok(None)
    }

    /// Extends `steps` until one places a digit, and returns the steps that the placement needs.
    fn until_placement(self, techniques: TechniqueSet, steps: &mut Vec<Step>) -> Result<Option<Vec<Step>>, TimedOut> {
        let (more, has_placed) =
            techniques.steps_until(self.after(steps), self.context, |now| now.digits != self.start.digits)?;
        steps.extend(more);
        Ok(has_placed.then(|| self.needed(steps, 1)))
    }

    /// Tries to shorten a long path with what-ifs, from each quarter of it. They are harder to follow, so they must
    /// save a third of the text.
    fn cut_short(self, path: Vec<Step>) -> Result<Vec<Step>, TimedOut> {
        if path.len() <= LONG {
            return Ok(path);
        }
        let mut best = path.clone();
        for quarters in 1..4 {
            let mut steps = path[..path.len() * quarters / 4].to_vec();
            if let Some(what_ifs) = self.nearest_what_ifs(&steps, 0)? {
                steps.extend(what_ifs);
                let is_better = |other: &Vec<Step>| length(other) < length(&best).min(2 * length(&path) / 3);
                best = self
                    .until_placement(TechniqueSet::of_level(Level::Easy), &mut steps)?
                    .filter(is_better)
                    .unwrap_or(best);
            }
        }
        Ok(best)
    }

    fn after(self, steps: &[Step]) -> Position {
        let mut position = self.start.clone();
        for step in steps {
            position.apply(step);
        }
        position
    }

    /// The `last` final steps, and the earlier steps that they need.
    fn needed(self, steps: &[Step], last: usize) -> Vec<Step> {
        only_needed(self.start, steps.to_vec(), |at, _| at + last >= steps.len())
    }

    /// The what-ifs that come nearest to making a single, in the position after `steps`.
    ///
    /// A *target* is the wrong candidates of one cell, or the wrong places of one digit in a house. The best target has
    /// the fewest candidates that no what-if refutes, and then the shortest path. It may have at most `most` of them.
    fn nearest_what_ifs(self, steps: &[Step], most: usize) -> Result<Option<Vec<Step>>, TimedOut> {
        let position = &self.after(steps);
        let of_cells = (0..position.masks.len()).map(|cell| position.among([cell], !0));
        let of_houses = (0..position.structure.houses.len()).flat_map(|house| {
            let places = position.places_in(house);
            bits(position.missing[house]).map(move |digit| position.in_house(house, places[digit], 1 << digit))
        });
        let mut targets: Vec<Vec<Candidate>> = of_cells.chain(of_houses).collect();
        for target in &mut targets {
            target.retain(|it| it.digit != self.solution[it.cell]);
        }
        targets.sort_by_cached_key(Vec::len);
        let scan = Scan::new(position, self.context);
        let size = position.structure.size;
        let mut known = vec![None; position.masks.len() * size];
        let options: Vec<_> = (0..position.masks.len()).map(|cell| position.options(cell)).collect();
        // With sums, a what-if is slow to follow, and seldom finds a contradiction that plain propagation misses.
        let refute = |wrong: Candidate| {
            let mut masks = options.clone();
            masks[wrong.cell] = 1 << wrong.digit_index();
            let model = &position.structure.model;
            let is_hopeless = !model.implied.is_empty() && propagated(model, &masks, Backend::best()).is_some();
            if is_hopeless {
                return None;
            }
            // What-ifs belong to the last rung of the ladder.
            let rung = Some((Level::Extreme, LADDER.len() as u8 - 1));
            what_if::against(&scan, wrong).map(|step| Step { rung, ..step })
        };
        let (mut best, mut least) = (None, (most, usize::MAX));
        for target in targets {
            let (mut what_ifs, mut standing) = (Vec::new(), 0);
            for wrong in target {
                self.context.resources.clock.check()?;
                match known[wrong.cell * size + wrong.digit_index()].get_or_insert_with(|| refute(wrong)) {
                    Some(step) => what_ifs.push(step.clone()),
                    None if standing == least.0 => {
                        what_ifs.clear();
                        break;
                    }
                    None => standing += 1,
                }
            }
            if !what_ifs.is_empty() {
                let cost = (standing, length(&self.needed(&[steps, &what_ifs].concat(), what_ifs.len())));
                if cost < least {
                    (best, least) = (Some(what_ifs), cost);
                }
            }
        }
        Ok(best)
    }

    /// The digit of the solution after which the easy and medium techniques get furthest.
    pub(crate) fn reveal(self) -> Result<Option<Step>, TimedOut> {
        let easy_steps = |position: &Position| {
            TechniqueSet::of_level(Level::Medium).steps_until(position.clone(), self.context, Position::is_full)
        };
        let position = self.after(&easy_steps(self.start)?.0);
        let mut best = None;
        let mut fewest = u32::MAX;
        for cell in (0..position.digits.len()).filter(|&cell| position.digits[cell] == 0) {
            let placements = vec![Candidate { cell, digit: self.solution[cell] }];
            let rung = Some((Level::Extreme, u8::MAX));
            let step = Step { placements, rung, notation: position.notation, ..Step::new(Technique::Revealed) };
            let mut opened = position.clone();
            opened.apply(&step);
            for step in &easy_steps(&opened)?.0 {
                opened.apply(step);
            }
            let left = opened.masks.iter().map(|mask| mask.count_ones()).sum();
            if left < fewest {
                (best, fewest) = (Some(step), left);
            }
            if left == 0 {
                break;
            }
        }
        Ok(best)
    }
}

/// Roughly the number of sentences that the steps take to explain.
fn length(steps: &[Step]) -> usize {
    let inner = |step: &Step| match &step.proof {
        Proof::WhatIf(steps) => steps.len(),
        Proof::Chain(chain) => chain.reasons.len(),
        Proof::Pattern | Proof::Clue(..) => 0,
    };
    steps.iter().map(|step| 3 + inner(step)).sum()
}
