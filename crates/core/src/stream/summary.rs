use crate::write::Status;
use std::ops::RangeInclusive;

/// The totals of a [`Stream`](crate::Stream).
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Summary {
    counts: [u64; Status::ALL.len()],
    givens: Option<(usize, usize)>,
    pub(super) right_claims: u64,
    pub(super) errors: u64,
    pub(super) duplicates: u64,
    pub(super) excluded: u64,
    pub(super) is_cut_short: bool,
    pub(super) may_lose_puzzles: bool,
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

    /// Whether the input may have puzzles of which the output has no more than a word: some that failed, or that
    /// were passed over with a message. If so, the output is not safe to put in the input's place.
    pub fn may_lose_puzzles(&self) -> bool {
        self.may_lose_puzzles || self.errors > 0 || self.count(Status::Invalid) > 0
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
        self.may_lose_puzzles |= other.may_lose_puzzles;
    }
}
