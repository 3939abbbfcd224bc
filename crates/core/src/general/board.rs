//! The candidates of every cell, and the work that their changes call for.

use super::machine::Scratch;
use super::model::{Constraint, Model};
use ninefold_kernel::Backend;

/// Bit 0 stands for the lowest digit.
pub(crate) type Mask = u32;

/// There is no solution from here.
pub(crate) struct Dead;

pub(super) struct Board<'a> {
    pub(super) model: &'a Model,
    backend: Backend,
    pub(super) cells: Vec<Mask>,
    /// Solved cells whose peers still have their digit.
    newly_solved: Vec<usize>,
    /// A bit for each constraint that is to be run.
    waiting: Vec<u64>,
    /// The constraint that was run last, if any.
    pub(super) last_run: Option<usize>,
    /// Room for a constraint to work in.
    pub(super) scratch: Scratch,
}

#[inline]
pub(crate) fn is_single(mask: Mask) -> bool {
    mask & mask.wrapping_sub(1) == 0
}

#[inline]
pub(crate) fn lowest_candidate(mask: Mask) -> Mask {
    mask & mask.wrapping_neg()
}

#[inline]
pub(crate) fn digit_of(mask: Mask) -> usize {
    mask.trailing_zeros() as usize + 1
}

impl<'a> Board<'a> {
    pub(super) fn new(model: &'a Model, masks: &[Mask], backend: Backend) -> Result<Self, Dead> {
        let (count, masks): (_, Vec<_>) =
            (model.constraints.len(), masks.iter().zip(&model.allowed).map(|(a, b)| a & b).collect());
        let waiting =
            (0..model.words_per_cell).map(|word| u64::MAX >> (64 * word + 64).saturating_sub(count)).collect();
        let mut board = Self {
            model,
            backend,
            cells: masks.clone(),
            newly_solved: Vec::new(),
            waiting,
            last_run: None,
            scratch: Scratch::default(),
        };
        // A house at a time is far quicker than a given at a time.
        for house in &model.layout.houses {
            let (mut given, mut twice) = (0, 0);
            for own in house.iter().map(|&cell| if is_single(masks[cell]) { masks[cell] } else { 0 }) {
                (given, twice) = (given | own, twice | (given & own));
            }
            if twice != 0 {
                return Err(Dead);
            }
            house.iter().for_each(|&cell| board.cells[cell] &= if is_single(masks[cell]) { Mask::MAX } else { !given });
        }
        let has_work =
            |&cell: &usize| is_single(board.cells[cell]) && (model.layout.has_other_peers || !is_single(masks[cell]));
        board.newly_solved = (0..masks.len()).filter(has_work).collect();
        if board.cells.contains(&0) { Err(Dead) } else { board.propagate().map(|()| board) }
    }

    /// Leaves a cell only those of its candidates that are `allowed`.
    #[inline(always)]
    pub(super) fn restrict(&mut self, cell: usize, allowed: Mask) -> Result<(), Dead> {
        if self.cells[cell] & !allowed == 0 { Ok(()) } else { self.change(cell, self.cells[cell] & allowed) }
    }

    #[inline(always)]
    fn change(&mut self, cell: usize, mask: Mask) -> Result<(), Dead> {
        if mask == 0 {
            return Err(Dead);
        }
        self.cells[cell] = mask;
        if is_single(mask) {
            self.newly_solved.push(cell);
        }
        if let [waiting] = &mut self.waiting[..] {
            *waiting |= self.model.watchers[cell];
        } else {
            let watchers = &self.model.watchers[cell * self.model.words_per_cell..];
            self.waiting.iter_mut().zip(watchers).for_each(|(waiting, watchers)| *waiting |= watchers);
        }
        Ok(())
    }

    /// Applies the rules until nothing changes.
    pub(super) fn propagate(&mut self) -> Result<(), Dead> {
        self.backend.with_instructions(
            #[inline(always)]
            || self.apply_rules(),
        )
    }

    #[inline(always)]
    fn apply_rules(&mut self) -> Result<(), Dead> {
        let (model, takes_turns) = (self.model, self.model.fits_clauses());
        loop {
            while let Some(cell) = self.newly_solved.pop() {
                self.clear_peers(cell)?;
            }
            let Some(word) = self.waiting.iter().position(|&word| word != 0) else { return Ok(()) };
            // Houses alone take turns, so that changes gather before each is run. With sums, the cheapest go first.
            let turn = self.last_run.filter(|_| takes_turns).map_or(0, |last| last as u32 + 1);
            let bit = (self.waiting[word].rotate_right(turn).trailing_zeros() + turn) % 64;
            self.waiting[word] ^= 1 << bit;
            let next = 64 * word + bit as usize;
            self.last_run = Some(next);
            match &model.constraints[next] {
                Constraint::Links(at) => model.links[*at].narrow(self)?,
                Constraint::Cage(cage) => cage.narrow(self)?,
                Constraint::House(at) => {
                    self.place_hidden_singles(&model.layout.houses[*at], model.layout.all_digits())?
                }
                Constraint::Bounds(bounds) => bounds.narrow(self)?,
                Constraint::Machine(at) => model.primitives.machines[*at].narrow(self)?,
                Constraint::Disjunction(at) => model.primitives.disjunctions[*at].narrow(self)?,
            }
        }
    }

    #[inline(always)]
    fn clear_peers(&mut self, cell: usize) -> Result<(), Dead> {
        let (digit, model) = (self.cells[cell], self.model);
        for peers in model.layout.peers[cell].chunks(64) {
            // Which peers have the digit is too random for a branch on each.
            let mut holders =
                peers.iter().rfold(0, |later, &peer| 2 * later + u64::from(self.cells[peer] & digit != 0));
            while holders != 0 {
                let peer = peers[holders.trailing_zeros() as usize];
                self.change(peer, self.cells[peer] & !digit)?;
                holders &= holders - 1;
            }
        }
        Ok(())
    }

    /// For a constraint that would gain little from seeing its own changes.
    #[inline(always)]
    pub(super) fn skip_own_changes(&mut self) {
        self.last_run.into_iter().for_each(|own| self.waiting[own / 64] &= !(1 << (own % 64)));
    }

    /// Goes back to candidates in which nothing was waiting.
    pub(super) fn restore(&mut self, cells: &[Mask]) {
        self.cells.copy_from_slice(cells);
        self.newly_solved.clear();
        self.waiting.fill(0);
        self.last_run = None;
    }

    /// Each of the `required` digits that only one of the cells offers goes there.
    #[inline(always)]
    fn place_hidden_singles(&mut self, cells: &[usize], required: Mask) -> Result<(), Dead> {
        let (mut once, mut twice, mut solved) = (0, 0, 0);
        for mask in cells.iter().map(|&cell| self.cells[cell]) {
            (once, twice) = (once | mask, twice | (once & mask));
            solved |= if is_single(mask) { mask } else { 0 };
        }
        if required & !once != 0 {
            return Err(Dead);
        }
        let hidden = required & !(twice | solved);
        for &cell in if hidden == 0 { &[] } else { cells } {
            match self.cells[cell] & hidden {
                0 => {}
                own if is_single(own) => self.restrict(cell, own)?,
                _ => return Err(Dead),
            }
        }
        Ok(())
    }
}
