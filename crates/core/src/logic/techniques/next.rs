//! What to tell a player next: a short way to a placement, or failing that a digit of the solution.

use super::needs::only_needed;
use super::path::Reach;
use super::scan::{Scan, Setting};
use super::{Position, what_if};
use crate::general::settled;
use crate::grid::bits;
use crate::logic::step::Proof;
use crate::logic::{Candidate, Level, Step, Technique};
use crate::solve::TimedOut;
use ninefold_kernel::Backend;

/// A way of more steps than this is worth a look for what-ifs that cut it short.
const LONG: usize = 16;
/// A way that needs more rounds of what-ifs than this, or needs any and has more steps, is no help to a player.
const MOST_ROUNDS: usize = 8;
const MOST_STEPS: usize = 40;

/// The position that a player has, and what is known about it.
#[derive(Clone, Copy)]
pub(crate) struct Next<'a> {
    pub(crate) start: &'a Position,
    pub(crate) solution: &'a [u8],
    pub(crate) setting: Setting<'a>,
}

impl Next<'_> {
    /// The next step. A player who has no pencilmarks cannot note a removal, and gets all the way to a placement.
    /// There is none if no way is found.
    pub(crate) fn steps(self, has_marks: bool) -> Result<Vec<Step>, TimedOut> {
        let is_classic = self.start.plan.is_classic();
        if has_marks {
            let reach = if is_classic { Reach::ALL } else { Reach::of_level(Level::Expert) };
            if let Some(step) = reach.next_step(self.start, self.setting)? {
                return Ok(vec![step]);
            }
        }
        let mut way = match self.way()? {
            Some(way) => way,
            // The chains of the scale go further, but are for classic puzzles alone.
            None if is_classic => self.walk_on(Reach::ALL, &mut Vec::new())?.unwrap_or_default(),
            None => Vec::new(),
        };
        if has_marks {
            way.truncate(1);
        }
        Ok(way)
    }

    fn way(self) -> Result<Option<Vec<Step>>, TimedOut> {
        let (named, mut steps) = (Reach::of_level(Level::Expert), Vec::new());
        if let Some(way) = self.walk_on(named, &mut steps)? {
            return self.cut_short(way).map(Some);
        }
        for _ in 0..MOST_ROUNDS {
            let Some(what_ifs) = self.nearest_what_ifs(&steps, usize::MAX)? else { break };
            steps.extend(what_ifs);
            if let Some(way) = self.walk_on(named, &mut steps)? {
                return Ok(Some(self.cut_short(way)?).filter(|way| way.len() <= MOST_STEPS));
            }
        }
        Ok(None)
    }

    /// Adds to the steps until one places a digit, and then returns those that it needs.
    fn walk_on(self, reach: Reach, steps: &mut Vec<Step>) -> Result<Option<Vec<Step>>, TimedOut> {
        let (more, has_placed) = reach.walk(self.after(steps), self.setting, |now| now.digits != self.start.digits)?;
        steps.extend(more);
        Ok(has_placed.then(|| self.needed(steps, 1)))
    }

    /// Tries what-ifs part of the way along. They are harder, so they must save a third of the reading.
    fn cut_short(self, way: Vec<Step>) -> Result<Vec<Step>, TimedOut> {
        let mut best = way.clone();
        for quarters in if way.len() > LONG { 1..4 } else { 0..0 } {
            let mut steps = way[..way.len() * quarters / 4].to_vec();
            if let Some(what_ifs) = self.nearest_what_ifs(&steps, 0)? {
                steps.extend(what_ifs);
                let is_better = |other: &Vec<Step>| length(other) < length(&best).min(2 * length(&way) / 3);
                best = self.walk_on(Reach::of_level(Level::Easy), &mut steps)?.filter(is_better).unwrap_or(best);
            }
        }
        Ok(best)
    }

    fn after(self, steps: &[Step]) -> Position {
        let mut position = self.start.clone();
        steps.iter().for_each(|step| position.apply(step));
        position
    }

    /// Those of the steps that the last so many need, and those.
    fn needed(self, steps: &[Step], last: usize) -> Vec<Step> {
        only_needed(self.start, steps.to_vec(), |at, _| at + last >= steps.len())
    }

    /// After the steps: the what-ifs against the wrong candidates of one cell, or the wrong places of one digit in a
    /// house. They leave the fewest of those standing, and no more than `most`; and then have the shortest way.
    fn nearest_what_ifs(self, steps: &[Step], most: usize) -> Result<Option<Vec<Step>>, TimedOut> {
        let position = &self.after(steps);
        let of_cells = (0..position.masks.len()).map(|cell| position.among([cell], !0));
        let of_houses = (0..position.plan.houses.len()).flat_map(|house| {
            let places = position.places_in(house);
            bits(position.missing[house]).map(move |digit| position.in_house(house, places[digit], 1 << digit))
        });
        let mut targets: Vec<Vec<Candidate>> = of_cells.chain(of_houses).collect();
        targets.iter_mut().for_each(|target| target.retain(|it| it.digit != self.solution[it.cell]));
        targets.sort_by_cached_key(Vec::len);
        let (scan, mut known) =
            (Scan::new(position, self.setting), vec![None; position.masks.len() * position.plan.size]);
        let options: Vec<_> = (0..position.masks.len()).map(|cell| position.options(cell)).collect();
        // Under sums, following an assumption in words is slow, and seldom gets further than the search does.
        let refute = |wrong: Candidate| {
            let mut masks = options.clone();
            masks[wrong.cell] = 1 << wrong.digit_index();
            let model = &position.plan.model;
            let is_hopeless = !model.implied.is_empty() && settled(model, &masks, Backend::best()).is_some();
            if is_hopeless { None } else { what_if::against(&scan, wrong) }
        };
        let (mut best, mut least) = (None, (most, usize::MAX));
        for target in targets {
            let (mut what_ifs, mut standing) = (Vec::new(), 0);
            for wrong in target {
                self.setting.resources.clock.check()?;
                match known[wrong.cell * position.plan.size + wrong.digit_index()].get_or_insert_with(|| refute(wrong))
                {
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
        let walk = |position: &Position| {
            Reach::of_level(Level::Medium).walk(position.clone(), self.setting, Position::is_full)
        };
        let (position, mut best, mut fewest) = (self.after(&walk(self.start)?.0), None, u32::MAX);
        for cell in (0..position.digits.len()).filter(|&cell| position.digits[cell] == 0) {
            let (placements, rung) =
                (vec![Candidate { cell, digit: self.solution[cell] }], Some((Level::Extreme, u8::MAX)));
            let step = Step { placements, rung, notation: position.notation, ..Step::new(Technique::Revealed) };
            let mut opened = position.clone();
            opened.apply(&step);
            walk(&opened)?.0.iter().for_each(|step| opened.apply(step));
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

/// About the number of sentences in them.
fn length(steps: &[Step]) -> usize {
    let inner = |step: &Step| match &step.proof {
        Proof::WhatIf(steps) => steps.len(),
        Proof::Chain(chain) => chain.joints.len(),
        Proof::Pattern | Proof::Clue(..) => 0,
    };
    steps.iter().map(|step| 3 + inner(step)).sum()
}
