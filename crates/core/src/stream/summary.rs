//! What a stream tells as it goes, and at its end.

use crate::read::Problem;
use crate::write::Status;
use std::ops::RangeInclusive;

/// What a [`Stream`](crate::Stream) tells as it goes. Events come in the order of the input.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub enum Event<'a> {
    /// Something that the user should be told. For `check` and `count`, a verdict is not a problem.
    Problem(&'a Problem),
    /// More answers have been written.
    #[non_exhaustive]
    Progress {
        /// The records that have been answered.
        records: u64,
        /// The bytes that have been taken from all inputs, before any unpacking.
        bytes: u64,
    },
    /// The task has no seed, and this one was drawn. It repeats the run.
    Seed(u64),
    /// With `split`, `print` writes no output. It gives each image after an ending for its file's name, as `007`.
    File(&'a str, &'a str),
}

pub(crate) type Observer<'a> = &'a mut (dyn FnMut(Event<'_>) + Send);

/// The totals of a [`Stream`](crate::Stream).
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Summary {
    pub(super) counts: [u64; Status::ALL.len()],
    pub(super) givens: Option<(usize, usize)>,
    pub(super) right_claims: u64,
    pub(super) errors: u64,
    pub(super) duplicates: u64,
    pub(super) excluded: u64,
    pub(super) is_cut_short: bool,
    pub(super) has_failures: bool,
    pub(super) loses_input: bool,
}

impl Summary {
    /// The number of records, good and bad.
    pub fn records(&self) -> u64 {
        self.counts.iter().sum()
    }

    /// The number of records that ended this way.
    pub fn count(&self, status: Status) -> u64 {
        self.counts[status as usize]
    }

    /// Each status that came up, with its number of records.
    pub fn counts(&self) -> impl Iterator<Item = (Status, u64)> {
        Status::ALL.into_iter().zip(self.counts).filter(|&(_, count)| count > 0)
    }

    /// After a check, the fewest and the most givens of any puzzle.
    pub fn givens(&self) -> Option<RangeInclusive<usize>> {
        self.givens.map(|(fewest, most)| fewest..=most)
    }

    /// After a check, the number of claimed solutions that were right.
    pub fn right_claims(&self) -> u64 {
        self.right_claims
    }

    /// The records that were dropped for being equivalent to an earlier one. They count as solved.
    pub fn duplicates(&self) -> u64 {
        self.duplicates
    }

    /// The records that were dropped for being equivalent to an excluded one. They count as solved.
    pub fn excluded(&self) -> u64 {
        self.excluded
    }

    /// The number of times that an input could not be read to its end, or a field could not be written.
    pub fn errors(&self) -> u64 {
        self.errors
    }

    /// Whether an input broke off, or was given up, before its end.
    pub fn is_cut_short(&self) -> bool {
        self.is_cut_short
    }

    /// Whether some record did not get the answer that the task is for, or `generate` ran out of time.
    pub fn has_failures(&self) -> bool {
        self.has_failures
    }

    /// Whether the input has a puzzle, a field or a comment that the output neither keeps nor replaces as was asked.
    /// If so, the output is not safe to put in the input's place.
    pub fn loses_input(&self) -> bool {
        self.loses_input || self.errors > 0 || self.count(Status::Invalid) > 0
    }

    #[inline]
    pub(super) fn add_records(&mut self, status: Status, records: u64) {
        self.counts[status as usize] += records;
    }

    #[inline]
    pub(super) fn add_givens(&mut self, givens: usize) {
        let (fewest, most) = self.givens.unwrap_or((givens, givens));
        self.givens = Some((fewest.min(givens), most.max(givens)));
    }

    pub(super) fn add(&mut self, other: &Self) {
        other.counts().for_each(|(status, records)| self.add_records(status, records));
        if let Some((fewest, most)) = other.givens {
            self.add_givens(fewest);
            self.add_givens(most);
        }
        self.right_claims += other.right_claims;
        self.errors += other.errors;
        self.duplicates += other.duplicates;
        self.excluded += other.excluded;
        self.is_cut_short |= other.is_cut_short;
        self.has_failures |= other.has_failures;
        self.loses_input |= other.loses_input;
    }
}
