//! All the tables over two cells that one cell is in. It keeps the others to digits that go with one of its own.

use super::board::{Board, Dead};
use crate::general::Mask;
use crate::general::layout::Layout;
use crate::grid::{Pair, bits};

pub(crate) struct Links {
    /// The cell itself, and then the others.
    pub(crate) cells: Vec<usize>,
    /// For each of the others: by the cell's digit, what that one may have.
    pub(crate) tables: Vec<Vec<Mask>>,
    /// While the cell has more candidates than this, every digit of the others goes with one.
    most_telling: u32,
}

impl Links {
    /// One for each cell that is in any table. Cells that are peers never go together on the same digit.
    pub(crate) fn of_all(pairs: &[Pair], layout: &Layout) -> Vec<Self> {
        let mut all: Vec<_> = (0..if pairs.is_empty() { 0 } else { layout.peers.len() })
            .map(|cell| Self { cells: vec![cell], tables: Vec::new(), most_telling: 0 })
            .collect();
        for &Pair { cells: [a, b], ref table } in pairs {
            let same = Mask::from(layout.sees(a, b));
            let table: Vec<Mask> = table.iter().zip(0..).map(|(mask, at)| mask & !(same << at)).collect();
            let reverse = |at: usize| table.iter().rfold(0, |later, mask| 2 * later + (mask >> at & 1));
            all[b].add(a, (0..table.len()).map(reverse).collect());
            all[a].add(b, table);
        }
        all.retain(|links| !links.tables.is_empty());
        for links in &mut all {
            let against =
                |table: &[Mask], digit: usize| table.iter().filter(|&allowed| allowed >> digit & 1 == 0).count();
            let counts = links.tables.iter().flat_map(|table| (0..table.len()).map(|digit| against(table, digit)));
            links.most_telling = counts.max().unwrap_or(0) as u32;
        }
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
        if own.count_ones() > self.most_telling {
            return Ok(());
        }
        for (&other, table) in self.cells[1..].iter().zip(&self.tables) {
            board.restrict(other, bits(own).fold(0, |all, at| all | table[at]))?;
        }
        Ok(())
    }

    /// The digits of its own cell that go with any of these in another.
    #[inline(always)]
    pub(super) fn supports(&self, other: usize, digits: Mask) -> Mask {
        let table = self.cells[1..].iter().position(|&cell| cell == other).map_or(&[][..], |at| &self.tables[at]);
        table.iter().rfold(0, |later, allowed| 2 * later + Mask::from(allowed & digits != 0))
    }
}
