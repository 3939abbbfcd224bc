//! A digit with one place left in a house, and a cell with one digit left.

use super::scan::{Flow, Found, GO_ON, Scan};
use crate::grid::bits;
use crate::logic::step::Ground;
use crate::logic::{Rating, Step, Technique};

pub(super) fn full_house(Scan { position, .. }: &Scan<'_>, found: Found<'_>) -> Flow {
    for &house in position.plan.boxes_first.iter().filter(|&&house| position.missing[house].is_power_of_two()) {
        let unit = &position.plan.houses[house];
        let placements = position.among(unit.cells.iter().copied(), position.missing[house]);
        let grounds = unit.cells.iter().map(|&cell| Ground::Cell(cell)).collect();
        found(Step { placements, houses: vec![unit.name], grounds, ..Step::new(Technique::FullHouse) })?;
    }
    GO_ON
}

pub(super) fn hidden(Scan { position, .. }: &Scan<'_>, found: Found<'_>) -> Flow {
    for &house in &position.plan.boxes_first {
        let (unit, places) = (&position.plan.houses[house], position.places_in(house));
        for digit in bits(position.missing[house]).filter(|&digit| places[digit].is_power_of_two()) {
            found(Step {
                rating: Rating(if unit.is_box() { 12 } else { 15 }),
                placements: position.in_house(house, places[digit], 1 << digit),
                houses: vec![unit.name],
                grounds: vec![Ground::Places { house, digit }],
                ..Step::new(Technique::HiddenSingle)
            })?;
        }
    }
    GO_ON
}

pub(super) fn naked(Scan { position, .. }: &Scan<'_>, found: Found<'_>) -> Flow {
    (0..position.masks.len()).filter(|&cell| position.masks[cell].is_power_of_two()).try_for_each(|cell| {
        let (placements, grounds) = (position.among([cell], !0), vec![Ground::Cell(cell)]);
        found(Step { placements, grounds, ..Step::new(Technique::NakedSingle) })
    })
}
