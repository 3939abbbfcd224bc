//! A whole step: its heading, its conclusion, and its reasons.

use super::Language;
use super::names::{AND, OR, Words};
use crate::logic::roles::distinct;
use crate::logic::step::{Argument, Ground, Proof};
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

    /// `Hidden single`, and in the order `se`, which has no rungs, `Hidden single (1.2)`.
    pub(crate) fn heading(&self, language: Language) -> String {
        let title = self.technique.title_in(language);
        if self.rung.is_some() { title.to_owned() } else { format!("{title} ({})", self.rating) }
    }

    /// The conclusion first, and then the reasons, with each link of a chain apart.
    pub(crate) fn paragraphs(&self, language: Language) -> Vec<String> {
        let words = self.words(language);
        let mut paragraphs = vec![words.conclusion(self)];
        paragraphs.extend(words.reasons(self));
        if !self.rules.is_empty() {
            let rules = words.list(self.rules.iter().map(|origin| words.origin_name(origin)), AND);
            paragraphs.push(say!(words, "uses-rules", rules));
        }
        paragraphs
    }

    /// Of its paragraphs, the first that tells of one link, statement or consequence. The others follow it.
    pub(crate) fn first_link(&self, paragraphs: usize) -> Option<usize> {
        let links = match &self.proof {
            Proof::Chain(chain) => chain.joints.len(),
            Proof::WhatIf(steps) => steps.iter().filter(|step| step.argument != Argument::DeadEnd).count(),
            _ => self.chains.iter().map(Vec::len).sum(),
        };
        let after = 1 + usize::from(!self.rules.is_empty());
        (links > 0).then(|| paragraphs - after - links)
    }

    /// On one line, or with `indent` before each link of a chain.
    pub(crate) fn lines(&self, language: Language, indent: Option<&str>) -> String {
        let (words, paragraphs) = (self.words(language), self.paragraphs(language));
        let has_links = !self.chains.is_empty() || matches!(self.proof, Proof::Chain(_) | Proof::WhatIf(_));
        let text = match indent {
            Some(indent) if has_links => paragraphs.join(&format!("\n{indent}")),
            _ => words.join(paragraphs, "space"),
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
        let (houses, cells) = (words.houses(&focus.houses), words.cell_list(focus.cells, AND));
        let text = match (&self.proof, &focus.digits[..]) {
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
            Some(conclusion) => say!(self, "conclusion", conclusion),
            None => {
                let parts = self.by_cells(&step.removals, "digits-from-cells", [AND, AND]);
                say!(self, "removal", candidates = self.join(parts, "semicolon"))
            }
        }
    }

    /// What it places or leaves. `None` if it is best told by what it removes.
    fn outcome(self, step: &Step) -> Option<String> {
        if step.placements.is_empty() { self.kept(step) } else { Some(self.statement(&step.placements, true)) }
    }

    /// Each set of cells that lose the same, with what they lose.
    fn by_cells(self, removals: &[Candidate], key: &str, [of_digits, of_cells]: [&str; 2]) -> Vec<String> {
        let mut parts: Vec<(Vec<Candidate>, String)> = Vec::new();
        for digit in distinct(removals.iter().map(|candidate| candidate.digit)) {
            let of_digit: Vec<_> = removals.iter().copied().filter(|it| it.digit == digit).collect();
            let cells = self.cells(&of_digit, of_cells);
            match parts.iter_mut().find(|(_, same)| *same == cells) {
                Some((candidates, _)) => candidates.extend(of_digit),
                None => parts.push((of_digit, cells)),
            }
        }
        parts
            .into_iter()
            .map(|(candidates, cells)| say!(self, key, digits = self.digits(&candidates, of_digits), cells))
            .collect()
    }

    pub(super) fn removed_in(self, removals: &[Candidate]) -> String {
        self.list(self.by_cells(removals, "digits-in-cells", [AND, AND]), AND)
    }

    /// `3 or 4 in r1c2 or 5 in r1c3`
    pub(super) fn any_of(self, candidates: &[Candidate]) -> String {
        self.list(self.by_cells(candidates, "digits-in-cells", [OR, OR]), OR)
    }

    /// One step of a what-if, in brief.
    fn consequence(self, step: &Step) -> String {
        let house = self.houses(&step.houses[..step.houses.len().min(1)]);
        let lost = || self.join(self.by_cells(&step.removals, "cells-cannot-be", [OR, AND]), "semicolon");
        let result = || self.outcome(step).unwrap_or_else(lost);
        match (step.argument, &step.proof, &step.grounds[..]) {
            (Argument::DeadEnd, Proof::Clue(clue, _), _) => say!(self, "dead-clue", clue = self.clue_in_brief(clue)),
            (Argument::DeadEnd, _, &[Ground::Cell(cell)]) => say!(self, "dead-cell", cell = self.notation.cell(cell)),
            (Argument::DeadEnd, _, &[Ground::Places { digit, .. }]) => {
                say!(self, "dead-digit", digit = self.mask(1 << digit, AND), house)
            }
            (Argument::LockedDigit, Proof::Clue(clue, _), _) => {
                say!(
                    self,
                    "then-needed",
                    result = result(),
                    clue = self.clue_in_brief(clue),
                    digits = self.digits(&step.removals, AND)
                )
            }
            (_, Proof::Clue(clue, _), _) => say!(self, "then-clue", result = result(), clue = self.clue_in_brief(clue)),
            _ => {
                let (digits, cells) = (self.digits(&step.pattern, AND), self.cells(&step.pattern, AND));
                let key = match step.technique {
                    Technique::HiddenSingle => "then-last-place",
                    Technique::NakedSingle => "then-last-digit",
                    Technique::NakedPair => "then-naked",
                    _ => "then-confined",
                };
                say!(self, key, result = result(), house, digits, cells)
            }
        }
    }
}
