//! One place in a booklet, and the words that go with it.

use crate::grid::{Puzzle, Rules, Source};
use crate::logic::{self, Language, Level};
use crate::solve::{Failure, Question, Solver};
use crate::write::Status;

named! {
    /// What starts a new section of a [`Booklet`](super::Booklet) by changing. It prints and parses in lower case.
    Sections {
        /// The level.
        Level = "level",
        /// The size or the rules.
        Kind = "kind",
        /// Either.
        Both = "both",
    }
}

#[derive(Clone, Debug)]
pub(super) struct Entry {
    pub(super) puzzle: Option<Puzzle>,
    pub(super) solution: Result<Vec<u8>, Status>,
    level: Option<Level>,
}

impl Entry {
    pub(super) const UNREADABLE: Self = Self { puzzle: None, solution: Err(Status::Invalid), level: None };

    /// With the reason why the puzzle is not proper, if it is not.
    pub(super) fn new(solver: &Solver, puzzle: Puzzle) -> (Self, Option<Failure>) {
        let graded = solver.ask(&puzzle, Question::UNIQUE, |worker, puzzle, outcome| {
            let solution = Question::solution(puzzle, outcome)?.to_vec();
            Ok((solution, logic::level(worker, puzzle).ok()))
        });
        let (puzzle, failure) = (Some(puzzle), graded.as_ref().err().cloned());
        let level = graded.as_ref().ok().and_then(|&(_, level)| level);
        (Self { puzzle, solution: graded.map(|it| it.0).map_err(|it| Status::of(&it)), level }, failure)
    }

    pub(super) fn rules(&self) -> Option<&Rules> {
        self.puzzle.as_ref().map(Puzzle::rules)
    }

    pub(super) fn source(&self) -> Option<&Source> {
        self.rules()?.source.as_deref()
    }

    /// The one that was found, or else the one that the setter stored.
    pub(super) fn answer(&self) -> Option<&[u8]> {
        self.solution.as_deref().ok().or_else(|| self.rules()?.doubt()?.full_solution())
    }

    /// Its rules and its level, and the same without the rules.
    pub(super) fn captions(&self, language: Language) -> [String; 2] {
        // We cannot name the rules of a puzzle that we do not understand, and nothing need be wrong with it.
        if self.solution == Err(Status::Unsure) {
            return Default::default();
        }
        let rules = self.rules().into_iter().flat_map(|rules| language.names_of(rules));
        let verdict = self.level.map(Level::name).or(self.solution.as_ref().err().map(|status| status.word()));
        let verdict = verdict.map(|word| language.printed(word, &[]));
        [language.listed(rules.chain(verdict.clone())), verdict.unwrap_or_default()]
    }

    /// `None` if it has no level to go by, and so stays in the section that it stands in.
    pub(super) fn section(&self, sections: Sections, language: Language) -> Option<String> {
        let rules = self.rules()?;
        let mut names = Vec::new();
        if sections != Sections::Level {
            let [rows, columns] = rules.outline().sides();
            names.extend((rows != 9 && rows == columns).then(|| format!("{rows}×{rows}")));
            names.extend(language.names_of(rules));
            names.extend(names.is_empty().then(|| language.printed("classic", &[])));
        }
        if sections != Sections::Kind {
            names.push(language.printed(self.level?.name(), &[]));
        }
        let mut heading = language.listed(names);
        heading.get_mut(..1).into_iter().for_each(str::make_ascii_uppercase);
        Some(heading)
    }

    /// What a player must be told: the symbols, unless they are the usual, and any further rules.
    pub(super) fn notes(&self, language: Language) -> Vec<String> {
        let Some(puzzle) = &self.puzzle else { return Vec::new() };
        let notation = puzzle.as_ref().notation();
        let symbols: Vec<_> = (1..=notation.digit_count).map(|digit| notation.digit(digit)).collect();
        let are_usual = symbols.iter().all(|symbol| symbol.len() == 1 && symbol.parse::<u8>().is_ok());
        let symbols = (!are_usual).then(|| language.printed("symbols", &[("list", &symbols.join(", "))]));
        match self.source().filter(|source| !source.prose.is_empty()) {
            Some(source) => {
                let stated = language.rules(&puzzle.rules().without_inferred());
                [source.prose.clone() + "\n"].into_iter().chain(symbols).chain(stated).collect()
            }
            None => symbols.into_iter().chain(language.rules(puzzle.rules())).collect(),
        }
    }
}
