//! Finds `n` masks with few bits between them. Subsets, fish and almost locked sets are all this search, on different
//! masks. It is depth first, and abandons a choice as soon as its union is too large.

use super::flow::{Flow, GO_ON};
use crate::general::Mask;

/// Visits each choice of `size` masks whose union has at most `most` bits. `visit` gets the choice and the union. Masks
/// with fewer than two bits are never chosen.
pub(super) fn each_choice(masks: &[Mask], size: usize, most: usize, visit: &mut dyn FnMut(Mask, Mask) -> Flow) -> Flow {
    fn grow(
        masks: &[Mask],
        open: Mask,
        [left, most]: [u32; 2],
        so_far: [Mask; 2],
        visit: &mut dyn FnMut(Mask, Mask) -> Flow,
    ) -> Flow {
        if left == 0 {
            return visit(so_far[0], so_far[1]);
        }
        let mut open = open;
        while open.count_ones() >= left {
            let (at, later) = (open.trailing_zeros(), open & (open - 1));
            let union = so_far[1] | masks[at as usize];
            if union.count_ones() <= most {
                grow(masks, later, [left - 1, most], [so_far[0] | 1 << at, union], visit)?;
            }
            open = later;
        }
        GO_ON
    }
    let open =
        masks.iter().rfold(0, |later, mask| 2 * later + Mask::from((2..=most as u32).contains(&mask.count_ones())));
    grow(masks, open, [size as u32, most as u32], [0, 0], visit)
}
