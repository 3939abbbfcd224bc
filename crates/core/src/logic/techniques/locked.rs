//! Locked candidates (pointing and claiming). A digit must go somewhere in a house, so it can be removed from any cell
//! that sees all its places there.

use super::Position;
use super::flow::{Flow, Found, GO_ON};
use super::scan::Scan;
use crate::grid::bits;
use crate::logic::step::Dependency;
use crate::logic::{Step, Technique};

fn step(position: &Position, house: usize, digit: usize) -> Step {
    let info = &position.structure.houses[house];
    Step {
        pattern: position.in_house(house, !0, 1 << digit),
        houses: vec![info.name],
        dependencies: vec![Dependency::Places { house, digit }],
        ..Step::new(if info.is_box() { Technique::Pointing } else { Technique::Claiming })
    }
}

/// The usual form: all the places lie in a second house too.
pub(super) fn in_two_houses(Scan { position, .. }: &Scan<'_>, found: Found<'_>) -> Flow {
    for &house in &position.structure.boxes_first {
        for crossing in &position.structure.houses[house].crossings {
            let (own, other) = (position.places_in(house), position.places_in(crossing.other));
            for digit in bits(position.missing[house]) {
                if own[digit] & !crossing.here == 0 && own[digit] != 0 && other[digit] & !crossing.there != 0 {
                    let mut step = step(position, house, digit);
                    step.houses.push(position.structure.houses[crossing.other].name);
                    found(Step { removals: position.in_house(crossing.other, !crossing.there, 1 << digit), ..step })?;
                }
            }
        }
    }
    GO_ON
}

/// The form for variants and jigsaws: a cell sees one place along a row, say, and another by a knight's move.
pub(super) fn by_common_peers(Scan { position, .. }: &Scan<'_>, found: Found<'_>) -> Flow {
    let structure = &position.structure;
    if structure.is_plain && structure.rules.geometry.regions.is_none() {
        return GO_ON;
    }
    for &house in &structure.boxes_first {
        for (digit, &places) in position.places_in(house).iter().enumerate().filter(|it| it.1.count_ones() > 1) {
            let mut targets = structure.common_peers(position.cells_at(house, places)) & position.cells_with[digit];
            for crossing in structure.houses[house].crossings.iter().filter(|it| places & !it.here == 0) {
                targets = targets - structure.houses[crossing.other].set;
            }
            if !targets.is_empty() {
                let mut step = step(position, house, digit);
                let removals = position.among(targets.iter(), 1 << digit);
                position.name_rules(&mut step, &position.in_house(house, places, 1 << digit), &removals);
                found(Step { removals, ..step })?;
            }
        }
    }
    GO_ON
}
