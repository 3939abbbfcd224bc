//! Names for cells, digits, houses and statements, in a language and in a puzzle's own symbols.

use super::Language;
use crate::general::Mask;
use crate::grid::{BEARINGS, GridName, House, HouseKind, Notation, bits};
use crate::logic::Candidate;
use crate::logic::roles::distinct;

#[derive(Clone, Copy)]
pub(super) struct Words {
    pub(super) language: Language,
    pub(super) notation: Notation,
}

/// What stands between two items.
pub(super) type Separator = fn(Words) -> String;
pub(super) const AND: Separator = |words| say!(words, "and");
/// The "and" between names of houses or rules. Chinese has no spaces there, though it has them around cells and digits.
pub(super) const AND_NAME: Separator = |words| say!(words, "and-name");
pub(super) const OR: Separator = |words| say!(words, "or");
pub(super) const COMMA: Separator = |words| say!(words, "comma");
pub(super) const SEMICOLON: Separator = |words| say!(words, "semicolon");
pub(super) const SPACE: Separator = |words| say!(words, "space");

impl Words {
    pub(super) fn join(self, items: impl IntoIterator<Item = String>, separator: Separator) -> String {
        items.into_iter().collect::<Vec<_>>().join(&separator(self))
    }

    /// `a`, `a and b`, `a, b and c`.
    pub(super) fn list(self, items: impl IntoIterator<Item = String>, separator: Separator) -> String {
        let mut items: Vec<String> = items.into_iter().collect();
        let last = items.pop().unwrap_or_default();
        if items.is_empty() { last } else { self.join([self.join(items, COMMA), last], separator) }
    }

    pub(super) fn cell_list(self, cells: impl IntoIterator<Item = usize>, separator: Separator) -> String {
        self.list(distinct(cells).into_iter().map(|cell| self.notation.cell(cell)), separator)
    }

    pub(super) fn cells(self, candidates: &[Candidate], separator: Separator) -> String {
        self.cell_list(candidates.iter().map(|it| it.cell), separator)
    }

    pub(super) fn mask(self, digits: Mask, separator: Separator) -> String {
        self.list(bits(digits).map(|digit| self.notation.digit(digit as u8 + 1)), separator)
    }

    pub(super) fn digits(self, candidates: &[Candidate], separator: Separator) -> String {
        self.mask(mask_of(candidates), separator)
    }

    pub(super) fn house(self, whole: House) -> String {
        let house = self.house_in_its_grid(whole);
        match whole.grid {
            GridName::Only => house,
            GridName::Number(number) => say!(self, "house-of-numbered-grid", house, number),
            GridName::Bearing(at) => {
                let bearing = BEARINGS[usize::from(at)];
                let bearing = self.language.look_up(&format!("bearing.{bearing}")).unwrap_or(bearing);
                say!(self, "house-of-grid", house, bearing)
            }
        }
    }

    fn house_in_its_grid(self, house: House) -> String {
        let number = house.number();
        match house.kind {
            HouseKind::Row => say!(self, "row", number),
            HouseKind::Column => say!(self, "column", number),
            HouseKind::Box => say!(self, "box", number),
            HouseKind::Region => say!(self, "region", number),
            HouseKind::Diagonal => say!(self, "diagonal", number),
            HouseKind::Window => say!(self, "window", number),
            HouseKind::Group => say!(self, "group", number),
            HouseKind::Line => say!(self, "line", number),
            // The other kinds never count as houses.
            _ => say!(self, "extra-region", number),
        }
    }

    pub(super) fn houses(self, houses: &[House]) -> String {
        self.list(houses.iter().map(|&house| self.house(house)), AND_NAME)
    }

    /// `r1c2 (3 or 5)`, for each cell.
    pub(super) fn cells_with_digits(self, candidates: &[Candidate], separator: Separator) -> String {
        let describe = |own: &[Candidate]| {
            say!(self, "cell-with-digits", cell = self.cells(own, AND), digits = self.digits(own, OR))
        };
        self.list(candidates.chunk_by(|a, b| a.cell == b.cell).map(describe), separator)
    }

    /// `the 3 in r1c2`, for each candidate.
    pub(super) fn each(self, candidates: &[Candidate], separator: Separator) -> String {
        let describe =
            |&it: &Candidate| say!(self, "candidate", digit = self.digits(&[it], AND), cell = self.cells(&[it], AND));
        self.list(candidates.iter().map(describe), separator)
    }

    /// Says that one of the node's cells holds its digit or, unless `holds`, that none does.
    pub(super) fn statement(self, node: &[Candidate], holds: bool) -> String {
        let cells = self.cells(node, if holds { OR } else { AND });
        let digit = self.digits(node, AND);
        match (holds, node) {
            (true, _) => say!(self, "is", cells, digit),
            (false, [_]) => say!(self, "is-not", cells, digit),
            (false, _) => say!(self, "none-is", cells, digit),
        }
    }
}

pub(super) fn mask_of(candidates: &[Candidate]) -> Mask {
    candidates.iter().fold(0, |all, it| all | 1 << it.digit_index())
}
