//! A *pivot* that sees two *pincers*, {x,z} and {y,z}. It is {x,y} in an XY-wing, and {x,y,z} in an XYZ-wing.

use super::cells::Cells;
use super::scan::{Flow, Found, GO_ON, Scan};
use crate::logic::step::Ground;
use crate::logic::{Step, Technique};

pub(super) fn find(Scan { position, .. }: &Scan<'_>, pivot_size: u32, found: Found<'_>) -> Flow {
    let bivalue: Cells = position.cells_of_size(2).collect();
    for pivot in position.cells_of_size(pivot_size) {
        let own = position.masks[pivot];
        let fits = |&cell: &usize| (position.masks[cell] & own).count_ones() == pivot_size - 1;
        let mut pincers = (bivalue & position.plan.sight[pivot]).iter().filter(fits);
        while let Some(first) = pincers.next() {
            for second in pincers.clone() {
                let [a, b] = [first, second].map(|cell| position.masks[cell]);
                let is_wing = (a & b).is_power_of_two() && (a ^ b) & !own == 0;
                let cells = [pivot, first, second];
                let removals = position.shut_out(cells.into_iter(), if is_wing { a & b } else { 0 });
                if !removals.is_empty() {
                    let mut step = Step::new(if pivot_size == 2 { Technique::XyWing } else { Technique::XyzWing });
                    let (pattern, extras) = (position.among([pivot], !0), position.among([first, second], !0));
                    position.name_rules(&mut step, &position.among([pivot], a ^ b), &extras);
                    position.name_rules(&mut step, &position.among(cells, a & b), &removals);
                    found(Step { removals, pattern, extras, grounds: cells.map(Ground::Cell).into(), ..step })?;
                }
            }
        }
    }
    GO_ON
}
