//! One assumption, followed by easy steps to a dead end.

use super::ladder::LADDER;
use super::needs::only_needed;
use super::scan::{Finder, Flow, Found, GO_ON, Scan};
use super::{Position, clues, locked, singles, subsets};
use crate::grid::bits;
use crate::logic::step::{Argument, Ground, Proof};
use crate::logic::{Candidate, Level, Step, Technique};

/// The most steps that a proof may have, its dead end included.
const LONGEST: usize = 24;
/// A proof this short ends the search for a shorter one.
const SHORT: usize = 3;
/// An assumption is dropped after this many steps, most of which no proof needs.
const MOST_TRIED: usize = 150;

const EASY_STEPS: [Finder; 12] = [
    dead_end,
    singles::hidden,
    singles::naked,
    clues::last_cell,
    clues::pair_rule,
    clues::bounds,
    clues::combinations,
    locked::in_two_houses,
    locked::in_sight,
    clues::few_cells,
    |scan, found| subsets::naked(scan, 2, found),
    |scan, found| subsets::hidden(scan, 2, found),
];

pub(super) fn find(scan: &Scan<'_>, found: Found<'_>) -> Flow {
    let (position, mut best) = (scan.position, None);
    let mut assumptions = position.among(0..position.masks.len(), !0);
    // The fruitful ones come first, and among equals those in cells with few candidates.
    assumptions.sort_by_cached_key(|assumed| position.masks[assumed.cell].count_ones() as usize);
    assumptions.sort_by_cached_key(|&assumed| usize::from(!position.is_fruitful(&[assumed])));
    // What followed from an assumption that came to rest can lead nowhere either.
    let (mut harmless, mut longest) = (vec![0; position.masks.len()], LONGEST);
    for assumed in assumptions {
        if harmless[assumed.cell] >> assumed.digit_index() & 1 == 1 {
            continue;
        }
        scan.check_clock()?;
        let steps = follow(scan, assumed);
        if !is_refutation(&steps) {
            let placed = steps.iter().flat_map(Step::placements).filter(|_| steps.len() < MOST_TRIED);
            placed.for_each(|placed| harmless[placed.cell] |= 1 << placed.digit_index());
        } else if let Some((step, length)) = conclude(position, assumed, steps, longest) {
            if scan.wants_all {
                found(step)?;
                continue;
            } else if length <= SHORT {
                return found(step);
            }
            (best, longest) = (Some(step), length - 1);
        }
    }
    best.map_or(GO_ON, found)
}

/// The what-if that removes this candidate, if there is one.
pub(super) fn against(scan: &Scan<'_>, assumed: Candidate) -> Option<Step> {
    let steps = Some(follow(scan, assumed)).filter(|steps| is_refutation(steps))?;
    let (step, _) = conclude(scan.position, assumed, steps, LONGEST)?;
    Some(Step { notation: scan.position.notation, rung: Some((Level::Extreme, LADDER.len() as u8 - 1)), ..step })
}

fn is_refutation(steps: &[Step]) -> bool {
    steps.last().is_some_and(|last| last.argument == Argument::DeadEnd)
}

/// The step, and the length of its proof, unless that is too long.
fn conclude(position: &Position, assumed: Candidate, steps: Vec<Step>, longest: usize) -> Option<(Step, usize)> {
    let last = steps.len() - 1;
    let proof = Some(only_needed(position, steps, |at, _| at == 0 || at == last).split_off(1))
        .filter(|it| it.len() <= longest)?;
    let (length, grounds) = (proof.len(), proof.iter().flat_map(|step| &step.grounds).copied().collect());
    let (removals, pattern) = (vec![assumed], proof.iter().flat_map(Step::evidence).collect());
    Some((Step { removals, pattern, grounds, proof: Proof::WhatIf(proof), ..Step::new(Technique::WhatIf) }, length))
}

/// The assumption, and all that follows from it.
fn follow(scan: &Scan<'_>, assumed: Candidate) -> Vec<Step> {
    let (mut position, mut steps) = (scan.position.clone(), Vec::new());
    let mut next = Some(Step { placements: vec![assumed], ..Step::new(Technique::WhatIf) });
    while let Some(step) = next {
        position.apply(&step);
        let is_over = step.argument == Argument::DeadEnd || steps.len() == MOST_TRIED;
        steps.push(Step { notation: position.notation, ..step });
        let scan = Scan::new(&position, scan.setting);
        next = EASY_STEPS.iter().filter(|_| !is_over).find_map(|&find| scan.first(find).ok()?);
    }
    steps
}

/// A cell with no digit left, or a digit with no place. They are told as the singles that they fail to be.
fn dead_end(Scan { position, .. }: &Scan<'_>, found: Found<'_>) -> Flow {
    let end = |technique, ground| Step { argument: Argument::DeadEnd, grounds: vec![ground], ..Step::new(technique) };
    if let Some(cell) = (0..position.masks.len()).find(|&cell| position.options(cell) == 0) {
        return found(end(Technique::NakedSingle, Ground::Cell(cell)));
    }
    let Some((house, digit)) = placeless_digit(position) else { return GO_ON };
    let houses = vec![position.plan.houses[house].name];
    found(Step { houses, ..end(Technique::HiddenSingle, Ground::Places { house, digit }) })
}

fn placeless_digit(position: &Position) -> Option<(usize, usize)> {
    position.plan.boxes_first.iter().find_map(|&house| {
        bits(position.missing[house]).find(|&digit| position.places_in(house)[digit] == 0).map(|digit| (house, digit))
    })
}
