//! The answers that are puzzles: those of `convert`, `minimize`, `canon` and `shuffle`.

use super::job::JobKind;
use super::reorder::ChunkWriter;
use super::respond::{Answerer, NumberedRecord};
use crate::grid::{Grid, Notation, Puzzle, PuzzleRef, Symbols};
use crate::logic::{self, Level, Rating};
use crate::make::{Compared, Minimizing, Transform};
use crate::read::{ClaimedSolution, Form, RecordRef};
use crate::solve::{Failure, Outcome, Question};
use crate::write::{Answer, Changes, Detail, Place, Status, digit_lists, restated_columns};
use serde_json::Value;

const NO_ROOM: Failure =
    Failure::Unsupported("this format cannot hold the clues that remain in this puzzle; use --format json");

impl Answerer<'_> {
    pub(super) fn key(&self, puzzle: PuzzleRef<'_>, by: Compared) -> Answer<'static> {
        match by.form(&self.worker, puzzle) {
            Ok(form) => Answer::good(Status::Solved, Detail::Key(form.to_string())),
            Err(failure) => Answer::of_failure(&failure),
        }
    }

    pub(super) fn make(
        &mut self,
        item: NumberedRecord<'_>,
        puzzle: PuzzleRef<'_>,
        outcome: Option<Outcome<'_>>,
        out: &mut ChunkWriter<'_, '_>,
    ) {
        let NumberedRecord { record, place, .. } = item;
        let claim =
            record.claim().and_then(ClaimedSolution::digits).filter(|claim| claim.len() == puzzle.rules().cell_count());
        let mut transform = None;
        let made = match (self.job.kind, outcome) {
            (JobKind::Shuffle { copies, seed }, _) => match Transform::shuffles(puzzle.rules(), seed, item.number) {
                Ok(shuffles) => return self.shuffle(item, puzzle, claim, shuffles.take(copies), out),
                Err(failure) => Err(failure),
            },
            (JobKind::Canon, _) => {
                Transform::canonical(puzzle).map(|it| transformed(transform.insert(it), puzzle, claim))
            }
            (JobKind::Minimize(how), Some(outcome)) => {
                self.minimize(how, puzzle, outcome, item).map(|minimal| (minimal, None))
            }
            (JobKind::Convert(Some(symbols)), _) => Puzzle::in_symbols(puzzle, symbols)
                .map(|new| (new, claim.map(<[u8]>::to_vec)))
                .map_err(Failure::Unsupported),
            _ => {
                let keeps_text = record.has_rules_inside() && self.job.format.has_fields_in_place();
                let fields = &self.updated_fields(record, puzzle, None);
                let changes = Changes { fields, ..Changes::default() };
                let detail = if keeps_text { Detail::Unchanged } else { Detail::Puzzle(puzzle, changes) };
                return self.finish(record, Answer::good(Status::Solved, detail), place, &mut out.chunk);
            }
        };
        let (new, solution) = match made {
            Ok(made) => made,
            Err(failure) => {
                return self.finish(record, self.failed(record, puzzle, &failure), place, &mut out.chunk);
            }
        };
        let mut fields = self.updated_fields(record, new.as_ref(), transform.as_ref());
        let format = self.job.format;
        let has_fewer_clues = new.rules().list != puzzle.rules().list;
        let stays_json = !format.is_table() && matches!(record.original().form, Form::Object { .. });
        if has_fewer_clues && format.has_fields_in_place() && !stays_json {
            let Some(columns) = restated_columns(record, new.rules()) else {
                return self.finish(record, Answer::of_failure(&NO_ROOM), place, &mut out.chunk);
            };
            fields.extend(columns);
        }
        let changes = Changes { solution: solution.as_deref(), fields: &fields, has_fewer_clues };
        let answer = Answer::good(Status::Solved, Detail::Puzzle(new.as_ref(), changes));
        self.finish(record, answer, place, &mut out.chunk);
    }

    /// When a puzzle changes, fields such as `givens` and `rating` go out of date. This returns their new values. A
    /// value that cannot be found is left empty.
    fn updated_fields(
        &self,
        record: RecordRef<'_>,
        new: PuzzleRef<'_>,
        moved_by: Option<&Transform>,
    ) -> Vec<(String, String)> {
        if !record.has_unread_text() || !self.job.changes_puzzles(&record.block.context) {
            return Vec::new();
        }
        let mut fields = moved_by.map_or(Vec::new(), |transform| moved_position(record, transform));
        // Other people's data sets have a `rating` or a `level` on scales of their own, which still holds for an
        // equivalent puzzle. We take a record to be ours if its `givens` field is right.
        let givens = record.field("givens").and_then(|text| text.parse::<usize>().ok());
        let is_equivalent = !matches!(self.job.kind, JobKind::Minimize(_) | JobKind::Convert(None));
        if is_equivalent && givens != Some(new.count_givens()) {
            return fields;
        }
        let worker = &self.worker.for_one_puzzle();
        if givens.is_some() {
            fields.push(("givens".into(), new.count_givens().to_string()));
        }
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
        item: NumberedRecord<'_>,
    ) -> Result<Puzzle, Failure> {
        let solution = Question::solution(puzzle, outcome)?;
        let is_in_batch = matches!(puzzle, PuzzleRef::Givens(_)) && !item.record.is_confirmed();
        if is_in_batch && let Some(digits) = self.minimized.next() {
            return Ok(Grid(digits?).into());
        }
        how.of_one(&self.worker, puzzle, solution, item.number)
    }

    fn shuffle(
        &mut self,
        item: NumberedRecord<'_>,
        puzzle: PuzzleRef<'_>,
        claim: Option<&[u8]>,
        transforms: impl Iterator<Item = Transform>,
        out: &mut ChunkWriter<'_, '_>,
    ) {
        let mut place = item.place;
        out.chunk.summary.add_records(Status::Solved, 1);
        for transform in transforms {
            let (new, solution) = transformed(&transform, puzzle, claim);
            let fields = &self.updated_fields(item.record, new.as_ref(), Some(&transform));
            let changes = Changes { solution: solution.as_deref(), fields, has_fewer_clues: false };
            let answer = Answer::good(Status::Solved, Detail::Puzzle(new.as_ref(), changes));
            self.write(item.record, &answer, std::mem::replace(&mut place, Place::SamePuzzle), &mut out.chunk);
            if out.flush_if_large().is_break() {
                return;
            }
        }
    }
}

fn transformed(transform: &Transform, puzzle: PuzzleRef<'_>, claim: Option<&[u8]>) -> (Puzzle, Option<Vec<u8>>) {
    (transform.of_plain(puzzle), claim.map(|claim| transform.digits(claim)))
}

/// New values for a player's `entries` and `pencilmarks`, which must be transformed along with their puzzle.
fn moved_position(record: RecordRef<'_>, transform: &Transform) -> Vec<(String, String)> {
    let mut fields = Vec::new();
    let notation = Notation { symbols: Symbols::Digits, ..record.notation() };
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
