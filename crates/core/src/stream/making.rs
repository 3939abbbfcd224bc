//! The answers that are puzzles: those of `convert`, `minimize`, `canon` and `shuffle`.

use super::job::JobKind;
use super::order::Outlet;
use super::respond::{Answerer, Turn};
use crate::grid::{Grid, Notation, Puzzle, PuzzleRef, Symbols};
use crate::logic::{self, Level, Rating};
use crate::make::{Compared, Minimizing, Transform};
use crate::read::{Claim, Form, RecordRef};
use crate::solve::{Failure, Outcome, Question};
use crate::write::{Answer, Changes, Detail, Place, Status, digit_lists, restated_columns};
use serde_json::Value;

const NO_ROOM: Failure =
    Failure::Unsupported("this format has no room for the clues that are left in this record; use --format json");

impl Answerer<'_> {
    pub(super) fn key(&self, puzzle: PuzzleRef<'_>, by: Compared) -> Answer<'static> {
        match by.form(&self.worker, puzzle) {
            Ok(form) => Answer::good(Status::Solved, Detail::Key(form.to_string())),
            Err(failure) => Answer::of_failure(&failure),
        }
    }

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
        let made = match (self.job.kind, outcome) {
            (JobKind::Shuffle { copies, seed }, _) => match Transform::shuffles(puzzle.rules(), seed, turn.number) {
                Ok(shuffles) => return self.shuffle(turn, puzzle, claim, shuffles.take(copies), outlet),
                Err(failure) => Err(failure),
            },
            (JobKind::Canon, _) => {
                Transform::canonical(puzzle).map(|it| transformed(transform.insert(it), puzzle, claim))
            }
            (JobKind::Minimize(how), Some(outcome)) => {
                self.minimize(how, puzzle, outcome, turn).map(|minimal| (minimal, None))
            }
            (JobKind::Convert(Some(symbols)), _) => Puzzle::in_symbols(puzzle, symbols)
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
        let mut fields = moved_by.map_or(Vec::new(), |transform| moved_position(record, transform));
        // Other data sets have a `rating` or a `level` of their own, which still holds for an equivalent puzzle.
        let givens = record.field("givens").and_then(|text| text.parse::<usize>().ok());
        let is_equivalent = !matches!(self.job.kind, JobKind::Minimize(_) | JobKind::Convert(None));
        if is_equivalent && givens != Some(new.count_givens()) {
            return fields;
        }
        let worker = &self.worker.for_one_puzzle();
        fields.extend(givens.map(|_| ("givens".into(), new.count_givens().to_string())));
        if record.field("rating").is_some_and(|text| text.contains('.') && text.parse::<Rating>().is_ok()) {
            let grade = worker.ask(new, Question::UNIQUE, |outcome| logic::rate(worker, new, outcome, Rating::BEYOND));
            fields.push(("rating".into(), grade.ok().flatten().map_or(String::new(), |grade| grade.er.to_string())));
        }
        if record.field("effort").is_some_and(|text| text.parse::<u32>().is_ok()) {
            let effort = worker.ask(new, Question::UNIQUE, |outcome| logic::effort(worker, new, outcome));
            fields.push(("effort".into(), effort.map_or(String::new(), |effort| effort.to_string())));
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
        puzzle: PuzzleRef<'_>,
        claim: Option<&[u8]>,
        transforms: impl Iterator<Item = Transform>,
        outlet: &mut Outlet<'_, '_>,
    ) {
        let mut place = turn.place;
        outlet.piece.summary.add_records(Status::Solved, 1);
        for transform in transforms {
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

fn transformed(transform: &Transform, puzzle: PuzzleRef<'_>, claim: Option<&[u8]>) -> (Puzzle, Option<Vec<u8>>) {
    (transform.of_plain(puzzle), claim.map(|claim| transform.digits(claim)))
}

/// The fields `entries` and `pencilmarks`, which must follow their puzzle.
fn moved_position(record: RecordRef<'_>, transform: &Transform) -> Vec<(String, String)> {
    let (mut fields, notation) = (Vec::new(), Notation { symbols: Symbols::Digits, ..record.notation() });
    if let Ok(Some(entries)) = record.entries() {
        let entries = transform.digits(&entries);
        let is_list = record.field("entries").is_some_and(|text| text.starts_with('['));
        fields
            .push(("entries".into(), if is_list { Value::from(entries).to_string() } else { notation.line(&entries) }));
    }
    if let Ok(Some(marks)) = record.marks_beside_puzzle() {
        let mut cells = digit_lists(&transform.masks(&marks.masks), notation);
        for (cell, digit) in transform.digits(&marks.digits).into_iter().enumerate().filter(|it| it.1 != 0) {
            cells[cell] = digit.into();
        }
        fields.push(("pencilmarks".into(), cells.to_string()));
    }
    fields
}
