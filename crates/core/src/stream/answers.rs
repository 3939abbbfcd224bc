//! Pairs each puzzle with its answer in a separate input, for `check --answers`.
//!
//! Puzzles and answers pair up in order. But if the program under test skipped a puzzle, only that puzzle should fail,
//! and not all those after it. So an answer that does not solve its puzzle is kept, and tried on the next few. In the
//! same way, we look one answer ahead, so that an extra answer fails only one puzzle.

use crate::grid::{PuzzleRef, fault, fits_another_puzzle};
use crate::read::{Block, BoardSpec, ClaimedSolution, InputError, Problem, ProblemKind, Reader};
use std::collections::VecDeque;

/// This many answers in a row may be missing before those after them count as wrong too.
const MOST_UNPLACED: usize = 16;

pub(super) struct AnswerPairing {
    reader: Reader,
    block: Block,
    next: usize,
    /// The number of answers that may be read at once.
    ahead: usize,
    /// Recent answers that did not solve their puzzles, and may belong to later ones.
    unplaced: VecDeque<Vec<u8>>,
    /// Whether the previous puzzle had a wrong answer, directly followed by its right answer.
    may_be_swapped: bool,
    problems: Vec<Problem>,
}

impl AnswerPairing {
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

    /// The next answer's line number, and its grid or the reason why it has none.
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
            (Some(ClaimedSolution::Unreadable(cause) | ClaimedSolution::Wrong(cause)), _)
            | (None, Err(InputError { cause, .. })) => Err(cause.clone()),
            (Some(claim), _) => Ok(claim.digits().unwrap_or_default().to_vec()),
            (None, Ok(grid)) => Ok(grid.digits().into_owned()),
        };
        Some((record.line(), grid))
    }

    /// Returns the answer to each record. The answers are not stored in the block, because a block's claims get written
    /// out as part of its records.
    pub(super) fn pair(&mut self, block: &mut Block) -> Vec<ClaimedSolution> {
        let (mut claims, mut left) = (Vec::with_capacity(block.len()), 0);
        let board_at = |index| block.record(index).puzzle().ok().map(|puzzle| &puzzle.rules().geometry);
        let is_usual = |index: &usize| board_at(*index).is_none_or(|board| board.is_usual_square());
        for index in 0..block.len() {
            // An answer can be read only if we know the shape of its board. So we read ahead only as far as the next
            // puzzle with an unusual shape.
            if left == 0 {
                left = (index..block.len()).take_while(is_usual).count().max(1);
                if let Some(board) = board_at(index) {
                    self.reader.expect_board(BoardSpec::like(board));
                }
            }
            self.ahead = left;
            left -= 1;
            claims.push(match block.record(index).puzzle() {
                Ok(puzzle) => self.claim_for(puzzle),
                Err(error) => {
                    self.set_aside();
                    ClaimedSolution::Wrong(error.cause.clone())
                }
            });
        }
        block.problems.append(&mut self.problems);
        claims
    }

    fn claim_for(&mut self, puzzle: PuzzleRef<'_>) -> ClaimedSolution {
        let solves = |digits: &Vec<u8>| fault(puzzle, digits).is_none();
        // The kept answers are tried first. If a puzzle is repeated, the next answer would fit too, and taking it would
        // leave us out of step.
        let may_be_swapped = std::mem::take(&mut self.may_be_swapped);
        if let Some(at) = self.unplaced.iter().position(solves) {
            let digits = self.unplaced.drain(..=at).next_back().unwrap_or_default();
            if may_be_swapped && self.unplaced.len() == 1 {
                return ClaimedSolution::Wrong(format!(
                    "its answer in {} is swapped with that of the puzzle before",
                    self.block.input
                ));
            }
            return ClaimedSolution::Other(digits);
        }
        let answer = self.peek();
        if let Some((_, Ok(digits))) = &answer
            && solves(digits)
        {
            self.next += 1;
            self.unplaced.clear();
            return ClaimedSolution::Other(digits.clone());
        }
        let Some((line, grid)) = answer else {
            return ClaimedSolution::Wrong(format!("the answer is missing: {} has no more answers", self.block.input));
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
            why += "; it seems to be for another puzzle, so the answer to this puzzle may be missing";
        }
        ClaimedSolution::Wrong(why)
    }

    /// Moves past the next answer, and keeps it for a later puzzle.
    fn set_aside(&mut self) {
        let Some((_, grid)) = self.peek() else { return };
        self.next += 1;
        self.unplaced.extend(grid);
        self.unplaced.drain(..self.unplaced.len().saturating_sub(MOST_UNPLACED));
    }

    /// Reports any answers that are left over, as problems of an empty block.
    pub(super) fn finish(mut self, block: &mut Block) {
        if let Some((line, answer)) = self.peek() {
            // A last line that is not a grid may be only a note, such as the time taken.
            let kind = if answer.is_ok() { ProblemKind::Input } else { ProblemKind::Warning };
            let error = InputError::new("there are more answers than puzzles; this is the first that is left over")
                .on_line(line);
            self.problems.push(Problem::new(kind, &self.block.input, error));
        }
        block.problems.append(&mut self.problems);
    }
}
