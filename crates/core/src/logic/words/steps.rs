//! The text of a whole step: its heading, its conclusion, and its reasons.

use super::Language;
use super::names::{AND, AND_NAME, OR, SEMICOLON, SPACE, Separator, Words};
use crate::logic::roles::distinct;
use crate::logic::step::{Argument, Dependency, Proof};
use crate::logic::{Candidate, Step, Technique};
use std::fmt::{self, Display};

impl Technique {
    pub(crate) fn title_in(self, language: Language) -> &'static str {
        language.look_up(&format!("title.{self}")).unwrap_or(self.title())
    }
}

impl Step {
    fn words(&self, language: Language) -> Words {
        Words { language, notation: self.notation }
    }

    /// The title, such as `Hidden single`. A step of the order `se` adds its rating: `Hidden single (1.2)`.
    pub(crate) fn heading(&self, language: Language) -> String {
        let title = self.technique.title_in(language);
        if self.rung.is_some() { title.to_owned() } else { format!("{title} ({})", self.rating) }
    }

    /// The conclusion first, and then the reasons. Each link of a chain is a paragraph of its own.
    pub(crate) fn paragraphs(&self, language: Language) -> Vec<String> {
        let words = self.words(language);
        let mut paragraphs = vec![words.conclusion(self)];
        paragraphs.extend(words.reasons(self));
        if !self.rules.is_empty() {
            let rules = words.list(self.rules.iter().map(|origin| words.origin_name(origin)), AND_NAME);
            paragraphs.push(say!(words, "uses-rules", rules));
        }
        paragraphs
    }

    /// The index of the first paragraph that is about one link or consequence, given the number of paragraphs. The
    /// other links follow it in order.
    pub(crate) fn first_link(&self, paragraphs: usize) -> Option<usize> {
        let links = match &self.proof {
            Proof::Chain(chain) => chain.reasons.len(),
            Proof::WhatIf(steps) => steps.iter().filter(|step| step.argument != Argument::DeadEnd).count(),
            _ => self.chains.iter().map(Vec::len).sum(),
        };
        let after = 1 + usize::from(!self.rules.is_empty());
        (links > 0).then(|| paragraphs - after - links)
    }

    /// The step on one line or, if there is an `indent`, with each link of a chain on a line that starts with it.
    pub(crate) fn lines(&self, language: Language, indent: Option<&str>) -> String {
        let (words, paragraphs) = (self.words(language), self.paragraphs(language));
        let has_links = !self.chains.is_empty() || matches!(self.proof, Proof::Chain(_) | Proof::WhatIf(_));
        let text = match indent {
            Some(indent) if has_links => paragraphs.join(&format!("\n{indent}")),
            _ => {
                // Within a line, a chain's notation needs a full stop.
                let eureka = self.eureka();
                let ended = |text| if eureka.as_ref() == Some(&text) { say!(words, "sentence", text) } else { text };
                words.join(paragraphs.into_iter().map(ended), SPACE)
            }
        };
        say!(words, "step", heading = self.heading(language), text)
    }

    /// The step in words, on one line. In English, that is how it prints.
    pub fn text(&self, language: Language) -> String {
        self.lines(language, None)
    }

    /// Its technique and where to look, without the result.
    pub fn nudge(&self, language: Language) -> String {
        let (words, focus) = (self.words(language), self.focus());
        let houses = words.houses(&focus.houses);
        let cells = words.cell_list(focus.cells, AND);
        let text = match (&self.proof, &focus.digits[..]) {
            _ if self.technique == Technique::Revealed => say!(words, "will-reveal", cells),
            (Proof::Clue(clue, _), _) if houses.is_empty() => {
                say!(words, "look-at", place = words.origin_name(&clue.origin))
            }
            (_, &[digit]) => say!(words, "look-at-digit", digit = self.notation.digit(digit), houses),
            _ if houses.is_empty() => say!(words, "look-from", cells),
            _ => say!(words, "look-at", place = houses),
        };
        say!(words, "step", heading = self.technique.title_in(language), text)
    }
}

impl Display for Step {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.text(Language::English))
    }
}

impl Words {
    fn reasons(self, step: &Step) -> Vec<String> {
        match &step.proof {
            Proof::Chain(chain) => self.alternating_chain(step, chain),
            Proof::Clue(clue, masks) => vec![self.clue_reason(step, clue, masks)],
            Proof::WhatIf(steps) => {
                let supposition = say!(self, "suppose", statement = self.statement(&step.removals, true));
                [supposition].into_iter().chain(steps.iter().map(|step| self.consequence(step))).collect()
            }
            Proof::Pattern if step.chains.is_empty() => vec![self.pattern_reason(step)],
            Proof::Pattern => self.forcing_chains(step),
        }
    }

    fn conclusion(self, step: &Step) -> String {
        match self.outcome(step) {
            Some(text) => say!(self, "sentence", text),
            None => {
                let part = |(digits, cells): (String, String)| say!(self, "digits-from-cells", digits, cells);
                let parts = self.by_cells(&step.removals, [AND, AND]).map(part);
                say!(self, "removal", candidates = self.join(parts, SEMICOLON))
            }
        }
    }

    /// Says what the step places, or which digits it leaves. `None` if it is better described by what it removes.
    fn outcome(self, step: &Step) -> Option<String> {
        if step.placements.is_empty() { self.kept(step) } else { Some(self.statement(&step.placements, true)) }
    }

    /// Groups the removals so that digits which leave the same cells go together. Gives each group's digits and cells.
    fn by_cells(
        self,
        removals: &[Candidate],
        [of_digits, of_cells]: [Separator; 2],
    ) -> impl Iterator<Item = (String, String)> {
        let mut parts: Vec<(Vec<Candidate>, String)> = Vec::new();
        for digit in distinct(removals.iter().map(|candidate| candidate.digit)) {
            let of_digit: Vec<_> = removals.iter().copied().filter(|it| it.digit == digit).collect();
            let cells = self.cells(&of_digit, of_cells);
            match parts.iter_mut().find(|(_, same)| *same == cells) {
                Some((candidates, _)) => candidates.extend(of_digit),
                None => parts.push((of_digit, cells)),
            }
        }
        parts.into_iter().map(move |(candidates, cells)| (self.digits(&candidates, of_digits), cells))
    }

    /// Lists candidates in the form `3 or 4 in r1c2 or 5 in r1c3`.
    pub(super) fn digits_in_cells(self, candidates: &[Candidate], separator: Separator) -> String {
        let part = |(digits, cells): (String, String)| say!(self, "digits-in-cells", digits, cells);
        self.list(self.by_cells(candidates, [separator; 2]).map(part), separator)
    }

    /// One step of a what-if, in brief.
    fn consequence(self, step: &Step) -> String {
        let house = self.houses(&step.houses[..step.houses.len().min(1)]);
        let lost = self
            .by_cells(&step.removals, [OR, AND])
            .map(|(digits, cells)| say!(self, "cells-cannot-be", digits, cells));
        let result = self.outcome(step).unwrap_or_else(|| self.join(lost, SEMICOLON));
        let digits = self.digits(&step.pattern, AND);
        let cells = self.cells(&step.pattern, AND);
        match (step.argument, &step.proof, &step.dependencies[..]) {
            (Argument::DeadEnd, Proof::Clue(clue, _), _) => say!(self, "dead-clue", clue = self.clue_in_brief(clue)),
            (Argument::DeadEnd, _, &[Dependency::Cell(cell)]) => {
                say!(self, "dead-cell", cell = self.notation.cell(cell))
            }
            (Argument::DeadEnd, _, &[Dependency::Places { digit, .. }]) => {
                say!(self, "dead-digit", digit = self.mask(1 << digit, AND), house)
            }
            (Argument::LockedDigit, Proof::Clue(clue, _), _) => {
                let digits = self.digits(&step.removals, AND);
                say!(self, "then-needed", result, clue = self.clue_in_brief(clue), digits)
            }
            (_, Proof::Clue(clue, _), _) => say!(self, "then-clue", result, clue = self.clue_in_brief(clue)),
            _ => match step.technique {
                Technique::HiddenSingle => say!(self, "then-last-place", result, house),
                Technique::NakedSingle => say!(self, "then-last-digit", result),
                Technique::NakedPair => say!(self, "then-naked", result, house, digits, cells),
                _ => say!(self, "then-confined", result, house, digits, cells),
            },
        }
    }
}
