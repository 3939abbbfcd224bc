//! Naked pairs, triples and quads. If `n` cells of a house have only `n` digits between them, no other cell of the
//! house holds those digits.

use super::{Found, locked_sets, with_enough};
use crate::logic::se::group::{BOXES, COLUMNS, ROWS, cell_in, house_of, id, memberships};
use crate::logic::{ClassicPosition, Step, Technique, bits};
use std::ops::ControlFlow;

pub(super) fn candidates_in(position: &ClassicPosition, house: usize) -> [u16; 9] {
    std::array::from_fn(|place| position.candidates(cell_in(house, place)))
}

pub(crate) fn each(position: &ClassicPosition, size: usize, found: Found<'_>) -> ControlFlow<()> {
    let technique = [Technique::NakedPair, Technique::NakedTriple, Technique::NakedQuad][size - 2];
    let mut small = [[0; 9]; 3];
    for membership in bits(position.small_groups(0, size)).flat_map(|cell| &memberships(id(cell, 0))[1..]) {
        small.as_flattened_mut()[house_of(membership.group.into()).unwrap_or_default()] |= membership.bit;
    }
    for first in [BOXES.start, COLUMNS.start, ROWS.start] {
        let houses = bits(with_enough(&small[first / 9], size)).map(|at| first + at);
        // With fewer empty cells, the others form a smaller hidden set.
        for house in houses.filter(|&house| position.empty_cells(house) >= 2 * size) {
            locked_sets(&candidates_in(position, house), small.as_flattened()[house], size, |places, digits| {
                let removals = position.in_house(house, !places, digits);
                if removals.is_empty() {
                    return ControlFlow::Continue(());
                }
                let pattern = position.in_house(house, places, digits);
                found(Step { removals, pattern, ..Step::new(technique) }.in_houses([house]))
            })?;
        }
    }
    ControlFlow::Continue(())
}
