//! From a position onwards, always by the lowest rung that has a step.

use super::Position;
use super::ladder::{LADDER, Rung};
use super::needs::only_needed;
use super::scan::{GO_ON, Scan, Setting, Stop};
use crate::logic::{Difficulty, Level, Step, Technique};
use crate::solve::TimedOut;
use std::ops::ControlFlow;

/// The rungs that a walk may use.
#[derive(Clone, Copy)]
pub(crate) struct Reach(&'static [Rung]);

impl Reach {
    pub(crate) const ALL: Self = Self(LADDER);

    pub(crate) fn of_level(level: Level) -> Self {
        Self::ALL.up_to(level)
    }

    /// Up to the last rung with the technique in a level, by default the lowest that has it. `None` if no such rung has it.
    pub(crate) fn of_technique(technique: Technique, level: Option<Level>) -> Option<Self> {
        let has_it = |rung: &Rung| rung.techniques.contains(&technique);
        let level = level.unwrap_or(LADDER.iter().find(|rung| has_it(rung))?.level);
        LADDER.iter().rposition(|rung| has_it(rung) && rung.level == level).map(|last| Self(&LADDER[..=last]))
    }

    /// Without the rungs above a level.
    pub(crate) fn up_to(self, level: Level) -> Self {
        Self(&self.0[..self.0.partition_point(|rung| rung.level <= level)])
    }

    pub(crate) fn below_its_level(self) -> Self {
        Self(&self.0[..self.0.partition_point(|rung| rung.level < self.level())])
    }

    pub(crate) fn level(self) -> Level {
        self.0.last().map_or(Level::Easy, |rung| rung.level)
    }

    pub(super) fn next_step(self, position: &Position, setting: Setting<'_>) -> Result<Option<Step>, TimedOut> {
        Ok(self.next_steps(position, setting, 1)?.pop())
    }

    /// The first so many steps of the lowest rung that has any.
    pub(super) fn next_steps(
        self,
        position: &Position,
        setting: Setting<'_>,
        most: usize,
    ) -> Result<Vec<Step>, TimedOut> {
        let scan = Scan::new(position, setting);
        for (at, rung) in self.0.iter().enumerate() {
            let mut steps = scan.up_to(most, rung.find)?;
            if !steps.is_empty() {
                for step in &mut steps {
                    (step.notation, step.rung) = (position.notation, Some((rung.level, at as u8)));
                }
                return Ok(steps);
            }
            // Reading the time costs as much as a single does.
            if rung.level > Level::Medium {
                setting.resources.clock.check()?;
            }
        }
        Ok(Vec::new())
    }

    /// Takes the sheet on until it is as wanted, and returns whether it got there. That is quicker than a walk, as it
    /// takes all the steps of a rung at once.
    pub(crate) fn hurry(
        self,
        position: &mut Position,
        setting: Setting<'_>,
        is_wanted: &dyn Fn(&Position) -> bool,
    ) -> Result<bool, TimedOut> {
        setting.resources.clock.check()?;
        while !is_wanted(position) {
            let steps = self.next_steps(position, setting, usize::MAX)?;
            if steps.is_empty() {
                return Ok(false);
            }
            steps.iter().for_each(|step| position.apply(step));
        }
        Ok(true)
    }

    /// The steps until the position is as wanted, and whether it got there.
    pub(super) fn walk(
        self,
        mut position: Position,
        setting: Setting<'_>,
        is_wanted: impl Fn(&Position) -> bool,
    ) -> Result<(Vec<Step>, bool), TimedOut> {
        let mut steps = Vec::new();
        setting.resources.clock.check()?;
        while !is_wanted(&position) {
            let Some(step) = self.next_step(&position, setting)? else { return Ok((steps, false)) };
            position.apply(&step);
            steps.push(step);
        }
        Ok((steps, true))
    }

    /// The way to the full grid, or as far as it goes, without the steps that no placement needs.
    pub(crate) fn solve(self, start: &Position, setting: Setting<'_>) -> Result<(Vec<Step>, bool), TimedOut> {
        let (steps, is_solved) = self.walk(start.clone(), setting, Position::is_full)?;
        // Where the techniques run out, all that they have removed may help the player on.
        Ok((only_needed(start, steps, |_, step| !is_solved || !step.placements.is_empty()), is_solved))
    }
}

impl Step {
    pub(super) fn level(&self) -> Level {
        self.rung.map_or(Level::Easy, |rung| rung.0)
    }

    /// The place of the first of the hardest.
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

/// Every step that is open, the easiest first. The last resort is taken only if there is no other.
pub(crate) fn open_steps(position: &Position, setting: Setting<'_>) -> Result<Vec<Step>, TimedOut> {
    let (scan, mut steps) = (Scan { wants_all: true, ..Scan::new(position, setting) }, Vec::new());
    let mut told = rustc_hash::FxHashSet::default();
    for (at, rung) in LADDER.iter().enumerate() {
        setting.resources.clock.check()?;
        if rung.level == Level::Extreme && !steps.is_empty() {
            break;
        }
        let flow = (rung.find)(&scan, &mut |step| {
            if told.insert((step.technique, step.placements.clone(), step.removals.clone())) {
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
