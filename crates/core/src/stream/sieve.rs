//! Passing some records on as they came, and dropping the others.

use super::order::Outlet;
use super::respond::{Answerer, invalid, report};
use crate::grid::Error;
use crate::logic::Level;
use crate::make::{Classes, Compared};
use crate::read::{Block, Flaw, ProblemKind, RecordRef};
use crate::solve::lock;
use crate::write::{Answer, Detail, Place, Status};

/// What a filter has let through so far.
#[derive(Default)]
pub(super) struct Passed {
    classes: Classes,
    next_place: Option<Place>,
}

impl Passed {
    fn start(&mut self, block: &Block) {
        if block.records_before == 0 {
            self.next_place = self.next_place.map(|_| Place::StartOfInput);
        }
    }

    fn take_place(&mut self) -> Place {
        self.next_place.replace(Place::NextPuzzle).unwrap_or(Place::StartOfOutput)
    }
}

/// The verdicts and levels whose records pass.
pub(crate) struct Sieve(Vec<&'static str>);

impl Sieve {
    /// `results` are the words that the job can give a record besides its failures.
    pub(crate) fn new(words: &[String], results: impl Iterator<Item = &'static str>) -> Result<Self, Error> {
        use Status::{Conflict, Invalid, Multiple, Unknown, Unsolvable, Unsure};
        let failures = [Multiple, Unsolvable, Conflict, Unsure, Unknown, Invalid];
        let known: Vec<_> = results.chain(failures.map(Status::word)).collect();
        let find = |word: &String| {
            let found = known.iter().copied().find(|known| known.eq_ignore_ascii_case(word));
            found.ok_or_else(|| Error::expected(word, format!("one of: {}", known.join(", "))))
        };
        words.iter().map(find).collect::<Result<_, _>>().map(Self)
    }

    pub(super) fn highest_level(&self) -> Level {
        Level::ALL.iter().copied().rfind(|level| self.0.contains(&level.name())).unwrap_or(Level::Easy)
    }

    pub(super) fn passes(&self, answer: &Answer<'_>) -> bool {
        self.0.contains(&if let Detail::Level(level) = answer.detail { level.name() } else { answer.status.word() })
    }
}

impl Answerer<'_> {
    /// Writes the block's records that a [`Sieve`] has passed. Only the blocks before it can tell if one is the first.
    pub(super) fn pass_on(&mut self, block: &Block, outlet: &mut Outlet<'_, '_>) {
        outlet.wait_for_turn();
        let mut passed = lock(&self.job.passed);
        passed.start(block);
        for index in (0..self.passing.len()).filter(|&index| self.passing[index]).collect::<Vec<_>>() {
            let record = block.record(index);
            let answer = self.unchanged(record, outlet);
            self.write(record, &answer, passed.take_place(), &mut outlet.piece);
        }
        outlet.piece.summary.loses_input |= self.passing.contains(&false);
        self.passing.clear();
    }

    fn unchanged(&self, record: RecordRef<'_>, outlet: &mut Outlet<'_, '_>) -> Answer<'static> {
        match record.puzzle().map(|puzzle| self.job.format.objection(puzzle)) {
            Ok(None) => Answer::good(Status::Solved, Detail::Unchanged),
            Ok(Some(objection)) => {
                outlet.piece.summary.errors += 1;
                report(&mut outlet.piece, ProblemKind::Record, record, Flaw::new(objection));
                Answer::failed(Status::Invalid, objection.to_owned())
            }
            Err(flaw) => Answer { detail: Detail::Unchanged, ..invalid(flaw) },
        }
    }

    /// The canonical forms are found on all threads at once. What is dropped is decided in the order of the input.
    pub(super) fn filter(&mut self, block: &Block, dedupes: bool, by: Compared, outlet: &mut Outlet<'_, '_>) {
        let key_of = |index| match block.record(index).puzzle() {
            Ok(puzzle) => by.class(&self.worker, puzzle).map_err(|failure| Answer::of_failure(&failure)),
            Err(flaw) => Err(invalid(flaw)),
        };
        let keys: Vec<_> = (0..block.len()).map(key_of).collect();
        outlet.wait_for_turn();
        let mut passed = lock(&self.job.passed);
        passed.start(block);
        for (index, key) in keys.into_iter().enumerate() {
            let summary = &mut outlet.piece.summary;
            let dropped = match &key {
                Ok(key) if self.job.excluded.0.contains(key) => &mut summary.excluded,
                Ok(key) if dedupes && !passed.classes.0.insert(*key) => &mut summary.duplicates,
                _ => {
                    let answer =
                        key.map_or_else(|failure| failure, |_| Answer::good(Status::Solved, Detail::Unchanged));
                    self.finish(block.record(index), answer, passed.take_place(), &mut outlet.piece);
                    continue;
                }
            };
            *dropped += 1;
            summary.loses_input = true;
            summary.add_records(Status::Solved, 1);
        }
    }
}
