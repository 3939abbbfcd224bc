//! So many cells of a house with as many digits between them, or so many digits with as many places.

use super::Position;
use super::scan::{Flow, Found, GO_ON, Scan, each_choice};
use crate::general::Mask;
use crate::grid::bits;
use crate::logic::Technique::{self, *};
use crate::logic::step::Ground;
use crate::logic::{Candidate, Step};

/// The houses with room for a subset and something beside it.
fn roomy_houses(position: &Position, size: usize) -> impl Iterator<Item = usize> {
    position.plan.boxes_first.iter().copied().filter(move |&house| position.missing[house].count_ones() as usize > size)
}

fn step(
    position: &Position,
    technique: Technique,
    house: usize,
    [places, digits]: [Mask; 2],
    removals: Vec<Candidate>,
) -> Step {
    let (pattern, houses) = (position.in_house(house, places, digits), vec![position.plan.houses[house].name]);
    Step { removals, pattern, houses, ..Step::new(technique) }
}

fn each_naked(position: &Position, size: usize, visit: &mut dyn FnMut(usize, Mask, Mask) -> Flow) -> Flow {
    let mut masks = Vec::new();
    roomy_houses(position, size).try_for_each(|house| {
        masks.clear();
        masks.extend(position.plan.houses[house].cells.iter().map(|&cell| position.masks[cell]));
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
        let (technique, removals) =
            ([NakedPair, NakedTriple, NakedQuad][size - 2], position.in_house(house, !places, digits));
        let grounds = position.cells_at(house, places).map(Ground::Cell).collect();
        found(Step { grounds, ..step(position, technique, house, [places, digits], removals) })
    })
}

/// A naked subset that lies in two houses, and clears both.
pub(super) fn locked(Scan { position, .. }: &Scan<'_>, size: usize, found: Found<'_>) -> Flow {
    each_naked(position, size, &mut |house, places, digits| {
        let crossings = position.plan.houses[house].crossings.iter().filter(|it| places & !it.here == 0);
        for crossing in crossings.filter(|it| it.other < house) {
            if has_any(position, house, !places, digits) && has_any(position, crossing.other, !crossing.there, digits) {
                let mut removals = position.in_house(house, !places, digits);
                removals.extend(position.in_house(crossing.other, !crossing.there, digits));
                removals.sort_unstable();
                let mut step = step(position, [LockedPair, LockedTriple][size - 2], house, [places, digits], removals);
                step.houses.push(position.plan.houses[crossing.other].name);
                found(Step { grounds: position.cells_at(house, places).map(Ground::Cell).collect(), ..step })?;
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
            found(Step { grounds: bits(digits).map(|digit| Ground::Places { house, digit }).collect(), ..step })
        })
    })
}
