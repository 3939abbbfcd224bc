//! Anti-taxicab: a digit never repeats at a taxicab distance equal to itself.

use crate::grid::{RuleKind, Rules};

pub(super) static ANTI_TAXICAB: RuleKind = RuleKind {
    name: "anti-taxicab",
    words: "Two cells that both hold the digit N are never exactly N steps apart, counting along rows and columns.",
    is_costly: true,
    lower: |_, rules, out| {
        for ([a, b], steps) in distances(rules).filter(|(_, steps)| rules.geometry.digits().contains(steps)) {
            out.pair(a, b, |a, b| a != steps || b != steps);
        }
    },
    holds: |_, rules, grid| distances(rules).all(|([a, b], steps)| grid[a] != grid[b] || usize::from(grid[a]) != steps),
    ..RuleKind::PLAIN
};

/// Every pair of cells, with the number of steps between them along rows and columns.
fn distances(rules: &Rules) -> impl Iterator<Item = ([usize; 2], usize)> {
    let places = rules.places();
    let pairs = (0..places.len()).flat_map(|b| (0..b).map(move |a| [a, b]));
    pairs.map(move |[a, b]| ([a, b], places[a][0].abs_diff(places[b][0]) + places[a][1].abs_diff(places[b][1])))
}
