//! Solves a position step by step, always with the first finder that has a step, and grades the puzzle by those steps.

use super::chains::{Forcing, forcing, static_chains};
use super::finders::{aligned, bug, first, fish, hidden_set, locked, naked_set, singles, unique_loop, wings};
use super::{ClassicPosition, Grade, Rating, Step};
use crate::grid::{Classic, Masks};
use crate::logic::step::Dependency;
use crate::solve::{Clock, ThreadPool, TimedOut};

/// The time and the cores that the slow finders may use.
#[derive(Clone, Copy)]
pub(crate) struct Resources<'a> {
    pub(crate) clock: &'a Clock,
    pub(crate) pool: &'a ThreadPool,
}

#[derive(Clone, Copy)]
pub(super) enum Finder {
    Pattern(fn(&ClassicPosition) -> Option<Step>),
    Static,
    Forcing(Forcing),
}
use Finder::Pattern;

impl Finder {
    pub(super) fn find(self, position: &ClassicPosition, resources: Resources<'_>) -> Result<Option<Step>, TimedOut> {
        match self {
            Pattern(find) => Ok(find(position)),
            Self::Static => Ok(static_chains::best(position)),
            Self::Forcing(kind) => forcing::best(position, kind, resources.clock, resources.pool),
        }
    }
}

/// Each finder with the lowest rating that it gives, in the order of the scale.
pub(super) const FINDERS: [(u8, Finder); 33] = [
    (10, Pattern(singles::full_house)),
    (12, Pattern(singles::hidden)),
    (17, Pattern(locked::direct)),
    (20, Pattern(|position| hidden_set::direct(position, 2))),
    (23, Pattern(singles::naked)),
    (25, Pattern(|position| hidden_set::direct(position, 3))),
    (26, Pattern(|position| first(|found| locked::each(position, found)))),
    (30, Pattern(|position| first(|found| naked_set::each(position, 2, found)))),
    (32, Pattern(|position| first(|found| fish::each(position, 2, found)))),
    (34, Pattern(|position| first(|found| hidden_set::each(position, 2, found)))),
    (36, Pattern(|position| first(|found| naked_set::each(position, 3, found)))),
    (38, Pattern(|position| first(|found| fish::each(position, 3, found)))),
    (40, Pattern(|position| first(|found| hidden_set::each(position, 3, found)))),
    (42, Pattern(|position| wings::find(position, 2))),
    (44, Pattern(|position| wings::find(position, 3))),
    (45, Pattern(unique_loop::find)),
    (50, Pattern(|position| first(|found| naked_set::each(position, 4, found)))),
    (52, Pattern(|position| first(|found| fish::each(position, 4, found)))),
    (54, Pattern(|position| first(|found| hidden_set::each(position, 4, found)))),
    (56, Pattern(bug::find)),
    (62, Pattern(aligned::pair)),
    (65, Finder::Static),
    (75, Pattern(aligned::triple)),
    (75, Finder::Forcing(Forcing::Nishio)),
    (80, Finder::Forcing(Forcing::Multiple)),
    (85, Finder::Forcing(Forcing::Dynamic(0))),
    (90, Finder::Forcing(Forcing::Dynamic(1))),
    (95, Finder::Forcing(Forcing::Dynamic(2))),
    (100, Finder::Forcing(Forcing::Dynamic(3))),
    (105, Finder::Forcing(Forcing::Dynamic(4))),
    (105, Finder::Forcing(Forcing::Dynamic(5))),
    (105, Finder::Forcing(Forcing::Dynamic(6))),
    (105, Finder::Forcing(Forcing::Dynamic(7))),
];

/// The step that Sudoku Explainer takes next. Only the finders whose lowest rating is at most `most` are tried.
pub(in crate::logic) fn next_step(
    position: &ClassicPosition,
    most: Rating,
    resources: Resources<'_>,
) -> Result<Option<Step>, TimedOut> {
    for (_, finder) in FINDERS.iter().filter(|(lowest, _)| *lowest <= most.0) {
        if let Some(step) = finder.find(position, resources)? {
            return Ok(Some(step));
        }
    }
    Ok(None)
}

/// The easiest of the chains that branch, for a player whose own techniques have run out.
pub(in crate::logic) fn branching_chain(options: &Masks, resources: Resources<'_>) -> Result<Option<Step>, TimedOut> {
    let position = ClassicPosition::of_player(Classic::Pencilmarks(options));
    let mut finders = FINDERS.iter().filter(|(_, finder)| matches!(finder, Finder::Forcing(_)));
    let step = finders.find_map(|(_, finder)| finder.find(&position, resources).transpose()).transpose()?;
    Ok(step.map(|step| Step { dependencies: vec![Dependency::Everything], ..step }))
}

/// Solves the position, and passes each step to `visit`. Returns whether the grid was filled with no step rated above
/// `most`.
fn walk(
    mut position: ClassicPosition,
    most: Rating,
    resources: Resources<'_>,
    mut visit: impl FnMut(Step),
) -> Result<bool, TimedOut> {
    while !position.is_full() {
        let Some(step) = next_step(&position, most, resources)?.filter(|step| step.rating <= most) else {
            return Ok(false);
        };
        position.apply(&step);
        visit(step);
    }
    Ok(true)
}

/// The steps for a puzzle with one solution, and whether they fill the grid.
pub(in crate::logic) fn explain(
    position: ClassicPosition,
    resources: Resources<'_>,
) -> Result<(Vec<Step>, bool), TimedOut> {
    let mut steps = Vec::new();
    let is_solved = walk(position, Rating::BEYOND, resources, |step| steps.push(step))?;
    Ok((steps, is_solved))
}

/// The grade of a puzzle with one solution, or `None` if it is above `most`. `visit` sees the steps on the way.
pub(crate) fn grade(
    position: ClassicPosition,
    most: Rating,
    resources: Resources<'_>,
    mut visit: impl FnMut(&Step),
) -> Result<Option<Grade>, TimedOut> {
    let (mut grade, mut has_placed) = (Grade::default(), false);
    let mut note = |rating, technique, places| {
        if grade.ed == Rating::default() {
            grade.ed = rating;
        }
        if rating > grade.er {
            (grade.er, grade.technique) = (rating, technique);
        }
        if !has_placed {
            (grade.ep, has_placed) = (grade.er, places);
        }
    };
    let is_solved = walk(position, most, resources, |step| {
        note(step.rating, Some(step.technique), !step.placements.is_empty());
        visit(&step);
    })?;
    if !is_solved {
        note(Rating::BEYOND, None, false);
    }
    Ok((grade.er <= most).then_some(grade))
}
