//! The narrow search's propagation loop, which runs until nothing changes or a cell has no candidate left.
//!
//! Each change on the trail first goes through the cheap rules: singles, and the learned clauses. Only when those have
//! nothing left to do is a waiting constraint run, the cheapest first.

use super::automaton;
use super::board::{AutomatonScratch, DeadEnd, NarrowBoard};
use super::clauses::{Clauses, Watch};
use super::trail::{Change, Reason, Trail};
use crate::general::layout::CellLayout;
use crate::general::model::{Constraint, Model};
use crate::general::{Mask, is_single};
use crate::grid::bits;
use ninefold_kernel::Backend;

/// The entry in `places` for a digit that its house already holds. It has two bits that no real place uses, so it is
/// never mistaken for a hidden single.
const PLACED: Mask = 3 << 30;

/// The candidates that are left after propagation, without any guess. `None` if propagation finds a contradiction.
pub(crate) fn propagated(model: &Model, masks: &[Mask], backend: Backend) -> Option<Vec<Mask>> {
    NarrowBoard::new(model, masks, backend).ok().map(|board| board.cells)
}

impl<'a> NarrowBoard<'a> {
    /// Sets up the root node and propagates it.
    pub(super) fn new(model: &'a Model, masks: &[Mask], backend: Backend) -> Result<Self, DeadEnd> {
        let (layout, count) = (&model.layout, model.constraints.len());
        let masks: Vec<_> = masks.iter().zip(&model.allowed).map(|(a, b)| a & b).collect();
        let mut cells = masks.clone();
        let places = backend.with_instructions(
            #[inline(always)]
            || apply_givens(layout, &masks, &mut cells),
        )?;
        let mut trail = Trail::new(cells.len());
        for (cell, (&mask, &given)) in cells.iter().zip(&masks).enumerate() {
            if is_single(mask) && !(is_single(given) && layout.other_peers[cell].is_empty()) {
                trail.push(cell, mask, mask, Reason::Assumed);
            }
        }
        let waiting =
            (0..model.words_per_cell).map(|word| u64::MAX >> (64 * word + 64).saturating_sub(count)).collect();
        let mut board = Self {
            model,
            backend,
            clauses: Clauses::default(),
            cells,
            places,
            saved_places: Vec::new(),
            trail,
            propagated: 0,
            waiting,
            running: 0,
            conflict: Change::default(),
            scratch: AutomatonScratch::default(),
            work: 0,
        };
        for at in 0..board.places.len() {
            if is_single(board.places[at]) {
                board.take_last_place(at - at % layout.size, at % layout.size)?;
            }
        }
        board.propagate()?;
        Ok(board)
    }

    /// Applies the rules and the clauses until nothing changes.
    pub(super) fn propagate(&mut self) -> Result<(), DeadEnd> {
        self.backend.with_instructions(
            #[inline(always)]
            || self.apply_rules(),
        )
    }

    #[inline(always)]
    fn apply_rules(&mut self) -> Result<(), DeadEnd> {
        let model = self.model;
        loop {
            while let Some(&change) = self.trail.changes.get(self.propagated) {
                self.propagated += 1;
                self.work += 100;
                self.apply_houses(change)?;
                self.apply_clauses(change)?;
            }
            let Some(word) = self.waiting.iter().position(|&word| word != 0) else { return Ok(()) };
            self.running = 64 * word as u32 + self.waiting[word].trailing_zeros();
            self.skip_own_changes();
            self.work += 100;
            match &model.constraints[self.running as usize] {
                Constraint::Links(at) => model.links[*at].propagate(self)?,
                Constraint::Cage(cage) => cage.propagate(self)?,
                Constraint::Bounds(bounds) => bounds.propagate(self)?,
                Constraint::Automaton(at) => automaton::propagate(&model.primitives.machines[*at], self)?,
                Constraint::Disjunction(at) => {
                    automaton::propagate_disjunction(&model.primitives.disjunctions[*at], self)?
                }
            }
        }
    }

    /// Applies naked and hidden singles: a solved cell's digit leaves its peers, and a digit that has one place left in
    /// a house goes there.
    #[inline(always)]
    fn apply_houses(&mut self, change: Change) -> Result<(), DeadEnd> {
        let (layout, cell, after) = (&self.model.layout, change.cell(), change.after());
        let house_slots = &layout.house_slots[cell][..];
        if is_single(after) {
            let (digit, reason) = (after.trailing_zeros() as usize, Reason::Peer(cell as u16));
            for &(first, place) in house_slots {
                let others = std::mem::replace(&mut self.places[first as usize + digit], PLACED) & !(place | PLACED);
                for other in bits(others) {
                    self.infer(layout.house_cells[first as usize + other].into(), !after, reason)?;
                }
            }
            for &peer in &layout.other_peers[cell] {
                self.infer(peer, !after, reason)?;
            }
        }
        for digit in bits(change.removed()) {
            for &(first, place) in house_slots {
                let places = &mut self.places[first as usize + digit];
                *places &= !place;
                if is_single(*places) {
                    self.take_last_place(first as usize, digit)?;
                }
            }
        }
        Ok(())
    }

    /// Places a hidden single in the house that starts at `first`. If the digit has no place at all, it is forced into
    /// the house's first cell, which fails and so reports the dead end.
    #[inline(always)]
    fn take_last_place(&mut self, first: usize, digit: usize) -> Result<(), DeadEnd> {
        let cell = self.model.layout.house_cells[first + self.places[first + digit].trailing_zeros() as usize % 32];
        self.infer(cell.into(), 1 << digit, Reason::LastPlace(first as u32))
    }

    /// Visits each clause whose watched literal this change has made false. The watch moves to another literal if one
    /// is left. Otherwise the clause forces its other watched literal.
    #[inline(always)]
    fn apply_clauses(&mut self, change: Change) -> Result<(), DeadEnd> {
        let (cell, mut at) = (change.cell(), 0);
        let is_lost = |watch: &Watch| (watch.digits & change.after() == 0) & (watch.digits & change.before != 0);
        while let Some(watches) = self.clauses.watches.get_mut(cell)
            && let Some(skipped) = watches[at..].iter().position(|it| is_lost(it) & !it.blocker.is_true(&self.cells))
        {
            self.work += 50;
            at += skipped;
            let watch = &mut watches[at];
            let span = &self.clauses.clauses[watch.clause as usize].span;
            let literals = &mut self.clauses.literals[span.start as usize..span.end as usize];
            literals.swap(1, usize::from(literals[0].cell as usize != cell));
            watch.blocker = literals[0];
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

/// Removes each given in `masks` from the other `cells` of its houses, and returns the board's initial `places`.
/// Doing this a house at a time is far quicker than propagating each given.
#[inline(always)]
fn apply_givens(layout: &CellLayout, masks: &[Mask], cells: &mut [Mask]) -> Result<Vec<Mask>, DeadEnd> {
    let givens: Vec<Mask> = masks.iter().map(|&mask| if is_single(mask) { mask } else { 0 }).collect();
    let (mut of_houses, mut twice) = (Vec::with_capacity(layout.house_cells.len() / layout.size), 0);
    for house in layout.house_cells.chunks(layout.size) {
        let mut given = 0;
        for &cell in house {
            (given, twice) = (given | givens[usize::from(cell)], twice | (given & givens[usize::from(cell)]));
        }
        for &cell in house {
            cells[usize::from(cell)] &= !given | givens[usize::from(cell)];
        }
        of_houses.push(given);
    }
    if twice != 0 || cells.contains(&0) {
        return Err(DeadEnd);
    }
    // Sixteen digits side by side, which the compiler turns into vector code.
    let mut places = Vec::with_capacity(layout.house_cells.len() + 16);
    for (house, given) in layout.house_cells.chunks(layout.size).zip(of_houses) {
        let end = places.len() + layout.size;
        for first in (0..layout.size).step_by(16) {
            let mut own = [0; 16];
            for (place, &cell) in house.iter().enumerate() {
                add_where(&mut own, (cells[usize::from(cell)] & !given) >> first, 1 << place);
            }
            add_where(&mut own, given >> first, PLACED);
            places.extend_from_slice(&own);
        }
        places.truncate(end);
    }
    Ok(places)
}

/// Adds `place` to the entry of each digit in `digits`.
#[inline(always)]
fn add_where(places: &mut [Mask; 16], digits: Mask, place: Mask) {
    for (digit, places) in places.iter_mut().enumerate() {
        *places |= if digits & 1 << digit == 0 { 0 } else { place };
    }
}
