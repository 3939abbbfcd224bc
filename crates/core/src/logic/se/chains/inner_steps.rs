//! Inner steps: the techniques that a deep forcing chain applies, under its assumption, when singles give no more.
//!
//! The first level uses locked candidates, pairs and X-Wings. Higher levels also run the chain finders on the changed
//! position, so this file and `forcing` call each other.

use super::trail::{Entry, InnerStep, NO_TRIGGER, Trail};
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

/// Adds to the trail all the removals of the first technique that has any, and returns whether one had. `start` is the
/// position before the assumption, and `working` the position with the trail's removals made.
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

/// Adds a step's removals to the trail, and returns whether it added any. A step that does not depend on the assumption
/// is skipped, since an easier finder would have found it.
fn add(step: Step, start: &ClassicPosition, working: &ClassicPosition, trail: &mut Trail) -> bool {
    let mut removals = match step.placements[..] {
        [placed] => working.among([placed.cell], !(1 << placed.digit_index())),
        _ => step.removals.clone(),
    };
    sort_as_sudoku_explainer_does(&mut removals);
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
            source: trail.inner_steps.len() as u16,
        });
    }
    let mut hasher = FxHasher::default();
    for link in step.chains.iter().flatten() {
        (2 * link.candidate.id() + u16::from(link.holds)).hash(&mut hasher);
    }
    trail.inner_steps.push(InnerStep { step, premises, fingerprint: hasher.finish() });
    true
}

/// Sudoku Explainer keeps a step's removals in a hash table of cells, and queues them in its order.
fn sort_as_sudoku_explainer_does(removals: &mut [Candidate]) {
    let cells = removals.iter().fold(0u128, |cells, candidate| cells | 1 << candidate.cell);
    let buckets = if cells.count_ones() < 13 { 16 } else { 32 };
    removals.sort_by_cached_key(|candidate| candidate.cell % buckets);
}

/// Visits each group in which the step needs candidates to be gone, with the cells that do not matter in that group.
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
            for house in base {
                visit(house_group(house.index(), step.pattern[0].digit_index()), covered);
            }
        }
        Technique::HiddenPair => {
            let house = step.houses[0].index();
            for candidate in &step.pattern {
                visit(house_group(house, candidate.digit_index()), of_pattern());
            }
        }
        Technique::NakedPair => step.pattern.iter().for_each(|candidate| visit(candidate.cell, 0)),
        technique => {
            // A cycle is read both ways, so each of its links puts something on.
            let is_cycle = matches!(technique, Technique::XCycle | Technique::YCycle | Technique::Cycle);
            let links = step.chains.iter().flatten().filter(|link| link.holds || is_cycle);
            for group in links.filter_map(link_group) {
                visit(group, 0);
            }
        }
    }
}
