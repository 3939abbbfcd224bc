//! The answers that are puzzles: those of `convert`, `minimize`, `canon` and `shuffle`.

use super::job::Kind;
use super::order::Outlet;
use super::respond::{Answerer, Turn};
use crate::grid::{Classic, Digits, Grid, Puzzle, PuzzleRef};
use crate::logic::{self, Level, Rating};
use crate::make::{Minimizing, Random, Transform, canonical};
use crate::read::{Claim, Form, RecordRef};
use crate::solve::{Failure, Outcome, Question};
use crate::write::{Answer, Changes, Detail, Place, Status, restated_columns};

const NO_CANON: Failure = Failure::Unsupported("the canonical form is for classic 9x9 grids only, without pencilmarks");
const NO_ROOM: Failure =
    Failure::Unsupported("this format has no room for the clues that are left in this record; use --format json");
const NO_SHUFFLE: Failure = Failure::Unsupported("shuffling is for classic 9x9 puzzles only");

pub(crate) fn givens(puzzle: PuzzleRef<'_>) -> Result<&Digits, Failure> {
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
        let mut transform = None;
        let made = match (self.job.kind, puzzle.classic(), outcome) {
            (Kind::Shuffle { copies, seed }, Some(classic), _) => {
                return self.shuffle(turn, classic, claim, copies, seed, outlet);
            }
            (Kind::Shuffle { .. }, None, _) => Err(NO_SHUFFLE),
            (Kind::Canon, ..) => givens(puzzle)
                .map(|digits| transformed(transform.insert(canonical(digits)), Classic::Givens(digits), claim)),
            (Kind::Minimize(how), _, Some(outcome)) => {
                self.minimize(how, puzzle, outcome, turn).map(|minimal| (minimal, None))
            }
            (Kind::Convert(Some(symbols)), ..) => Puzzle::in_symbols(puzzle, symbols)
                .map(|new| (new, claim.map(<[u8]>::to_vec)))
                .map_err(Failure::Unsupported),
            _ => {
                let keeps_text = record.has_rules_inside() && self.job.format.has_fields_in_place();
                let fields = &self.renewed(record, puzzle, None);
                let changes = Changes { fields, ..Changes::default() };
                let detail = if keeps_text { Detail::Unchanged } else { Detail::Puzzle(puzzle, changes) };
                return self.finish(record, Answer::good(Status::Solved, detail), place, &mut outlet.piece);
            }
        };
        let (new, solution) = match made {
            Ok(made) => made,
            Err(failure) => {
                return self.finish(record, self.failed(record, puzzle, &failure), place, &mut outlet.piece);
            }
        };
        let mut fields = self.renewed(record, new.as_ref(), transform.as_ref());
        let (format, has_fewer_clues) = (self.job.format, new.rules().list != puzzle.rules().list);
        let stays_json = !format.is_table() && matches!(record.original().form, Form::Object { .. });
        if has_fewer_clues && format.has_fields_in_place() && !stays_json {
            let Some(columns) = restated_columns(record, new.rules()) else {
                return self.finish(record, Answer::of_failure(&NO_ROOM), place, &mut outlet.piece);
            };
            fields.extend(columns);
        }
        let changes = Changes { solution: solution.as_deref(), fields: &fields, has_fewer_clues };
        let answer = Answer::good(Status::Solved, Detail::Puzzle(new.as_ref(), changes));
        self.finish(record, answer, place, &mut outlet.piece);
    }

    /// New values for the fields that we write about a puzzle. One that cannot be found is left empty.
    fn renewed(
        &self,
        record: RecordRef<'_>,
        new: PuzzleRef<'_>,
        moved_by: Option<&Transform>,
    ) -> Vec<(String, String)> {
        if !record.has_unread_text() || !self.job.changes_puzzles(&record.block.setting) {
            return Vec::new();
        }
        let entries = moved_by.and_then(|transform| Some(transform.digits(record.entries().ok()??.first_chunk()?)));
        let mut fields = Vec::from_iter(entries.map(|digits| ("entries".into(), Grid(digits).to_string())));
        // Other data sets have a `rating` or a `level` of their own, which still holds for an equivalent puzzle.
        let givens = record.field("givens").and_then(|text| text.parse::<usize>().ok());
        let is_equivalent = !matches!(self.job.kind, Kind::Minimize(_) | Kind::Convert(None));
        if is_equivalent && givens != Some(new.count_givens()) {
            return fields;
        }
        let worker = &self.worker.for_one_puzzle();
        fields.extend(givens.map(|_| ("givens".into(), new.count_givens().to_string())));
        if record.field("rating").is_some_and(|text| text.contains('.') && text.parse::<Rating>().is_ok()) {
            let grade = worker.ask(new, Question::UNIQUE, |outcome| logic::rate(worker, new, outcome, Rating::BEYOND));
            fields.push(("rating".into(), grade.ok().flatten().map_or(String::new(), |grade| grade.er.to_string())));
        }
        if record.field("level").is_some_and(|text| Level::ALL.iter().any(|level| level.name() == text)) {
            let level = if record.field("technique").is_some() {
                let found = worker.ask(new, Question::UNIQUE, |outcome| logic::difficulty(worker, new, outcome)).ok();
                fields.push((
                    "technique".into(),
                    found.and_then(|it| it.technique).map_or("", |it| it.name()).to_owned(),
                ));
                found.map(|difficulty| difficulty.level)
            } else {
                worker.only_solution(new).and_then(|_| logic::level(worker, new)).ok()
            };
            fields.push(("level".into(), level.map_or("", Level::name).to_owned()));
        }
        fields
    }

    fn minimize(
        &mut self,
        how: Minimizing,
        puzzle: PuzzleRef<'_>,
        outcome: Outcome<'_>,
        turn: Turn<'_>,
    ) -> Result<Puzzle, Failure> {
        let solution = Question::solution(puzzle, outcome)?;
        let is_in_batch = matches!(puzzle, PuzzleRef::Givens(_)) && !turn.record.is_confirmed();
        match is_in_batch.then(|| self.minimized.next()).flatten() {
            Some(digits) => Ok(Grid(digits?).into()),
            None => how.of_one(&self.worker, puzzle, solution, turn.number),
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
            let transform = Transform::random(&mut random);
            let (new, solution) = transformed(&transform, puzzle, claim);
            let fields = &self.renewed(turn.record, new.as_ref(), Some(&transform));
            let changes = Changes { solution: solution.as_deref(), fields, has_fewer_clues: false };
            let answer = Answer::good(Status::Solved, Detail::Puzzle(new.as_ref(), changes));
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
