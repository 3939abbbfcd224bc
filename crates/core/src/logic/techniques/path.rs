//! From a position onwards, always by the lowest rung that has a step.

use super::Sheet;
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
        Self(&LADDER[..LADDER.partition_point(|rung| rung.level <= level)])
    }

    /// Up to the last rung with the technique in a level, by default the lowest that has it. `None` if no such rung has it.
    pub(crate) fn of_technique(technique: Technique, level: Option<Level>) -> Option<Self> {
        let has_it = |rung: &Rung| rung.techniques.contains(&technique);
        let level = level.unwrap_or(LADDER.iter().find(|rung| has_it(rung))?.level);
        LADDER.iter().rposition(|rung| has_it(rung) && rung.level == level).map(|last| Self(&LADDER[..=last]))
    }

    pub(crate) fn level(self) -> Level {
        self.0.last().map_or(Level::Easy, |rung| rung.level)
    }

    pub(super) fn next_step(self, sheet: &Sheet, setting: Setting<'_>) -> Result<Option<Step>, TimedOut> {
        let scan = Scan::new(sheet, setting);
        for (at, rung) in self.0.iter().enumerate() {
            if let Some(step) = scan.first(rung.find)? {
                return Ok(Some(Step { notation: sheet.notation, rung: Some((rung.level, at as u8)), ..step }));
            }
            // Reading the time costs as much as a single does.
            if rung.level > Level::Medium {
                setting.means.clock.check()?;
            }
        }
        Ok(None)
    }

    /// The steps until the position is as wanted, and whether it got there.
    pub(crate) fn walk(
        self,
        mut sheet: Sheet,
        setting: Setting<'_>,
        is_wanted: impl Fn(&Sheet) -> bool,
    ) -> Result<(Vec<Step>, bool), TimedOut> {
        let mut steps = Vec::new();
        setting.means.clock.check()?;
        while !is_wanted(&sheet) {
            let Some(step) = self.next_step(&sheet, setting)? else { return Ok((steps, false)) };
            sheet.apply(&step);
            steps.push(step);
        }
        Ok((steps, true))
    }

    /// The way to the full grid, or as far as it goes, without the steps that no placement needs.
    pub(crate) fn solve(self, start: &Sheet, setting: Setting<'_>) -> Result<(Vec<Step>, bool), TimedOut> {
        let (steps, is_solved) = self.walk(start.clone(), setting, Sheet::is_full)?;
        // Where the techniques run out, all that they have removed may help the player on.
        Ok((only_needed(start, steps, |_, step| !is_solved || !step.placements.is_empty()), is_solved))
    }
}

impl Step {
    /// The place of the first of the hardest.
    pub(crate) fn hardest(steps: &[Self]) -> Option<usize> {
        (0..steps.len()).rev().max_by_key(|&at| (steps[at].rung, steps[at].rating))
    }
}

impl Difficulty {
    pub(crate) fn of((steps, is_solved): &(Vec<Step>, bool)) -> Self {
        match Step::hardest(steps).map(|at| &steps[at]) {
            _ if !is_solved => Self { level: Level::Extreme, technique: Some(Technique::TrialAndError) },
            Some(step) => Self { level: step.rung.map_or(Level::Easy, |rung| rung.0), technique: Some(step.technique) },
            None => Self { level: Level::Easy, technique: None },
        }
    }
}

/// Every step that is open, the easiest first. The last resort is taken only if there is no other.
pub(crate) fn open_steps(sheet: &Sheet, setting: Setting<'_>) -> Result<Vec<Step>, TimedOut> {
    let (scan, mut steps) = (Scan { wants_all: true, ..Scan::new(sheet, setting) }, Vec::new());
    let mut told = rustc_hash::FxHashSet::default();
    for (at, rung) in LADDER.iter().enumerate() {
        setting.means.clock.check()?;
        if rung.level == Level::Extreme && !steps.is_empty() {
            break;
        }
        let flow = (rung.find)(&scan, &mut |step| {
            if told.insert((step.technique, step.placements.clone(), step.removals.clone())) {
                steps.push(Step { notation: sheet.notation, rung: Some((rung.level, at as u8)), ..step });
            }
            GO_ON
        });
        if matches!(flow, ControlFlow::Break(Stop::TimedOut)) {
            return Err(TimedOut);
        }
    }
    Ok(steps)
}
