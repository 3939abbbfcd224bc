//! The store of learned clauses, with two watched literals as in a SAT solver.
//!
//! A clause says that at least one of its literals is true. It can force nothing while two of them are not false, so
//! only its first two literals are watched, and the clause is looked at only when one of those becomes false.

use super::trail::{Change, Reason};
use crate::general::Mask;
use std::ops::Range;

/// The statement that `cell` holds one of `digits`. A clause has at most one literal for each cell.
#[derive(Clone, Copy)]
pub(super) struct Literal {
    pub(super) cell: u32,
    pub(super) digits: Mask,
}

impl Literal {
    #[inline(always)]
    pub(super) fn is_true(self, cells: &[Mask]) -> bool {
        cells[self.cell as usize] & !self.digits == 0
    }

    #[inline(always)]
    pub(super) fn is_false(self, cells: &[Mask]) -> bool {
        cells[self.cell as usize] & self.digits == 0
    }
}

pub(super) struct Clause {
    /// Where its literals are in the store's `literals`.
    pub(super) span: Range<u32>,
    /// The number of decision levels that the clause spanned when it was learned. 0 marks one that is never forgotten.
    lbd: u32,
}

#[derive(Clone, Copy)]
pub(super) struct Watch {
    /// The digits of the watched literal.
    pub(super) digits: Mask,
    pub(super) clause: u32,
    /// Some other literal of the clause. If it is true, the clause need not be looked at.
    pub(super) blocker: Literal,
}

#[derive(Default)]
pub(super) struct Clauses {
    pub(super) clauses: Vec<Clause>,
    pub(super) literals: Vec<Literal>,
    /// For each cell, the watches on its literals. This is empty until the first clause is added.
    pub(super) watches: Vec<Vec<Watch>>,
}

impl Clauses {
    /// Adds a clause of at least two literals. The first two must be those that became false last.
    pub(super) fn add(&mut self, literals: &[Literal], lbd: u32, cell_count: usize) -> Reason {
        let (clause, start) = (self.clauses.len() as u32, self.literals.len() as u32);
        self.literals.extend_from_slice(literals);
        self.clauses.push(Clause { span: start..self.literals.len() as u32, lbd });
        self.watches.resize(cell_count, Vec::new());
        for [own, blocker] in [[literals[0], literals[1]], [literals[1], literals[0]]] {
            self.watches[own.cell as usize].push(Watch { digits: own.digits, clause, blocker });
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

    /// Forgets half of the clauses that may be forgotten, keeping those that span the fewest levels, and then the
    /// newest.
    ///
    /// This renumbers the clauses, so `changes` that a clause forced lose their reason. Conflict analysis must never
    /// need to look at those changes again.
    pub(super) fn forget_half(&mut self, changes: &mut [Change]) {
        let (clauses, literals) = (std::mem::take(&mut self.clauses), std::mem::take(&mut self.literals));
        let mut order: Vec<usize> = (0..clauses.len()).rev().collect();
        order.sort_by_cached_key(|&at| clauses[at].lbd as usize);
        let lasting = clauses.iter().filter(|clause| clause.lbd == 0).count();
        for watches in &mut self.watches {
            watches.clear();
        }
        for Clause { span, lbd } in order[..(lasting + clauses.len()) / 2].iter().map(|&at| &clauses[at]) {
            self.add(&literals[span.start as usize..span.end as usize], *lbd, self.watches.len());
        }
        for change in changes.iter_mut().filter(|change| matches!(change.reason, Reason::Clause(_))) {
            change.reason = Reason::Assumed;
        }
    }
}
