//! The text of a hint, of a numbered list of steps, and of a puzzle's rules.

use super::Language;
use super::names::{AND, OR, SEMICOLON, SPACE, Words};
use crate::grid::{Notation, RuleKind, Rules};
use crate::logic::{Candidate, Hint, Mistakes, Step};
use std::fmt::{self, Display};

impl Language {
    /// Numbers the steps, one to a line. With `splits_links`, each link of a chain has an indented line of its own.
    pub(crate) fn numbered(self, steps: &[Step], splits_links: bool) -> Vec<String> {
        let line = |(step, number): (&Step, usize)| {
            let label = format!("{number}. ");
            let indent = " ".repeat(label.len());
            label + &step.lines(self, splits_links.then_some(&indent))
        };
        steps.iter().zip(1..).map(line).collect()
    }

    /// What a player is told of the board and the rules.
    pub(crate) fn rules(self, rules: &Rules) -> Vec<String> {
        let words = Words { language: self, notation: Notation::CLASSIC };
        let geometry = &rules.geometry;
        let mut sentences = Vec::new();
        if !geometry.outline.is_one_grid() {
            let corners = geometry.outline.corners().map(|[row, column]| format!("r{}c{}", row + 1, column + 1));
            let corners = words.list(corners, AND);
            let [rows, columns] = geometry.outline.sides();
            sentences.push(say!(words, "overlapping-grids", sides = format!("{rows}x{columns}"), corners));
        }
        if !geometry.has_usual_digits() || geometry.outline.sides() != [geometry.digit_count; 2] {
            sentences.push(say!(
                words,
                "other-digits",
                lowest = geometry.lowest_digit,
                highest = geometry.highest_digit()
            ));
        }
        sentences.extend(rules.sentences(&|kind| self.words_of(kind), &|values| words.list(values, OR)));
        sentences
    }

    pub(super) fn words_of(self, kind: &RuleKind) -> &'static str {
        self.look_up(&format!("rule.{}", kind.name)).unwrap_or(kind.words)
    }

    /// What the marks of a drawing mean.
    pub(crate) fn legend(self) -> String {
        say!(Words { language: self, notation: Notation::CLASSIC }, "legend")
    }
}

impl Mistakes {
    fn text(&self, language: Language) -> String {
        let words = Words { language, notation: self.notation };
        let wrong = self.wrong.iter().map(|&entry| words.statement(&[entry], false));
        let must_keep = |&it: &Candidate| {
            say!(words, "must-keep", cell = words.cells(&[it], AND), digit = words.digits(&[it], AND))
        };
        say!(words, "mistakes", list = words.join(wrong.chain(self.removed.iter().map(must_keep)), SEMICOLON))
    }
}

impl Hint {
    /// The hint in words: one line, or for [`Hint::Open`] a list. In English, that is how it prints.
    pub fn text(&self, language: Language) -> String {
        let words = Words { language, notation: Notation::CLASSIC };
        match self {
            Self::Step(_) | Self::Steps(_) => words.join(self.steps().iter().map(|step| step.text(language)), SPACE),
            Self::Open(steps) => language.numbered(steps, true).join("\n"),
            Self::Mistakes(mistakes) => mistakes.text(language),
            Self::Finished => say!(words, "finished"),
            Self::Stuck => say!(words, "stuck"),
        }
    }

    /// As [`Hint::text`], but with a [nudge](Step::nudge) for each step.
    pub(crate) fn nudges(&self, language: Language) -> String {
        let mut told = std::collections::HashSet::new();
        let nudges = self.steps().iter().map(|step| step.nudge(language)).filter(|nudge| told.insert(nudge.clone()));
        match self {
            Self::Step(_) | Self::Steps(_) => Words { language, notation: Notation::CLASSIC }.join(nudges, SPACE),
            Self::Open(_) => nudges.collect::<Vec<_>>().join("\n"),
            _ => self.text(language),
        }
    }
}

impl Display for Mistakes {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.text(Language::English))
    }
}

impl Display for Hint {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.text(Language::English))
    }
}
