//! The *what-if*, a proof by contradiction: assume a candidate, and take easy steps until something has no digit or no
//! place left. The candidate is then false.
//!
//! It works under any rules. Steps that the contradiction does not need are dropped, and the shortest proof wins.

use super::flow::{Flow, Found, GO_ON};
use super::needed::only_needed;
use super::scan::{Finder, Scan};
use super::{Position, clues, locked, singles, subsets};
use crate::grid::bits;
use crate::logic::step::{Argument, Dependency, Proof};
use crate::logic::{Candidate, Step, Technique};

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
    locked::by_common_peers,
    clues::few_cells,
    |scan, found| subsets::naked(scan, 2, found),
    |scan, found| subsets::hidden(scan, 2, found),
];

pub(super) fn find(scan: &Scan<'_>, found: Found<'_>) -> Flow {
    let position = scan.position;
    let mut best = None;
    let mut assumptions = position.among(0..position.masks.len(), !0);
    // Candidates whose removal makes a single come first, and among equals those in cells with few candidates.
    assumptions.sort_by_cached_key(|assumed| position.masks[assumed.cell].count_ones() as usize);
    assumptions.sort_by_cached_key(|&assumed| usize::from(!position.makes_single(&[assumed])));
    // If an assumption ends without a contradiction, assuming any digit that it placed would end so too.
    let (mut harmless, mut longest) = (vec![0; position.masks.len()], LONGEST);
    for assumed in assumptions {
        if harmless[assumed.cell] >> assumed.digit_index() & 1 == 1 {
            continue;
        }
        scan.check_clock()?;
        let steps = follow(scan, assumed);
        if !is_refutation(&steps) {
            if steps.len() < MOST_TRIED {
                for placed in steps.iter().flat_map(Step::placements) {
                    harmless[placed.cell] |= 1 << placed.digit_index();
                }
            }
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
    let steps = follow(scan, assumed);
    if !is_refutation(&steps) {
        return None;
    }
    let (step, _) = conclude(scan.position, assumed, steps, LONGEST)?;
    Some(Step { notation: scan.position.notation, ..step })
}

fn is_refutation(steps: &[Step]) -> bool {
    steps.last().is_some_and(|last| last.argument == Argument::DeadEnd)
}

/// Makes the what-if from a refutation, and returns it with the length of its proof. `None` if that exceeds `longest`.
fn conclude(position: &Position, assumed: Candidate, steps: Vec<Step>, longest: usize) -> Option<(Step, usize)> {
    let last = steps.len() - 1;
    let proof = only_needed(position, steps, |at, _| at == 0 || at == last).split_off(1);
    if proof.len() > longest {
        return None;
    }
    let length = proof.len();
    let dependencies = proof.iter().flat_map(|step| &step.dependencies).copied().collect();
    let removals = vec![assumed];
    let pattern = proof.iter().flat_map(Step::evidence).collect();
    Some((
        Step { removals, pattern, dependencies, proof: Proof::WhatIf(proof), ..Step::new(Technique::WhatIf) },
        length,
    ))
}

/// The assumption, and all that follows from it.
fn follow(scan: &Scan<'_>, assumed: Candidate) -> Vec<Step> {
    let (mut position, mut steps) = (scan.position.clone(), Vec::new());
    let mut next = Some(Step { placements: vec![assumed], ..Step::new(Technique::WhatIf) });
    while let Some(step) = next {
        position.apply(&step);
        let is_over = step.argument == Argument::DeadEnd || steps.len() == MOST_TRIED;
        steps.push(Step { notation: position.notation, ..step });
        if is_over {
            break;
        }
        let scan = Scan::new(&position, scan.context);
        next = EASY_STEPS.iter().find_map(|&find| scan.first(find).ok()?);
    }
    steps
}

/// Finds a cell with no candidate, or a digit with no place in a house. The step has the technique of the matching
/// single, and the argument `DeadEnd`.
fn dead_end(Scan { position, .. }: &Scan<'_>, found: Found<'_>) -> Flow {
    let end = |technique, dependency| Step {
        argument: Argument::DeadEnd,
        dependencies: vec![dependency],
        ..Step::new(technique)
    };
    if let Some(cell) = (0..position.masks.len()).find(|&cell| position.options(cell) == 0) {
        return found(end(Technique::NakedSingle, Dependency::Cell(cell)));
    }
    let Some((house, digit)) = placeless_digit(position) else { return GO_ON };
    let houses = vec![position.structure.houses[house].name];
    found(Step { houses, ..end(Technique::HiddenSingle, Dependency::Places { house, digit }) })
}

fn placeless_digit(position: &Position) -> Option<(usize, usize)> {
    position.structure.boxes_first.iter().find_map(|&house| {
        bits(position.missing[house]).find(|&digit| position.places_in(house)[digit] == 0).map(|digit| (house, digit))
    })
}
