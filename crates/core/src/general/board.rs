//! The candidates of every cell, and the work that their changes call for.

use super::Model;

/// Bit 0 stands for the digit 1.
pub(crate) type Mask = u32;

/// There is no solution from here.
pub(super) struct Dead;

pub(super) struct Board<'a> {
    pub(super) model: &'a Model,
    pub(super) cells: Vec<Mask>,
    /// Solved cells whose peers still have their digit.
    newly_solved: Vec<usize>,
    /// A bit for each constraint that is to be run.
    waiting: Vec<u64>,
    /// The constraint that was run last, if any.
    pub(super) last_run: Option<usize>,
}

#[inline]
pub(super) fn is_single(mask: Mask) -> bool {
    mask & mask.wrapping_sub(1) == 0
}

#[inline]
pub(super) fn digit_of(mask: Mask) -> usize {
    mask.trailing_zeros() as usize + 1
}

impl<'a> Board<'a> {
    pub(super) fn new(model: &'a Model, masks: &[Mask]) -> Result<Self, Dead> {
        let count = model.constraints.len();
        let waiting =
            (0..model.words_per_cell).map(|word| u64::MAX >> (64 * word + 64).saturating_sub(count)).collect();
        let mut board = Self { model, cells: masks.to_vec(), newly_solved: Vec::new(), waiting, last_run: None };
        // A house at a time is far quicker than a given at a time, and leaves less to do for those that follow.
        for house in &model.houses {
            let given =
                house.iter().map(|&cell| masks[cell]).filter(|&mask| is_single(mask)).fold(0, |all, mask| all | mask);
            house.iter().for_each(|&cell| board.cells[cell] &= if is_single(masks[cell]) { Mask::MAX } else { !given });
        }
        board.newly_solved.extend((0..masks.len()).filter(|&cell| is_single(board.cells[cell])));
        if board.cells.contains(&0) { Err(Dead) } else { board.propagate().map(|()| board) }
    }

    /// Leaves a cell only those of its candidates that are `allowed`.
    #[inline]
    pub(super) fn restrict(&mut self, cell: usize, allowed: Mask) -> Result<(), Dead> {
        if self.cells[cell] & !allowed == 0 { Ok(()) } else { self.change(cell, self.cells[cell] & allowed) }
    }

    #[inline]
    fn change(&mut self, cell: usize, mask: Mask) -> Result<(), Dead> {
        if mask == 0 {
            return Err(Dead);
        }
        self.cells[cell] = mask;
        if is_single(mask) {
            self.newly_solved.push(cell);
        }
        let watchers = &self.model.watchers[cell * self.model.words_per_cell..];
        self.waiting.iter_mut().zip(watchers).for_each(|(waiting, watchers)| *waiting |= watchers);
        Ok(())
    }

    /// Applies the rules until nothing changes.
    pub(super) fn propagate(&mut self) -> Result<(), Dead> {
        let model = self.model;
        loop {
            while let Some(cell) = self.newly_solved.pop() {
                let others = !self.cells[cell];
                model.peers[cell].iter().try_for_each(|&peer| self.restrict(peer, others))?;
            }
            let Some(word) = self.waiting.iter().position(|&word| word != 0) else { return Ok(()) };
            let next = 64 * word + self.waiting[word].trailing_zeros() as usize;
            self.waiting[word] &= self.waiting[word] - 1;
            self.last_run = Some(next);
            model.constraints[next].narrow(self)?;
        }
    }

    /// Goes back to candidates in which nothing was waiting.
    pub(super) fn restore(&mut self, cells: &[Mask]) {
        self.cells.copy_from_slice(cells);
        self.newly_solved.clear();
        self.waiting.fill(0);
        self.last_run = None;
    }

    /// Each of the `required` digits that only one of the cells offers goes there.
    #[inline]
    pub(super) fn place_hidden_singles(&mut self, cells: &[usize], required: Mask) -> Result<(), Dead> {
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
