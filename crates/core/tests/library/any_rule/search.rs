//! Backtracking, which guesses where there are the fewest choices.

use super::Board;
use super::whole_grid::Condition;
use rand::prelude::*;
use serde_json::Value;

/// A cell, and a digit for it.
type Choice = (usize, usize);

const OPEN: usize = usize::MAX;

#[derive(Clone)]
struct Position {
    digits: Vec<usize>,
    /// For each cell, a bit for each digit that it may have.
    candidates: Vec<u32>,
}

pub(super) struct Search<'a> {
    board: &'a Board,
    peers: Vec<Vec<usize>>,
    /// The houses that hold every digit.
    full_houses: Vec<Vec<usize>>,
    conditions: Vec<Condition>,
    conditions_at: Vec<Vec<usize>>,
}

impl<'a> Search<'a> {
    /// It heeds the houses, and those of the rules that are for the whole grid.
    pub(super) fn new(board: &'a Board, rules: &[Value]) -> Self {
        let (mut houses, conditions) = (board.houses(), board.conditions(rules));
        let [mut peers, mut conditions_at] = [(); 2].map(|()| vec![Vec::new(); board.cell_count()]);
        for house in &houses {
            for &cell in house {
                peers[cell].extend(house.iter().filter(|&&other| other != cell));
            }
        }
        for (at, condition) in conditions.iter().enumerate() {
            for &cell in &condition.cells {
                conditions_at[cell].push(at);
            }
        }
        houses.retain(|house| house.len() == board.digit_count());
        Self { board, peers, full_houses: houses, conditions, conditions_at }
    }

    /// Up to so many, in order.
    pub(super) fn solutions(&self, givens: &[u8], most: usize) -> Vec<Vec<u8>> {
        let (mut position, mut found) = (self.empty(), Vec::new());
        for (cell, &rank) in givens.iter().enumerate().filter(|(_, rank)| **rank > 0) {
            let digit = usize::from(rank) + self.board.digits.start() - 1;
            assert!(position.candidates[cell] >> digit & 1 == 1, "the givens clash");
            self.place(&mut position, (cell, digit));
        }
        self.extend(position, &mut |_| {}, most, &mut found);
        found.sort();
        found
    }

    fn empty(&self) -> Position {
        let (cells, all) = (self.board.cell_count(), self.board.digits.clone().map(|digit| 1 << digit).sum());
        Position { digits: vec![OPEN; cells], candidates: vec![all; cells] }
    }

    fn place(&self, position: &mut Position, (cell, digit): Choice) {
        (position.digits[cell], position.candidates[cell]) = (digit, 1 << digit);
        for &peer in &self.peers[cell] {
            position.candidates[peer] &= !(1 << digit);
        }
        for condition in self.conditions_at[cell].iter().map(|&at| &self.conditions[at]) {
            let mut open = condition.cells.iter().filter(|&&cell| position.digits[cell] == OPEN);
            let (Some(&last), None) = (open.next(), open.next()) else { continue };
            for digit in self.board.digits.clone() {
                position.digits[last] = digit;
                if !condition.holds(&position.digits) {
                    position.candidates[last] &= !(1 << digit);
                }
            }
            position.digits[last] = OPEN;
        }
    }

    /// Every solution makes just one of these. `None` if the grid is full.
    fn choices(&self, Position { digits, candidates }: &Position) -> Option<Vec<Choice>> {
        let open = (0..digits.len()).filter(|&cell| digits[cell] == OPEN);
        let cell = open.min_by_key(|&cell| candidates[cell].count_ones())?;
        let may_have = |cell: usize, digit: usize| candidates[cell] >> digit & 1 == 1;
        if candidates[cell].count_ones() > 1 {
            for house in &self.full_houses {
                let (mut once, mut twice, mut placed) = (0, 0, 0);
                for &cell in house {
                    twice |= once & candidates[cell];
                    once |= candidates[cell];
                    if digits[cell] != OPEN {
                        placed |= candidates[cell];
                    }
                }
                if let Some(digit) = self.board.digits.clone().find(|digit| (twice | placed) >> digit & 1 == 0) {
                    return Some(house.iter().filter(|&&it| may_have(it, digit)).map(|&it| (it, digit)).collect());
                }
            }
        }
        Some(self.board.digits.clone().filter(|&digit| may_have(cell, digit)).map(|digit| (cell, digit)).collect())
    }

    /// `arrange` may reorder the choices, or drop them.
    fn extend(
        &self,
        position: Position,
        arrange: &mut dyn FnMut(&mut Vec<Choice>),
        most: usize,
        found: &mut Vec<Vec<u8>>,
    ) {
        let Some(mut choices) = self.choices(&position) else {
            found.push(position.digits.iter().map(|digit| (digit + 1 - self.board.digits.start()) as u8).collect());
            return;
        };
        arrange(&mut choices);
        for choice in choices {
            if found.len() < most {
                let mut next = position.clone();
                self.place(&mut next, choice);
                self.extend(next, arrange, most, found);
            }
        }
    }
}

impl Board {
    /// Up to so many, under no further rule.
    pub(crate) fn solutions(&self, givens: &[u8], most: usize) -> Vec<Vec<u8>> {
        Search::new(self, &[]).solutions(givens, most)
    }

    /// One that obeys those of the rules that are for the whole grid, if some short searches find that.
    pub(crate) fn random_grid(&self, rules: &[Value], random: &mut impl Rng) -> Option<Vec<u8>> {
        let (search, mut found) = (Search::new(self, rules), Vec::new());
        for _ in 0..if rules.is_empty() { 20 } else { 3 } {
            let mut patience = 300 + 2 * self.cell_count();
            let arrange = &mut |choices: &mut Vec<Choice>| {
                patience = patience.saturating_sub(1);
                choices.shuffle(random);
                choices.truncate(patience);
            };
            search.extend(search.empty(), arrange, 1, &mut found);
            if !found.is_empty() {
                break;
            }
        }
        found.pop()
    }
}
