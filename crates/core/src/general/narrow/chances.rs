//! How likely each candidate is to hold, by belief propagation.

use crate::general::layout::Layout;
use crate::general::{Mask, is_single};
use crate::grid::bits;

/// With many more, the estimates grow too sure of themselves.
const PASSES: usize = 14;

/// By cell and then by digit, and above 0. It knows only that a cell has one digit, and a house each digit once.
pub(super) fn estimate(layout: &Layout, cells: &[Mask]) -> Vec<f32> {
    let size = layout.size;
    // Each need is met by exactly one of its candidates, and has an opinion of each.
    let mut needs: Vec<Vec<(usize, f32)>> = vec![Vec::new(); cells.len() + layout.house_cells.len()];
    for (cell, &mask) in cells.iter().enumerate().filter(|it| !is_single(*it.1)) {
        for digit in bits(mask) {
            let of_houses = layout.seats[cell].iter().map(|&(first, _)| cells.len() + first as usize + digit);
            of_houses.chain([cell]).for_each(|need| needs[need].push((cell * size + digit, 1.0)));
        }
    }
    // A candidate's odds are the product of the opinions of it.
    let mut odds = vec![1.0_f32; cells.len() * size];
    for _ in 0..PASSES {
        for need in &mut needs {
            let total: f32 = need.iter().map(|&(candidate, own)| odds[candidate] / own).sum();
            for (candidate, own) in need {
                let by_others = odds[*candidate] / *own;
                // Half steps and bounds keep the many short loops of a grid from driving it to certainty.
                *own = (*own / (total - by_others).max(1e-9)).sqrt().clamp(1e-2, 1e2);
                odds[*candidate] = by_others * *own;
            }
        }
    }
    odds.iter().map(|odds| (odds / (1.0 + odds)).max(1e-6)).collect()
}
