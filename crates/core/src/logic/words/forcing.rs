//! The sentences for Sudoku Explainer's chains, which follow assumptions and may branch.

use super::names::{OR, SPACE, Words};
use crate::logic::step::Argument;
use crate::logic::{Candidate, Cause, Link, Step, Technique};

impl Words {
    pub(super) fn forcing_chains(self, step: &Step) -> Vec<String> {
        let assumed: Vec<Candidate> = step.chains.iter().map(|chain| chain[0].candidate).collect();
        let (cells, digits) = (self.cells(&assumed, OR), self.digits(&assumed, OR));
        let mut paragraphs: Vec<_> = Vec::from_iter(match step.argument {
            Argument::Double => Some(say!(self, "either-way", statement = self.statement(&assumed[..1], true))),
            Argument::EveryDigit => Some(say!(self, "every-digit", cells, digits)),
            Argument::EveryPlace => Some(say!(self, "every-place", house = self.houses(&step.houses), cells, digits)),
            _ => None,
        });
        for chain in &step.chains {
            paragraphs.extend((0..chain.len()).map(|at| self.link_alone(chain, at)));
        }
        paragraphs.push(match (step.argument, step.technique) {
            (Argument::Contradiction, _) => say!(self, "opposite-ends"),
            (Argument::Plain, Technique::XChain | Technique::ForcingChain) => say!(self, "contradiction"),
            (Argument::Plain, _) => say!(self, "cycle"),
            _ => say!(self, "every-case"),
        });
        paragraphs
    }

    fn link(self, link: &Link) -> String {
        let statement = self.statement(&[link.candidate], link.holds);
        match (&link.cause, link.holds) {
            (Cause::Assumed, _) => statement,
            (Cause::Cell, true) => say!(self, "link-last-digit", statement),
            (Cause::Cell, false) => say!(self, "link-same-cell", statement),
            (&Cause::House(house), true) => say!(self, "link-last-place", statement, house = self.house(house)),
            (&Cause::House(house), false) => say!(self, "link-house", statement, house = self.house(house)),
            (Cause::Step(step), _) => {
                let title = step.technique.title_in(self.language);
                let text = self.join(step.paragraphs(self.language), SPACE);
                say!(self, "link-step", statement, title, text)
            }
        }
    }

    /// The sentence for one link. It names the link's premises, unless the only one is the link just before.
    fn link_alone(self, chain: &[Link], at: usize) -> String {
        let (link, statement) = (&chain[at], self.link(&chain[at]));
        let premises = link.premises.iter().map(|&it| self.statement(&[chain[it].candidate], chain[it].holds));
        match link.premises[..] {
            [] => say!(self, "suppose", statement),
            [only] if only + 1 == at => say!(self, "then", statement),
            _ => say!(self, "since", premises = self.list(premises, |words| say!(words, "and-statement")), statement),
        }
    }
}
