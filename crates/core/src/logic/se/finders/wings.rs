//! XY-Wing and XYZ-Wing. A *pivot* cell with the candidates {x,y} or {x,y,z} sees two *pincers*, {x,z} and {y,z}. One
//! of these cells must hold z, so z can be removed from any cell that sees all of them that have it.
//!
//! The pattern of a step is the pivot, and its extras are the pincers.

use crate::logic::se::group::{common_peers, peers_of};
use crate::logic::{ClassicPosition, Step, Technique, bits, count};

/// `pivot_size` is 2 for an XY-Wing and 3 for an XYZ-Wing.
pub(crate) fn find(position: &ClassicPosition, pivot_size: usize) -> Option<Step> {
    let technique = if pivot_size == 2 { Technique::XyWing } else { Technique::XyzWing };
    let pairs = position.cells_of_size(2);
    for pivot in bits(position.cells_of_size(pivot_size)) {
        let digits = position.candidates(pivot);
        let fits = |&cell: &usize| count(position.candidates(cell) & digits) == pivot_size - 1;
        let pincers = bits(pairs & peers_of(pivot)).filter(fits);
        for first in pincers.clone() {
            for second in pincers.clone().filter(|&second| second > first) {
                let [one, other] = [first, second].map(|cell| position.candidates(cell));
                let z = one & other;
                if count(z) != 1 || count(digits | one | other) != 3 || (digits & z != 0) != (pivot_size == 3) {
                    continue;
                }
                let cells_with_z = [first, second, pivot].into_iter().take(pivot_size);
                let removals = position.among(bits(common_peers(cells_with_z)), z);
                if !removals.is_empty() {
                    let pattern = position.among([pivot], u16::MAX);
                    let extras = position.among([first, second], u16::MAX);
                    return Some(Step { removals, pattern, extras, ..Step::new(technique) });
                }
            }
        }
    }
    None
}
