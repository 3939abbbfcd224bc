//! A position under any rules, as a player has it on paper.

use super::cells::Cells;
use super::structure::Structure;
use crate::general::Mask;
use crate::grid::{House, Notation, PuzzleRef, Rules, bits};
use crate::logic::{Candidate, Step, Technique};
use std::cell::Cell;
use std::sync::Arc;

/// Placing a digit takes it from the cells that see it, and nothing more follows by itself.
#[derive(Clone)]
pub(crate) struct Position {
    pub(super) structure: Arc<Structure>,
    pub(crate) notation: Notation,
    pub(crate) digits: Vec<u8>,
    /// A placed cell has no candidates.
    pub(crate) masks: Vec<Mask>,
    /// For each house in turn, where each digit can go.
    pub(super) places: Vec<Mask>,
    /// For each house, the digits that are not yet placed.
    pub(super) missing: Vec<Mask>,
    /// For each digit, the cells that have it as a candidate.
    pub(super) cells_with: Vec<Cells>,
    /// For each clue, a bit for each way of reading it that has found nothing since the clue's cells last changed.
    pub(super) exhausted_readings: Vec<Cell<u8>>,
}

impl Position {
    pub(crate) fn of_puzzle(puzzle: PuzzleRef<'_>) -> Self {
        Self::new(puzzle, puzzle.digits().into_owned(), &puzzle.masks())
    }

    /// Takes its rules from `puzzle`. The open cells keep what the placed digits leave of their `masks`.
    pub(crate) fn new(puzzle: PuzzleRef<'_>, digits: Vec<u8>, masks: &[Mask]) -> Self {
        let structure = Structure::of(puzzle.rules());
        let (size, mut barred) = (structure.size, vec![Cells::default(); structure.size]);
        let mut position = Self {
            notation: puzzle.notation(),
            masks: vec![0; digits.len()],
            digits,
            places: vec![0; structure.houses.len() * size],
            missing: vec![(1 << size) - 1; structure.houses.len()],
            cells_with: barred.clone(),
            exhausted_readings: vec![Cell::new(0); structure.clues.len()],
            structure: Arc::clone(&structure),
        };
        for (cell, digit) in position.digits.iter().enumerate().filter(|it| *it.1 != 0) {
            let digit = usize::from(digit - 1);
            barred[digit] = barred[digit] | structure.peers[cell];
            for &(house, _) in &structure.houses_of[cell] {
                position.missing[house] &= !(1 << digit);
            }
        }
        for cell in (0..masks.len()).filter(|&cell| position.digits[cell] == 0) {
            for digit in bits(masks[cell] & structure.marks[cell]).filter(|&digit| !barred[digit].has(cell)) {
                position.masks[cell] |= 1 << digit;
                position.cells_with[digit].insert(cell);
                for &(house, place) in &structure.houses_of[cell] {
                    position.places[house * size + digit] |= place;
                }
            }
        }
        position
    }

    pub(crate) fn rules(&self) -> &Rules {
        &self.structure.rules
    }

    pub(crate) fn apply(&mut self, step: &Step) {
        self.apply_and_report(step, |_| {});
    }

    /// Applies the step, and calls `on_removal` for each candidate that goes, including one that is placed.
    pub(super) fn apply_and_report(&mut self, step: &Step, mut on_removal: impl FnMut(Candidate)) {
        for &removed in step.removals() {
            self.remove(removed, &mut on_removal);
        }
        for &placed in step.placements() {
            self.place(placed, &mut on_removal);
        }
    }

    pub(crate) fn place(&mut self, placed: Candidate, on_removal: &mut impl FnMut(Candidate)) {
        let (cell, digit) = (placed.cell, placed.digit_index());
        for digit in bits(self.masks[cell]) {
            self.remove(Candidate::at(cell, digit), on_removal);
        }
        let peers = (self.structure.peers[cell] & self.cells_with[digit]).iter();
        for cell in peers {
            self.remove(Candidate { cell, ..placed }, on_removal);
        }
        for &(house, _) in &self.structure.houses_of[cell] {
            self.missing[house] &= !(1 << digit);
        }
        self.digits[cell] = placed.digit;
    }

    pub(super) fn remove(&mut self, removed: Candidate, on_removal: &mut impl FnMut(Candidate)) {
        let cell = removed.cell;
        let digit = removed.digit_index();
        let structure = &self.structure;
        if self.masks[cell] >> digit & 1 == 1 {
            self.masks[cell] ^= 1 << digit;
            self.cells_with[digit].remove(cell);
            for &(house, place) in &structure.houses_of[cell] {
                self.places[house * structure.size + digit] ^= place;
            }
            for &clue in &structure.clues_of[cell] {
                self.exhausted_readings[clue].set(0);
            }
            on_removal(removed);
        }
    }

    pub(crate) fn is_full(&self) -> bool {
        !self.digits.contains(&0)
    }

    pub(crate) fn is_in_any(&self, houses: &[House], cell: usize) -> bool {
        self.structure.houses_of[cell].iter().any(|&(house, _)| houses.contains(&self.structure.houses[house].name))
    }

    /// Whether the placed digits alone prove the step, so that a drawing needs no candidates.
    pub(crate) fn shows_without_marks(&self, step: &Step) -> bool {
        let (Technique::FullHouse | Technique::HiddenSingle, [placed]) = (step.technique(), step.placements()) else {
            return false;
        };
        let is_barred = |cell: usize| self.structure.peers[cell].iter().any(|peer| self.digits[peer] == placed.digit);
        let mut others = (0..self.digits.len()).filter(|&cell| cell != placed.cell && self.digits[cell] == 0);
        others.all(|cell| !self.is_in_any(step.houses(), cell) || is_barred(cell))
    }

    /// What a cell may still hold, which for a placed one is its digit.
    pub(super) fn options(&self, cell: usize) -> Mask {
        self.masks[cell] | (1 << self.digits[cell]) >> 1
    }

    /// For each digit, where in the house it can go.
    pub(super) fn places_in(&self, house: usize) -> &[Mask] {
        &self.places[house * self.structure.size..][..self.structure.size]
    }

    pub(super) fn cells_at(&self, house: usize, places: Mask) -> impl Iterator<Item = usize> + Clone {
        bits(places).map_while(move |place| self.structure.houses[house].cells.get(place).copied())
    }

    /// Those of `digits` that are still candidates in `cells`.
    pub(super) fn among(&self, cells: impl IntoIterator<Item = usize>, digits: Mask) -> Vec<Candidate> {
        let mut found = Vec::new();
        for cell in cells {
            found.extend(bits(self.masks[cell] & digits).map(|digit| Candidate::at(cell, digit)));
        }
        found
    }

    /// Those of `digits` that are still candidates at these places of a house.
    pub(super) fn in_house(&self, house: usize, places: Mask, digits: Mask) -> Vec<Candidate> {
        self.among(self.cells_at(house, places), digits)
    }

    /// The candidates that are false if each of `digits` must be in one of `cells`: those that see all the digit's
    /// places there. They are sorted.
    pub(super) fn excluded_by(&self, cells: impl Iterator<Item = usize> + Clone, digits: Mask) -> Vec<Candidate> {
        let mut found = Vec::new();
        for digit in bits(digits) {
            let mut places = cells.clone().filter(|&cell| self.options(cell) >> digit & 1 == 1).peekable();
            if places.peek().is_some() {
                found.extend(
                    (self.structure.common_peers(places) & self.cells_with[digit])
                        .iter()
                        .map(|it| Candidate::at(it, digit)),
                );
            }
        }
        found.sort_unstable();
        found
    }

    pub(super) fn cells_of_size(&self, size: u32) -> impl Iterator<Item = usize> + Clone {
        (0..self.masks.len()).filter(move |&cell| self.masks[cell].count_ones() == size)
    }

    /// Whether one of the removals leaves a naked or hidden single.
    pub(super) fn makes_single(&self, removals: &[Candidate]) -> bool {
        removals.iter().any(|removed| {
            let mut places =
                self.structure.houses_of[removed.cell].iter().map(|it| self.places_in(it.0)[removed.digit_index()]);
            self.masks[removed.cell].count_ones() == 2 || places.any(|places| places.count_ones() == 2)
        })
    }
}
