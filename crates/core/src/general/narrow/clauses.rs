//! Learned clauses. Each is watched at its first two literals: while neither is false, it can force nothing.

use super::board::{Board, Dead};
use super::trail::{Change, Reason};
use crate::general::Mask;
use std::ops::Range;

/// That a cell holds one of some digits. A clause has at most one for each cell.
#[derive(Clone, Copy)]
pub(super) struct Literal {
    pub(super) cell: u32,
    pub(super) digits: Mask,
}

impl Literal {
    #[inline(always)]
    fn is_true(self, cells: &[Mask]) -> bool {
        cells[self.cell as usize] & !self.digits == 0
    }

    #[inline(always)]
    fn is_false(self, cells: &[Mask]) -> bool {
        cells[self.cell as usize] & self.digits == 0
    }
}

struct Clause {
    /// In `Clauses::literals`.
    span: Range<u32>,
    /// The number of guesses that it spanned when it was learned. With 0 it is never forgotten.
    spread: u32,
}

#[derive(Clone, Copy)]
struct Watch {
    /// Those of the literal that is watched.
    digits: Mask,
    clause: u32,
    /// Some other literal of the clause. If it is true, the clause need not be looked at.
    witness: Literal,
}

#[derive(Default)]
pub(super) struct Clauses {
    clauses: Vec<Clause>,
    literals: Vec<Literal>,
    /// By cell. It is empty until there is a clause.
    watches: Vec<Vec<Watch>>,
}

impl Clauses {
    /// There must be two literals at least, and the first two the last to become false.
    pub(super) fn add(&mut self, literals: &[Literal], spread: u32, cell_count: usize) -> Reason {
        let (clause, start) = (self.clauses.len() as u32, self.literals.len() as u32);
        self.literals.extend_from_slice(literals);
        self.clauses.push(Clause { span: start..self.literals.len() as u32, spread });
        self.watches.resize(cell_count, Vec::new());
        for [own, witness] in [[literals[0], literals[1]], [literals[1], literals[0]]] {
            self.watches[own.cell as usize].push(Watch { digits: own.digits, clause, witness });
        }
        Reason::Clause(clause)
    }

    #[inline(always)]
    pub(super) fn literals(&self, clause: u32) -> &[Literal] {
        let span = &self.clauses[clause as usize].span;
        &self.literals[span.start as usize..span.end as usize]
    }

    pub(super) fn len(&self) -> usize {
        self.clauses.len()
    }

    /// Keeps half of the clauses that may be forgotten: the narrowest, then the newest. The `changes` that clauses have
    /// made lose their reasons, so they must be past analysis.
    pub(super) fn forget_half(&mut self, changes: &mut [Change]) {
        let (clauses, literals) = (std::mem::take(&mut self.clauses), std::mem::take(&mut self.literals));
        let mut order: Vec<usize> = (0..clauses.len()).rev().collect();
        order.sort_by_cached_key(|&at| clauses[at].spread as usize);
        let lasting = clauses.iter().filter(|clause| clause.spread == 0).count();
        self.watches.iter_mut().for_each(Vec::clear);
        for Clause { span, spread } in order[..(lasting + clauses.len()) / 2].iter().map(|&at| &clauses[at]) {
            self.add(&literals[span.start as usize..span.end as usize], *spread, self.watches.len());
        }
        for change in changes.iter_mut().filter(|change| matches!(change.reason, Reason::Clause(_))) {
            change.reason = Reason::Assumed;
        }
    }
}

impl Board<'_> {
    /// Moves each watch on a literal that the change has made false to another, or makes the clause's last one true.
    #[inline(always)]
    pub(super) fn apply_clauses(&mut self, change: Change) -> Result<(), Dead> {
        let (cell, mut at) = (change.cell(), 0);
        let is_lost = |watch: &Watch| (watch.digits & change.after() == 0) & (watch.digits & change.before != 0);
        while let Some(watches) = self.clauses.watches.get_mut(cell)
            && let Some(skipped) = watches[at..].iter().position(|it| is_lost(it) & !it.witness.is_true(&self.cells))
        {
            self.work += 50;
            at += skipped;
            let watch = &mut watches[at];
            let span = &self.clauses.clauses[watch.clause as usize].span;
            let literals = &mut self.clauses.literals[span.start as usize..span.end as usize];
            literals.swap(1, usize::from(literals[0].cell as usize != cell));
            watch.witness = literals[0];
            let (watch, first) = (*watch, literals[0]);
            if first.is_true(&self.cells) {
                at += 1;
            } else if let Some(other) = literals[2..].iter().position(|other| !other.is_false(&self.cells)) {
                literals.swap(1, other + 2);
                watches.swap_remove(at);
                self.clauses.watches[literals[1].cell as usize].push(Watch { digits: literals[1].digits, ..watch });
            } else {
                at += 1;
                self.infer(first.cell as usize, first.digits, Reason::Clause(watch.clause))?;
            }
        }
        Ok(())
    }
}
