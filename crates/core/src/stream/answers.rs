//! Pairing puzzles with the answers in another input.
//!
//! They pair in order. But a program that skips a puzzle should lose that puzzle alone, so an answer
//! that plainly belongs to some other puzzle is kept, and offered to the next few.

use super::claim::{fault, fits_another_puzzle};
use crate::grid::{Digits, PuzzleRef};
use crate::read::{Block, Claim, Flaw, Problem, ProblemKind, Reader};
use std::collections::VecDeque;

/// This many answers in a row may be missing before those after them count as wrong too.
const MOST_UNPLACED: usize = 16;
const ANSWERS_PER_READ: usize = 1024;

pub(super) struct Answers {
    reader: Reader,
    block: Block,
    next: usize,
    unplaced: VecDeque<Digits>,
    problems: Vec<Problem>,
}

impl Answers {
    pub(super) fn new(reader: Reader) -> Self {
        Self { reader, block: Block::new(false), next: 0, unplaced: VecDeque::new(), problems: Vec::new() }
    }

    /// The next answer's line, and its grid or the cause of its having none.
    fn peek(&mut self) -> Option<(u64, Result<Digits, String>)> {
        while self.next == self.block.len() {
            self.next = 0;
            if !self.reader.read_block(&mut self.block, ANSWERS_PER_READ) {
                return None;
            }
            self.problems.append(&mut self.block.problems);
        }
        let record = self.block.record(self.next);
        // A record that holds both a puzzle and its solution answers with the solution.
        let grid = match (record.claim(), record.puzzle()) {
            (Some(Claim::Grid(digits)), _) => Ok(*digits),
            (Some(Claim::Unreadable(cause) | Claim::Wrong(cause)), _) | (_, Err(Flaw { cause, .. })) => {
                Err(cause.clone())
            }
            (None, Ok(grid)) => Ok(*grid.givens().digits()),
        };
        Some((record.line(), grid))
    }

    /// Gives each record of the block its claim.
    pub(super) fn attach(&mut self, block: &mut Block) {
        for index in 0..block.len() {
            match block.record(index).puzzle() {
                Ok(puzzle) => block.set_claim(index, self.claim_for(puzzle)),
                Err(_) => self.next += usize::from(self.peek().is_some()),
            }
        }
        block.problems.append(&mut self.problems);
    }

    fn claim_for(&mut self, puzzle: PuzzleRef<'_>) -> Claim {
        let answer = self.peek();
        let solves = |digits: &Digits| fault(puzzle, digits).is_none();
        if let Some((_, Ok(digits))) = &answer
            && solves(digits)
        {
            self.next += 1;
            self.unplaced.clear();
            return Claim::Grid(*digits);
        }
        if let Some(at) = self.unplaced.iter().position(solves) {
            let digits = self.unplaced[at];
            self.unplaced.drain(..=at);
            return Claim::Grid(digits);
        }
        let Some((line, grid)) = answer else {
            return Claim::Wrong(format!("the answer is missing: {} has no more", self.block.input));
        };
        self.next += 1;
        let place = format!("the answer on line {line} of {}", self.block.input);
        let digits = match grid {
            Ok(digits) => digits,
            Err(cause) => return Claim::Wrong(format!("{place} is not a grid: {cause}")),
        };
        let mut why = format!("{place} {}", fault(puzzle, &digits).unwrap_or_default());
        if fits_another_puzzle(puzzle, &digits) {
            why += "; it seems to be for another puzzle, so this one's answer may be missing";
            self.unplaced.push_back(digits);
            self.unplaced.drain(..self.unplaced.len().saturating_sub(MOST_UNPLACED));
        }
        Claim::Wrong(why)
    }

    /// Reports, in an empty block, the answers that are left over.
    pub(super) fn finish(mut self, block: &mut Block) {
        if let Some((line, _)) = self.peek() {
            let flaw =
                Flaw::new("there are more answers than puzzles; this is the first that is left over").on_line(line);
            self.problems.push(Problem::new(ProblemKind::Warning, &self.block.input, flaw));
        }
        block.problems.append(&mut self.problems);
    }
}
