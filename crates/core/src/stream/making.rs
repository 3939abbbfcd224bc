//! The answers that are puzzles: those of `convert`, `minimize`, `canon` and `shuffle`.

use super::order::Outlet;
use super::respond::{Answerer, Turn};
use super::task::Kind;
use crate::grid::{Classic, Digits, Grid, Puzzle, PuzzleRef};
use crate::make::{Minimizing, Random, Transform, canonical};
use crate::read::Claim;
use crate::solve::{Failure, Outcome, Question};
use crate::write::{Answer, Detail, Place, Status};

const NO_CANON: Failure = Failure::Unsupported("the canonical form is for classic 9x9 grids only, without pencilmarks");
const NO_SHUFFLE: Failure = Failure::Unsupported("shuffling is for classic 9x9 puzzles only");

pub(super) fn givens(puzzle: PuzzleRef<'_>) -> Result<&Digits, Failure> {
    if let Some(Classic::Givens(digits)) = puzzle.classic() { Ok(digits) } else { Err(NO_CANON) }
}

pub(super) fn key(puzzle: PuzzleRef<'_>) -> Answer<'static> {
    match givens(puzzle) {
        Ok(&digits) => Answer::good(Status::Solved, Detail::Key(Box::new(Grid(digits).canon()))),
        Err(failure) => Answer::of_failure(&failure),
    }
}

impl Answerer<'_> {
    pub(super) fn make(
        &mut self,
        turn: Turn<'_>,
        puzzle: PuzzleRef<'_>,
        outcome: Option<Outcome<'_>>,
        outlet: &mut Outlet<'_, '_>,
    ) {
        let Turn { record, place, .. } = turn;
        let claim = record.claim().and_then(Claim::digits).filter(|claim| claim.len() == puzzle.rules().cell_count());
        let made = match (self.job.task.0, puzzle.classic(), outcome) {
            (Kind::Shuffle { copies, seed }, Some(classic), _) => {
                return self.shuffle(turn, classic, claim, copies, seed, outlet);
            }
            (Kind::Shuffle { .. }, None, _) => Err(NO_SHUFFLE),
            (Kind::Canon, ..) => {
                givens(puzzle).map(|digits| transformed(&canonical(digits), Classic::Givens(digits), claim))
            }
            (Kind::Minimize(how), _, Some(outcome)) => {
                self.minimize(how, puzzle, outcome, turn.number).map(|minimal| (minimal, None))
            }
            (Kind::Convert(Some(symbols)), ..) => Puzzle::in_symbols(puzzle, symbols)
                .map(|new| (new, claim.map(<[u8]>::to_vec)))
                .map_err(Failure::Unsupported),
            _ => {
                let keeps_text = record.has_rules_inside() && self.job.format.has_fields_in_place();
                let detail = if keeps_text { Detail::Unchanged } else { Detail::Puzzle(puzzle, None) };
                return self.finish(record, Answer::good(Status::Solved, detail), place, &mut outlet.piece);
            }
        };
        let answer = match &made {
            Ok((new, solution)) => Answer::good(Status::Solved, Detail::Puzzle(new.as_ref(), solution.as_deref())),
            Err(failure) => self.failed(record, puzzle, failure),
        };
        self.finish(record, answer, place, &mut outlet.piece);
    }

    fn minimize(
        &mut self,
        how: Minimizing,
        puzzle: PuzzleRef<'_>,
        outcome: Outcome<'_>,
        number: u64,
    ) -> Result<Puzzle, Failure> {
        Question::solution(puzzle, outcome)?;
        match matches!(puzzle, PuzzleRef::Givens(_)).then(|| self.minimized.next()).flatten() {
            Some(digits) => Ok(Grid(digits?).into()),
            None => how.of_one(&self.worker, puzzle, number),
        }
    }

    fn shuffle(
        &mut self,
        turn: Turn<'_>,
        puzzle: Classic<'_>,
        claim: Option<&[u8]>,
        copies: u64,
        seed: u64,
        outlet: &mut Outlet<'_, '_>,
    ) {
        let (mut random, mut place) = (Random::new(seed, turn.number), turn.place);
        outlet.piece.summary.add_records(Status::Solved, 1);
        for _ in 0..copies {
            let (new, solution) = transformed(&Transform::random(&mut random), puzzle, claim);
            let answer = Answer::good(Status::Solved, Detail::Puzzle(new.as_ref(), solution.as_deref()));
            self.write(turn.record, &answer, std::mem::replace(&mut place, Place::SamePuzzle), &mut outlet.piece);
            if outlet.spill().is_break() {
                return;
            }
        }
    }
}

fn transformed(transform: &Transform, puzzle: Classic<'_>, claim: Option<&[u8]>) -> (Puzzle, Option<Vec<u8>>) {
    let new = match puzzle {
        Classic::Givens(digits) => Grid(transform.digits(digits)).into(),
        Classic::Pencilmarks(masks) => Puzzle::of(PuzzleRef::Pencilmarks(&transform.masks(masks))),
    };
    (new, claim.and_then(<[u8]>::first_chunk).map(|claim| transform.digits(claim).to_vec()))
}
