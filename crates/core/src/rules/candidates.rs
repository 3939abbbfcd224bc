//! Cells that are limited to some digits. This is also how pencilmarks are stated on any board.

use crate::grid::{Figure, Masks, Primitives, PuzzleRef, Rule, RuleKind, Rules, Shape, Values, bits};

pub(crate) static CANDIDATES: RuleKind = RuleKind {
    name: "candidates",
    words: "A cell that shows small digits must hold one of those digits.",
    shape: Shape::Set(1),
    values: Values::Digits,
    lower: |rule, _, out| {
        for &cell in &rule.cells {
            out.allow(cell, |digit| rule.values().contains(&digit));
        }
    },
    holds: |rule, _, grid| rule.digits(grid).iter().all(|digit| rule.values().contains(digit)),
    figures: |rule, rules| {
        let across = (rules.size() - 1).isqrt() + 1;
        let rank = |digit: usize| digit - rules.geometry.lowest_digit;
        let label = |cell: usize, digit: usize| {
            let (centre, place) = (rules.centre(&[cell]), [rank(digit) % across, rank(digit) / across]);
            let centre = [0, 1].map(|axis| centre[axis] + 0.84 * ((place[axis] as f32 + 0.5) / across as f32 - 0.5));
            Figure::Label { centre, text: digit.to_string(), height: 0.75 / across as f32 }
        };
        rule.cells.iter().flat_map(|&cell| rule.values().iter().map(move |&digit| label(cell, digit))).collect()
    },
    ..RuleKind::PLAIN
};

impl Rules {
    /// For each cell, the digits that the `candidates` rules allow.
    pub(crate) fn marks(&self) -> Vec<u32> {
        let mut primitives = Primitives::new(&self.geometry, usize::MAX);
        for rule in self.of_kind(&CANDIDATES) {
            (CANDIDATES.lower)(rule, self, &mut primitives);
        }
        primitives.allowed()
    }

    /// Adds a `candidates` rule for each cell that has candidates in `masks` and is blank in `placed`.
    pub(crate) fn with_marks(mut self, masks: &[u32], placed: &[u8]) -> Self {
        for (cell, &mask) in masks.iter().enumerate().filter(|&(cell, &mask)| mask != 0 && placed[cell] == 0) {
            let digits: Vec<_> = bits(mask).map(|at| at + self.geometry.lowest_digit).collect();
            self.list.push(Rule::new(&CANDIDATES, [cell], digits));
        }
        self
    }

    pub(crate) fn without_marks(&self) -> Self {
        let mut rules = self.clone();
        rules.list.retain(|rule| *rule.kind != CANDIDATES);
        rules
    }

    /// If the only further rules on a classic board are `candidates`, returns `masks` narrowed by them. The kernel can
    /// solve that as a pencilmark puzzle.
    pub(crate) fn classic_candidates(&self, masks: &[u32]) -> Option<Box<Masks>> {
        if !self.are_classic_candidates() {
            return None;
        }
        let allowed = self.marks();
        Some(Box::new(std::array::from_fn(|cell| (masks[cell] & allowed[cell]) as u16)))
    }

    fn are_classic_candidates(&self) -> bool {
        self.geometry.is_classic() && self.list.iter().all(|rule| *rule.kind == CANDIDATES)
    }
}

impl PuzzleRef<'_> {
    /// The puzzle as classic pencilmarks, if its only further rules are `candidates`.
    #[inline]
    pub(crate) fn classic_candidates(self) -> Option<Box<Masks>> {
        let Self::General(general) = self else { return None };
        if general.rules.are_classic_candidates() { general.rules.classic_candidates(&self.masks()) } else { None }
    }
}
