//! So many cells of a house with as many digits between them, or so many digits with as many places.

use super::Sheet;
use super::scan::{Flow, Found, GO_ON, Scan, each_choice};
use crate::general::Mask;
use crate::grid::bits;
use crate::logic::Technique::{self, *};
use crate::logic::step::Ground;
use crate::logic::{Candidate, Step};

/// The houses with room for a subset and something beside it.
fn roomy_houses(sheet: &Sheet, size: usize) -> impl Iterator<Item = usize> {
    sheet.plan.boxes_first.iter().copied().filter(move |&house| sheet.missing[house].count_ones() as usize > size)
}

fn step(
    sheet: &Sheet,
    technique: Technique,
    house: usize,
    [places, digits]: [Mask; 2],
    removals: Vec<Candidate>,
) -> Step {
    let (pattern, houses) = (sheet.in_house(house, places, digits), vec![sheet.plan.houses[house].name]);
    Step { removals, pattern, houses, ..Step::new(technique) }
}

fn each_naked(sheet: &Sheet, size: usize, visit: &mut dyn FnMut(usize, Mask, Mask) -> Flow) -> Flow {
    let mut masks = Vec::new();
    roomy_houses(sheet, size).try_for_each(|house| {
        masks.clear();
        masks.extend(sheet.plan.houses[house].cells.iter().map(|&cell| sheet.masks[cell]));
        each_choice(&masks, size, size, &mut |places, digits| visit(house, places, digits))
    })
}

fn has_any(sheet: &Sheet, house: usize, places: Mask, digits: Mask) -> bool {
    bits(digits).any(|digit| sheet.places_in(house)[digit] & places != 0)
}

pub(super) fn naked(Scan { sheet, .. }: &Scan<'_>, size: usize, found: Found<'_>) -> Flow {
    each_naked(sheet, size, &mut |house, places, digits| {
        if !has_any(sheet, house, !places, digits) {
            return GO_ON;
        }
        let (technique, removals) =
            ([NakedPair, NakedTriple, NakedQuad][size - 2], sheet.in_house(house, !places, digits));
        let grounds = sheet.cells_at(house, places).map(Ground::Cell).collect();
        found(Step { grounds, ..step(sheet, technique, house, [places, digits], removals) })
    })
}

/// A naked subset that lies in two houses, and clears both.
pub(super) fn locked(Scan { sheet, .. }: &Scan<'_>, size: usize, found: Found<'_>) -> Flow {
    each_naked(sheet, size, &mut |house, places, digits| {
        let crossings = sheet.plan.houses[house].crossings.iter().filter(|it| places & !it.here == 0);
        for crossing in crossings.filter(|it| it.other < house) {
            if has_any(sheet, house, !places, digits) && has_any(sheet, crossing.other, !crossing.there, digits) {
                let mut removals = sheet.in_house(house, !places, digits);
                removals.extend(sheet.in_house(crossing.other, !crossing.there, digits));
                removals.sort_unstable();
                let mut step = step(sheet, [LockedPair, LockedTriple][size - 2], house, [places, digits], removals);
                step.houses.push(sheet.plan.houses[crossing.other].name);
                found(Step { grounds: sheet.cells_at(house, places).map(Ground::Cell).collect(), ..step })?;
            }
        }
        GO_ON
    })
}

pub(super) fn hidden(Scan { sheet, .. }: &Scan<'_>, size: usize, found: Found<'_>) -> Flow {
    roomy_houses(sheet, size).try_for_each(|house| {
        each_choice(sheet.places_in(house), size, size, &mut |digits, places| {
            if !has_any(sheet, house, places, sheet.missing[house] & !digits) {
                return GO_ON;
            }
            let technique = [HiddenPair, HiddenTriple, HiddenQuad][size - 2];
            let step = step(sheet, technique, house, [places, digits], sheet.in_house(house, places, !digits));
            found(Step { grounds: bits(digits).map(|digit| Ground::Places { house, digit }).collect(), ..step })
        })
    })
}
