//! A digit whose places in a house are all seen from outside it.

use super::Position;
use super::scan::{Flow, Found, GO_ON, Scan};
use crate::grid::bits;
use crate::logic::step::Ground;
use crate::logic::{Step, Technique};

fn step(position: &Position, house: usize, digit: usize) -> Step {
    let unit = &position.plan.houses[house];
    Step {
        pattern: position.in_house(house, !0, 1 << digit),
        houses: vec![unit.name],
        grounds: vec![Ground::Places { house, digit }],
        ..Step::new(if unit.is_box() { Technique::Pointing } else { Technique::Claiming })
    }
}

/// They lie in a second house too.
pub(super) fn in_two_houses(Scan { position, .. }: &Scan<'_>, found: Found<'_>) -> Flow {
    for &house in &position.plan.boxes_first {
        for crossing in &position.plan.houses[house].crossings {
            let (own, other) = (position.places_in(house), position.places_in(crossing.other));
            for digit in bits(position.missing[house]) {
                if own[digit] & !crossing.here == 0 && own[digit] != 0 && other[digit] & !crossing.there != 0 {
                    let mut step = step(position, house, digit);
                    step.houses.push(position.plan.houses[crossing.other].name);
                    found(Step { removals: position.in_house(crossing.other, !crossing.there, 1 << digit), ..step })?;
                }
            }
        }
    }
    GO_ON
}

/// A cell sees them in different ways: one along a row, say, and another by a knight's move.
pub(super) fn in_sight(Scan { position, .. }: &Scan<'_>, found: Found<'_>) -> Flow {
    let plan = &position.plan;
    for &house in plan.boxes_first.iter().filter(|_| !plan.is_plain || plan.rules.geometry.regions.is_some()) {
        for (digit, &places) in position.places_in(house).iter().enumerate().filter(|it| it.1.count_ones() > 1) {
            let mut targets = plan.seeing(position.cells_at(house, places)) & position.holders[digit];
            for crossing in plan.houses[house].crossings.iter().filter(|it| places & !it.here == 0) {
                targets = targets - plan.houses[crossing.other].set;
            }
            if !targets.is_empty() {
                let (mut step, removals) = (step(position, house, digit), position.among(targets.iter(), 1 << digit));
                position.name_rules(&mut step, &position.in_house(house, places, 1 << digit), &removals);
                found(Step { removals, ..step })?;
            }
        }
    }
    GO_ON
}
