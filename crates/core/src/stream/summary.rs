//! What a stream reports while it runs, and its totals at the end.

use crate::read::Problem;
use crate::write::Status;
use std::ops::RangeInclusive;

/// Something that a [`Stream`](crate::Stream) reports while it runs. Events come in the order of the input.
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
        /// The bytes that have been read from all inputs, before any decompression.
        bytes: u64,
    },
    /// The task was given no seed, so this one was chosen. Passing it as `seed` repeats the run.
    Seed(u64),
    /// One image from `print` with `split`, which writes nothing to the output. The first string is a suffix for the
    /// file's name, such as `007`, and the second is the SVG.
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

    /// The number of records with this status.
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

    /// Whether any puzzle failed, or `generate` ran out of time.
    pub fn has_failures(&self) -> bool {
        self.has_failures
    }

    /// Whether the output leaves out a puzzle, a field or a comment of the input, other than what the command was asked
    /// to replace. If so, it is not safe to overwrite the input with the output.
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
        for (status, records) in other.counts() {
            self.add_records(status, records);
        }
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
