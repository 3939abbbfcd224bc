//! All the tables over two cells that one cell is in. It keeps the others to digits that go with one of its own.

use super::Mask;
use super::board::{Board, Dead};
use super::layout::Layout;
use crate::grid::{Pair, bits};

pub(super) struct Links {
    /// The cell itself, and then the others.
    pub(super) cells: Vec<usize>,
    /// For each of the others: by the cell's digit, what that one may have.
    pub(super) tables: Vec<Vec<Mask>>,
}

impl Links {
    /// One for each cell that is in any table. Cells that are peers never go together on the same digit.
    pub(super) fn of_all(pairs: &[Pair], layout: &Layout) -> Vec<Self> {
        let mut all: Vec<_> = (0..if pairs.is_empty() { 0 } else { layout.peers.len() })
            .map(|cell| Self { cells: vec![cell], tables: Vec::new() })
            .collect();
        for &Pair { cells: [a, b], ref table } in pairs {
            let same = Mask::from(layout.sees(a, b));
            let table: Vec<Mask> = table.iter().zip(0..).map(|(mask, at)| mask & !(same << at)).collect();
            let reverse = |at: usize| table.iter().rfold(0, |later, mask| 2 * later + (mask >> at & 1));
            all[b].add(a, (0..table.len()).map(reverse).collect());
            all[a].add(b, table);
        }
        all.retain(|links| !links.tables.is_empty());
        all
    }

    fn add(&mut self, other: usize, table: Vec<Mask>) {
        if let Some(at) = self.cells[1..].iter().position(|&cell| cell == other) {
            return self.tables[at].iter_mut().zip(table).for_each(|(known, new)| *known &= new);
        }
        self.cells.push(other);
        self.tables.push(table);
    }

    #[inline(always)]
    pub(super) fn narrow(&self, board: &mut Board<'_>) -> Result<(), Dead> {
        let own = board.cells[self.cells[0]];
        for (&other, table) in self.cells[1..].iter().zip(&self.tables) {
            board.restrict(other, bits(own).fold(0, |all, at| all | table[at]))?;
        }
        Ok(())
    }
}
