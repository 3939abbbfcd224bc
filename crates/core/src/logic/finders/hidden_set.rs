//! Some digits have only as many places in a house, so those cells lose their other digits.

use super::{Found, boxes_columns_rows, locked_sets};
use crate::logic::{Position, Step, Technique, bits, count};
use std::ops::ControlFlow;

pub(super) fn places_in(position: &Position, house: usize) -> [u16; 9] {
    std::array::from_fn(|digit| position.places(house, digit))
}

pub(crate) fn each(position: &Position, size: usize, found: Found<'_>) -> ControlFlow<()> {
    let technique = [Technique::HiddenPair, Technique::HiddenTriple, Technique::HiddenQuad][size - 2];
    // With fewer empty cells, the others form a naked set that is no larger.
    for house in boxes_columns_rows().filter(|&house| position.empty_cells(house) > 2 * size) {
        for (digits, places) in locked_sets(places_in(position, house), size) {
            let removals = position.in_house(house, places, !digits);
            if !removals.is_empty() {
                let pattern = position.in_house(house, places, digits);
                found(Step { removals, pattern, ..Step::new(technique) }.in_houses([house]))?;
            }
        }
    }
    ControlFlow::Continue(())
}

/// The same, where it leaves another digit one place. That digit is placed, and nothing is removed.
pub(crate) fn direct(position: &Position, size: usize) -> Option<Step> {
    let technique = [Technique::DirectHiddenPair, Technique::DirectHiddenTriple][size - 2];
    for house in boxes_columns_rows().filter(|&house| position.empty_cells(house) > size) {
        let all = places_in(position, house);
        for (digits, places) in locked_sets(all, size) {
            let is_left_one = |&digit: &usize| count(all[digit]) >= 2 && count(all[digit] & !places) == 1;
            if let Some(digit) = bits(0x1FF & !digits).find(is_left_one) {
                let placements = position.in_house(house, !places, 1 << digit);
                let pattern = position.in_house(house, places, digits);
                return Some(Step { placements, pattern, ..Step::new(technique) }.in_houses([house]));
            }
        }
    }
    None
}
