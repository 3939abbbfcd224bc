//! A marked cell's digit says where in its column, row or region the cell's own place is written.

use crate::grid::{FPuzzles, Iss, Kind, Primitives, Rule, Rules, Shape};

pub(super) static ROW_INDEXER: Kind = Kind {
    name: "row-indexer",
    words: "A blue cell's digit is the row in which its column has the number of its own row.",
    shape: Shape::Set(1),
    fpuzzles: FPuzzles::Cells("rowindexer"),
    iss: Iss::Cells("Indexing~R"),
    lower: |rule, rules, out| lower(rule, rules, out, |cell| cell % rules.size),
    holds: |rule, &Rules { size, .. }, grid| {
        rule.cells.iter().all(|&cell| usize::from(grid[(usize::from(grid[cell]) - 1) * size + cell % size]) == cell / size + 1)
    },
    figures: |rule, rules| rules.squares(&rule.cells, 1.0, 0xC8_E1_FA),
    ..Kind::PLAIN
};

pub(super) static COLUMN_INDEXER: Kind = Kind {
    name: "column-indexer",
    words: "A red cell's digit is the column in which its row has the number of its own column.",
    shape: Shape::Set(1),
    fpuzzles: FPuzzles::Cells("columnindexer"),
    iss: Iss::Cells("Indexing~C"),
    lower: |rule, rules, out| lower(rule, rules, out, |cell| cell / rules.size),
    holds: |rule, &Rules { size, .. }, grid| {
        rule.cells.iter().all(|&cell| usize::from(grid[cell - cell % size + usize::from(grid[cell]) - 1]) == cell % size + 1)
    },
    figures: |rule, rules| rules.squares(&rule.cells, 0.86, 0xFA_CD_CD),
    ..Kind::PLAIN
};

pub(super) static BOX_INDEXER: Kind = Kind {
    name: "box-indexer",
    words: "A green cell's digit is the place at which its box has the number of its own place.",
    shape: Shape::Set(1),
    fpuzzles: FPuzzles::Cells("boxindexer"),
    lower: |rule, rules, out| lower(rule, rules, out, |cell| rules.region_of(cell)),
    holds: |rule, rules, grid| {
        rule.cells.iter().all(|&cell| {
            let region: Vec<_> = (0..grid.len()).filter(|&other| rules.region_of(other) == rules.region_of(cell)).collect();
            region[usize::from(grid[region[usize::from(grid[cell]) - 1]]) - 1] == cell
        })
    },
    figures: |rule, rules| rules.squares(&rule.cells, 0.72, 0xCD_F0_CD),
    ..Kind::PLAIN
};

fn lower(rule: &Rule, rules: &Rules, out: &mut Primitives, house_of: impl Fn(usize) -> usize) {
    for &cell in &rule.cells {
        let house = || (0..rules.cell_count()).filter(|&other| house_of(other) == house_of(cell));
        let own_place = house().take_while(|&other| other <= cell).count();
        // The house has each digit once, so it holds the other way round too.
        for (other, place) in house().zip(1..) {
            out.pair(cell, other, |own, pointed| (own == place) == (pointed == own_place));
        }
    }
}
