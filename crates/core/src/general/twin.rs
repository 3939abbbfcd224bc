//! A second solution from a first. Where a draft does not tell two digits apart, a search may take as long again to
//! come to the grid in which they change places.

use super::{Mask, Model, settled};
use ninefold_kernel::Backend;

/// A solution within `masks` that differs from this one by two digits, exchanged along one chain of peers.
pub(super) fn twin_of(model: &Model, masks: &[Mask], solution: &[u8], backend: Backend) -> Option<Vec<u8>> {
    let size = model.layout.size as u8;
    for pair in (1..size).flat_map(|low| (low + 1..=size).map(move |high| [low, high])) {
        let mut is_left: Vec<bool> = solution.iter().map(|digit| pair.contains(digit)).collect();
        while let Some(first) = is_left.iter().position(|&it| it) {
            let (mut twin, mut chain) = (solution.to_vec(), vec![first]);
            is_left[first] = false;
            while let Some(cell) = chain.pop() {
                twin[cell] = pair[0] + pair[1] - twin[cell];
                chain.extend(model.layout.peers[cell].iter().filter(|&&peer| std::mem::take(&mut is_left[peer])));
            }
            let singles: Vec<Mask> = twin.iter().zip(masks).map(|(digit, mask)| mask & (1 << (digit - 1))).collect();
            if !singles.contains(&0) && settled(model, &singles, backend).is_some() {
                return Some(twin);
            }
        }
    }
    None
}
