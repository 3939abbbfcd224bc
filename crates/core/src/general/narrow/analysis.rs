//! Conflict analysis: derives from each dead end a clause that keeps the search from repeating it.
//!
//! This is the first-UIP learning of a SAT solver, on literals of the form "this cell holds one of these digits". The
//! *cause* of a dead end is kept as a set of missing digits for each cell: no solution lacks all of them. The analysis
//! walks the trail backwards and replaces each removal in the cause by the removals that forced it, until only one cell
//! of the cause changed after the last guess. The clause then says that some cell holds one of its missing digits.

use super::board::NarrowBoard;
use super::clauses::Literal;
use super::trail::{Change, Reason};
use crate::general::Mask;
use crate::general::model::Constraint;

/// How deep clause minimisation looks for a proof that one removal follows from the rest of the cause.
const DEEPEST_PROOF: usize = 16;

#[derive(Default)]
pub(super) struct Analysis {
    /// For each cell, the digits whose absence is part of the cause.
    absent: Vec<Mask>,
    /// The cells that were part of the cause at any point. `is_involved` is the same set, indexed by cell.
    pub(super) involved: Vec<usize>,
    is_involved: Vec<bool>,
    /// For each change on the trail, whether it follows from the cause, once that is known.
    follows: Vec<Option<bool>>,
    /// The learned clause. After backjumping it forces its first literal. The second is the latest of the others to
    /// have become false.
    pub(super) clause: Vec<Literal>,
    /// A bit for each decision level at which a literal of the clause became false.
    levels: Vec<u64>,
}

/// What the search needs to know about a learned clause.
pub(super) struct Backjump {
    /// The decision level to go back to, at which the clause forces its first literal.
    pub(super) level: usize,
    /// The literal block distance: the number of decision levels that the clause spans. Lower is more useful.
    pub(super) lbd: u32,
}

impl Analysis {
    /// Analyses the board's conflict, undoing changes as it goes, and leaves the result in `self.clause`. `root` has
    /// the candidates before any guess. Returns `None` if the conflict follows from the first `fixed` guesses alone.
    #[inline(always)]
    pub(super) fn learn(&mut self, board: &mut NarrowBoard<'_>, root: &[Mask], fixed: usize) -> Option<Backjump> {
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
        // The level that is being undone, and how many cells of the cause changed at that level.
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
                |absent: Mask, board: &NarrowBoard<'_>, cell| board.trail.level_of(cell, absent) == change.level();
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

    /// Turns the cause into a clause, leaving out the removals that follow from the others (clause minimisation).
    /// `last` is the one cell that changed after the last guess.
    #[inline(always)]
    fn write_clause(&mut self, last: usize, board: &NarrowBoard<'_>, root: &[Mask]) -> Backjump {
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
        Backjump { level: highest, lbd: 1 + self.levels.iter().map(|word| word.count_ones()).sum::<u32>() }
    }

    /// Whether the change at index `at` of the trail follows from earlier parts of the cause.
    fn follows(&mut self, at: usize, depth: usize, board: &NarrowBoard<'_>, root: &[Mask]) -> bool {
        let change = &board.trail.changes[at];
        if let Some(known) = self.follows[at] {
            return known;
        } else if depth == 0 || matches!(change.reason, Reason::Assumed) {
            return false;
        } else if let Reason::Constraint(constraint) = change.reason
            && !matches!(board.model.constraints[constraint as usize], Constraint::Links(_))
        {
            // These constraints explain a change from the candidates of that moment, which the board has moved past.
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

impl NarrowBoard<'_> {
    /// Explains why `change` removed `digits`: calls `each` with every cell and the digits whose absence there forced
    /// it. Stops, and returns false, as soon as `each` returns false.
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
