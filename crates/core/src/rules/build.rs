//! The public methods that build a rule from its parts. Whether the parts fit together is checked when the rule is
//! added.

use super::{KINDS, kind_named};
use crate::grid::{Automaton, BREAK, Error, Label, NO_DIGIT, Payload, Rule, Transition};
use std::sync::Arc;

impl Rule {
    /// Use this among the digits of a move in [`Rule::automaton`], to read the break between two [parts](Rule::parts).
    pub const BREAK: usize = usize::MAX;

    /// Starts a rule of the kind with this name, such as `thermo`. It has no cells yet. [`Rule::names`] lists the
    /// kinds.
    pub fn named(name: &str) -> Result<Self, Error> {
        let unknown = || Error::expected(name, format!("one of: {}", Self::names().join(", ")));
        Ok(Self::new(kind_named(name).ok_or_else(unknown)?, [], []))
    }

    /// The names of all the kinds of rule.
    pub fn names() -> Vec<&'static str> {
        KINDS.iter().map(|kind| kind.name).collect()
    }

    /// Sets the rule's cells. Cells count from 0, in reading order.
    #[must_use]
    pub fn cells(self, cells: impl Into<Vec<usize>>) -> Self {
        Self { cells: cells.into(), breaks: Vec::new(), ..self }
    }

    /// Sets the rule's cells as several lists, for `equal-sums` and `automaton`.
    #[must_use]
    pub fn parts(self, parts: &[Vec<usize>]) -> Self {
        let ends = parts.iter().scan(0, |end, part| {
            *end += part.len();
            Some(*end)
        });
        Self { cells: parts.concat(), breaks: ends.take(parts.len().saturating_sub(1)).collect(), ..self }
    }

    /// Sets the rule's number, such as a cage's sum, a whisper's difference or an outside clue.
    #[must_use]
    pub fn with_value(self, value: usize) -> Self {
        self.with_digits([value])
    }

    /// Sets the rule's list of digits, for kinds such as `quadruple` and `candidates`.
    #[must_use]
    pub fn with_digits(self, digits: impl Into<Vec<usize>>) -> Self {
        Self { payload: Payload::Numbers(digits.into()), ..self }
    }

    /// Sets the pairs of digits that a `table` or `all-pairs` allows, or the pairs of a count and a digit in a
    /// `look-and-say` clue.
    #[must_use]
    pub fn with_pairs(self, pairs: &[[usize; 2]]) -> Self {
        self.with_digits(pairs.as_flattened())
    }

    /// Sets the equation of a `weighted-sum`: a coefficient for each cell, and the total.
    #[must_use]
    pub fn equation(self, coefficients: impl Into<Vec<isize>>, total: isize) -> Self {
        Self { payload: Payload::Equation { coefficients: coefficients.into(), total }, ..self }
    }

    /// Sets the regular expression of a `pattern`.
    #[must_use]
    pub fn pattern(self, pattern: &str) -> Self {
        Self { payload: Payload::Pattern(pattern.into()), ..self }
    }

    /// Sets the starting states, accepting states and moves of an `automaton`. A move is a state, the digits on which
    /// the move is made, and the next state. States count from 0.
    #[must_use]
    pub fn automaton(self, starts: &[usize], accepting: &[usize], moves: &[(usize, Vec<usize>, usize)]) -> Self {
        let bit = |&digit: &usize| 1 << if digit == Self::BREAK { BREAK } else { digit.min(NO_DIGIT) };
        let symbols = |digits: &[usize]| digits.iter().map(bit).fold(0, |all, bit: u32| all | bit);
        let moves =
            moves.iter().map(|&(from, ref digits, to)| Transition { from, symbols: symbols(digits), to }).collect();
        let automaton = Automaton { starts: starts.to_vec(), accepting: accepting.to_vec(), moves };
        Self { payload: Payload::Automaton(Arc::new(automaton)), ..self }
    }

    /// Sets the rules inside an `any-of` or an `all-of`.
    #[must_use]
    pub fn of(self, rules: impl Into<Vec<Self>>) -> Self {
        Self { payload: Payload::Rules(rules.into()), ..self }
    }

    /// Gives the rule a name of your own, and the sentence that tells a player what it means. Either may be empty.
    #[must_use]
    pub fn called(self, name: &str, sentence: &str) -> Self {
        // Control characters could command a terminal, and a line break would start a new record.
        // An SVG cannot hold the two noncharacters.
        let is_gap = |it: char| it.is_control() || it.is_whitespace() || matches!(it, '\u{FFFE}' | '\u{FFFF}');
        let [name, sentence] = [name, sentence]
            .map(|text| text.split(is_gap).filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" "));
        let is_blank = name.is_empty() && sentence.is_empty();
        Self { label: (!is_blank).then(|| Arc::new(Label { name, sentence })), ..self }
    }
}
