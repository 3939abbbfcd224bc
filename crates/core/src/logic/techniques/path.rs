//! Solves a position step by step, always with the lowest rung of the ladder that has a step.

use super::Position;
use super::flow::{GO_ON, Stop};
use super::ladder::{LADDER, Rung};
use super::needed::only_needed;
use super::scan::{FinderContext, Scan};
use crate::logic::{Difficulty, Level, Step, Technique};
use crate::solve::TimedOut;
use std::ops::ControlFlow;

/// The techniques that may be used: the rungs of the ladder, from the bottom up to some height.
#[derive(Clone, Copy)]
pub(crate) struct TechniqueSet(&'static [Rung]);

impl TechniqueSet {
    pub(crate) const ALL: Self = Self(LADDER);

    pub(crate) fn of_level(level: Level) -> Self {
        Self::ALL.up_to(level)
    }

    /// The rungs up to the last one that has the technique within `level`, which by default is the lowest level that
    /// has it. Returns `None` if that level does not have the technique.
    pub(crate) fn of_technique(technique: Technique, level: Option<Level>) -> Option<Self> {
        let has_it = |rung: &Rung| rung.techniques.contains(&technique);
        let level = level.unwrap_or(LADDER.iter().find(|rung| has_it(rung))?.level);
        LADDER.iter().rposition(|rung| has_it(rung) && rung.level == level).map(|last| Self(&LADDER[..=last]))
    }

    /// Drops the rungs above `level`.
    pub(crate) fn up_to(self, level: Level) -> Self {
        Self(&self.0[..self.0.partition_point(|rung| rung.level <= level)])
    }

    pub(crate) fn below_its_level(self) -> Self {
        Self(&self.0[..self.0.partition_point(|rung| rung.level < self.level())])
    }

    pub(crate) fn level(self) -> Level {
        self.0.last().map_or(Level::Easy, |rung| rung.level)
    }

    pub(super) fn next_step(self, position: &Position, context: FinderContext<'_>) -> Result<Option<Step>, TimedOut> {
        Ok(self.next_steps(position, context, 1)?.pop())
    }

    /// Up to `most` steps from the lowest rung that has any.
    pub(super) fn next_steps(
        self,
        position: &Position,
        context: FinderContext<'_>,
        most: usize,
    ) -> Result<Vec<Step>, TimedOut> {
        let scan = Scan::new(position, context);
        for (at, rung) in self.0.iter().enumerate() {
            let mut steps = scan.up_to(most, rung.find)?;
            if !steps.is_empty() {
                for step in &mut steps {
                    (step.notation, step.rung) = (position.notation, Some((rung.level, at as u8)));
                }
                return Ok(steps);
            }
            // Reading the clock takes as long as finding a single, so the quick rungs skip it.
            if rung.level > Level::Medium {
                context.resources.clock.check()?;
            }
        }
        Ok(Vec::new())
    }

    /// Applies steps to the position until `is_wanted` holds, and returns whether it got there. This is quicker than
    /// [`Self::steps_until`], as it takes all the steps of a rung at once.
    pub(crate) fn apply_until(
        self,
        position: &mut Position,
        context: FinderContext<'_>,
        is_wanted: &dyn Fn(&Position) -> bool,
    ) -> Result<bool, TimedOut> {
        context.resources.clock.check()?;
        while !is_wanted(position) {
            let steps = self.next_steps(position, context, usize::MAX)?;
            if steps.is_empty() {
                return Ok(false);
            }
            for step in &steps {
                position.apply(step);
            }
        }
        Ok(true)
    }

    /// The steps, taken one at a time until `is_wanted` holds, and whether they got there.
    pub(super) fn steps_until(
        self,
        mut position: Position,
        context: FinderContext<'_>,
        is_wanted: impl Fn(&Position) -> bool,
    ) -> Result<(Vec<Step>, bool), TimedOut> {
        let mut steps = Vec::new();
        context.resources.clock.check()?;
        while !is_wanted(&position) {
            let Some(step) = self.next_step(&position, context)? else { return Ok((steps, false)) };
            position.apply(&step);
            steps.push(step);
        }
        Ok((steps, true))
    }

    /// The steps to the full grid, or as far as they go, and whether they fill it. Steps that no placement needs are
    /// left out.
    pub(crate) fn solve(self, start: &Position, context: FinderContext<'_>) -> Result<(Vec<Step>, bool), TimedOut> {
        let (steps, is_solved) = self.steps_until(start.clone(), context, Position::is_full)?;
        // Where the techniques run out, all that they have removed may help the player on.
        Ok((only_needed(start, steps, |_, step| !is_solved || !step.placements.is_empty()), is_solved))
    }
}

impl Step {
    pub(super) fn level(&self) -> Level {
        self.rung.map_or(Level::Easy, |rung| rung.0)
    }

    /// The index of the hardest step, or of the first if several are equally hard.
    pub(crate) fn hardest(steps: &[Self]) -> Option<usize> {
        (0..steps.len()).rev().max_by_key(|&at| (steps[at].rung, steps[at].rating))
    }
}

impl Difficulty {
    pub(crate) fn of((steps, is_solved): &(Vec<Step>, bool)) -> Self {
        match Step::hardest(steps).map(|at| &steps[at]) {
            _ if !is_solved => Self { level: Level::Extreme, technique: Some(Technique::TrialAndError) },
            Some(step) => Self { level: step.level(), technique: Some(step.technique) },
            None => Self { level: Level::Easy, technique: None },
        }
    }
}

/// Every step that could be taken next, the easiest first. The extreme rung is tried only if there is no other step.
pub(crate) fn open_steps(position: &Position, context: FinderContext<'_>) -> Result<Vec<Step>, TimedOut> {
    let scan = Scan { wants_all: true, ..Scan::new(position, context) };
    let mut steps = Vec::new();
    let mut reported = rustc_hash::FxHashSet::default();
    for (at, rung) in LADDER.iter().enumerate() {
        context.resources.clock.check()?;
        if rung.level == Level::Extreme && !steps.is_empty() {
            break;
        }
        let flow = (rung.find)(&scan, &mut |step| {
            if reported.insert((step.technique, step.placements.clone(), step.removals.clone())) {
                steps.push(Step { notation: position.notation, rung: Some((rung.level, at as u8)), ..step });
            }
            GO_ON
        });
        if matches!(flow, ControlFlow::Break(Stop::TimedOut)) {
            return Err(TimedOut);
        }
    }
    Ok(steps)
}
