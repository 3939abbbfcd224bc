//! Derives a second solution from the first by swapping two digits along a Kempe chain.
//!
//! A Kempe chain is a connected set of peers that all hold one of two digits. Swapping the two digits throughout a
//! chain keeps all peers different, so only the other rules need checking. A search might take as long to reach that
//! second solution as it took to find the first.

use super::{Mask, Model, propagated};
use ninefold_kernel::Backend;

/// A solution within `masks` that differs from `solution` by one Kempe swap, if there is any.
pub(super) fn kempe_swap(model: &Model, masks: &[Mask], solution: &[u8], backend: Backend) -> Option<Vec<u8>> {
    let size = model.layout.size as u8;
    for pair in (1..size).flat_map(|low| (low + 1..=size).map(move |high| [low, high])) {
        let mut is_left: Vec<bool> = solution.iter().map(|digit| pair.contains(digit)).collect();
        while let Some(first) = is_left.iter().position(|&it| it) {
            let (mut swapped, mut chain) = (solution.to_vec(), vec![first]);
            is_left[first] = false;
            while let Some(cell) = chain.pop() {
                swapped[cell] = pair[0] + pair[1] - swapped[cell];
                chain.extend(model.layout.peers[cell].iter().filter(|&&peer| std::mem::take(&mut is_left[peer])));
            }
            let singles: Vec<Mask> = swapped.iter().zip(masks).map(|(digit, mask)| mask & (1 << (digit - 1))).collect();
            if !singles.contains(&0) && propagated(model, &singles, backend).is_some() {
                return Some(swapped);
            }
        }
    }
    None
}
