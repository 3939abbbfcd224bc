//! Naked and hidden pairs, triples and quads.
//!
//! If `n` cells of a house have only `n` digits between them (a *naked* subset), no other cell of the house holds those
//! digits. If `n` digits have only `n` places (a *hidden* subset), those cells hold no other digit.

use super::Position;
use super::choices::each_choice;
use super::flow::{Flow, Found, GO_ON};
use super::scan::Scan;
use crate::general::Mask;
use crate::grid::bits;
use crate::logic::Technique::{self, *};
use crate::logic::step::Dependency;
use crate::logic::{Candidate, Step};

/// The houses with more than `size` open cells. In any other, a subset could remove nothing.
fn roomy_houses(position: &Position, size: usize) -> impl Iterator<Item = usize> {
    position
        .structure
        .boxes_first
        .iter()
        .copied()
        .filter(move |&house| position.missing[house].count_ones() as usize > size)
}

fn step(
    position: &Position,
    technique: Technique,
    house: usize,
    [places, digits]: [Mask; 2],
    removals: Vec<Candidate>,
) -> Step {
    let pattern = position.in_house(house, places, digits);
    let houses = vec![position.structure.houses[house].name];
    Step { removals, pattern, houses, ..Step::new(technique) }
}

fn each_naked(position: &Position, size: usize, visit: &mut dyn FnMut(usize, Mask, Mask) -> Flow) -> Flow {
    let mut masks = Vec::new();
    roomy_houses(position, size).try_for_each(|house| {
        masks.clear();
        masks.extend(position.structure.houses[house].cells.iter().map(|&cell| position.masks[cell]));
        each_choice(&masks, size, size, &mut |places, digits| visit(house, places, digits))
    })
}

fn has_any(position: &Position, house: usize, places: Mask, digits: Mask) -> bool {
    bits(digits).any(|digit| position.places_in(house)[digit] & places != 0)
}

pub(super) fn naked(Scan { position, .. }: &Scan<'_>, size: usize, found: Found<'_>) -> Flow {
    each_naked(position, size, &mut |house, places, digits| {
        if !has_any(position, house, !places, digits) {
            return GO_ON;
        }
        let technique = [NakedPair, NakedTriple, NakedQuad][size - 2];
        let removals = position.in_house(house, !places, digits);
        let dependencies = position.cells_at(house, places).map(Dependency::Cell).collect();
        found(Step { dependencies, ..step(position, technique, house, [places, digits], removals) })
    })
}

/// Finds a naked subset that lies in two houses, and removes candidates from both.
pub(super) fn locked(Scan { position, .. }: &Scan<'_>, size: usize, found: Found<'_>) -> Flow {
    each_naked(position, size, &mut |house, places, digits| {
        let crossings = position.structure.houses[house].crossings.iter().filter(|it| places & !it.here == 0);
        for crossing in crossings.filter(|it| it.other < house) {
            if has_any(position, house, !places, digits) && has_any(position, crossing.other, !crossing.there, digits) {
                let mut removals = position.in_house(house, !places, digits);
                removals.extend(position.in_house(crossing.other, !crossing.there, digits));
                removals.sort_unstable();
                let mut step = step(position, [LockedPair, LockedTriple][size - 2], house, [places, digits], removals);
                step.houses.push(position.structure.houses[crossing.other].name);
                found(Step { dependencies: position.cells_at(house, places).map(Dependency::Cell).collect(), ..step })?;
            }
        }
        GO_ON
    })
}

pub(super) fn hidden(Scan { position, .. }: &Scan<'_>, size: usize, found: Found<'_>) -> Flow {
    roomy_houses(position, size).try_for_each(|house| {
        each_choice(position.places_in(house), size, size, &mut |digits, places| {
            if !has_any(position, house, places, position.missing[house] & !digits) {
                return GO_ON;
            }
            let technique = [HiddenPair, HiddenTriple, HiddenQuad][size - 2];
            let step = step(position, technique, house, [places, digits], position.in_house(house, places, !digits));
            found(Step {
                dependencies: bits(digits).map(|digit| Dependency::Places { house, digit }).collect(),
                ..step
            })
        })
    })
}
