//! The techniques that a deep chain calls on when its plain implications have run dry.

use super::trail::{Entry, Helper, NO_TRIGGER, Trail};
use super::{Forcing, Statement, forcing, static_chains};
use crate::logic::se::finders::{Found, fish, hidden_set, locked, naked_set};
use crate::logic::se::group::{Id, cell_of, cells_of, house_group, member};
use crate::logic::step::Argument;
use crate::logic::{Candidate, Cause, ClassicPosition, Link, Step, Technique, bits};
use crate::solve::{Clock, TimedOut};
use rustc_hash::FxHasher;
use std::hash::{Hash, Hasher};
use std::ops::ControlFlow;

const PATTERNS: [fn(&ClassicPosition, Found<'_>) -> ControlFlow<()>; 4] = [
    locked::each,
    |position, found| hidden_set::each(position, 2, found),
    |position, found| naked_set::each(position, 2, found),
    |position, found| fish::each(position, 2, found),
];

/// Adds all the removals of the first helper that has any. Returns whether there was one.
pub(super) fn add_removals(
    start: &ClassicPosition,
    working: &ClassicPosition,
    level: u8,
    clock: &Clock,
    trail: &mut Trail,
) -> Result<bool, TimedOut> {
    let mut has_added = false;
    for each in PATTERNS {
        let _ = each(working, &mut |step| {
            has_added |= add(step, start, working, trail);
            ControlFlow::Continue(())
        });
        if has_added {
            return Ok(true);
        }
    }
    let mut add_all =
        |steps: Vec<Step>| steps.into_iter().fold(false, |any, step| any | add(step, start, working, trail));
    Ok(match level {
        1 => false,
        2 => add_all(static_chains::all(working)),
        3 => add_all(static_chains::all(working)) || add_all(forcing::all(working, Forcing::Multiple, clock)?),
        _ => add_all(forcing::all(working, Forcing::Dynamic(level - 4), clock)?),
    })
}

/// A step that owes nothing to the assumption is of no use: an easier finder would have had it.
fn add(step: Step, start: &ClassicPosition, working: &ClassicPosition, trail: &mut Trail) -> bool {
    let mut removals = match step.placements[..] {
        [placed] => working.among([placed.cell], !(1 << placed.digit_index())),
        _ => step.removals.clone(),
    };
    sort_as_the_scale_does(&mut removals);
    removals.retain(|candidate| !trail.known[0].contains(candidate.id()));
    if removals.is_empty() {
        return false;
    }
    let mut premises: Vec<u16> = Vec::with_capacity(12);
    each_support(&step, |group, exempt| {
        let deleted = bits(start.group(group) & !working.group(group)).map(|place| member(group, place));
        let needed = deleted.filter(|&id: &Id| exempt >> cell_of(id) & 1 == 0);
        premises.extend(needed.map(|id| trail.find(Statement::off(id)).index));
    });
    premises.sort_unstable();
    premises.dedup();
    let Some(deepest) = premises.iter().map(|&at| trail.entries[0][usize::from(at)].depth).max() else { return false };
    for id in removals.into_iter().map(Candidate::id) {
        trail.known[0].insert(id);
        trail.entries[0].push(Entry {
            id,
            depth: deepest + 1,
            trigger: NO_TRIGGER,
            source: trail.helpers.len() as u16,
        });
    }
    let mut hasher = FxHasher::default();
    step.chains.iter().flatten().for_each(|link| (2 * link.candidate.id() + u16::from(link.holds)).hash(&mut hasher));
    trail.helpers.push(Helper { step, premises, fingerprint: hasher.finish() });
    true
}

/// Sudoku Explainer keeps a step's removals in a hash table of cells, and queues them in its order.
fn sort_as_the_scale_does(removals: &mut [Candidate]) {
    let cells = removals.iter().fold(0u128, |cells, candidate| cells | 1 << candidate.cell);
    let buckets = if cells.count_ones() < 13 { 16 } else { 32 };
    removals.sort_by_cached_key(|candidate| candidate.cell % buckets);
}

/// Visits each group whose deletions the step depends on, with the cells in which they do not matter.
fn each_support(step: &Step, mut visit: impl FnMut(usize, u128)) {
    let of_pattern = || step.pattern.iter().fold(0u128, |cells, candidate| cells | 1 << candidate.cell);
    let link_group = |link: &Link| match &link.cause {
        Cause::Cell => Some(link.candidate.cell),
        Cause::House(house) => Some(house_group(house.index(), link.candidate.digit_index())),
        Cause::Assumed if step.argument == Argument::EveryDigit => Some(link.candidate.cell),
        Cause::Assumed => step.houses.first().map(|house| house_group(house.index(), link.candidate.digit_index())),
        Cause::Step(_) => None,
    };
    match step.technique {
        Technique::Pointing | Technique::Claiming | Technique::XWing => {
            let (base, cover) = step.houses.split_at(step.houses.len() / 2);
            let covered = cover.iter().fold(0, |cells, house| cells | cells_of(house.index()));
            base.iter().for_each(|house| visit(house_group(house.index(), step.pattern[0].digit_index()), covered));
        }
        Technique::HiddenPair => {
            let house = step.houses[0].index();
            step.pattern.iter().for_each(|candidate| visit(house_group(house, candidate.digit_index()), of_pattern()));
        }
        Technique::NakedPair => step.pattern.iter().for_each(|candidate| visit(candidate.cell, 0)),
        technique => {
            // A cycle is read both ways, so each of its links puts something on.
            let is_cycle = matches!(technique, Technique::XCycle | Technique::YCycle | Technique::Cycle);
            let links = step.chains.iter().flatten().filter(|link| link.holds || is_cycle);
            links.filter_map(link_group).for_each(|group| visit(group, 0));
        }
    }
}
