use std::fmt;

/// Cells that must hold different digits: a row, a column, a box, or their like in a variant.
///
/// It prints as `row 1`, `column 5` or `box 9`; boxes and regions are numbered in reading order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct House {
    pub(crate) kind: HouseKind,
    number: u16,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum HouseKind {
    Row,
    Column,
    Box,
    Region,
    Diagonal,
    Window,
    Group,
    Cage,
    Extra,
    Line,
    KnightsMove,
    KingsMove,
}

impl House {
    /// `number` counts from 0.
    pub(crate) fn new(kind: HouseKind, number: usize) -> Self {
        Self { kind, number: number as u16 }
    }

    /// One of the classic 27: the rows, then the columns, then the boxes.
    pub(crate) fn at(index: usize) -> Self {
        Self::new([HouseKind::Row, HouseKind::Column, HouseKind::Box][index / 9], index % 9)
    }

    /// From 1, as it is printed.
    pub(crate) fn number(self) -> usize {
        usize::from(self.number) + 1
    }

    /// The reverse of [`House::at`].
    pub(crate) fn index(self) -> usize {
        9 * self.kind as usize + usize::from(self.number)
    }
}

impl HouseKind {
    pub(crate) fn name(self) -> &'static str {
        let names = ["row", "column", "box", "region", "diagonal", "window", "group", "cage", "extra region", "line"];
        names.get(self as usize).unwrap_or(if self == Self::KnightsMove {
            &"cells a knight's move apart"
        } else {
            &"cells that touch"
        })
    }
}

impl fmt::Display for House {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.kind.name())?;
        if self.kind < HouseKind::KnightsMove { write!(f, " {}", self.number()) } else { Ok(()) }
    }
}
