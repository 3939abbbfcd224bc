//! Which records a filter keeps, and what it remembers of those that it has kept.

use crate::grid::Error;
use crate::logic::Level;
use crate::make::Classes;
use crate::read::Block;
use crate::write::{Answer, Detail, Place, Status};

/// What a filter has kept so far.
#[derive(Default)]
pub(super) struct FilterState {
    /// For `--dedupe`, the canonical forms that have been seen.
    pub(super) classes: Classes,
    /// The place in the output of the next record that is kept. It is `None` until the first.
    next_place: Option<Place>,
}

impl FilterState {
    pub(super) fn start(&mut self, block: &Block) {
        if block.records_before == 0 {
            self.next_place = self.next_place.map(|_| Place::StartOfInput);
        }
    }

    pub(super) fn take_place(&mut self) -> Place {
        self.next_place.replace(Place::NextPuzzle).unwrap_or(Place::StartOfOutput)
    }
}

/// The verdicts or levels that `--only` keeps.
pub(crate) struct OnlyFilter(Vec<&'static str>);

impl OnlyFilter {
    /// Checks the user's `words`. `results` are the words that the command can give, besides the failure words.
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
