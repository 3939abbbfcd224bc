//! Singles: the last empty cell of a house, a digit with one place in a house, and a cell with one candidate.

use super::flow::{Flow, Found, GO_ON};
use super::scan::Scan;
use crate::grid::bits;
use crate::logic::step::Dependency;
use crate::logic::{Rating, Step, Technique};

pub(super) fn full_house(Scan { position, .. }: &Scan<'_>, found: Found<'_>) -> Flow {
    for &house in position.structure.boxes_first.iter().filter(|&&house| position.missing[house].is_power_of_two()) {
        let info = &position.structure.houses[house];
        let placements = position.among(info.cells.iter().copied(), position.missing[house]);
        let dependencies = info.cells.iter().map(|&cell| Dependency::Cell(cell)).collect();
        found(Step { placements, houses: vec![info.name], dependencies, ..Step::new(Technique::FullHouse) })?;
    }
    GO_ON
}

pub(super) fn hidden(Scan { position, .. }: &Scan<'_>, found: Found<'_>) -> Flow {
    for &house in &position.structure.boxes_first {
        let (info, places) = (&position.structure.houses[house], position.places_in(house));
        for digit in bits(position.missing[house]).filter(|&digit| places[digit].is_power_of_two()) {
            found(Step {
                rating: Rating(if info.is_box() { 12 } else { 15 }),
                placements: position.in_house(house, places[digit], 1 << digit),
                houses: vec![info.name],
                dependencies: vec![Dependency::Places { house, digit }],
                ..Step::new(Technique::HiddenSingle)
            })?;
        }
    }
    GO_ON
}

pub(super) fn naked(Scan { position, .. }: &Scan<'_>, found: Found<'_>) -> Flow {
    for cell in (0..position.masks.len()).filter(|&cell| position.masks[cell].is_power_of_two()) {
        let placements = position.among([cell], !0);
        found(Step { placements, dependencies: vec![Dependency::Cell(cell)], ..Step::new(Technique::NakedSingle) })?;
    }
    GO_ON
}
