//! A position under any rules, as a player has it on paper.

use super::cells::Cells;
use super::plan::Plan;
use crate::general::Mask;
use crate::grid::{House, Notation, PuzzleRef, Rules, bits};
use crate::logic::{Candidate, Step, Technique};
use std::cell::Cell;
use std::sync::Arc;

/// Placing a digit takes it from the cells that see it, and nothing more follows by itself.
#[derive(Clone)]
pub(crate) struct Position {
    pub(super) plan: Arc<Plan>,
    pub(crate) notation: Notation,
    pub(crate) digits: Vec<u8>,
    /// A placed cell has no candidates.
    pub(crate) masks: Vec<Mask>,
    /// For each house in turn, where each digit can go.
    pub(super) places: Vec<Mask>,
    /// For each house, the digits that are not yet placed.
    pub(super) missing: Vec<Mask>,
    /// For each digit, the cells that have it as a candidate.
    pub(super) holders: Vec<Cells>,
    /// For each clue, a bit for each way of reading it that has told nothing since its cells last changed.
    pub(super) silent: Vec<Cell<u8>>,
}

impl Position {
    pub(crate) fn of_puzzle(puzzle: PuzzleRef<'_>) -> Self {
        Self::new(puzzle, puzzle.digits().into_owned(), &puzzle.masks())
    }

    /// Takes its rules from `puzzle`. The open cells keep what the placed digits leave of their `masks`.
    pub(crate) fn new(puzzle: PuzzleRef<'_>, digits: Vec<u8>, masks: &[Mask]) -> Self {
        let plan = Plan::of(puzzle.rules());
        let (size, mut barred) = (plan.size, vec![Cells::default(); plan.size]);
        let mut position = Self {
            notation: puzzle.notation(),
            masks: vec![0; digits.len()],
            digits,
            places: vec![0; plan.houses.len() * size],
            missing: vec![(1 << size) - 1; plan.houses.len()],
            holders: barred.clone(),
            silent: vec![Cell::new(0); plan.clues.len()],
            plan: Arc::clone(&plan),
        };
        for (cell, digit) in position.digits.iter().enumerate().filter(|it| *it.1 != 0) {
            let digit = usize::from(digit - 1);
            barred[digit] = barred[digit] | plan.sight[cell];
            plan.seats[cell].iter().for_each(|&(house, _)| position.missing[house] &= !(1 << digit));
        }
        for cell in (0..masks.len()).filter(|&cell| position.digits[cell] == 0) {
            for digit in bits(masks[cell] & plan.marks[cell]).filter(|&digit| !barred[digit].has(cell)) {
                position.masks[cell] |= 1 << digit;
                position.holders[digit].insert(cell);
                plan.seats[cell].iter().for_each(|&(house, place)| position.places[house * size + digit] |= place);
            }
        }
        position
    }

    pub(crate) fn rules(&self) -> &Rules {
        &self.plan.rules
    }

    pub(crate) fn apply(&mut self, step: &Step) {
        self.apply_and_tell(step, |_| {});
    }

    /// `tell` is shown each candidate that goes, a placed one too.
    pub(super) fn apply_and_tell(&mut self, step: &Step, mut tell: impl FnMut(Candidate)) {
        for &removed in step.removals() {
            self.remove(removed, &mut tell);
        }
        for &placed in step.placements() {
            self.place(placed, &mut tell);
        }
    }

    pub(crate) fn place(&mut self, placed: Candidate, tell: &mut impl FnMut(Candidate)) {
        let (cell, digit) = (placed.cell, placed.digit_index());
        bits(self.masks[cell]).for_each(|digit| self.remove(Candidate::at(cell, digit), tell));
        let peers = (self.plan.sight[cell] & self.holders[digit]).iter();
        peers.for_each(|cell| self.remove(Candidate { cell, ..placed }, tell));
        self.plan.seats[cell].iter().for_each(|&(house, _)| self.missing[house] &= !(1 << digit));
        self.digits[cell] = placed.digit;
    }

    pub(super) fn remove(&mut self, removed: Candidate, tell: &mut impl FnMut(Candidate)) {
        let (cell, digit, plan) = (removed.cell, removed.digit_index(), &self.plan);
        if self.masks[cell] >> digit & 1 == 1 {
            self.masks[cell] ^= 1 << digit;
            self.holders[digit].remove(cell);
            plan.seats[cell].iter().for_each(|&(house, place)| self.places[house * plan.size + digit] ^= place);
            plan.watchers[cell].iter().for_each(|&clue| self.silent[clue].set(0));
            tell(removed);
        }
    }

    pub(crate) fn is_full(&self) -> bool {
        !self.digits.contains(&0)
    }

    pub(crate) fn is_in_any(&self, houses: &[House], cell: usize) -> bool {
        self.plan.seats[cell].iter().any(|&(house, _)| houses.contains(&self.plan.houses[house].name))
    }

    /// Whether the placed digits alone prove the step, so that a drawing needs no candidates.
    pub(crate) fn shows_without_marks(&self, step: &Step) -> bool {
        let (Technique::FullHouse | Technique::HiddenSingle, [placed]) = (step.technique(), step.placements()) else {
            return false;
        };
        let is_barred = |cell: usize| self.plan.sight[cell].iter().any(|peer| self.digits[peer] == placed.digit);
        let mut others = (0..self.digits.len()).filter(|&cell| cell != placed.cell && self.digits[cell] == 0);
        others.all(|cell| !self.is_in_any(step.houses(), cell) || is_barred(cell))
    }

    /// What a cell may still hold, which for a placed one is its digit.
    pub(super) fn options(&self, cell: usize) -> Mask {
        self.masks[cell] | (1 << self.digits[cell]) >> 1
    }

    /// For each digit, where in the house it can go.
    pub(super) fn places_in(&self, house: usize) -> &[Mask] {
        &self.places[house * self.plan.size..][..self.plan.size]
    }

    pub(super) fn cells_at(&self, house: usize, places: Mask) -> impl Iterator<Item = usize> + Clone {
        bits(places).map_while(move |place| self.plan.houses[house].cells.get(place).copied())
    }

    /// Those of `digits` that are still candidates in `cells`.
    pub(super) fn among(&self, cells: impl IntoIterator<Item = usize>, digits: Mask) -> Vec<Candidate> {
        let mut found = Vec::new();
        for cell in cells {
            found.extend(bits(self.masks[cell] & digits).map(|digit| Candidate::at(cell, digit)));
        }
        found
    }

    /// As `among`, for places in a house.
    pub(super) fn in_house(&self, house: usize, places: Mask, digits: Mask) -> Vec<Candidate> {
        self.among(self.cells_at(house, places), digits)
    }

    /// If each of `digits` must be in one of `cells`: the candidates that see all its places there, in order.
    pub(super) fn shut_out(&self, cells: impl Iterator<Item = usize> + Clone, digits: Mask) -> Vec<Candidate> {
        let mut found = Vec::new();
        for digit in bits(digits) {
            let mut places = cells.clone().filter(|&cell| self.options(cell) >> digit & 1 == 1).peekable();
            if places.peek().is_some() {
                found
                    .extend((self.plan.seeing(places) & self.holders[digit]).iter().map(|it| Candidate::at(it, digit)));
            }
        }
        found.sort_unstable();
        found
    }

    pub(super) fn cells_of_size(&self, size: u32) -> impl Iterator<Item = usize> + Clone {
        (0..self.masks.len()).filter(move |&cell| self.masks[cell].count_ones() == size)
    }

    /// Whether it makes a single at once.
    pub(super) fn is_fruitful(&self, removals: &[Candidate]) -> bool {
        removals.iter().any(|removed| {
            let mut places = self.plan.seats[removed.cell].iter().map(|it| self.places_in(it.0)[removed.digit_index()]);
            self.masks[removed.cell].count_ones() == 2 || places.any(|places| places.count_ones() == 2)
        })
    }
}
