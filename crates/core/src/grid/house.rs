use std::fmt;

/// Cells that must hold different digits: a row, a column, a box, or their like in a variant.
///
/// It prints as `row 1`, `column 5` or `box 9`; boxes and regions are numbered in reading order. Among
/// overlapping grids it names its own, as in `row 3 of the centre grid`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct House {
    pub(crate) kind: HouseKind,
    pub(crate) grid: GridName,
    number: u16,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum GridName {
    Only,
    /// An index into [`BEARINGS`].
    Bearing(u8),
    /// From 1, in reading order.
    Number(u8),
}

pub(crate) const BEARINGS: [&str; 9] =
    ["top left", "top", "top right", "left", "centre", "right", "bottom left", "bottom", "bottom right"];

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
        Self { kind, grid: GridName::Only, number: number as u16 }
    }

    pub(super) fn in_grid(self, grid: GridName) -> Self {
        Self { grid, ..self }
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
        if self.kind < HouseKind::KnightsMove {
            write!(f, " {}", self.number())?;
        }
        match self.grid {
            GridName::Only => Ok(()),
            GridName::Bearing(bearing) => write!(f, " of the {} grid", BEARINGS[usize::from(bearing)]),
            GridName::Number(number) => write!(f, " of grid {number}"),
        }
    }
}
