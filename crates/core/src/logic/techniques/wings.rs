//! XY-Wing and XYZ-Wing. A *pivot* cell with the candidates {x,y} or {x,y,z} sees two *pincers*, {x,z} and {y,z}. One
//! of these cells must hold z, so z can be removed from any cell that sees all of them that have it.

use super::cells::Cells;
use super::flow::{Flow, Found, GO_ON};
use super::scan::Scan;
use crate::logic::step::Dependency;
use crate::logic::{Step, Technique};

pub(super) fn find(Scan { position, .. }: &Scan<'_>, pivot_size: u32, found: Found<'_>) -> Flow {
    let bivalue: Cells = position.cells_of_size(2).collect();
    for pivot in position.cells_of_size(pivot_size) {
        let own = position.masks[pivot];
        let fits = |&cell: &usize| (position.masks[cell] & own).count_ones() == pivot_size - 1;
        let mut pincers = (bivalue & position.structure.peers[pivot]).iter().filter(fits);
        while let Some(first) = pincers.next() {
            for second in pincers.clone() {
                let [a, b] = [first, second].map(|cell| position.masks[cell]);
                let is_wing = (a & b).is_power_of_two() && (a ^ b) & !own == 0;
                if !is_wing {
                    continue;
                }
                let cells = [pivot, first, second];
                let removals = position.excluded_by(cells.into_iter(), a & b);
                if !removals.is_empty() {
                    let mut step = Step::new(if pivot_size == 2 { Technique::XyWing } else { Technique::XyzWing });
                    let pattern = position.among([pivot], !0);
                    let extras = position.among([first, second], !0);
                    position.name_rules(&mut step, &position.among([pivot], a ^ b), &extras);
                    position.name_rules(&mut step, &position.among(cells, a & b), &removals);
                    found(Step {
                        removals,
                        pattern,
                        extras,
                        dependencies: cells.map(Dependency::Cell).into(),
                        ..step
                    })?;
                }
            }
        }
    }
    GO_ON
}
