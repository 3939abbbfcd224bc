//! From a dead end to a clause that forbids its cause.
//!
//! The cause is kept as a set of digits for each cell: it is a dead end for all those cells to lack all those digits.

use super::board::Board;
use super::clauses::Literal;
use super::trail::{Change, Reason};
use crate::general::Mask;
use crate::general::model::Constraint;

/// How far back to look for a proof that a change follows from the rest of a cause.
const DEEPEST_PROOF: usize = 16;

#[derive(Default)]
pub(super) struct Analysis {
    /// By cell: the digits whose absence is part of the cause.
    absent: Vec<Mask>,
    /// The cells that have been part of it, and for each cell whether it is among them.
    pub(super) involved: Vec<usize>,
    is_involved: Vec<bool>,
    /// By change: whether it follows from the cause, if that is known.
    follows: Vec<Option<bool>>,
    /// The first is the one that the clause forces, and the second the last that it rests on.
    pub(super) clause: Vec<Literal>,
    /// A bit for each level that it spans.
    levels: Vec<u64>,
}

/// What a clause does.
pub(super) struct Lesson {
    /// The number of guesses after which it forces its first literal.
    pub(super) level: usize,
    /// The number of guesses that it spans.
    pub(super) spread: u32,
}

impl Analysis {
    /// Takes back the changes since the last guess, and puts their reasons in their place in the cause, until those
    /// of just one cell are left. `root` has the candidates before any guess. `None` if the cause needs none
    /// but the first `fixed` guesses.
    #[inline(always)]
    pub(super) fn learn(&mut self, board: &mut Board<'_>, root: &[Mask], fixed: usize) -> Option<Lesson> {
        self.absent.resize(root.len(), 0);
        self.is_involved.resize(root.len(), false);
        for cell in self.involved.drain(..) {
            (self.absent[cell], self.is_involved[cell]) = (0, false);
        }
        let conflict = board.conflict;
        self.add(conflict.cell(), conflict.allowed & root[conflict.cell()]);
        board.premises(&conflict, conflict.before, root, |cell, digits| {
            self.add(cell, digits & root[cell]);
            true
        });
        // The level that is being taken back, and the number of cells in the cause that changed in it.
        let (mut level, mut recent) = (usize::MAX, 0);
        let last = loop {
            let change = *board.trail.changes.last().filter(|change| change.level() > fixed)?;
            let cell = change.cell();
            let digits = self.absent[cell] & !change.allowed;
            if digits & change.before == 0 {
                board.trail.undo(&mut board.cells);
                continue;
            }
            let is_recent =
                |absent: Mask, board: &Board<'_>, cell| board.trail.level_of(cell, absent) == change.level();
            if level != change.level() {
                level = change.level();
                recent = self.involved.iter().filter(|&&cell| is_recent(self.absent[cell], board, cell)).count();
            }
            if recent == 1 {
                break cell;
            }
            board.trail.undo(&mut board.cells);
            self.absent[cell] &= change.allowed;
            recent -= usize::from(!is_recent(self.absent[cell], board, cell));
            board.work += 200;
            board.premises(&change, digits, root, |cell, digits| {
                let (digits, known) = (digits & root[cell], self.absent[cell]);
                if digits & !known != 0 {
                    recent +=
                        usize::from(is_recent(digits, board, cell) && (known == 0 || !is_recent(known, board, cell)));
                    self.add(cell, digits);
                }
                true
            });
        };
        Some(self.write_clause(last, board, root))
    }

    #[inline(always)]
    fn add(&mut self, cell: usize, digits: Mask) {
        if digits != 0 {
            if !std::mem::replace(&mut self.is_involved[cell], true) {
                self.involved.push(cell);
            }
            self.absent[cell] |= digits;
        }
    }

    /// Leaves out what follows from the rest. `last` is the one cell that changed after the last guess.
    #[inline(always)]
    fn write_clause(&mut self, last: usize, board: &Board<'_>, root: &[Mask]) -> Lesson {
        self.follows.clear();
        self.follows.resize(board.trail.changes.len(), None);
        self.clause.clear();
        self.clause.push(Literal { cell: last as u32, digits: self.absent[last] });
        self.levels.clear();
        self.levels.resize(board.trail.level() / 64 + 1, 0);
        let mut highest = 0;
        for at in 0..self.involved.len() {
            let cell = self.involved[at];
            let (mut digits, mut level) = (if cell == last { 0 } else { self.absent[cell] }, 0);
            let mut unseen = digits;
            for (at, change) in board.trail.of_cell(cell) {
                if unseen == 0 {
                    break;
                } else if change.removed() & unseen == 0 {
                    continue;
                }
                unseen &= !change.removed();
                if self.follows(at, DEEPEST_PROOF, board, root) {
                    digits &= !change.removed();
                } else {
                    level = level.max(change.level());
                }
            }
            if digits != 0 {
                self.levels[level / 64] |= 1 << (level % 64);
                self.clause.push(Literal { cell: cell as u32, digits });
                if level > highest {
                    let end = self.clause.len() - 1;
                    self.clause.swap(1, end);
                    highest = level;
                }
            }
        }
        Lesson { level: highest, spread: 1 + self.levels.iter().map(|word| word.count_ones()).sum::<u32>() }
    }

    /// Whether a change follows from earlier parts of the cause.
    fn follows(&mut self, at: usize, depth: usize, board: &Board<'_>, root: &[Mask]) -> bool {
        let change = &board.trail.changes[at];
        if let Some(known) = self.follows[at] {
            return known;
        } else if depth == 0 || matches!(change.reason, Reason::Assumed) {
            return false;
        } else if let Reason::Constraint(constraint) = change.reason
            && !matches!(board.model.constraints[constraint as usize], Constraint::Links(_))
        {
            // Their premises can be told only from the candidates of that moment.
            return false;
        }
        let follows = board.premises(change, !change.allowed, root, |cell, digits| {
            let mut left = digits & root[cell] & !self.absent[cell];
            let mut earlier = board.trail.of_cell(cell);
            while left != 0 {
                match earlier.find(|(_, change)| change.before & left != 0) {
                    Some((at, change)) if self.follows(at, depth - 1, board, root) => left &= change.allowed,
                    _ => return false,
                }
            }
            true
        });
        self.follows[at] = Some(follows);
        follows
    }
}

impl Board<'_> {
    /// Tells `each` the cells and digits whose absence rules out these `digits` of a change, until it returns false.
    #[inline(always)]
    fn premises(
        &self,
        change: &Change,
        digits: Mask,
        root: &[Mask],
        mut each: impl FnMut(usize, Mask) -> bool,
    ) -> bool {
        let (layout, own) = (&self.model.layout, change.cell());
        match change.reason {
            Reason::Assumed => true,
            Reason::Peer(peer) => each(peer.into(), change.allowed),
            Reason::LastPlace(first) => {
                layout.house_at(first).iter().all(|&cell| usize::from(cell) == own || each(cell.into(), change.allowed))
            }
            Reason::Clause(clause) => self
                .clauses
                .literals(clause)
                .iter()
                .all(|it| it.cell as usize == own || each(it.cell as usize, it.digits)),
            Reason::Constraint(at) => match &self.model.constraints[at as usize] {
                Constraint::Links(at) => {
                    let links = &self.model.links[*at];
                    each(links.cells[0], links.supports(own, digits))
                }
                Constraint::Cage(cage) => cage.premises(own, digits, self, root, each),
                Constraint::Bounds(bounds) => bounds.premises(own, digits, self, each),
                _ => self.model.cells_of(at as usize).iter().all(|&cell| cell == own || each(cell, !self.cells[cell])),
            },
        }
    }
}
