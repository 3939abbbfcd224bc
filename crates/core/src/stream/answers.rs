//! Pairing puzzles with the answers in another input.
//!
//! They pair in order. But a program that skips a puzzle should lose that puzzle alone, so a wrong answer
//! is kept, and offered to the next few. Likewise one answer too many costs only the puzzle in its place.

use crate::grid::{PuzzleRef, fault, fits_another_puzzle};
use crate::read::{Block, Board, Claim, Flaw, Problem, ProblemKind, Reader};
use std::collections::VecDeque;

/// This many answers in a row may be missing before those after them count as wrong too.
const MOST_UNPLACED: usize = 16;

pub(super) struct Answers {
    reader: Reader,
    block: Block,
    next: usize,
    /// The number of answers that may be read at once.
    ahead: usize,
    unplaced: VecDeque<Vec<u8>>,
    /// The last puzzle had a wrong answer in its place, and its right one after that.
    may_be_swapped: bool,
    problems: Vec<Problem>,
}

impl Answers {
    pub(super) fn new(reader: Reader) -> Self {
        Self {
            reader: reader.of_answers(),
            block: Block::new(false),
            next: 0,
            ahead: 1,
            unplaced: VecDeque::new(),
            may_be_swapped: false,
            problems: Vec::new(),
        }
    }

    /// The next answer's line, and its grid or the cause of its having none.
    fn peek(&mut self) -> Option<(u64, Result<Vec<u8>, String>)> {
        while self.next == self.block.len() {
            self.next = 0;
            if !self.reader.read_block(&mut self.block, self.ahead.max(1)) {
                return None;
            }
            self.problems.append(&mut self.block.problems);
        }
        let record = self.block.record(self.next);
        // A record that holds both a puzzle and its solution answers with the solution.
        let grid = match (record.claim(), record.puzzle()) {
            (Some(Claim::Unreadable(cause) | Claim::Wrong(cause)), _) | (None, Err(Flaw { cause, .. })) => {
                Err(cause.clone())
            }
            (Some(claim), _) => Ok(claim.digits().unwrap_or_default().to_vec()),
            (None, Ok(grid)) => Ok(grid.digits().into_owned()),
        };
        Some((record.line(), grid))
    }

    /// The answer to each record. They stay out of the block, whose claims are written out as the records' own.
    pub(super) fn pair(&mut self, block: &mut Block) -> Vec<Claim> {
        let (mut claims, mut left) = (Vec::with_capacity(block.len()), 0);
        let board_at = |index| block.record(index).puzzle().ok().map(|puzzle| &puzzle.rules().geometry);
        let is_usual = |index: &usize| board_at(*index).is_none_or(|board| board.is_usual_square());
        for index in 0..block.len() {
            // An answer does not show its board, so none is read ahead of a puzzle that has an unusual one.
            if left == 0 {
                left = (index..block.len()).take_while(is_usual).count().max(1);
                if let Some(board) = board_at(index) {
                    self.reader.expect_board(Board::like(board));
                }
            }
            self.ahead = left;
            left -= 1;
            claims.push(match block.record(index).puzzle() {
                Ok(puzzle) => self.claim_for(puzzle),
                Err(flaw) => {
                    self.set_aside();
                    Claim::Wrong(flaw.cause.clone())
                }
            });
        }
        block.problems.append(&mut self.problems);
        claims
    }

    fn claim_for(&mut self, puzzle: PuzzleRef<'_>) -> Claim {
        let solves = |digits: &Vec<u8>| fault(puzzle, digits).is_none();
        // These come first: where a puzzle is repeated, the next answer fits too, and would leave us out of step.
        let may_be_swapped = std::mem::take(&mut self.may_be_swapped);
        if let Some(at) = self.unplaced.iter().position(solves) {
            let digits = self.unplaced.drain(..=at).next_back().unwrap_or_default();
            if may_be_swapped && self.unplaced.len() == 1 {
                return Claim::Wrong(format!(
                    "its answer in {} is swapped with that of the puzzle before",
                    self.block.input
                ));
            }
            return Claim::Other(digits);
        }
        let answer = self.peek();
        if let Some((_, Ok(digits))) = &answer
            && solves(digits)
        {
            self.next += 1;
            self.unplaced.clear();
            return Claim::Other(digits.clone());
        }
        let Some((line, grid)) = answer else {
            return Claim::Wrong(format!("the answer is missing: {} has no more", self.block.input));
        };
        let place = format!("the answer on line {line} of {}", self.block.input);
        let mut why = match &grid {
            Ok(digits) => format!("{place} {}", fault(puzzle, digits).unwrap_or_default()),
            Err(cause) => format!("{place} is not a grid: {cause}"),
        };
        self.set_aside();
        if matches!(self.peek(), Some((_, Ok(digits))) if solves(&digits)) {
            self.may_be_swapped = true;
            self.set_aside();
            why += "; the answer after it is right, so it may be one too many";
        } else if grid.is_ok_and(|digits| fits_another_puzzle(puzzle, &digits)) {
            why += "; it seems to be for another puzzle, so this one's answer may be missing";
        }
        Claim::Wrong(why)
    }

    /// Moves past the next answer, and keeps it for a later puzzle.
    fn set_aside(&mut self) {
        let Some((_, grid)) = self.peek() else { return };
        self.next += 1;
        self.unplaced.extend(grid);
        self.unplaced.drain(..self.unplaced.len().saturating_sub(MOST_UNPLACED));
    }

    /// Reports, in an empty block, the answers that are left over.
    pub(super) fn finish(mut self, block: &mut Block) {
        if let Some((line, answer)) = self.peek() {
            // A last line that is no grid may be only a note, such as the time taken.
            let kind = if answer.is_ok() { ProblemKind::Input } else { ProblemKind::Warning };
            let flaw =
                Flaw::new("there are more answers than puzzles; this is the first that is left over").on_line(line);
            self.problems.push(Problem::new(kind, &self.block.input, flaw));
        }
        block.problems.append(&mut self.problems);
    }
}
