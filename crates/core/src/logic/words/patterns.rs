//! Why a pattern holds.

use super::names::{AND, OR, Words, mask_of};
use crate::logic::Step;
use crate::logic::Technique::*;
use crate::logic::step::Argument;

impl Words {
    fn house_of(self, step: &Step, at: usize) -> String {
        step.houses.get(at).map(|&house| self.house(house)).unwrap_or_default()
    }

    pub(super) fn pattern_reason(self, step: &Step) -> String {
        let [house, second, third] = [0, 1, 2].map(|at| self.house_of(step, at));
        let (digits, cells) = (self.digits(&step.pattern, AND), self.cells(&step.pattern, AND));
        let (placed, target) = (self.digits(&step.placements, AND), self.cells(&step.placements, AND));
        let (first_half, second_half) = step.houses.split_at(step.houses.len() / 2);
        let (base, cover, places) = (self.houses(first_half), self.houses(second_half), self.cells(&step.pattern, OR));
        let key = match step.technique {
            FullHouse | HiddenSingle | NakedSingle => step.technique.name(),
            Pointing | Claiming if step.houses.len() == 1 => "locked-in-sight",
            Pointing | Claiming => "locked",
            DirectPointing | DirectClaiming => "direct-locked",
            NakedPair | NakedTriple | NakedQuad => "naked-set",
            LockedPair | LockedTriple => "locked-set",
            HiddenPair | HiddenTriple | HiddenQuad => "hidden-set",
            DirectHiddenPair | DirectHiddenTriple => "direct-hidden-set",
            XWing | Swordfish | Jellyfish => "fish",
            technique if technique.is_fish() => {
                return say!(self, "finned-fish", base, cover, digits, fins = self.cells(&step.extras, OR));
            }
            XyWing | XyzWing => {
                let [pivot, pincers] = [&step.pattern, &step.extras].map(|it| self.cells_with_digits(it, AND));
                return say!(self, step.technique.name(), pivot, pincers, digit = self.digits(&step.removals, AND));
            }
            AlignedPair | AlignedTriple => {
                let (cells, others) =
                    (self.cells_with_digits(&step.pattern, AND), self.cells_with_digits(&step.extras, OR));
                return say!(self, "aligned", cells, others, removed = self.each(&step.removals, OR));
            }
            Leftovers => {
                let law = say!(
                    self,
                    "leftovers",
                    lines = base,
                    regions = cover,
                    innies = cells,
                    outies = self.cells(&step.extras, AND)
                );
                let key = if step.placements.is_empty() { "leftovers-lack" } else { "leftovers-need" };
                return self.join([law, say!(self, key, placed, target)], "space");
            }
            _ => return self.uniqueness_reason(step),
        };
        say!(self, key, house, second, third, digits, cells, places, placed, target, base, cover)
    }

    fn uniqueness_reason(self, step: &Step) -> String {
        let (digits, cells) = (self.digits(&step.pattern, AND), self.cells(&step.pattern, AND));
        let danger = match step.technique {
            Bug | BugPlusOne => say!(self, "grave", extras = self.each(&step.extras, AND)),
            _ => say!(self, "deadly-pattern", cells, digits),
        };
        let (house, holders, extras) =
            (self.house_of(step, 0), self.cells(&step.extras, OR), self.digits(&step.extras, OR));
        let (partners, locked) =
            (self.cells(&step.partners, AND), self.mask(mask_of(&step.pattern) & !mask_of(&step.removals), AND));
        let with_partners = |others| self.mask(mask_of(&step.partners) | mask_of(others), AND);
        let escape = match (step.technique, step.argument) {
            (UniqueRectangle6 | HiddenRectangle, _) => {
                let (digit, removed) = (self.digits(&step.partners, AND), self.each(&step.removals, OR));
                say!(self, "corners-forced", houses = self.houses(&step.houses), digit, removed)
            }
            (_, Argument::OneExtraDigit) => say!(self, "one-extra-digit", holders, extras),
            (_, Argument::NakedSet) => say!(
                self,
                "extras-in-naked-set",
                holders,
                extras,
                partners,
                house,
                digits = with_partners(&step.extras)
            ),
            (_, Argument::HiddenSet) => say!(
                self,
                "extras-in-hidden-set",
                holders,
                extras,
                partners,
                house,
                digits = with_partners(&step.pattern)
            ),
            (_, Argument::LockedDigit) => say!(self, "extras-and-locked-digit", holders, extras, locked, house),
            _ => say!(self, "extras", holders, extras),
        };
        self.join([danger, escape], "space")
    }
}
