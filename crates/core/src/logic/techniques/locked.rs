//! A digit whose places in a house are all seen from outside it.

use super::Sheet;
use super::scan::{Flow, Found, GO_ON, Scan};
use crate::grid::bits;
use crate::logic::step::Ground;
use crate::logic::{Step, Technique};

fn step(sheet: &Sheet, house: usize, digit: usize) -> Step {
    let unit = &sheet.plan.houses[house];
    Step {
        pattern: sheet.in_house(house, !0, 1 << digit),
        houses: vec![unit.name],
        grounds: vec![Ground::Places { house, digit }],
        ..Step::new(if unit.is_box() { Technique::Pointing } else { Technique::Claiming })
    }
}

/// They lie in a second house too.
pub(super) fn in_two_houses(Scan { sheet, .. }: &Scan<'_>, found: Found<'_>) -> Flow {
    for &house in &sheet.plan.boxes_first {
        for crossing in &sheet.plan.houses[house].crossings {
            let (own, other) = (sheet.places_in(house), sheet.places_in(crossing.other));
            for digit in bits(sheet.missing[house]) {
                if own[digit] & !crossing.here == 0 && own[digit] != 0 && other[digit] & !crossing.there != 0 {
                    let mut step = step(sheet, house, digit);
                    step.houses.push(sheet.plan.houses[crossing.other].name);
                    found(Step { removals: sheet.in_house(crossing.other, !crossing.there, 1 << digit), ..step })?;
                }
            }
        }
    }
    GO_ON
}

/// A cell sees them in different ways: one along a row, say, and another by a knight's move.
pub(super) fn in_sight(Scan { sheet, .. }: &Scan<'_>, found: Found<'_>) -> Flow {
    let plan = &sheet.plan;
    for &house in plan.boxes_first.iter().filter(|_| !plan.is_plain || plan.rules.geometry.regions.is_some()) {
        for (digit, &places) in sheet.places_in(house).iter().enumerate().filter(|it| it.1.count_ones() > 1) {
            let mut targets = plan.seeing(sheet.cells_at(house, places)) & sheet.holders[digit];
            for crossing in plan.houses[house].crossings.iter().filter(|it| places & !it.here == 0) {
                targets = targets - plan.houses[crossing.other].set;
            }
            if !targets.is_empty() {
                let (mut step, removals) = (step(sheet, house, digit), sheet.among(targets.iter(), 1 << digit));
                sheet.name_rules(&mut step, &sheet.in_house(house, places, 1 << digit), &removals);
                found(Step { removals, ..step })?;
            }
        }
    }
    GO_ON
}
