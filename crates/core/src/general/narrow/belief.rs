//! Estimates how likely each candidate is to be in a solution, by loopy belief propagation.
//!
//! The only constraints used are "a cell has exactly one digit" and "a house has each digit exactly once". Each sends a
//! message to each of its candidates: the likelier the other candidates are, the lower the odds of this one. After a
//! few passes, the estimates tell the search which digit to try first.

use crate::general::layout::CellLayout;
use crate::general::{Mask, is_single};
use crate::grid::bits;

/// With many more passes, the estimates become overconfident.
const PASSES: usize = 14;

/// A probability above 0 for each candidate, at index `cell * size + digit`.
pub(super) fn estimate(layout: &CellLayout, cells: &[Mask]) -> Vec<f32> {
    let size = layout.size;
    // For each exactly-one constraint, its candidates, each with the message that the constraint sends to it.
    let mut factors: Vec<Vec<(usize, f32)>> = vec![Vec::new(); cells.len() + layout.house_cells.len()];
    for (cell, &mask) in cells.iter().enumerate().filter(|it| !is_single(*it.1)) {
        for digit in bits(mask) {
            let of_houses = layout.house_slots[cell].iter().map(|&(first, _)| cells.len() + first as usize + digit);
            for factor in of_houses.chain([cell]) {
                factors[factor].push((cell * size + digit, 1.0));
            }
        }
    }
    // A candidate's odds are the product of the messages that it receives.
    let mut odds = vec![1.0_f32; cells.len() * size];
    for _ in 0..PASSES {
        for factor in &mut factors {
            let total: f32 = factor.iter().map(|&(candidate, own)| odds[candidate] / own).sum();
            for (candidate, own) in factor {
                let by_others = odds[*candidate] / *own;
                // A grid has many short loops, which would drive the odds to certainty without damping and clamping.
                *own = (*own / (total - by_others).max(1e-9)).sqrt().clamp(1e-2, 1e2);
                odds[*candidate] = by_others * *own;
            }
        }
    }
    odds.iter().map(|odds| (odds / (1.0 + odds)).max(1e-6)).collect()
}
