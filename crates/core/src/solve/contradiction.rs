//! Finds a few givens and clues of an unsolvable puzzle that contradict each other: a minimal unsatisfiable subset.
//!
//! The method is deletion: leave a part out, and if the rest still has no solution, drop the part for good. Otherwise
//! the part is needed. When every part has been tried, none of those that remain can be spared.

use super::budget::{Budget, WORK_IN_EACH_ROUND};
use super::parts::Parts;
use crate::grid::PuzzleRef;

pub(super) struct Contradiction {
    pub(super) parts: Vec<usize>,
    /// Whether every one of the parts is known to be needed.
    pub(super) is_minimal: bool,
}

impl Contradiction {
    /// Tries to drop each of the `open` parts in turn. The parts in `needed` are already known to be needed.
    ///
    /// The first round allows almost no search, so it favours a contradiction that a setter can follow by hand.
    pub(super) fn find(
        budget: &mut Budget<'_>,
        parts: &Parts<'_>,
        mut open: Vec<usize>,
        mut needed: Vec<usize>,
    ) -> Self {
        let mut gone = Vec::new();
        for most in WORK_IN_EACH_ROUND {
            // If the current parts cannot be refuted within this round's limit, fewer parts seldom can.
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

/// All parts except the suspects, starting with the one that lies farthest from any suspect.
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
