//! Few parts of an unsolvable puzzle that have no solution by themselves: a minimal unsatisfiable subset.

use super::budget::{Budget, ROUNDS};
use super::parts::Parts;
use crate::grid::PuzzleRef;

pub(super) struct Contradiction {
    pub(super) parts: Vec<usize>,
    /// Whether each of them is known to be needed.
    pub(super) is_minimal: bool,
}

impl Contradiction {
    /// Drops the `open` parts in their order, while the rest has no solution. All others are known to be `needed`.
    ///
    /// The first round drops only what leaves a contradiction that takes hardly a guess to see. A setter can follow that.
    pub(super) fn find(
        budget: &mut Budget<'_>,
        parts: &Parts<'_>,
        mut open: Vec<usize>,
        mut needed: Vec<usize>,
    ) -> Self {
        let mut gone = Vec::new();
        for most in ROUNDS {
            // Fewer parts are seldom quicker to refute.
            if open.is_empty() || budget.is_solvable(parts, &gone, most).is_none() {
                continue;
            }
            // Runs of parts are tried together: longer after a success, and shorter after a failure.
            let (mut at, mut run) = (0, 1);
            while at < open.len() && !budget.is_spent() {
                let end = open.len().min(at + run);
                let answer = budget.is_solvable(parts, &[&gone, &open[at..end]].concat(), most);
                run = if answer == Some(false) { 2 * (end - at) } else { (end - at).div_ceil(2) };
                match answer {
                    Some(false) => gone.extend(open.drain(at..end)),
                    _ if end > at + 1 => {}
                    Some(true) => needed.push(open.remove(at)),
                    None => at += 1,
                }
            }
        }
        Self { is_minimal: open.is_empty(), parts: [needed, open].concat() }
    }
}

/// All parts but the suspects, from the one that lies farthest from those.
pub(super) fn farthest_first(puzzle: PuzzleRef<'_>, parts: &Parts<'_>, suspects: &[usize]) -> Vec<usize> {
    let outline = puzzle.rules().outline();
    let mut distances = vec![usize::MAX; outline.cell_count()];
    for &cell in suspects.iter().flat_map(|&suspect| parts.cells(suspect)) {
        for (other, distance) in distances.iter_mut().enumerate() {
            *distance = outline.distance(cell, other).min(*distance);
        }
    }
    let key = |part: usize| {
        let distance = parts.cells(part).iter().map(|&cell| distances[cell]).min().unwrap_or(0);
        distance * parts.len() + part
    };
    let mut keys: Vec<usize> = (0..parts.len()).filter(|part| !suspects.contains(part)).map(key).collect();
    keys.sort_unstable();
    keys.into_iter().rev().map(|key| key % parts.len()).collect()
}
