//! One puzzle of a booklet, with its solution, its level and the words that are printed with it.

use super::grid;
use super::page::smallest_type;
use super::scale::{LOWEST_TYPE, SCREEN};
use crate::grid::{Puzzle, Rules, Source, printable};
use crate::logic::{self, Language, Level};
use crate::solve::{Failure, Question, Solver};
use crate::write::Status;

/// A label is cut to this many characters, since it is whatever text stood beside the puzzle and may be very long.
const LONGEST_LABEL: usize = 200;
/// The least height of a cell's digit, in cells.
const DIGIT_HEIGHT: f32 = 0.5;

#[derive(Clone, Debug)]
pub(super) struct Entry {
    /// `None` if it could not be read.
    pub(super) puzzle: Option<Puzzle>,
    pub(super) solution: Result<Vec<u8>, Status>,
    pub(super) level: Option<Level>,
    label: String,
    /// The height of its smallest type, such as a cage's sum, in cells.
    pub(super) small_print: f32,
}

impl Entry {
    pub(super) const UNREADABLE: Self = Self {
        puzzle: None,
        solution: Err(Status::Invalid),
        level: None,
        label: String::new(),
        small_print: DIGIT_HEIGHT,
    };

    /// Solves and grades a puzzle. Also returns the failure, if it does not have exactly one solution.
    pub(super) fn new(solver: &Solver, puzzle: Puzzle, label: &str) -> (Self, Option<Failure>) {
        let graded = solver.ask(&puzzle, Question::UNIQUE, |worker, puzzle, outcome| {
            let solution = Question::solution(puzzle, outcome)?.to_vec();
            Ok((solution, logic::level(worker, puzzle).ok()))
        });
        let mut marks = Vec::new();
        grid::draw(&mut marks, puzzle.as_ref(), None, [0.0; 2], grid::longer_side(puzzle.rules()) as f32, SCREEN);
        let small_print = smallest_type(&marks).clamp(LOWEST_TYPE, DIGIT_HEIGHT);
        let label = printable(label).replace('\n', " ").chars().take(LONGEST_LABEL).collect();
        let failure = graded.as_ref().err().cloned();
        let level = graded.as_ref().ok().and_then(|&(_, level)| level);
        let solution = graded.map(|it| it.0).map_err(|it| Status::of(&it));
        (Self { puzzle: Some(puzzle), solution, level, label, small_print }, failure)
    }

    pub(super) fn rules(&self) -> Option<&Rules> {
        self.puzzle.as_ref().map(Puzzle::rules)
    }

    pub(super) fn source(&self) -> Option<&Source> {
        self.rules()?.source.as_deref()
    }

    /// The solution that was found, or else the one that the setter stored.
    pub(super) fn answer(&self) -> Option<&[u8]> {
        self.solution.as_deref().ok().or_else(|| self.rules()?.doubt()?.full_solution())
    }

    /// Two captions: one with the names of its rules and its level, and one with only the level.
    pub(super) fn captions(&self, language: Language) -> [String; 2] {
        // A puzzle that we do not fully understand gets no caption: we cannot name its rules, and it may well be sound.
        if self.solution == Err(Status::Unsure) {
            return Default::default();
        }
        let rules = self.rules().into_iter().flat_map(|rules| language.names_of(rules));
        let verdict = self.level.map(Level::name).or(self.solution.as_ref().err().map(|status| status.word()));
        let verdict = verdict.map(|word| language.printed(word, &[]));
        [language.listed(rules.chain(verdict.clone())), verdict.unwrap_or_default()]
    }

    /// Its rules, unless it has some that were not understood.
    pub(super) fn known_rules(&self) -> Option<&Rules> {
        if self.solution == Err(Status::Unsure) { None } else { self.rules() }
    }

    /// The name of its size and rules.
    pub(super) fn kind(&self, language: Language) -> String {
        let Some(rules) = self.known_rules() else { return language.printed("mixed", &[]) };
        let ([rows, columns], mut names) = (rules.outline().sides(), language.names_of(rules));
        if rows != 9 && rows == columns {
            names.insert(0, format!("{rows}×{rows}"));
        }
        if names.is_empty() { language.printed("classic", &[]) } else { language.listed(names) }
    }

    /// Its title, author and label, on one line.
    pub(super) fn credit(&self) -> String {
        let credit = self.source().map(Source::credit).unwrap_or_default();
        let joint = if credit.is_empty() || self.label.is_empty() { "" } else { " · " };
        credit + joint + &self.label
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
