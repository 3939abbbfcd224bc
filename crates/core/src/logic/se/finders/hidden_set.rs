//! Hidden pairs, triples and quads. If `n` digits have only `n` places in a house, those cells hold no other digit.

use super::{Found, houses_with_few_places, locked_sets};
use crate::logic::{ClassicPosition, Step, Technique, bits, count};
use std::ops::ControlFlow;

pub(super) fn places_in(position: &ClassicPosition, house: usize) -> [u16; 9] {
    std::array::from_fn(|digit| position.places(house, digit))
}

pub(crate) fn each(position: &ClassicPosition, size: usize, found: Found<'_>) -> ControlFlow<()> {
    let technique = [Technique::HiddenPair, Technique::HiddenTriple, Technique::HiddenQuad][size - 2];
    // With fewer empty cells, the others form a naked set that is no larger.
    let mut houses =
        houses_with_few_places(position, size).filter(|&(house, _)| position.empty_cells(house) > 2 * size);
    houses.try_for_each(|(house, open)| {
        locked_sets(&places_in(position, house), open, size, |digits, places| {
            let removals = position.in_house(house, places, !digits);
            if removals.is_empty() {
                return ControlFlow::Continue(());
            }
            let pattern = position.in_house(house, places, digits);
            found(Step { removals, pattern, ..Step::new(technique) }.in_houses([house]))
        })
    })
}

/// Finds a hidden set that leaves another digit with one place. The step places that digit, and removes nothing.
pub(crate) fn direct(position: &ClassicPosition, size: usize) -> Option<Step> {
    let technique = [Technique::DirectHiddenPair, Technique::DirectHiddenTriple][size - 2];
    let mut houses = houses_with_few_places(position, size).filter(|&(house, _)| position.empty_cells(house) > size);
    houses.find_map(|(house, open)| {
        let all = places_in(position, house);
        let search = locked_sets(&all, open, size, |digits, places| {
            let is_left_one = |&digit: &usize| count(all[digit]) >= 2 && count(all[digit] & !places) == 1;
            let Some(digit) = bits(0x1FF & !digits).find(is_left_one) else { return ControlFlow::Continue(()) };
            let placements = position.in_house(house, !places, 1 << digit);
            let pattern = position.in_house(house, places, digits);
            ControlFlow::Break(Step { placements, pattern, ..Step::new(technique) }.in_houses([house]))
        });
        search.break_value()
    })
}
