//! Names for cells, digits, houses and statements, in a language and in a puzzle's own symbols.

use super::Language;
use crate::general::Mask;
use crate::grid::{House, Notation, bits};
use crate::logic::Candidate;
use crate::logic::roles::distinct;

#[derive(Clone, Copy)]
pub(super) struct Words {
    pub(super) language: Language,
    pub(super) notation: Notation,
}

/// The keys of the two ways to end a list.
pub(super) const AND: &str = "and";
pub(super) const OR: &str = "or";

impl Words {
    pub(super) fn join(self, items: impl IntoIterator<Item = String>, key: &str) -> String {
        items.into_iter().collect::<Vec<_>>().join(&self.language.fill(key, &[]))
    }

    /// `a`, `a and b`, `a, b and c`.
    pub(super) fn list(self, items: impl IntoIterator<Item = String>, joint: &str) -> String {
        let mut items: Vec<String> = items.into_iter().collect();
        let last = items.pop().unwrap_or_default();
        if items.is_empty() { last } else { self.join([self.join(items, "comma"), last], joint) }
    }

    pub(super) fn cell_list(self, cells: impl IntoIterator<Item = usize>, joint: &str) -> String {
        self.list(distinct(cells).into_iter().map(|cell| self.notation.cell(cell)), joint)
    }

    pub(super) fn cells(self, candidates: &[Candidate], joint: &str) -> String {
        self.cell_list(candidates.iter().map(|it| it.cell), joint)
    }

    pub(super) fn mask(self, digits: Mask, joint: &str) -> String {
        self.list(bits(digits).map(|digit| self.notation.digit(digit as u8 + 1)), joint)
    }

    pub(super) fn digits(self, candidates: &[Candidate], joint: &str) -> String {
        self.mask(mask_of(candidates), joint)
    }

    pub(super) fn house(self, house: House) -> String {
        self.language.fill(&format!("house.{}", house.kind.name()), &[("number", house.number().to_string())])
    }

    pub(super) fn houses(self, houses: &[House]) -> String {
        self.list(houses.iter().map(|&house| self.house(house)), "and-house")
    }

    /// `r1c2 (3 or 5)`, for each cell.
    pub(super) fn cells_with_digits(self, candidates: &[Candidate], joint: &str) -> String {
        let describe = |own: &[Candidate]| {
            say!(self, "cell-with-digits", cell = self.cells(own, AND), digits = self.digits(own, OR))
        };
        self.list(candidates.chunk_by(|a, b| a.cell == b.cell).map(describe), joint)
    }

    /// `the 3 in r1c2`, for each candidate.
    pub(super) fn each(self, candidates: &[Candidate], joint: &str) -> String {
        let describe =
            |&it: &Candidate| say!(self, "candidate", digit = self.digits(&[it], AND), cell = self.cells(&[it], AND));
        self.list(candidates.iter().map(describe), joint)
    }

    /// That one of the cells holds the digit, or that none does.
    pub(super) fn statement(self, node: &[Candidate], holds: bool) -> String {
        let (key, joint) = if holds { ("is", OR) } else { (if node.len() > 1 { "none-is" } else { "is-not" }, AND) };
        say!(self, key, cells = self.cells(node, joint), digit = self.digits(node, AND))
    }
}

pub(super) fn mask_of(candidates: &[Candidate]) -> Mask {
    candidates.iter().fold(0, |all, it| all | 1 << it.digit_index())
}
