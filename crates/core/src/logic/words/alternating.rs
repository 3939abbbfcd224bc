//! The sentences for an alternating chain: its shape, its Eureka notation, one line for each link, and its conclusion.

use super::names::{AND, OR, SEMICOLON, SPACE, Words, mask_of};
use crate::logic::Technique::*;
use crate::logic::techniques::{Chain, ChainLink, LinkReason};
use crate::logic::{Candidate, Step};

impl Words {
    pub(super) fn alternating_chain(self, step: &Step, chain: &Chain) -> Vec<String> {
        let (first, last) = (&chain.nodes[0], &chain.nodes[chain.nodes.len() - 1]);
        let mut lines: Vec<_> = self.shape(step, chain).into_iter().chain(step.eureka()).collect();
        lines.push(say!(self, "suppose", statement = self.statement(first, false)));
        lines.extend(chain.links().map(|link| self.link_sentence(chain, link)));
        let (ends, digit) = ([&first[..], last].concat(), self.digits(first, AND));
        lines.push(if chain.is_loop() {
            self.results_of_loop(step, chain)
        } else if first == last {
            say!(self, "chain-returns", statement = self.statement(first, true))
        } else if step.technique == RemotePair {
            say!(self, "remote-ends", cells = self.cells(&ends, AND), digits = self.digits(&step.pattern, AND))
        } else if mask_of(&ends) == mask_of(&step.removals) && first[0].digit == last[0].digit {
            match ends.len() {
                2 => say!(self, "two-like-ends", cells = self.cells(&ends, OR), digit),
                _ => say!(self, "like-ends", cells = self.cells(&ends, OR), digit),
            }
        } else {
            let [first, last] = [first, last].map(|end| self.statement(end, true));
            say!(self, "unlike-ends", first, last, removed = self.digits_in_cells(&step.removals, AND))
        });
        lines
    }

    fn results_of_loop(self, step: &Step, chain: &Chain) -> String {
        let fact = |(_, [from, to], _): ChainLink<'_>| match from[0].digit == to[0].digit {
            true => self.statement(&[from, to].concat(), true),
            false => say!(self, "one-or-other", first = self.statement(from, true), last = self.statement(to, true)),
        };
        let facts = self.join(chain.links().filter(|link| !link.0).map(fact), SEMICOLON);
        let mut sentences = vec![say!(self, "loop", facts)];
        if !step.partners.is_empty() {
            sentences.push(say!(self, "loop-with-sets"));
        }
        self.join(sentences, SPACE)
    }

    fn shape(self, step: &Step, chain: &Chain) -> Option<String> {
        let house = |at: usize| step.houses.get(at).map(|&house| self.house(house)).unwrap_or_default();
        let (first, second, digits) = (house(0), house(1), self.digits(&step.pattern, AND));
        let node = |at: usize| &chain.nodes[at][..];
        Some(match step.technique {
            Skyscraper | TwoStringKite | TurbotFish => {
                say!(self, "two-pairs", digits, first, second, near = self.cells(&[node(1), node(2)].concat(), AND))
            }
            EmptyRectangle => say!(self, "empty-rectangle", digits, first, second),
            WWing => say!(
                self,
                "w-wing",
                cells = self.cells(&[node(0), node(5)].concat(), AND),
                digits,
                link = self.digits(node(1), AND),
                first
            ),
            RemotePair => {
                let cells = chain.nodes.iter().step_by(2).map(|node| self.cells(node, AND));
                say!(self, "remote-pair", cells = self.list(cells, AND), digits)
            }
            _ if !step.partners.is_empty() => {
                let describe = |(set, name): (&[Candidate], char)| {
                    say!(self, "set", name, cells = self.cells(set, AND), digits = self.digits(set, AND))
                };
                say!(self, "sets", sets = self.join(named_sets(chain).map(describe), SPACE))
            }
            _ => return None,
        })
    }

    fn link_sentence(self, chain: &Chain, (is_strong, [from, to], reason): ChainLink<'_>) -> String {
        let statement = self.statement(to, is_strong);
        match (reason, is_strong) {
            (LinkReason::Cell, true) => say!(self, "strong-cell", statement),
            (LinkReason::Cell, false) => say!(self, "weak-cell", statement, digit = self.digits(from, AND)),
            (&LinkReason::House(house), true) => {
                say!(self, "then-last-place", result = statement, house = self.house(house))
            }
            (&LinkReason::House(house), false) => say!(self, "weak-house", statement, house = self.house(house)),
            (LinkReason::Set(set), _) => {
                let name = named_sets(chain).find(|named| named.0 == set).map_or('A', |named| named.1);
                say!(self, "strong-set", statement, name)
            }
            (LinkReason::Peers, _) if from[0].digit == to[0].digit => say!(self, "weak-sight", statement),
            (LinkReason::Peers, _) => say!(self, "weak-rules", statement),
            (LinkReason::Clue(clue), _) => say!(self, "then-clue", result = statement, clue = self.clue_in_brief(clue)),
        }
    }
}

fn named_sets(chain: &Chain) -> impl Iterator<Item = (&[Candidate], char)> {
    chain
        .reasons
        .iter()
        .filter_map(|reason| if let LinkReason::Set(set) = reason { Some(&set[..]) } else { None })
        .zip('A'..)
}
