//! Indexing cells, as in 159 Sudoku. If the marked cell at position P of a house holds N, then position N of that house
//! holds P. The house is the cell's column, row, or box or region.

use super::windoku::needs_regions;
use crate::grid::{HouseKind, Primitives, Rule, RuleKind, Rules, Shape};

pub(super) static ROW_INDEXER: RuleKind = RuleKind {
    name: "row-indexer",
    words: "If a blue cell in row R holds the digit N, then row N of the same column holds the digit R.",
    shape: Shape::Set(1),
    lower: |rule, rules, out| lower(&houses(rule, rules, &[HouseKind::Column]), out),
    holds: |rule, rules, grid| holds(&houses(rule, rules, &[HouseKind::Column]), grid),
    figures: |rule, rules| rules.squares(&rule.cells, 1.0, 0xC8_E1_FA),
    ..RuleKind::PLAIN
};

pub(super) static COLUMN_INDEXER: RuleKind = RuleKind {
    name: "column-indexer",
    words: "If a red cell in column C holds the digit N, then column N of the same row holds the digit C.",
    shape: Shape::Set(1),
    lower: |rule, rules, out| lower(&houses(rule, rules, &[HouseKind::Row]), out),
    holds: |rule, rules, grid| holds(&houses(rule, rules, &[HouseKind::Row]), grid),
    figures: |rule, rules| rules.squares(&rule.cells, 0.86, 0xFA_CD_CD),
    ..RuleKind::PLAIN
};

pub(super) static BOX_INDEXER: RuleKind = RuleKind {
    name: "box-indexer",
    words: "If a green cell is cell P of its box, in reading order, and holds the digit N, then cell N of that box \
        holds the digit P.",
    shape: Shape::Set(1),
    objection: needs_regions,
    lower: |rule, rules, out| lower(&houses(rule, rules, &[HouseKind::Box, HouseKind::Region]), out),
    holds: |rule, rules, grid| holds(&houses(rule, rules, &[HouseKind::Box, HouseKind::Region]), grid),
    figures: |rule, rules| rules.squares(&rule.cells, 0.72, 0xCD_F0_CD),
    ..RuleKind::PLAIN
};

/// Each marked cell, with its first house of these kinds.
fn houses(rule: &Rule, rules: &Rules, kinds: &[HouseKind]) -> Vec<(usize, Vec<usize>)> {
    let mut all = rules.geometry.houses();
    all.retain(|(house, _)| kinds.contains(&house.kind));
    let house_of = |cell: usize| all.iter().find(|(_, cells)| cells.contains(&cell)).map(|(_, cells)| cells.clone());
    rule.cells.iter().filter_map(|&cell| Some((cell, house_of(cell)?))).collect()
}

fn lower(marked: &[(usize, Vec<usize>)], out: &mut Primitives) {
    for &(cell, ref house) in marked {
        let own_place = house.iter().take_while(|&&other| other <= cell).count();
        out.allow(cell, |digit| (1..=house.len()).contains(&digit));
        // The converse holds too: the house has no digit twice, so only the cell pointed at can hold `own_place`.
        for (&other, place) in house.iter().zip(1..) {
            out.pair(cell, other, |own, pointed| (own == place) == (pointed == own_place));
        }
    }
}

fn holds(marked: &[(usize, Vec<usize>)], grid: &[u8]) -> bool {
    marked.iter().all(|(cell, house)| {
        let pointed_at = |cell: usize| house.get(usize::from(grid[cell]).checked_sub(1)?).copied();
        pointed_at(*cell).and_then(pointed_at) == Some(*cell)
    })
}
