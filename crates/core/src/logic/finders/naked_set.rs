//! Some cells of a house have only as many digits between them, so the other cells lose those.

use super::{Found, boxes_columns_rows, locked_sets};
use crate::logic::group::cell_in;
use crate::logic::{Position, Step, Technique};
use std::ops::ControlFlow;

pub(super) fn candidates_in(position: &Position, house: usize) -> [u16; 9] {
    std::array::from_fn(|place| position.candidates(cell_in(house, place)))
}

pub(crate) fn each(position: &Position, size: usize, found: Found<'_>) -> ControlFlow<()> {
    let technique = [Technique::NakedPair, Technique::NakedTriple, Technique::NakedQuad][size - 2];
    // With fewer empty cells, the others form a smaller hidden set.
    for house in boxes_columns_rows().filter(|&house| position.empty_cells(house) >= 2 * size) {
        for (places, digits) in locked_sets(candidates_in(position, house), size) {
            let removals = position.in_house(house, !places, digits);
            if !removals.is_empty() {
                let pattern = position.in_house(house, places, digits);
                found(Step { removals, pattern, ..Step::new(technique) }.in_houses([house]))?;
            }
        }
    }
    ControlFlow::Continue(())
}
