//! An alternating chain: its shape, its notation, and then a link to a line.

use super::names::{AND, OR, Words, mask_of};
use crate::logic::Technique::*;
use crate::logic::techniques::{Chain, Joint};
use crate::logic::{Candidate, Step};

impl Words {
    pub(super) fn alternating_chain(self, step: &Step, chain: &Chain) -> Vec<String> {
        let (first, last) = (&chain.nodes[0], &chain.nodes[chain.nodes.len() - 1]);
        let mut lines: Vec<_> = self.shape(step, chain).into_iter().chain(step.eureka()).collect();
        lines.push(say!(self, "suppose", statement = self.statement(first, false)));
        lines.extend(chain.links().map(|(is_strong, nodes, joint)| self.joint(is_strong, nodes, joint)));
        let (ends, digit) = ([&first[..], last].concat(), self.digits(first, AND));
        lines.push(match () {
            () if chain.is_loop() => say!(self, if step.partners.is_empty() { "loop" } else { "loop-with-sets" }),
            () if first == last => say!(self, "chain-returns", statement = self.statement(first, true)),
            () if step.technique == RemotePair => {
                say!(self, "remote-ends", cells = self.cells(&ends, AND), digits = self.digits(&step.pattern, AND))
            }
            () if mask_of(&ends) == mask_of(&step.removals) && first[0].digit == last[0].digit => {
                say!(self, "like-ends", cells = self.cells(&ends, OR), digit)
            }
            () => say!(self, "unlike-ends", first = self.statement(first, true), last = self.statement(last, true)),
        });
        lines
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
            RemotePair => say!(self, "remote-pair", cells = self.cells(&step.pattern, AND), digits),
            _ if !step.partners.is_empty() => {
                let sets =
                    chain.joints.iter().filter_map(|joint| if let Joint::Set(set) = joint { Some(set) } else { None });
                let describe = |set: &Vec<Candidate>| {
                    say!(self, "set", cells = self.cells(set, AND), digits = self.digits(set, AND))
                };
                say!(self, "sets", sets = self.join(sets.map(describe), "semicolon"))
            }
            _ => return None,
        })
    }

    fn joint(self, is_strong: bool, [from, to]: [&[Candidate]; 2], joint: &Joint) -> String {
        let statement = self.statement(to, is_strong);
        match (joint, is_strong) {
            (Joint::Cell, true) => say!(self, "strong-cell", statement),
            (Joint::Cell, false) => say!(self, "then", statement),
            (&Joint::House(house), _) => {
                say!(self, if is_strong { "strong-house" } else { "weak-house" }, statement, house = self.house(house))
            }
            (Joint::Set(set), _) => {
                say!(
                    self,
                    "strong-set",
                    statement,
                    cells = self.cells(set, AND),
                    digits = self.mask(mask_of(set) ^ mask_of(from), AND)
                )
            }
            (Joint::Sight, _) if from[0].digit == to[0].digit => say!(self, "weak-sight", statement),
            (Joint::Sight, _) => say!(self, "weak-rules", statement),
            (Joint::Clue(clue), _) => say!(self, "then-clue", result = statement, clue = self.clue_in_brief(clue)),
        }
    }
}
