//! Pointing and claiming. If a digit's places in one house all lie in a second house, the digit can be removed from the
//! rest of the second.
//!
//! The houses of a step are the first, the second, and for a direct step the house that is left with a hidden single.

use super::{Found, first};
use crate::logic::se::group::{BOXES, COLUMNS, ROWS, cells_of, house_group, house_of, member, memberships};
use crate::logic::{ClassicPosition, Step, Technique, bits, count, lowest};
use std::ops::{ControlFlow, Range};

/// The four ways for a box and a line to cross. Each has the houses that come first, the second house as an index into
/// `houses_of`, and the three triads as places in the first house.
const CROSSINGS: [(Range<usize>, usize, [u16; 3]); 4] = [
    (BOXES, 2, [0o111, 0o222, 0o444]),
    (BOXES, 1, [0o007, 0o070, 0o700]),
    (COLUMNS, 0, [0o007, 0o070, 0o700]),
    (ROWS, 0, [0o007, 0o070, 0o700]),
];

/// Visits the digit, the first house and the second house of each pattern that removes something.
fn each_lock(
    position: &ClassicPosition,
    mut visit: impl FnMut(usize, usize, usize) -> ControlFlow<()>,
) -> ControlFlow<()> {
    for (kind, second_kind, triads) in CROSSINGS {
        let is_locked = |places: u16| {
            let [a, b, c] = triads.map(|triad| places & !triad == 0);
            (places & places.wrapping_sub(1) != 0) & (a | b | c)
        };
        let second_of =
            |group| usize::from(memberships(member(group, lowest(position.group(group))))[second_kind + 1].group);
        let first = house_group(kind.start, 0);
        let mut locks = 0u128;
        for at in bits(position.groups_where(first, is_locked)) {
            if count(position.group(second_of(first + at))) > count(position.group(first + at)) {
                locks |= 1 << (at % 9 * 9 + at / 9);
            }
        }
        for (digit, house) in bits(locks).map(|at| (at / 9, kind.start + at % 9)) {
            visit(digit, house, house_of(second_of(house_group(house, digit))).unwrap_or_default())?;
        }
    }
    ControlFlow::Continue(())
}

pub(crate) fn each(position: &ClassicPosition, found: Found<'_>) -> ControlFlow<()> {
    each_lock(position, |digit, house, second| {
        let technique = if BOXES.contains(&house) { Technique::Pointing } else { Technique::Claiming };
        let step = Step {
            removals: position.among(bits(cells_of(second) & !cells_of(house)), 1 << digit),
            pattern: position.in_house(house, u16::MAX, 1 << digit),
            ..Step::new(technique)
        };
        found(step.in_houses([house, second]))
    })
}

/// Finds pointing or claiming that leaves a hidden single. The step places the digit, and removes nothing.
pub(crate) fn direct(position: &ClassicPosition) -> Option<Step> {
    first(|found| {
        each_lock(position, |digit, house, second| {
            let technique = if BOXES.contains(&house) { Technique::DirectPointing } else { Technique::DirectClaiming };
            let of_same_kind = house / 9 * 9..house / 9 * 9 + 9;
            let cells = position.cells_with(digit);
            for third in of_same_kind.filter(|&third| third != house) {
                let places = cells & cells_of(third);
                let outside = places & !cells_of(second);
                if outside.is_power_of_two() && places != outside {
                    let step = Step {
                        placements: position.among(bits(outside), 1 << digit),
                        pattern: position.in_house(house, u16::MAX, 1 << digit),
                        ..Step::new(technique)
                    };
                    found(step.in_houses([house, second, third]))?;
                }
            }
            ControlFlow::Continue(())
        })
    })
}
