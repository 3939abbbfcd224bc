//! The candidates of every cell, how they came to be so, and the work that their changes call for.

use super::clauses::Clauses;
use super::machine::Scratch;
use super::trail::{Change, Reason, Trail};
use crate::general::layout::Layout;
use crate::general::model::{Constraint, Model};
use crate::general::{Mask, is_single};
use crate::grid::bits;
use ninefold_kernel::Backend;

/// Stands for the places of a digit that a house already holds. It has two bits that no place has, so that it never
/// looks like a last place.
const PLACED: Mask = 3 << 30;

/// There is no solution from here. [`Board::conflict`] tells why.
pub(crate) struct Dead;

pub(crate) struct Board<'a> {
    pub(super) model: &'a Model,
    backend: Backend,
    pub(crate) cells: Vec<Mask>,
    /// For each house and digit, a bit for each of the house's cells that may hold it.
    pub(super) places: Vec<Mask>,
    /// `places` as they were before each guess.
    saved_places: Vec<Mask>,
    pub(super) trail: Trail,
    pub(super) clauses: Clauses,
    /// How many changes have had their consequences drawn.
    propagated: usize,
    /// A bit for each constraint that is to be run.
    waiting: Vec<u64>,
    /// The constraint that is being run.
    running: u32,
    /// The change that would have left its cell no candidate.
    pub(super) conflict: Change,
    /// Room for a constraint to work in.
    pub(super) scratch: Scratch,
    /// About how many nanoseconds it has worked.
    pub(super) work: u64,
}

impl<'a> Board<'a> {
    pub(crate) fn new(model: &'a Model, masks: &[Mask], backend: Backend) -> Result<Self, Dead> {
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
            scratch: Scratch::default(),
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

    /// Leaves a cell only those of its candidates that the running constraint allows.
    #[inline(always)]
    pub(super) fn restrict(&mut self, cell: usize, allowed: Mask) -> Result<(), Dead> {
        // A constraint says nothing of the digits that are gone already.
        self.infer(cell, allowed | !self.cells[cell], Reason::Constraint(self.running))
    }

    #[inline(always)]
    pub(super) fn infer(&mut self, cell: usize, allowed: Mask, reason: Reason) -> Result<(), Dead> {
        let before = self.cells[cell];
        if before & !allowed == 0 {
            return Ok(());
        } else if before & allowed == 0 {
            self.conflict = Change::new(cell, before, allowed, reason);
            return Err(Dead);
        }
        self.cells[cell] = before & allowed;
        self.trail.push(cell, before, allowed, reason);
        if let [waiting] = &mut self.waiting[..] {
            *waiting |= self.model.watchers[cell];
        } else if !self.waiting.is_empty() {
            let watchers = &self.model.watchers[cell * self.model.words_per_cell..];
            self.waiting.iter_mut().zip(watchers).for_each(|(waiting, watchers)| *waiting |= watchers);
        }
        Ok(())
    }

    /// Nothing may be waiting, and the cell must have candidates both in and out of `allowed`.
    pub(super) fn guess(&mut self, cell: usize, allowed: Mask) {
        self.saved_places.extend_from_slice(&self.places);
        self.trail.open_level();
        self.work += self.cells.len() as u64;
        let _ = self.infer(cell, allowed, Reason::Assumed);
    }

    /// Keeps this many guesses, and what follows from them.
    pub(super) fn back_to(&mut self, level: usize) {
        if level < self.trail.level() {
            let (start, count) = (level * self.places.len(), self.places.len());
            self.places.copy_from_slice(&self.saved_places[start..][..count]);
            self.saved_places.truncate(start);
            self.trail.back_to(level, &mut self.cells);
            self.propagated = self.trail.changes.len();
            self.waiting.fill(0);
        }
    }

    /// Applies the rules and the clauses until nothing changes.
    pub(super) fn propagate(&mut self) -> Result<(), Dead> {
        self.backend.with_instructions(
            #[inline(always)]
            || self.apply_rules(),
        )
    }

    #[inline(always)]
    fn apply_rules(&mut self) -> Result<(), Dead> {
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
                Constraint::Links(at) => model.links[*at].narrow(self)?,
                Constraint::Cage(cage) => cage.narrow(self)?,
                Constraint::Bounds(bounds) => bounds.narrow(self)?,
                Constraint::Machine(at) => super::machine::narrow(&model.primitives.machines[*at], self)?,
                Constraint::Disjunction(at) => super::machine::narrow_any(&model.primitives.disjunctions[*at], self)?,
            }
        }
    }

    /// A solved cell's digit leaves its peers, and a digit that has one place left in a house goes there.
    #[inline(always)]
    fn apply_houses(&mut self, change: Change) -> Result<(), Dead> {
        let (layout, cell, after) = (&self.model.layout, change.cell(), change.after());
        let seats = &layout.seats[cell][..];
        if is_single(after) {
            let (digit, reason) = (after.trailing_zeros() as usize, Reason::Peer(cell as u16));
            for &(first, place) in seats {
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
            for &(first, place) in seats {
                let places = &mut self.places[first as usize + digit];
                *places &= !place;
                if is_single(*places) {
                    self.take_last_place(first as usize, digit)?;
                }
            }
        }
        Ok(())
    }

    /// The house starts at `first` in `places`. If the digit has no place at all, its first cell fails to take it.
    #[inline(always)]
    fn take_last_place(&mut self, first: usize, digit: usize) -> Result<(), Dead> {
        let cell = self.model.layout.house_cells[first + self.places[first + digit].trailing_zeros() as usize % 32];
        self.infer(cell.into(), 1 << digit, Reason::LastPlace(first as u32))
    }

    /// For a constraint that would gain little from seeing its own changes.
    #[inline(always)]
    pub(super) fn skip_own_changes(&mut self) {
        self.waiting[self.running as usize / 64] &= !(1 << (self.running % 64));
    }
}

/// Takes the givens among `masks` from the other `cells` of their houses, and returns the places that are left.
/// A house at a time is far quicker than a given at a time.
#[inline(always)]
fn apply_givens(layout: &Layout, masks: &[Mask], cells: &mut [Mask]) -> Result<Vec<Mask>, Dead> {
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
        return Err(Dead);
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

#[inline(always)]
fn add_where(places: &mut [Mask; 16], digits: Mask, place: Mask) {
    for (digit, places) in places.iter_mut().enumerate() {
        *places |= if digits & 1 << digit == 0 { 0 } else { place };
    }
}
