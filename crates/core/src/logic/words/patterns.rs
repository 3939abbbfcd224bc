//! The sentences that say why a pattern, such as a single, a fish or a wing, proves its result.

use super::names::{AND, OR, SPACE, Words, mask_of};
use crate::logic::Step;
use crate::logic::Technique::*;
use crate::logic::step::Argument;

impl Words {
    fn house_of(self, step: &Step, at: usize) -> String {
        step.houses.get(at).map(|&house| self.house(house)).unwrap_or_default()
    }

    pub(super) fn pattern_reason(self, step: &Step) -> String {
        let [house, second, third] = [0, 1, 2].map(|at| self.house_of(step, at));
        let digits = self.digits(&step.pattern, AND);
        let cells = self.cells(&step.pattern, AND);
        let placed = self.digits(&step.placements, AND);
        let target = self.cells(&step.placements, AND);
        let (first_half, second_half) = step.houses.split_at(step.houses.len() / 2);
        let base = self.houses(first_half);
        let cover = self.houses(second_half);
        let places = self.cells(&step.pattern, OR);
        let [pivot, pincers] = [&step.pattern, &step.extras].map(|it| self.cells_with_digits(it, AND));
        match step.technique {
            Revealed => say!(self, "revealed"),
            FullHouse => say!(self, "full-house", target, house, placed),
            HiddenSingle => say!(self, "hidden-single", target, house, placed),
            NakedSingle => say!(self, "naked-single", target, placed),
            Pointing | Claiming if step.houses.len() == 1 => say!(self, "locked-in-sight", house, digits, places),
            Pointing | Claiming => say!(self, "locked", house, digits, places, second),
            DirectPointing | DirectClaiming => say!(self, "direct-locked", house, digits, places, second, third),
            NakedPair | NakedTriple | NakedQuad => say!(self, "naked-set", house, cells, digits),
            LockedPair | LockedTriple => say!(self, "locked-set", house, cells, digits, second),
            HiddenPair | HiddenTriple | HiddenQuad => say!(self, "hidden-set", house, cells, digits),
            DirectHiddenPair | DirectHiddenTriple => say!(self, "direct-hidden-set", house, cells, digits, placed),
            XWing | Swordfish | Jellyfish => say!(self, "fish", base, cover, digits),
            technique if technique.is_fish() => {
                say!(self, "finned-fish", base, cover, digits, fins = self.cells(&step.extras, OR))
            }
            XyWing => say!(self, "xy-wing", pivot, pincers, digit = self.digits(&step.removals, AND)),
            XyzWing => say!(self, "xyz-wing", pivot, pincers, digit = self.digits(&step.removals, AND)),
            AlignedPair | AlignedTriple => {
                let others = self.cells_with_digits(&step.extras, OR);
                say!(self, "aligned", cells = pivot, others, removed = self.each(&step.removals, OR))
            }
            Leftovers => {
                let outies = self.cells(&step.extras, AND);
                let law = say!(self, "leftovers", lines = base, regions = cover, innies = cells, outies);
                let result = match step.placements[..] {
                    [] => say!(self, "leftovers-lack"),
                    _ => say!(self, "leftovers-need", placed, target),
                };
                self.join([law, result], SPACE)
            }
            _ => self.uniqueness_reason(step),
        }
    }

    fn uniqueness_reason(self, step: &Step) -> String {
        let digits = self.digits(&step.pattern, AND);
        let cells = self.cells(&step.pattern, AND);
        let danger = match step.technique {
            Bug | BugPlusOne => say!(self, "grave", extras = self.each(&step.extras, AND)),
            _ => say!(self, "deadly-pattern", cells, digits),
        };
        let house = self.house_of(step, 0);
        let holders = self.cells(&step.extras, OR);
        let extras = self.digits(&step.extras, OR);
        let partners = self.cells(&step.partners, AND);
        let locked = self.mask(mask_of(&step.pattern) & !mask_of(&step.removals), AND);
        let with_partners = |others| self.mask(mask_of(&step.partners) | mask_of(others), AND);
        let escape = match (step.technique, step.argument) {
            (UniqueRectangle6 | HiddenRectangle, _) => {
                let digit = self.digits(&step.partners, AND);
                let removed = self.each(&step.removals, OR);
                say!(self, "corners-forced", houses = self.houses(&step.houses), digit, removed)
            }
            (_, Argument::OneExtraDigit) => say!(self, "one-extra-digit", holders, extras),
            (_, Argument::NakedSet) => {
                let digits = with_partners(&step.extras);
                say!(self, "extras-in-naked-set", holders, extras, partners, house, digits)
            }
            (_, Argument::HiddenSet) => {
                let digits = with_partners(&step.pattern);
                say!(self, "extras-in-hidden-set", holders, extras, partners, house, digits)
            }
            (_, Argument::LockedDigit) => say!(self, "extras-and-locked-digit", holders, extras, locked, house),
            _ => say!(self, "extras", holders, extras),
        };
        self.join([danger, escape], SPACE)
    }
}
