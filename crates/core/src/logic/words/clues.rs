//! The sentences for a step that uses a clue: which rule it is, what it requires, and which digits that leaves.

use super::names::{AND, COMMA, OR, SEMICOLON, SPACE, Words, mask_of};
use crate::general::Mask;
use crate::grid::{Rule, bits};
use crate::logic::Technique::*;
use crate::logic::step::{Argument, Proof};
use crate::logic::techniques::{Clue, Demand, Origin};
use crate::logic::{Candidate, Step};

/// A longer list of combinations or arrangements is not written out.
const MOST_LISTED: usize = 8;

impl Words {
    fn noun(self, rule: &Rule) -> String {
        if let Some(name) = rule.own_name() {
            return say!(self, "own-rule", name);
        }
        self.language
            .look_up(&format!("noun.{}", rule.kind.name))
            .map_or_else(|| rule.kind.name.replace('-', " "), str::to_owned)
    }

    /// A clue's name, such as `the cage at r1c1`.
    pub(super) fn origin_name(self, origin: &Origin) -> String {
        match origin {
            Origin::Area { houses, .. } => say!(self, "area", houses = self.houses(houses)),
            Origin::Rule(rule) => match rule.cells.first() {
                Some(&cell) => say!(self, "rule-at", noun = self.noun(rule), cell = self.notation.cell(cell)),
                None => say!(self, "rule-of-grid", noun = self.noun(rule)),
            },
        }
    }

    /// A clue's name, and for a sum its equation.
    pub(super) fn clue_in_brief(self, clue: &Clue) -> String {
        let name = self.origin_name(&clue.origin);
        self.equation(clue).map_or(name.clone(), |equation| say!(self, "clue-with-equation", name, equation))
    }

    /// Converts a sum of the ranks (from 1) of some cells to the sum of their digits, which may start elsewhere.
    fn sum_of_digits(self, of_ranks: isize, cells: isize) -> isize {
        of_ranks + cells * (isize::from(self.notation.lowest_digit) - 1)
    }

    /// A sum as an equation, such as `r1c1 + r1c2 = r1c3 + 4`.
    fn equation(self, clue: &Clue) -> Option<String> {
        let Demand::Sum { weights, total, .. } = &clue.demand else { return None };
        let total = self.sum_of_digits(*total, weights.iter().sum());
        let side = |sign: isize| {
            let terms =
                clue.cells.iter().zip(weights).filter(|term| term.1.signum() == sign).map(
                    |(&cell, weight)| match weight.abs() {
                        1 => self.notation.cell(cell),
                        times => format!("{times}×{}", self.notation.cell(cell)),
                    },
                );
            let mut terms: Vec<_> = terms.collect();
            if total.signum() == -sign {
                terms.push(total.abs().to_string());
            }
            if terms.is_empty() { "0".to_owned() } else { terms.join(" + ") }
        };
        let sign = if weights.iter().any(|&weight| weight > 0) { 1 } else { -1 };
        Some(format!("{} = {}", side(sign), side(-sign)))
    }

    /// Says which digits the clue's cells keep, if that is no longer than saying which they lose.
    pub(super) fn kept(self, step: &Step) -> Option<String> {
        let Proof::Clue(clue, masks) = &step.proof else { return None };
        if step.argument != Argument::Plain || matches!(clue.demand, Demand::Allowed(_) | Demand::FromCell(_)) {
            return None;
        }
        let (mut parts, mut count) = (Vec::<(Mask, Vec<usize>)>::new(), 0);
        for lost in step.removals.chunk_by(|a, b| a.cell == b.cell) {
            let kept = masks[clue.cells.iter().position(|&cell| cell == lost[0].cell)?] & !mask_of(lost);
            count += kept.count_ones() as usize;
            match parts.iter_mut().find(|part| part.0 == kept) {
                Some(part) => part.1.push(lost[0].cell),
                None => parts.push((kept, vec![lost[0].cell])),
            }
        }
        let tell =
            |(kept, cells)| say!(self, "can-only-be", cells = self.cell_list(cells, AND), digits = self.mask(kept, OR));
        (1..=step.removals.len()).contains(&count).then(|| self.join(parts.into_iter().map(tell), SEMICOLON))
    }

    fn demand(self, clue: &Clue) -> String {
        match (&clue.origin, &clue.demand) {
            (Origin::Area { houses, total, sums }, Demand::Sum { weights, total: rest, .. }) => {
                let total = self.sum_of_digits(*total, (houses.len() * self.notation.size()) as isize);
                let rest = self.sum_of_digits(*rest, weights.iter().sum());
                let houses = self.houses(houses);
                let starts = self.cell_list(sums.iter().copied(), AND);
                let mut sentences = vec![match sums.len() {
                    1 => say!(self, "area-and-sum", houses, total, starts, sum = total - rest),
                    _ => say!(self, "area-and-sums", houses, total, starts, sum = total - rest),
                }];
                let [innies, outies] = [1, -1].map(|sign| {
                    let terms = clue.cells.iter().zip(weights).filter(|term| term.1.signum() == sign);
                    Some(self.cell_list(terms.map(|term| *term.0), AND)).filter(|cells| !cells.is_empty())
                });
                sentences.extend(innies.map(|cells| say!(self, "left-out", cells)));
                sentences.extend(outies.map(|cells| say!(self, "sticks-out", cells)));
                sentences.extend(self.equation(clue).map(|equation| say!(self, "difference", equation)));
                self.join(sentences, SPACE)
            }
            (Origin::Area { .. }, _) => String::new(),
            (Origin::Rule(rule), _) => {
                let words = self.language.words_of(rule.kind);
                let has_hidden_value = !rule.is_tagged()
                    && !rule.values().is_empty()
                    && !words.contains("{}")
                    && !matches!(clue.demand, Demand::Sum { .. });
                let words = rule.sentence(words, &self.notation.outline);
                let name = match self.clue_in_brief(clue) {
                    name if has_hidden_value && rule.values().len() <= 12 => {
                        let equation = self.join(rule.values().iter().map(usize::to_string), COMMA);
                        say!(self, "clue-with-equation", name, equation)
                    }
                    name => name,
                };
                // Marks such as odd and even stand alone, so the first cell of their list is not where to look.
                let are_marks = rule.values().is_empty() && matches!(clue.demand, Demand::Allowed(_));
                if rule.cells.is_empty() || are_marks { words } else { say!(self, "rule", name, words) }
            }
        }
    }

    pub(super) fn clue_reason(self, step: &Step, clue: &Clue, masks: &[Mask]) -> String {
        let is_target = |cell: usize| step.placements.iter().any(|placed| placed.cell == cell);
        let others: Vec<Candidate> = step.pattern.iter().copied().filter(|it| !is_target(it.cell)).collect();
        let is_told = |own: &&[Candidate]| {
            own.len() < self.notation.size()
                && matches!(clue.demand, Demand::Sum { .. } | Demand::Tables { .. } | Demand::Sets)
                || own.len() == 1
        };
        let told: Vec<_> = others.chunk_by(|a, b| a.cell == b.cell).filter(is_told).collect();
        let state = |own: &[Candidate]| say!(self, "is", cells = self.cells(own, AND), digit = self.digits(own, OR));
        let known = |most: usize| {
            let facts: Vec<_> = told.iter().filter(|own| own.len() <= most).map(|own| state(own)).collect();
            (!facts.is_empty()).then(|| say!(self, "known", facts = self.join(facts, SEMICOLON)))
        };
        let sets: Vec<Mask> = clue.fitting_sets(masks).collect();
        let plus = |&set: &Mask| {
            bits(set)
                .map(|digit| self.mask(1 << digit, AND))
                .collect::<Vec<_>>()
                .join(if self.equation(clue).is_some() { "+" } else { "-" })
        };
        let is_needed = step.argument == Argument::LockedDigit;
        let in_every_set = sets.iter().fold(!0, |all, set| all & set);
        let by_sets = step.technique == Combinations
            || (is_needed && !sets.is_empty() && mask_of(&step.removals) & !in_every_set == 0);
        let mut sentences = vec![self.demand(clue)];
        let removed = self.digits_in_cells(&step.removals, OR);
        match step.technique {
            AllowedDigits => {}
            PairRule => sentences.push(say!(self, "partners", source = state(&step.pattern), removed)),
            LastCell | Innie | Outie => sentences.extend(known(1)),
            Bounds if matches!(clue.demand, Demand::Sum { .. }) => {
                sentences.extend(known(self.notation.size()).into_iter().chain([say!(self, "sum-bounds")]))
            }
            Bounds => sentences.extend(known(self.notation.size()).into_iter().chain([say!(self, "order-bounds")])),
            _ if by_sets => {
                sentences.extend(known(1));
                sentences.push(match &sets[..] {
                    [set] => say!(self, "one-combination", sets = plus(set)),
                    _ if sets.len() > MOST_LISTED => say!(self, "many-combinations"),
                    _ => say!(self, "combinations", sets = self.list(sets.iter().map(plus), AND)),
                });
            }
            _ => {
                let way = |digits: Vec<u8>| {
                    format!("({})", digits.iter().map(|&it| self.notation.digit(it)).collect::<Vec<_>>().join(" "))
                };
                let cells = self.list(clue.cells.iter().map(|&cell| self.notation.cell(cell)), AND);
                let ways = clue.fillings(masks, MOST_LISTED).map(|ways| Vec::from_iter(ways.into_iter().map(way)));
                if ways.is_none() {
                    sentences.extend(known(self.notation.size()));
                }
                sentences.push(match ways {
                    Some(ways) if ways.len() == 1 => say!(self, "one-arrangement", cells, ways = ways[0]),
                    Some(ways) => say!(self, "arrangements", cells, ways = self.list(ways, AND)),
                    None if is_needed => say!(self, "every-arrangement"),
                    None => say!(self, "no-arrangement", removed),
                });
            }
        }
        if is_needed {
            sentences.push(say!(self, "needed", digits = self.digits(&step.removals, AND)));
        }
        self.join(sentences, SPACE)
    }
}
